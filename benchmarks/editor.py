"""Times `aslkit lsp` on a copy of pto-spec, over the protocol, with a warm cache.

    python benchmarks/editor.py [--spec PTO_SPEC] [--only PART...]

Each row has the median and the slowest wait in seconds, and then the same in the server's CPU
time, which a busy machine disturbs less. The copy's generator is run.
"""

from __future__ import annotations

import argparse
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import psutil
from measuring import ASLKIT, PTO_SPEC, precompile

from aslkit import Cache, Diagnostic, Program, Source, StaticError
from aslkit_tools import project
from aslkit_tools.project.assembly import model_sources
from aslkit_tools.project.layouts import GENERATED_UNIT

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.editor.client import Editor, RefusalError
from tests.editor.edits import comparable, seeded_edit, shown

UNIT = "asl/tile/model/execution/cube.asl"
PARTS = ("latency", "memory", "agreement", "rename")

Times = tuple[float, float]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spec", type=Path, default=PTO_SPEC)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    args = parser.parse_args()
    precompile()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(shutil.copytree(args.spec, Path(scratch, "spec")))
        os.environ["ASLKIT_CONFIG_DIR"] = f"{scratch}/config"
        subprocess.run([*ASLKIT, "trust", "--spec", root], check=True, capture_output=True)
        with Editor(root=root) as editor:
            row("warming the cache", [timed(editor, partial(until_idle, editor))])
        for part in args.only:
            started = time.monotonic()
            with Editor(root=root) as editor:
                unit = editor.open(root / UNIT)
                assert editor.ask("hover", unit, "func |")
                row("first answer, from the start", [(time.monotonic() - started, cpu(editor))])
                globals()[part](editor, root, unit)


def latency(editor: Editor, root: Path, unit: Path) -> None:
    until_idle(editor)
    chance, times = random.Random(1), dict[str, list[Times]]()
    bodies = [found.end() for found in re.finditer("\nbegin\n", editor.text(unit))]
    for _ in range(40):
        at, wrong = chance.choice(bodies), chance.choice(["assert 1;", "Tile();", "let x = Til"])
        editor.splice(unit, at, at, f"{wrong}\n")
        calls = re.finditer(r"(?m)^(?! *//).*? ([A-Z]\w+)\(", editor.text(unit))
        call = min((found.start(1) for found in calls), key=lambda it: abs(it - at - 200))
        steps = {
            "diagnostics after an edit in a body": partial(editor.next_diagnostics, unit),
            "hover": partial(editor.ask, "hover", unit, call),
            "definition": partial(editor.ask, "definition", unit, call),
            "completion": partial(editor.ask, "completion", unit, at + len(wrong.rstrip("(); 1"))),
        }
        for title, step in steps.items():
            times.setdefault(title, []).append(timed(editor, step, must_answer=True))
            time.sleep(chance.random() / 3)  # So that it meets each stage of checking the rest.
        editor.splice(unit, at, at + len(wrong) + 1, "")
        editor.next_diagnostics(unit)
    for title, each in times.items():
        row(title, each)
    editor.replace(unit, "\nbegin\n", "\nbegin\npass;\n")
    row("every unit, test and header, after an edit", [timed(editor, editor.diagnostics)])
    for name in ("TileInfo", "PTO_XLEN", "ResetProfileState", "payload"):
        path, where = use_of(root, name)
        ask = partial(editor.ask, "references", path, where, context={"includeDeclaration": True})
        seconds = timed(editor, ask)
        row(f"references to {name}, {len(ask()):,} of them", [seconds])


def memory(editor: Editor, _: Path, unit: Path) -> None:
    """Every edit gives a text not seen before, and every twentieth is checked to the end."""
    until_idle(editor)
    process = psutil.Process(editor.process.pid)
    editor.replace(unit, "\nbegin\n", "\nbegin\nassert 0 >= 0;\n")
    for number in range(1001):
        editor.replace(unit, f"assert {number} >= 0;", f"assert {number + 1} >= 0;")
        editor.next_diagnostics(unit)
        editor.ask("hover", unit, "func |")
        if number % 20 == 0:
            editor.diagnostics()
        if number % 200 == 0:
            print(
                f"memory after {number:,} edits: {process.memory_info().rss >> 20} MiB", flush=True
            )


