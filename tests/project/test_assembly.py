import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from aslkit import Cache
from aslkit_tools import project
from aslkit_tools.project import SpecificationError, generator, trust
from tests.project.building import OURS, PTO, avs, contents, load, unit, write

OUTPUT = """\
constant FIRST = 1;

func ValidateLeaf()
begin
end;

// Only a comment.
func ValidateRoot()
begin
    ValidateLeaf(); // not ValidateOther();
end;
constant LAST = 2;
func ValidateOther()
begin
end;
"""

# A shell's background jobs ignore Ctrl-C, and so would whatever they start.
COMMAND = """\
import signal, sys
from aslkit_tools.cli.main import main
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(main())
"""


@pytest.fixture(autouse=True)
def no_consent_yet(tmp_path, monkeypatch):
    monkeypatch.setenv("ASLKIT_CONFIG_DIR", str(tmp_path / "config"))


class Checkout:
    """A small pto-spec, whose generator prints `spec/output.txt` and counts its runs."""

    def __init__(self, folder):
        self.root, self.log = folder / "checkout", folder / "runs"
        self.cache = Cache(folder / "cache")
        self.log.write_text("")
        calls = 'ValidateRoot(); print "ValidateOther"; MyValidateOther();'
        files = {
            "asl/a.asl": unit("A", depends_on=["generated:decoders"]),
            "asl/z.asl": unit("Z"),
            "spec/output.txt": OUTPUT,
            "tests/asl/t.asl": avs("T", calls),
        }
        write(self.root, PTO | files)
        self.script("print(open('spec/output.txt').read(), end='')")

    def script(self, code):
        write(self.root, {generator.SCRIPT: f"open({str(self.log)!r}, 'a').write('.')\n{code}\n"})

    @property
    def runs(self):
        return len(self.log.read_text())

    @property
    def spec(self):
        return project.find(self.root)

    def assemble(self, consent=True, **options):
        return project.assemble(self.spec, self.cache, consent, **options)


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def places(sources):
    return [(source.name, source.first_line) for source in sources]


def order(tmp_path, **needs):
    files = {f"asl/{id}.asl": unit(id, depends_on=list(on)) for id, on in needs.items()}
    model = project.assemble(load(tmp_path, OURS | files), Cache(None), False).model
    return "".join(source.name[4] for source in model)


def test_units_come_by_depth_then_by_path(tmp_path):
    assert order(tmp_path, a="b", b="d", c="e", d="", e="") == "debca"


def test_cycles_and_unknown_dependencies_lose_no_unit(tmp_path):
    assert order(tmp_path, a="b", b="a", c="c", d="x", e="b") == "dabec"


def test_a_unit_with_a_bad_header_is_still_in_the_model(tmp_path):
    spec = load(tmp_path, OURS | {"asl/a.asl": "// PTO-UNIT: {\nvar x = 1;\n"})
    (source,) = project.assemble(spec, Cache(None), False).model
    assert source.text.endswith("var x = 1;\n")


def test_a_unit_that_is_one_long_comment_does_not_drop_out_unnoticed(tmp_path):
    spec = load(tmp_path, OURS | {"asl/a.asl": unit("A", "var x = 1;\n").replace("\n", "\r")})
    with pytest.raises(SpecificationError, match=r"asl/a\.asl:1.*CR alone"):
        project.assemble(spec, Cache(None), False)


@pytest.mark.parametrize("state", ["cold", "warm", "uncached"])
def test_the_model_and_a_test_get_their_own_parts_of_the_output(checkout, state):
    if state == "warm":
        checkout.assemble()
    if state == "uncached":
        checkout.cache = Cache(None)
    assembly = checkout.assemble(consent=state != "warm")
    generated = "generated:decoders"
    own = assembly.sources_for(checkout.spec.tests[0])
    assert places(assembly.model) == [
        ("asl/z.asl", 1),
        (generated, 1),
        (generated, 12),
        ("asl/a.asl", 1),
    ]
    assert places(own) == [(generated, 3), (generated, 8), ("tests/asl/t.asl", 1)]
    for source in (*assembly.model[1:3], *own[:2]):
        assert "".join(OUTPUT.splitlines(True)[source.first_line - 1 :]).startswith(source.text)
    assert (checkout.runs, assembly.stale) == (1, None)


