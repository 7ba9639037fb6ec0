"""What a job can ask for besides a verdict."""

import json

import attrs
import pytest

from aslkit import Cache, Program, Source, inspection
from aslkit_tools import project
from aslkit_tools.console.verdicts import Reporter
from aslkit_tools.loading import ModelRequest, Workspace
from aslkit_tools.results import junit, runs
from aslkit_tools.run_options import RunOptions
from aslkit_tools.suite.schedule import Recording, Schedule
from aslkit_tools.workers.jobs import UNLIMITED_STEPS, Job, ModelRef, Mutant, Probes, Status, Texts
from aslkit_tools.workers.pool import Pool
from tests.suite.specs import COUNTER, LOOP, Spec, program

SOURCE = Source("counter.asl", COUNTER)
DECLARED = {
    d.member.name: d for d in inspection.declarations(Program.load([SOURCE], cache=Cache(None)))
}


@pytest.fixture(scope="module")
def pool():
    with Pool(1, Cache.default(), 1 << 30) as pool:
        yield pool


def outcome(pool, body, declarations="", mutant=None, **probes):
    texts = Texts()
    test = texts.add([Source("t.asl", program(body, declarations))])
    job = Job("t", ModelRef(texts.add([SOURCE])), test, 60, probes=Probes(**probes), mutant=mutant)
    ((_, ended),) = pool.run([job], texts)
    return ended


def symbol(name):
    return DECLARED[name].facts().symbol


def mutant(name, old, new, symbol=None):
    start, text = DECLARED[name].member.start, DECLARED[name].text
    return Mutant(*Texts().add([SOURCE]), start, start + len(text), text.replace(old, new), symbol)


def run_of(spec, pool, style="human", **options):
    request, reporter = ModelRequest(spec.root, options=RunOptions(**options)), Reporter(style)
    workspace = Workspace(project.find(spec.root), request, reporter)
    reporter.spec, tests = workspace.spec, workspace.spec.tests
    recording = Recording(workspace, tests, with_revision=False)
    recording.follow(Schedule(workspace, tests).run(pool), reporter)
    return recording.run()


def reread(run, folder):
    (folder / "run.json").write_text(json.dumps(runs.to_json(run)))
    return runs.read(folder / "run.json")


def test_hits_hold_only_the_models_code_that_ran(pool):
    own = "readonly implementation func Limit() => integer begin return 9; end;"
    assert set(outcome(pool, "Step();", covers=True).hits) == {symbol("Step"), symbol("Limit")}
    assert set(outcome(pool, "Step();", own, covers=True).hits) == {symbol("Step")}
    assert outcome(pool, "pass;", covers=True).hits == outcome(pool, "Step();").hits == {}


def test_steps_are_counted_and_bounded(pool):
    assert outcome(pool, "Step();", step_budget=UNLIMITED_STEPS).steps == 3
    assert outcome(pool, LOOP, step_budget=100).diagnostics[0].code == "DE_STEPS"


def test_an_initialiser_does_not_inherit_the_last_tests_budget(pool):
    assert outcome(pool, "Step();", step_budget=3).status is Status.PASSED
    assert outcome(pool, "pass;", "let Top = Limit();", step_budget=3).status is Status.PASSED


def test_a_mutant_applies_to_its_job_alone(pool):
    body = "Step(); println Count;"
    mutants = [mutant("Step", "= next;", "= 7;", symbol("Step")), mutant("Stride", "1", "2"), None]
    assert [outcome(pool, body, mutant=m).output for m in mutants] == ["7\n", "2\n", "1\n"]
    ill_typed = outcome(pool, body, mutant=mutant("Stride", "1", "TRUE"))
    assert [each.code for each in ill_typed.diagnostics] == ["TEST_MODEL", "TE_TSF"]


@pytest.mark.parametrize("style", ["human", "json", "github"])
def test_a_failure_shows_the_last_write(pool, tmp_path, capfd, style):
    spec = Spec.ours(tmp_path)
    spec.write("spec/aslkit.yaml", "version: 1\nexplain: [Count]\n")
    spec.test("A-FAILS", "Step();\nStep();\nassert FALSE;")
    spec.test("B-PASSES", "Step();")
    spec.test("C-WRITES-NOTHING", "assert FALSE;")
    run = run_of(spec, pool, style)
    (write,), passed, silent = (result.outcome.last_writes for result in run.tests)
    assert [(f.function, f.location.text.strip()) for f in write.stack] == [
        ("Step", "Count = next;"),
        ("main", "Step();"),
    ]
    assert passed == silent == ()
    sentence = "the last write to `Count` made it 2"
    assert capfd.readouterr().err.count(sentence) == junit.to_xml(run, "").count(sentence) == 1
    assert reread(run, tmp_path).tests[0].outcome.last_writes == (write,)


@pytest.mark.parametrize("mode", ["warn", "error"])
def test_an_undefined_use_is_shown_once_and_changes_no_verdict(pool, tmp_path, capfd, mode):
    spec = Spec.ours(tmp_path)
    peek = "\nfunc Peek() begin if Log[[0]] == 0 then pass; end; end;"
    spec.unit("DEMO-PEEK", "asl/peek.asl", peek)
    spec.test("A", "Peek();")
    spec.test("B", "Peek(); Peek();")
    spec.test("C", "Log[[0]] = 1; Peek();")
    run = run_of(spec, pool, definedness=mode)
    assert capfd.readouterr().err.count("W_UNDEFINED") == 1
    assert all(result.passed for result in run.tests)
    assert run.succeeded == (mode == "warn")
    assert list(run.undefined_uses.values()) == [["A", "B"]]
    again = reread(run, tmp_path)
    assert (again.definedness, again.undefined_uses) == (mode, run.undefined_uses)

    waiver = "version: 1\nallow_undefined:\n  - {origin: Log, reason: zero is fine}\n"
    spec.write("spec/aslkit.yaml", waiver)
    assert run_of(spec, pool, definedness=mode).succeeded
    assert attrs.evolve(run, tests=run.tests[2:]).succeeded