def agreement(editor: Editor, root: Path, unit: Path) -> None:
    """The server sees each edit unsaved, and the fresh check sees it in a second copy.

    Both use the code that was generated before the edits.
    """
    chance, differing, faulty = random.Random(19), 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        saved = Path(shutil.copytree(root, Path(scratch, "spec")))
        model = project.assemble(project.find(root), Cache.default(), run_generators=True).model
        generated = [source for source in model if source.name == GENERATED_UNIT]
        units = sorted(
            path for path in root.glob("asl/*/model/**/*.asl") if b"\nbegin" in path.read_bytes()
        )
        for _ in range(200):
            path = editor.open(chance.choice(units))
            original, copy = editor.text(path), saved / path.relative_to(root)
            editor.splice(path, *seeded_edit(chance, original))
            copy.write_bytes(editor.text(path).encode())
            expected = fresh_check(saved, generated)
            found = [each for each in shown(editor, root) if not each[0].startswith("tests/")]
            own = {each for each in found if each[0].startswith("asl/")}
            in_units = [each for each in expected if each.location.file.startswith("asl/")]
            if own != comparable(in_units) or len(found) != len(expected):
                differing += 1
                print(f"{path.name} differs:", own ^ comparable(in_units), flush=True)
            faulty += any(each.severity == "error" for each in expected)
            copy.write_bytes(original.encode())
            editor.close(path)
    print(f"200 seeded edits, {faulty} of them faulty: {differing} differ from a fresh check")


def fresh_check(root: Path, generated: list[Source]) -> Sequence[Diagnostic]:
    try:
        return Program.load(model_sources(project.find(root), generated, Cache.default())).warnings
    except StaticError as error:
        return error.diagnostics


def rename(editor: Editor, root: Path, _: Path) -> None:
    for name in ("ResetProfileState", "TileNumericValueClass", "ConfigureTile"):
        try:
            edit = editor.ask("rename", *use_of(root, name), newName=f"{name}Renamed")
        except RefusalError as refusal:
            print(f"rename {name}: refused: {refusal}")
        else:
            editor.save(edit)
            print(f"rename {name}: {len(edit['changes']):,} files")
    ran = subprocess.run([*ASLKIT, "test", "--spec", root], capture_output=True, text=True)
    print(f"the suite then exits with {ran.returncode}: {ran.stdout.splitlines()[-1]}")


def use_of(root: Path, name: str) -> tuple[Path, int]:
    pattern = re.compile(rf"^(?!\s*//).*\b{name}\b", re.MULTILINE)
    for path in sorted(root.glob("asl/**/*.asl")):
        if found := pattern.search(path.read_text()):
            return path, found.end()
    raise LookupError(name)


def until_idle(editor: Editor) -> None:
    editor.diagnostics()
    # When it is idle, it has only the main thread and the one that reads the input.
    while psutil.Process(editor.process.pid).num_threads() > 2:
        time.sleep(0.5)


def timed(editor: Editor, work: Callable[[], object], must_answer: bool = False) -> Times:
    started, spent = time.monotonic(), cpu(editor)
    assert work() or not must_answer
    return time.monotonic() - started, cpu(editor) - spent


def cpu(editor: Editor) -> float:
    return sum(psutil.Process(editor.process.pid).cpu_times()[:2])


def row(title: str, times: list[Times]) -> None:
    """The median and the slowest, by the clock and then in the server's CPU time."""
    columns = (
        f"{statistics.median(each):7.2f} {max(each):6.2f}" for each in zip(*times, strict=True)
    )
    print(f"{title:<48}", *columns, flush=True)


if __name__ == "__main__":
    main()
