import json
import re
from random import Random

import pytest

from tests.impact.conftest import HOOK, TESTS, InProcess, commit, edit, git
from tests.suite.specs import Spec

ALL = set(TESTS)
SHAPES, ARITHMETIC = "asl/shapes.asl", "asl/arithmetic.asl"
DOUBLE = "pure func Double"


def added(text):
    return ARITHMETIC, DOUBLE, f"{text}\n{DOUBLE}"


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ((SHAPES, "side * side", "side + side"), {"SQUARE"}),
        ((SHAPES, "shape == Square", "shape != Square"), {"SQUARE", "LINE"}),
        ((SHAPES, "A shape has", "Each shape has"), set()),
        ((SHAPES, "{0..9}", "{0..8}"), {"SQUARE", "LINE", "SIDE"}),
        ((SHAPES, "Half(2)", "Half(4)"), {"LINE"}),
        ((SHAPES, "x DIV 2", "x DIV 1"), {"LINE"}),
        ((SHAPES, "return 5", "return 6"), ALL),
        ((SHAPES, "side * side", "side * TRUE"), ALL),
        (
            (SHAPES, "return side * side", "let Mine = side; return Mine * side"),
            {"SQUARE", "DOUBLE"},
        ),
        (("asl/counter.asl", "return 3", "return 0"), {"STEP"}),
        (("avs_tests/line.asl", "== 3", "== 4"), {"LINE"}),
        (added("constant seen = 1;"), {"STEP"}),
        (added("constant unheard_of = 1;"), set()),
        (added("func Own() => integer begin return 1; end;"), {"DOUBLE"}),
        (added("func Step(by : integer) begin pass; end;"), {"STEP"}),
        (added("var Broken : integer = Double(1) DIV Double(0);"), ALL),
        (added(HOOK), {"STEP"}),
    ],
)
def test_an_edit_selects_just_the_tests_that_it_can_affect(spec, verdicts, change, expected):
    assert set(verdicts("--changed")) == ALL
    edit(spec, *change)
    assert set(verdicts("--changed")) == expected


def test_without_a_recorded_run_the_call_graph_decides(spec, verdicts):
    commit(spec)
    assert verdicts("--changed") == {}
    edit(spec, SHAPES, "side * side", "side * side * 1")
    assert set(verdicts("--changed")) == {"SQUARE", "LINE"}
    assert set(verdicts("--changed")) == {"SQUARE"}


def test_a_footprint_from_other_code_is_not_believed(spec, verdicts):
    verdicts("--changed")
    edit(spec, SHAPES, "return LineArea(side)", "return SquareArea(side) DIV 3")
    commit(spec)
    edit(spec, SHAPES, "side * side", "side + side")
    assert verdicts("--changed") == {"SQUARE": "failed", "LINE": "failed"}


@pytest.mark.parametrize(
    "declaration",
    ["constant Early = Double(2);", "var Early : integer = Double(2);"],
)
def test_code_that_runs_before_main_counts(spec, verdicts, declaration):
    spec.test("EARLY", "assert Early == 4;", declaration)
    verdicts("--changed")
    edit(spec, ARITHMETIC, "x * 2", "x * 3")
    assert verdicts("--changed")["EARLY"] == "failed"


def test_what_a_tests_own_hook_calls_counts(spec, verdicts):
    spec.test("HOOK", "for i = 1 to 4 do Step(); end;", HOOK)
    assert verdicts("--changed")["HOOK"] == "passed"
    edit(spec, ARITHMETIC, "x * 2", "x * 1")
    assert verdicts("--changed")["HOOK"] == "failed"


def test_patches_configs_and_profiles_are_edits(spec, verdicts):
    commit(spec)
    spec.write("patch.asl", "pure func Double(x : integer) => integer begin return 0; end;")
    assert verdicts("--changed", "--config", "Stride=1 * 1").keys() == ALL
    assert verdicts("--changed", "--patch", "patch.asl") == {"DOUBLE": "failed"}
    assert verdicts("--changed") == {"DOUBLE": "passed"}
    profiles = {"profiles": {"p": {"inputs": ["patch.asl"]}}, "assignments": {"DOUBLE": "p"}}
    spec.write("tests/config/asl/execution-profiles.json", json.dumps(profiles))
    assert verdicts("--changed") == {"DOUBLE": "failed"}


def test_a_failure_stays_selected_even_when_its_fix_is_undone(spec, verdicts):
    edit(spec, ARITHMETIC, "x * 2", "x * 3")
    verdicts()
    assert verdicts("--changed") == {"DOUBLE": "failed"}
    edit(spec, ARITHMETIC, "x * 3", "x * 2")
    assert verdicts("--changed") == {"DOUBLE": "passed"}
    edit(spec, ARITHMETIC, "x * 2", "x * 3")
    assert verdicts("--changed") == {"DOUBLE": "failed"}


def test_a_typing_slip_does_not_widen_the_next_run(spec, verdicts):
    verdicts()
    edit(spec, ARITHMETIC, "x * 2", "x *")
    assert set(verdicts("--changed").values()) == {"error"}
    edit(spec, ARITHMETIC, "x *", "x + x")
    assert verdicts("--changed") == {"DOUBLE": "passed"}


