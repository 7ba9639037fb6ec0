"""Runs the examples in each `--help` and in the manual, as a user would copy them."""

import io
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
import time
from contextlib import redirect_stdout, suppress
from pathlib import Path

import numpy as np
import pytest

from aslkit_tools.cli import aslref, main
from tests.commands import run_main
from tests.impact.conftest import commit, git
from tests.sim.building import compiled
from tests.suite.specs import Spec, program

ROOT = Path(__file__).parents[2]
MAINS = {"aslkit": main.main, "aslkit-aslref": aslref.main}

FILES = {
    "hello.asl": program('println "hello";'),
    "model.asl": "config WIDTH : integer = 8;\nconstant MEMORY = 16;\n",
    "main.asl": program("assert WIDTH >= 8;"),
    "big-memory.asl": "constant MEMORY = 4096;\n",
    "test.asl": program("assert MEMORY == 4096;"),
    "experiment.asl": program("assert Decode() == 7;"),
    "probe.asl": program("assert Decode() == 7;"),
    "faster-cube.asl": "constant Faster = TRUE;\n",
    "tiles.asl": "TileAllocate(0, TileDataType_S8, TileLayout_CUBE_M16, 2, 2);\n",
    "properties.asl": "func PropertyOrder(n: integer) => boolean begin return n < n + 1; end;",
    "loop.s": ".org 0x80000000\nloop: ADDI rd=a0 rs1=a0 imm=1\nJAL offset=loop\n",
    "walk.txt": "1 + 1\n",
    "right.csv": "3,4\n",
    "A.csv": "1,2\n3,4\n",
    "B.csv": "1,0\n0,1\n",
    "RESULT.csv": "1,2\n3,4\n",
}
ARRAYS = {
    "A.npy": np.ones((2, 2), np.float32),
    "B.npy": np.ones((2, 2), np.float32),
    "RESULT.npy": np.full((2, 2), 2, np.float32),
    "SA.npy": np.ones(2, np.float32),
    "SB.npy": np.ones(2, np.float32),
    "Q.npy": np.ones((2, 2), np.uint8),
    "S.npy": np.ones(2, np.float16),
    "left.npy": np.array([1, 2]),
}
DOT_PRODUCT = """
func DotProduct(a: array [[2]] of integer, b: array [[2]] of integer) => integer
begin return a[[0]] * b[[0]] + a[[1]] * b[[1]]; end;
"""
UPSTREAM = "\nfunc ResetProfileState() begin pass; end;\nfunc TMATMUL() begin pass; end;\n"

# The command that makes each file that an example reads.
MAKERS = {
    "spike.log": "sim --spec aslkit:riscv hello.elf --log spike.log --log-format spike",
    "shard-1.json": "test --shard 1/2 --json shard-1.json",
    "shard-2.json": "test --shard 2/2 --json shard-2.json",
    "coverage.json": "coverage --json coverage.json",
    "loop.elf": "asm --spec aslkit:riscv loop.s --out loop.elf",
    "loop.bin": "asm --spec aslkit:riscv loop.s --out loop.bin",
    "mutation.json": "mutate --json mutation.json",
    "release-1.2/evidence": "trace --out release-1.2/evidence",
}
OUTPUT_OPTIONS = ("--json", "--out")
NEEDS_BUNDLED_MODEL = re.compile("tile|TMATMUL|--fail-under 90", re.IGNORECASE)
READS_ELF = re.compile(r"aslkit (sim|coverage .*\.elf)")
TAKES_LONG = re.compile("aslkit mutate (?!--sample 20$)")


def examples_of(executable, *command):
    with redirect_stdout(io.StringIO()) as out, suppress(SystemExit):
        MAINS[executable]([*command, "--help"])
    lines = out.getvalue().partition("\nexamples:\n")[2].splitlines()
    assert lines, f"{executable} {command} has no examples"
    return [line.strip() for line in lines]


def help_examples():
    helps = [["aslkit"], ["aslkit-aslref"], *(["aslkit", name] for name in main.COMMANDS)]
    lines = dict.fromkeys(line for words in helps for line in examples_of(*words))
    return [
        pytest.param(line, marks=[pytest.mark.slow] if TAKES_LONG.match(line) else [])
        for line in lines
    ]


def starter(root):
    assert main.main(["init", str(root)]) == 0
    return Spec(root)


def bundled_copy(root):
    for folder in ("asl", "avs_tests", "spec"):
        shutil.copytree(ROOT / folder, root / folder)
    return Spec(root)


