"""A remembered reset must be indistinguishable from one that was run."""

import io
from random import Random

import pytest

from aslkit import DynamicError, Machine, Source, inspection
from aslkit.backends.python.resets import Memo
from aslkit.options import Options
from aslkit.run.engine import Engine
from tests.running.support import load, main

MODEL = """
type Slot of record {tag: integer, saved: array[[2]] of integer};
var _Slots: array[[40]] of Slot;
var _Banks: array[[2000]] of integer;
var _Defaults: array[[2]] of integer;
var _Tag: integer;
readonly func Seven() => integer begin for i = 1 to 3 do pass; end; return 7; end;
readonly func Tag() => integer begin return _Tag; end;
readonly func Twice(n: integer) => integer begin for i = 1 to n do pass; end; return 2 * n; end;
func Reset(given: integer) => integer
begin
    var last: integer = given;
    %s
    return last;
end;
"""
EACH = "for i = 0 to 39 do %s end;"
REMEMBERED = [
    EACH % "_Slots[[i]].tag = i;",
    EACH % "_Slots[[i]].tag = Seven(); last = i;",
    EACH % "_Slots[[i]].tag = _Tag; _Slots[[i]].saved = _Defaults;",
    EACH % "_Slots[[i]].saved[[0]] = 1; _Banks[[i * 50]] = 2; _Tag = i;",
    EACH % "for j = 0 to 39 do _Banks[[i * 50 + j]] = 0; end; _Banks[[i * 50 + 1]] = 3;",
    "for i = 39 downto 0 do _Slots[[i DIVRM 2]].tag = i; end;",
]
RUN_EACH_TIME = [
    EACH % "_Slots[[i]].tag = _Slots[[i]].tag + 1;",
    EACH % "_Slots[[i]].tag = given;",
    EACH % "last = last + 1; _Slots[[i]].tag = last;",
    EACH % "_Slots[[i]].tag = Tag();",
    EACH % "_Slots[[i]].tag = Twice(i);",
    EACH % "_Slots[[i]].tag = _Banks[[i]];",
    EACH % "for j = 1 to 0 do last = 0; end; _Slots[[i]].tag = last;",
    EACH % "_Slots[[i]].tag = 0; if i == 3 then last = 9; end;",
    EACH % "_Slots[[i]].tag = 0; print i;",
]
DISTURBANCES = [
    "_Slots[[%d]].tag = 5;",
    "_Slots[[%d]].saved[[1]] = 6;",
    "_Banks[[%d]] = 7;",
    "_Defaults[[0]] = %d;",
    "_Tag = %d;",
    "let kept = _Slots; - = Reset(0); _Slots[[1]].tag = %d; _Slots = kept;",
    *["- = %d;"] * 6,
]


@pytest.fixture
def recalled(monkeypatch):
    """What each loop found in its memo."""
    found, recall = [], Memo.recall

    def spied(*arguments):
        found.append(recall(*arguments))
        return found[-1]

    monkeypatch.setattr(Memo, "recall", spied)
    return found


def disturbed_and_reset(random):
    sums = "for i = 0 to 39 do print _Slots[[i]].tag + _Slots[[i]].saved[[0]] + _Banks[[i]]; end;"
    rounds = [
        f"if TRUE then {random.choice(DISTURBANCES) % random.randrange(3)} end;"
        f"println Reset({random.randrange(2)}); {sums}"
        for _ in range(40)
    ]
    return Source("t.asl", main("\n".join(rounds)))


def observations(model, test, **options):
    options = Options(counts_steps=True, covers=True, **options)
    engine = Engine(model, options=options, backend="python")
    for _ in range(2):
        engine.restart(model.extend([test]), output=io.StringIO())
        engine.run_main()
        reached = {
            (symbol, site[:3])
            for symbol, hits in engine.take_coverage().items()
            for site in inspection.declaration_of(model, symbol).routine(options).lowered().sites
            if hits[site[3]]
        }
        yield engine.output.getvalue(), engine.state().values, engine.steps_taken, reached


@pytest.mark.parametrize("loop", REMEMBERED + RUN_EACH_TIME)
def test_output_state_steps_and_coverage_are_those_of_a_plain_run(loop, recalled):
    model, test = load(MODEL % loop), disturbed_and_reset(Random(loop))
    assert list(observations(model, test)) == list(observations(model, test, optimise=False))
    assert any(recalled) == (loop in REMEMBERED)


def test_a_hook_that_is_bound_later_is_called_at_every_turn():
    model = MODEL.replace("readonly func Seven", "readonly impdef func Seven")
    machine, answers = Machine(load(model % REMEMBERED[1]), backend="python"), iter(range(80))
    machine.call("Reset", 0)
    machine.bind("Seven", lambda: next(answers))
    for expected in (39, 79):
        machine.call("Reset", 0)
        assert machine.read("_Slots[[39]].tag") == expected


def test_a_remembered_reset_uses_up_the_budget(recalled):
    program = load(main("for n = 1 to 100 do - = Reset(0); end;", MODEL % REMEMBERED[0]))
    engine = Engine(program, options=Options(counts_steps=True), backend="python")
    engine.step_budget = 1000
    with pytest.raises(DynamicError, match="DE_STEPS"):
        engine.run_main()
    assert any(recalled)
    assert engine.steps_taken == 1001