def test_a_validator_that_the_model_calls_is_declared_once(checkout):
    write(checkout.root, {"spec/output.txt": OUTPUT + "func F()\nbegin ValidateLeaf();\nend;\n"})
    assembly = checkout.assemble()
    assert 3 in [source.first_line for source in assembly.model]
    assert [it.first_line for it in assembly.sources_for(checkout.spec.tests[0])] == [8, 1]


def test_without_consent_nothing_runs_and_the_remedy_is_given(checkout):
    with pytest.raises(SpecificationError) as raised:
        checkout.assemble(consent=False)
    assert "--run-generators" in str(raised.value)
    assert f"aslkit trust --spec {checkout.root}" in str(raised.value)
    assert checkout.runs == 0


def test_an_edit_that_keeps_size_and_time_is_seen(checkout):
    before, file = checkout.assemble(), checkout.root / "spec/output.txt"
    status = file.stat()
    file.write_text(OUTPUT.replace("FIRST = 1", "FIRST = 7"))
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    after = checkout.assemble()
    assert ("FIRST = 7" in after.model[1].text, after.digest == before.digest) == (True, False)
    file.write_text(OUTPUT)
    assert checkout.assemble(consent=False).digest == before.digest


def test_what_the_generator_never_sees_does_not_rerun_it(checkout):
    digest = checkout.assemble().digest
    ours = {"spec/out/results.json": '{"format": "aslkit-x"}', "spec/out/SHA256SUMS": ""}
    write(checkout.root, OURS | ours | {"tests/asl/u.asl": "", "scripts/__pycache__/x.pyc": ""})
    assert (checkout.assemble().digest, checkout.runs) == (digest, 1)


def test_the_generator_runs_in_isolation_and_leaves_the_tree_alone(checkout):
    write(checkout.root, {"scripts/helper.py": "", "json.py": "raise SystemExit(9)"})
    checkout.script(
        "import os, sys; sys.path.insert(0, os.getcwd()); import json, scripts.helper\n"
        "open('asl/litter', 'w')\n"
        "print('let', sys.flags.isolated, sys.argv[1:], sorted(os.listdir()))"
    )
    before = contents(checkout.root)
    seen = "let 1 ['--kind', 'monolithic'] ['asl', 'scripts', 'spec', 'specification.toml']\n"
    assert checkout.assemble().model[1].text == seen
    assert contents(checkout.root) == before


def test_only_those_who_ask_get_the_last_good_output(checkout):
    checkout.script("raise ValueError('466 forms expected')")
    with pytest.raises(SpecificationError, match="466 forms expected"):
        checkout.assemble(allow_stale=True)
    checkout.script("print('constant GOOD = 1;')")
    checkout.assemble()
    checkout.script("raise ValueError('466 forms expected')")
    with pytest.raises(SpecificationError, match=f'File "{generator.SCRIPT}", line 2'):
        checkout.assemble()
    assembly = checkout.assemble(allow_stale=True)
    assert assembly.model[1].text == "constant GOOD = 1;\n"
    assert any("466 forms" in note.message for note in assembly.stale.notes)
    assert assembly.digest != checkout.spec.model_digest


@pytest.mark.parametrize(
    ("code", "words"),
    [("pass", "printed no ASL"), ("import os; os.abort()", "killed by signal")],
)
def test_other_failures_of_the_generator(checkout, code, words):
    checkout.script(code)
    with pytest.raises(SpecificationError, match=words):
        checkout.assemble()


@pytest.mark.parametrize(
    ("printed", "line", "quoted"),
    [
        (b"Usage: generate\n", 1, "Usage: generate"),
        (b"// A comment.\n/* And\nanother. */\n<html>", 4, "<html>"),
        (OUTPUT.encode() + b"Done.\n", 16, "Done."),
        (b"\xff" * 5000, 1, "\ufffd" * 400 + "..."),
    ],
    ids=["usage", "after-comments", "at-the-end", "binary"],
)
def test_garbage_is_the_generators_failure_and_never_its_good_output(
    checkout, printed, line, quoted
):
    good = checkout.assemble().model
    checkout.script(f"import sys; sys.stdout.buffer.write({printed!r})")
    assembly = checkout.assemble(allow_stale=True)
    assert f"not ASL, on line {line} of its output" in assembly.stale.message
    assert (assembly.stale.notes[0].message, assembly.model) == (quoted, good)


