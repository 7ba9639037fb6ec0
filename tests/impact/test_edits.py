"""Is my edit tested? Coverage and mutation of only the edited lines, and what a reviewer sees."""

import json
import re

import pytest

from aslkit_tools.workers import pool
from tests.coverage.samples import validate
from tests.impact.conftest import commit, edit
from tests.project.building import adr

SHAPES = "asl/shapes.asl"
GUARDED = "if side > 8 then\n        return 0;\n    end;\n    return side * side;"


@pytest.fixture
def in_process(monkeypatch):
    """Mutants need a real worker."""
    monkeypatch.setattr(pool, "available_cores", lambda: 1)


@pytest.fixture
def edited(spec, aslkit):
    commit(spec)
    assert aslkit("test").status == 0
    edit(spec, SHAPES, "return side * side;", GUARDED)
    return spec


def written(spec, aslkit, *command):
    path = spec.root.parent / f"{command[0]}.json"
    done = aslkit(*command, "--json", path)
    assert done.status == 0, done.err
    return json.loads(path.read_text())


def marked(out):
    return re.findall(r"^(missed|partial) +\d+ \| +(.*)", out, re.MULTILINE)


def test_only_the_edited_lines_are_measured_and_a_review_carries_both(edited, aslkit):
    out = aslkit("coverage", "--changed").out
    assert "3 lines edited, 1 of 5 tests" in out
    assert marked(out) == [("partial", "if side > 8 then"), ("missed", "return 0;")]
    validate(coverage := written(edited, aslkit, "coverage", "--changed"), "coverage")
    assert coverage["summary"]["statements"] == {"covered": 1, "total": 2}
    validate(mutation := written(edited, aslkit, "mutate", "--changed"), "mutation")
    assert {each["line"] for each in mutation["mutants"]} == {23, 24}
    files = ["--coverage", "../coverage.json", "--mutation", "../mutate.json"]
    review = aslkit("diff", "HEAD", "--markdown", *files).out
    for words in ("line 24 is missed: `return 0;`", "1 of 5 mutants", "`+ if FALSE then`"):
        assert words in review
    assert "only `diff` can use it" in aslkit("trace", *files).err
    edit(edited, SHAPES, "side > 8", "side > 7")
    assert "is stale" in aslkit("diff", "HEAD", *files).err
    commit(edited)
    assert "is not about the edits since" in aslkit("diff", "HEAD", *files).err


def test_comments_and_moves_are_no_edit_and_code_that_no_test_runs_is_missed(spec, aslkit):
    commit(spec)
    half = "pure func Half(x : integer) => integer\nbegin\n    return x DIV 2;\nend;\n"
    edit(spec, SHAPES, half, "")
    edit(spec, SHAPES, "begin\n    return 5;", "begin\n\n    return 5;")
    spec.unit(
        "DEMO-NEW", "asl/new.asl", f"\n{half}// Why.\nfunc New() begin\n    pass; Step();\nend;\n"
    )
    out = aslkit("coverage", "--changed", "--fail-under", "1")
    assert (out.status, marked(out.out)) == (1, [("missed", "pass; Step();")])


def test_an_edit_within_a_long_statement_counts_for_the_statement(spec, aslkit):
    edit(spec, SHAPES, "return side * side;", "return side\n        * side;")
    commit(spec)
    edit(spec, SHAPES, "* side;", "* (side + 0);")
    summary = written(spec, aslkit, "coverage", "--changed")["summary"]
    assert summary["statements"] == {"covered": 1, "total": 1}


def test_survivors_are_retried_with_only_the_tests_that_matter(edited, aslkit):
    assert "no earlier run" in aslkit("mutate", "--survivors").err
    first = written(edited, aslkit, "mutate", "--changed")["mutants"]
    edited.test("HUGE", "assert Area(Square, 9) == 0;")
    second = written(edited, aslkit, "mutate", "--survivors")
    assert [it["id"] for it in second["mutants"]] == [
        it["id"] for it in first if it["status"] != "killed"
    ]
    assert [test["id"] for test in second["run"]["tests"]] == ["HUGE", "SQUARE"]
    (left,) = written(edited, aslkit, "mutate", "--survivors")["mutants"]
    assert "side >= 8" in left["diff"]


def test_coverage_of_a_unit_shows_its_source_and_no_other_unit(spec, aslkit):
    spec.test("OWN", "assert Area(Square, 2) == 4;", source=SHAPES)
    out = aslkit("coverage", "DEMO-SHAPES").out
    assert "| type Side of" in out
    assert ("missed", "return LineArea(side);") in marked(out)
    assert set(re.findall(r"DEMO-[A-Z]+\b(?!-)", out)) == {"DEMO-SHAPES"}


def test_functions_that_change_state_come_first_and_families_are_folded(spec, aslkit):
    family = "".join(f"pure func Fact_{c}() => integer begin return 1; end;\n" for c in "ABC")
    spec.unit("DEMO-MORE", "asl/more.asl", f"\n{family}func Move() begin Origin = 1; end;\n")
    spec.test("MORE", "Move(); assert Fact_A() + Fact_B() + Fact_C() == 3;", source="asl/more.asl")
    assert aslkit("coverage", "DEMO-MORE").out.partition("only tests call: 4\n")[2] == (
        "  that may change state: 1\n    Move (DEMO-MORE)\n"
        "  that do not change state: 3\n    Fact_* (3 functions)\n"
    )


def test_what_bears_on_the_edit_leads_and_the_rest_is_folded(spec, aslkit):
    spec.unit("DEMO-USER", "asl/user.asl", "\nfunc Use() begin - = Area(Square, 1); end;\n")
    spec.test("DIRECT", "assert SquareArea(2) == 4;", source=SHAPES)
    for n in range(1, 10):
        spec.test(f"FAR-{n}", "pass;", source=SHAPES)
        text = adr(f"ADR-{n}", "SquareArea" * (n == 7), affected_units=["DEMO-USER"])
        spec.write(f"spec/decisions/{n}.md", text)
    commit(spec)
    edit(spec, SHAPES, "return side * side;", GUARDED)
    assert aslkit("impact").out.partition("ADRs: 9 of 9\n")[2] == (
        "  ADR-7: \n  8 only through code that uses the edit (-v lists them)\n"
    )
    assert aslkit("diff", "HEAD").out.partition("DEMO-SHAPES changed\n")[2] == (
        "    DIRECT tests DEMO-SHAPES\n"
        "    and 9 more, which do not name the changed code (-v lists them)\n"
    )
    assert "FAR-9 tests" in aslkit("diff", "HEAD", "-v").out
    assert "`FAR-9` tests" in aslkit("diff", "HEAD", "--markdown").out.partition("<details>")[2]
