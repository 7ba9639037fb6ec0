"""A verdict is that of the model and the test alone, whatever the cache or a worker has seen."""

import os

import pytest

from aslkit import Cache, DynamicError, Machine, Program, Source, StaticError
from aslkit_tools import project


def replace_unseen(path, old, new):
    """An edit that changes neither the file's size nor its times."""
    before, text = path.stat(), path.read_text()
    assert len(old) == len(new) and text.count(old) == 1
    path.write_text(text.replace(old, new), newline="\n")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize(
    ("path", "old", "new", "broken"),
    [
        ("asl/arithmetic.asl", "x * 2", "x * 3", {"DOUBLE": "failed", "QUADRUPLE": "failed"}),
        ("asl/arithmetic.asl", "func Quadruple", "func Quadrupel", {"QUADRUPLE": "error"}),
        ("asl/counter.asl", "Count : integer = 0", "Count : integer = 1", {"STEP": "failed"}),
        ("asl/width.asl", "WIDTH = 8", "WIDTH = 9", {"WIDTH": "error"}),
        ("asl/width.asl", "return 4;", "return 5;", {"WIDTH": "error"}),
        ("avs_tests/step.asl", "== 1", "== 2", {"STEP": "failed"}),
    ],
)
def test_an_edit_under_a_warm_cache_breaks_exactly_its_tests(
    verdicts, spec, path, old, new, broken
):
    widths = """
constant WIDTH = 8;
pure func Half() => integer{0..8} begin return 4; end;
constant HALF = Half();
"""
    spec.unit("DEMO-WIDTH", "asl/width.asl", widths)
    spec.test("DOUBLE", "assert Double(4) == 8;")
    spec.test("QUADRUPLE", "assert Quadruple(1) == 4;")
    spec.test("ZERO", "assert Double(0) == 0;")
    spec.test("STEP", "Step(); assert Count == 1;")
    spec.test("WIDTH", "let x : bits(WIDTH) = '1010 1010'; let y : bits(HALF) = '1010';")
    passing = dict.fromkeys(["DOUBLE", "QUADRUPLE", "ZERO", "STEP", "WIDTH"], "passed")
    assert verdicts("-j1") == passing
    replace_unseen(spec.root / path, old, new)
    assert verdicts("-j1") == passing | broken
    replace_unseen(spec.root / path, new, old)
    assert verdicts("-j1") == passing


EXTENSIONS = {
    "IMPLEMENTATION": (
        "readonly implementation func Limit() => integer begin return 9; end;",
        "for i = 1 to 9 do Step(); end;",
        "passed",
    ),
    "STRICTER": (
        "readonly implementation func Limit() => integer begin return 0; end;",
        "Step();",
        "failed",
    ),
    "OVERLOAD": (
        "pure func Double(x : boolean) => integer begin return 7; end;",
        "assert Double(TRUE) == 7 && Quadruple(1) == 4;",
        "passed",
    ),
    "OVERLOAD-ABSENT": ("", "assert Double(TRUE) == 7;", "error"),
    "GLOBAL": ("var Mine : integer = Limit() + 1;", "assert Mine == 4; Mine = 0;", "passed"),
    "GLOBAL-AGAIN": ("var Mine : boolean;", "assert !Mine;", "passed"),
    "GLOBAL-ABSENT": ("", "assert Mine == 4;", "error"),
    "SAME-FUNCTION": ("func Step() begin pass; end;", "Step();", "error"),
    "SAME-GLOBAL": ("var Count : integer = 5;", "pass;", "error"),
    "SAME-AS-A-LOCAL": ("var next : integer = 5;", "pass;", "error"),
    "SAME-AS-AN-ARGUMENT": ("constant x = 5;", "pass;", "error"),
}


def concatenated_verdict(spec, test):
    text = "\n".join(record.text for record in (*spec.units, test))
    try:
        result = Machine(
            Program.load([Source("whole.asl", text)], cache=Cache.default())
        ).run_main()
    except StaticError:
        return "error"
    except DynamicError:
        return "failed"
    return "failed" if result else "passed"


def test_a_test_that_extends_the_model_gets_the_concatenated_programs_verdict(verdicts, spec):
    expected = {}
    for name, (declarations, body, verdict) in EXTENSIONS.items():
        spec.test(name, body, declarations)
        # By id this comes straight after, so with one worker it meets whatever was left behind.
        spec.test(f"{name}+", "assert Limit() == 3 && Count == 0; Step(); assert Log[[1]] == 1;")
        expected |= {name: verdict, f"{name}+": "passed"}
    found = project.find(spec.root)
    assert {test.id: concatenated_verdict(found, test) for test in found.tests} == expected
    assert verdicts("-j1") == expected
    assert verdicts("-j3") == expected
    shards = [verdicts("-j1", "--shard", f"{index}/3") for index in (1, 2, 3)]
    assert shards[0] | shards[1] | shards[2] == expected