def test_a_missing_generator_is_named(checkout):
    write(checkout.root, {generator.SCRIPT: None})
    with pytest.raises(SpecificationError, match="is missing"):
        checkout.assemble()


def test_a_generator_that_never_stops_printing_is_stopped(checkout, monkeypatch):
    monkeypatch.setattr(generator.limits, "FILE_BYTES", 1 << 20)
    checkout.script("while True: print('x' * 99)")
    with pytest.raises(SpecificationError, match="printed more than"):
        checkout.assemble()


def test_a_generator_that_hangs_is_stopped_with_its_children(checkout, monkeypatch):
    monkeypatch.setattr(generator, "TIME_LIMIT_SECONDS", 2)
    checkout.script(
        "import os, time; os.fork() or os.write(2, b'%d' % os.getpid()); time.sleep(60)"
    )
    with pytest.raises(SpecificationError, match="did not finish in 2 s") as raised:
        checkout.assemble()
    assert has_ended(int(raised.value.diagnostics[0].notes[0].message))


@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGKILL", -9)])
def test_no_part_of_a_generator_outlives_the_command(checkout, tmp_path, name, status):
    scratch, pids = tmp_path / "scratch", tmp_path / "pids"
    scratch.mkdir()
    os.mkfifo(pids)
    checkout.script(
        "import os, signal, time; signal.signal(signal.SIGTERM, signal.SIG_IGN)\n"
        f"if child := os.fork(): open({str(pids)!r}, 'w').write(f'{{child}} {{os.getpid()}}')\n"
        "time.sleep(60)"
    )
    command = [sys.executable, "-c", COMMAND, "check", "--spec", checkout.root, "--run-generators"]
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=environment) as process:
        started = pids.read_text().split()
        process.send_signal(getattr(signal, name))
        assert b"Traceback" not in process.communicate(timeout=30)[1]
    assert (process.returncode, [has_ended(int(pid)) for pid in started]) == (status, [True, True])
    assert name == "SIGKILL" or not any(scratch.iterdir())


def has_ended(pid):
    for _ in range(200):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.05)
    return False


def test_a_function_that_left_the_cache_is_generated_again_with_consent(checkout):
    test = checkout.spec.tests[0]
    expected = checkout.assemble().sources_for(test)
    refused, allowed = checkout.assemble(consent=False), checkout.assemble()
    checkout.cache.clear()
    with pytest.raises(SpecificationError, match="consent"):
        refused.sources_for(test)
    assert allowed.sources_for(test) == expected


def test_trust_lasts_until_the_scripts_change(checkout):
    before = contents(checkout.root)
    trust.grant(checkout.spec)
    assert contents(checkout.root) == before
    write(checkout.root, {"asl/z.asl": unit("Z", "// edited\n")})
    checkout.assemble(consent=False)
    write(checkout.root, {"scripts/new.py": ""})
    with pytest.raises(SpecificationError, match="has changed since you trusted it"):
        checkout.assemble(consent=False)
    assert checkout.runs == 1


def test_lasting_trust_ends_when_revoked(checkout):
    trust.grant(checkout.spec, always=True)
    write(checkout.root, {"scripts/new.py": ""})
    assert trust.status(checkout.spec) is trust.Status.ALWAYS
    assert [trust.revoke(checkout.spec), trust.revoke(checkout.spec)] == [True, False]
    assert trust.status(checkout.spec) is trust.Status.UNTRUSTED


def test_trust_is_for_one_folder(checkout, tmp_path):
    trust.grant(checkout.spec, always=True)
    moved = checkout.root.rename(tmp_path / "elsewhere")
    assert trust.status(project.find(moved)) is trust.Status.UNTRUSTED


def test_a_damaged_or_newer_record_grants_nothing(checkout):
    trust.grant(checkout.spec, always=True)
    path = trust.record_path(checkout.spec)
    for text in (json.dumps(json.loads(path.read_text()) | {"version": 2}), "{", "[]"):
        path.write_text(text)
        assert trust.status(checkout.spec) is trust.Status.UNTRUSTED