def test_revisions(spec, aslkit):
    assert aslkit("test", "--changed", "HEAD").status == 2
    commit(spec)
    edit(spec, ARITHMETIC, "x * 2", "x + x")
    commit(spec)
    spec.test("UNTRACKED")
    assert aslkit("test", "--list", "--changed").out.split() == ["UNTRACKED"]
    assert aslkit("test", "--list", "--changed", "HEAD~").out.split() == ["DOUBLE", "UNTRACKED"]
    assert aslkit("test", "D*", "--list", "--changed", "HEAD~").out.split() == ["DOUBLE"]
    for revision in ("nowhere", ""):
        done = aslkit("test", "--changed", revision)
        assert done.status == 2 and "names no commit" in done.err and "put selectors" in done.err


@pytest.fixture
def generating(tmp_path, monkeypatch, in_process):
    made = Spec.generating(tmp_path / "upstream")
    made.write("spec/unique.txt", str(tmp_path))
    made.test("VALIDATES", "ValidateDecode();")
    made.test("DECODES", "assert Decode() > 0;")
    made.test("STEPS", "Step();")
    commit(made)
    monkeypatch.chdir(made.root)
    return made


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("print(", "print('// A comment.')\nprint(", {}),
        ("== 7", "== 8", {"VALIDATES": "failed"}),
        ("return 7", "return 8", {"VALIDATES": "failed", "DECODES": "passed"}),
    ],
)
def test_generated_code_is_compared_by_declaration(generating, verdicts, old, new, expected):
    edit(generating, "scripts/generate-asl-decoders", old, new)
    assert verdicts("--changed", "--run-generators") == expected


def test_another_revisions_generator_needs_consent_too(generating, aslkit, tmp_path):
    script, mark = "scripts/generate-asl-decoders", tmp_path / "ran"
    edit(generating, script, "print(", f"open({str(mark)!r}, 'w').close()\nprint(")
    commit(generating)
    git(generating, "checkout", "HEAD~", "--", script)
    aslkit("trust")
    done = aslkit("test", "--changed")
    assert "only with your consent" in done.err and "3 passed" in done.out
    assert not mark.exists()


SWAPS = [
    (r"\b\d+\b(?![-.])", r"1\g<0>"),
    (r" [*+] ", " - "),
    (r" (==|<=) ", " != "),
    (r"\bbegin\b", "begin assert FALSE;"),
    (r"\bbegin\b", "begin let Mine = 0;"),
    (r"\bbegin\b", "begin assert Quadruple(1) == 4;"),
    (r"(?<=return )(Line|Square)Area", "Half"),
    (r"(Square|Line), (Line|Square)", r"\2, \1"),
    (r"\Z", "constant seen = 1;\n"),
    (r"\Z", "func Own() => integer begin return 0; end;\n"),
]


def edit_at_random(spec, random):
    places = []
    while not places:
        pattern, swap = random.choice(SWAPS)
        places = [
            (path, found)
            for path in sorted(spec.root.glob("a*/*.asl"))
            for found in re.finditer(pattern, path.read_text())
            if "//" not in found.string[: found.start()].rpartition("\n")[2]
        ]
    path, found = random.choice(places)
    text = found.string
    path.write_text(text[: found.start()] + found.expand(swap) + text[found.end() :])
    return path, found, swap


def test_seeded_edits_hide_no_failure(spec, verdicts):
    """Harmless edits are committed, so that footprints of many ages build up."""
    spec.test("HOOK", "for i = 1 to 4 do Step(); end;", HOOK)
    verdicts("--changed")
    commit(spec)
    random, narrowed = Random(8), 0
    for _ in range(50):
        change = edit_at_random(spec, random)
        selected, full = verdicts("--changed"), verdicts()
        failures = {test: status for test, status in full.items() if status != "passed"}
        assert failures.items() <= selected.items(), change
        narrowed += bool(failures) and len(selected) < len(full)
        if failures:
            git(spec, "checkout", ".")
            assert set(verdicts("--changed").values()) <= {"passed"}
        else:
            commit(spec)
    assert narrowed >= 10


def test_a_plain_run_of_every_test_narrows_the_next_choice(spec, verdicts):
    spec.test("SQUARE-AGAIN", "assert Area(Square, 4) == 16;")
    verdicts()
    edit(spec, SHAPES, "side * side", "side + side")
    assert verdicts("--changed") == {"SQUARE": "failed", "SQUARE-AGAIN": "failed"}


@pytest.fixture
def noted(verdicts, monkeypatch):
    """Runs every test, and gives the ids of those whose calls were noted."""
    jobs, run = [], InProcess.run

    def spy(self, waiting, texts):
        jobs[:] = waiting
        return run(self, jobs, texts)

    def noted(*arguments):
        verdicts(*arguments)
        return {job.id for job in jobs if job.probes.notes_calls}

    monkeypatch.setattr(InProcess, "run", spy)
    return noted


def test_calls_are_noted_only_where_they_are_not_known(spec, noted, verdicts):
    assert noted() == ALL
    assert noted() == set()
    assert noted("--seed", "1") == ALL
    edit(spec, SHAPES, "side * side", "side * side * 1")
    assert noted() == ALL
    edit(spec, SHAPES, "side * side * 1", "side * side")
    assert noted() == set()
    # It runs after tests that are not noted, and that call the same functions.
    spec.test("Z-SQUARE", "assert Area(Square, 4) == 16;")
    assert noted() == {"Z-SQUARE"}
    edit(spec, SHAPES, "side * side", "side + side")
    assert verdicts("--changed") == {"SQUARE": "failed", "Z-SQUARE": "failed"}