def write_evidence(spec):
    main.main(["trace", "--spec", str(spec.root), "--out", str(spec.root / "evidence")])


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Has `~/my-spec`, and as `~/pto-spec` a small, trusted specification in that layout."""
    monkeypatch.setenv("HOME", str(tmp_path))
    Spec.ours(tmp_path / "my-spec").unit("DEMO-DOT", "asl/dot.asl", DOT_PRODUCT)
    upstream = Spec.generating(tmp_path / "pto-spec")
    upstream.unit("PTO-TILE-MODEL-EXECUTION-CUBE", "asl/cube.asl", UPSTREAM)
    upstream.test("DECODES", "ValidateDecode();")
    write_evidence(upstream)
    assert main.main(["trust", "--spec", str(upstream.root)]) == 0
    return tmp_path


@pytest.fixture
def workplace(home, line, monkeypatch):
    """Enters a specification in git, with the revisions and loose files that examples name."""
    spec = (bundled_copy if NEEDS_BUNDLED_MODEL.search(line) else starter)(home / "work")
    for name, text in FILES.items():
        spec.write(name, text)
    for name, array in ARRAYS.items():
        np.save(spec.root / name, array)
    (spec.root / "build").mkdir()
    for name in ("hello.elf", "other.elf", "build/hello.elf") if READS_ELF.search(line) else ():
        compiled(spec.root / name)
    write_evidence(spec)
    commit(spec)
    git(spec, "update-ref", "refs/tags/v0.58.2", "HEAD")
    git(spec, "update-ref", "refs/remotes/origin/main", "HEAD")
    monkeypatch.chdir(spec.root)
    if line.endswith("init ."):
        (home / "empty").mkdir()
        monkeypatch.chdir(home / "empty")
    if "trust" in line:
        monkeypatch.chdir(home / "pto-spec")


def press_ctrl_c(seconds):
    raise KeyboardInterrupt


@pytest.mark.parametrize("line", help_examples())
def test_an_example_in_the_help_works(workplace, line, aslkit, capfd, monkeypatch):
    executable, *words = map(os.path.expanduser, shlex.split(line.partition(" > ")[0]))
    for before, word in zip([executable, *words], words, strict=False):
        if word in MAKERS and before not in OUTPUT_OPTIONS:
            assert aslkit(*MAKERS[word].split()).status == 0
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    if "--watch" in words:
        monkeypatch.setattr(time, "sleep", press_ctrl_c)
    done = run_main(MAINS[executable], capfd, words)
    assert done.status == (130 if "--watch" in words else 0), done.err


def in_a_shell(command, folder, typed=""):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    return subprocess.run(
        ["sh", "-c", command],
        cwd=folder,
        env=os.environ | {"PATH": path},
        input=typed,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


MANUAL = [ROOT / "README.md", ROOT / "examples/riscv/README.md", *sorted(ROOT.glob("docs/*.md"))]
CANNOT_RUN_HERE = {
    "it installs, or tests aslkit": r"pip install|npm install|\.venv/|benchmarks/",
    "it needs a cluster": "dask |--scheduler",
    "it needs a checkout of pto-spec": r"scripts/|PTO_SPEC|tiles\.elf",
    "it needs another tool, and has a test of its own": r"spike|gdb|^make |^cc ",
}


def scripts():
    """Each `sh` block of the manual, less the lines that cannot run."""
    elsewhere = re.compile("|".join(CANNOT_RUN_HERE.values()))
    for page in MANUAL:
        for block in re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
            script = "\n".join(line for line in block.splitlines() if not elsewhere.search(line))
            is_long = re.search("mutate (PTO|--sample)|pytest|riscv|--compare", script)
            if script:
                yield pytest.param(script, id=page.stem, marks=[pytest.mark.slow] * bool(is_long))


@pytest.mark.parametrize("line", list(scripts()))
def test_the_commands_in_the_manual_work(workplace, line):
    done = in_a_shell(f"set -e\n{line}", Path.home() if line.startswith("cd ") else Path.cwd())
    assert done.returncode == 0, done.stdout


def transcript(text):
    """Each command in a page's `console` blocks, with the lines that follow it."""
    blocks = "".join(re.findall(r"```console\n(.*?)```", text, re.DOTALL))
    _, *parts = re.split(r"^\$ (.*)\n", blocks, flags=re.MULTILINE)
    return list(zip(parts[::2], parts[1::2], strict=True))


def without_banner_or_times(output):
    return re.sub(r"^Specification: .*\n| in [\d.]+ s\b", "", output, flags=re.MULTILINE)


# The tutorial has a test of its own, which also runs what it exports.
PAGES = [p for p in MANUAL if transcript(p.read_text("utf-8")) and p.name != "tutorial.md"]


def test_the_manual_has_examples():
    assert ROOT / "README.md" in PAGES


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_of_the_manual_shows_real_output(page, tmp_path):
    """An `asl` block that opens with `// NAME.asl` is that file, and `...` stands for any text."""
    text, folder = page.read_text("utf-8"), Spec(tmp_path / "my-isa")
    folder.root.mkdir()
    if "`aslkit init my-isa`" in text:
        commit(starter(folder.root))
    for source, name in re.findall(r"```as[lm]\n(// (\S+\.(?:asl|s))\n.*?)```", text, re.DOTALL):
        folder.write(name, source)
    typed = re.compile(r"^asl> (.*\n)", re.MULTILINE)
    for command, shown in transcript(text):
        done = in_a_shell(command, folder.root, "".join(typed.findall(shown)))
        pieces = re.split(r"\.\.\.\n?", without_banner_or_times(typed.sub("", shown)))
        pattern = ".*".join(map(re.escape, pieces))
        output = without_banner_or_times(done.stdout)
        assert re.fullmatch(pattern, output, re.DOTALL), f"$ {command}\n{done.stdout}"
