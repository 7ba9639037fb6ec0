import io

import pytest

from aslkit import DynamicError, Source, StaticError, inspection
from aslkit.options import Options
from aslkit.run.engine import Engine
from aslkit.run.monitors import Observer
from aslkit.run.session import Session
from tests.running.support import engine, load, main

MODEL = """\
var _Fault: integer = Sign(5);
var _Log: array[[300]] of integer;
pure func Sign(n: integer) => integer
begin
    if n > 0 then return 1; end;
    let twice = 2 * n;
    return if twice == 0 then 0 else -1;
end;
func Note(n: integer)
begin
    for i = 0 to 1 do
        let at = 298 + i;
        _Log[[at]] = n;
    end;
    _Fault = n;
end;
"""


def reached(body):
    model = load(MODEL)
    running = Engine(model.extend([Source("t.asl", main(body))]), options=Options(covers=True))
    running.run_main()
    ((symbol, hits),) = running.take_coverage().items()
    declaration = inspection.declaration_of(model, symbol)
    sites = declaration.sites()
    return [(kind, declaration.text[a:b][:9]) for kind, _, (a, b), slot in sites if hits[slot]]


def test_coverage_counts_what_the_test_ran_and_not_the_initialisers():
    assert reached("- = Sign(0);") == [
        ("function", "Sign"),
        ("statement", "if n > 0 "),
        ("branch", "if n > 0 "),
        ("statement", "let twice"),
        ("statement", "return if"),
        ("branch", "0"),
    ]


def test_coverage_stops_at_a_return():
    assert reached("- = Sign(3);")[2:] == [("branch", "n > 0"), ("statement", "return 1;")]


def test_a_watched_global_remembers_its_last_write():
    running = engine(main("Note(1);\nNote(2);", MODEL), watched=("_Fault",))
    running.run_main()
    write = running.monitors.last_write("_Fault")
    assert write.value == 2
    assert [(f.function, f.location.line) for f in write.stack] == [("Note", 15), ("main", 21)]


def test_an_observer_can_look_into_any_frame_without_disturbing_the_run():
    running = engine(main("let outer = 7; Note(outer + 1);", MODEL), observed=True)
    session, seen = Session(running), []

    class Spy(Observer):
        def wrote(self, name, value):
            inner, outer = running.stack()
            values = {n: str(v) for n, v in session.variables(inner).items()}
            seen.append((name, values, str(session.inspect(Source("", "Sign(outer)"), outer))))

    running.state()
    running.monitors.observer = Spy()
    assert running.run_main() == 0
    assert seen == [
        ("_Log", {"n": "8", "i": "0", "at": "298"}, "1"),
        ("_Log", {"n": "8", "i": "1", "at": "299"}, "1"),
        ("_Fault", {"n": "8"}, "1"),
    ]


def test_a_failed_run_keeps_its_frames():
    running = engine(main("let n = 3; assert Sign(n) == 0;", MODEL))
    with pytest.raises(DynamicError):
        running.run_main()
    value = Session(running).inspect(Source("", "n + _Fault"), running.failed_stack[0])
    assert value.python == 4


def test_changes_name_each_scalar():
    session = Session(engine(MODEL))
    before = session.snapshot()
    session.evaluate(Source("", "Note(1);"))
    found = [(c.path, str(c.before), str(c.after)) for c in session.changes_since(before)]
    assert found == [("_Log[[298]]", "0", "1"), ("_Log[[299]]", "0", "1")]


def test_an_edited_program_keeps_the_state_that_still_fits():
    session = Session(engine(MODEL))
    session.evaluate(Source("", "Note(4); let kept = 1; let lost = 2;"))
    dropped = session.switch_to(load(MODEL.replace("[[300]]", "[[400]]") + "constant lost = 0;"))
    assert dropped == ["_Log", "lost"]
    assert session.read("(_Fault, _Log[[299]], kept, lost)").python == (4, 0, 1, 0)


@pytest.mark.parametrize(
    ("text", "is_unfinished"),
    [
        ("if TRUE then", True),
        ("if TRUE then Note(1);", True),
        ("func F() begin", True),
        ("1 +", True),
        ("1 + 1", False),
        ("Note(1)", False),
        ("let x = 1", False),
        ("let x = ) ;", False),
    ],
)
def test_unfinished_input_is_told_from_faulty_input(text, is_unfinished):
    assert Session(engine(MODEL)).is_unfinished(text) == is_unfinished


def test_nested_first_calls_of_a_replaced_body_are_both_covered():
    model = load(MODEL.replace("Sign(5)", "0"))
    (sign,) = [d for d in inspection.declarations(model) if d.member.name == "Sign"]
    test = [Source("t.asl", main("println Sign(Sign(-9) + 2);"))]
    running, covered = Engine(model, options=Options(covers=True)), []
    for program in (model, inspection.with_body(model, sign, sign.text)):
        running.restart(program.extend(test), output=io.StringIO())
        running.run_main()
        covered.append(running.take_coverage())
    assert covered[0] == covered[1] != {}


@pytest.mark.parametrize("backend", ["python", "native"])
def test_a_replaced_body_reaches_initialisers_and_tests(backend):
    model = load(MODEL)
    (sign,) = [d for d in inspection.declarations(model) if d.member.name == "Sign"]
    test = [Source("t.asl", main("println _Fault, Sign(9), _Log[[298]]; Note(4);"))]
    mutant = inspection.with_body(model, sign, sign.text.replace("return 1", "return 2"))
    other = load(MODEL.replace("return 1", "return 3").replace("300", "70000"))
    running = Engine(model, backend=backend, notes_calls=True)
    for program, expected in [(model, 110), (mutant, 220), (other, 330), (mutant, 220)] * 2:
        running.restart(program.extend(test), output=io.StringIO())
        running.run_main()
        assert running.output.getvalue() == f"{expected}\n"
        assert len(running.take_coverage()) == 2
    with pytest.raises(StaticError):
        inspection.with_body(model, sign, sign.text.replace("return 1", "return TRUE"))


@pytest.mark.parametrize("n", [0, 4, 6, 7, 11, 12])
def test_a_long_run_of_early_returns_is_covered_alike_by_both_back_ends(n):
    conditions = [f"n == {k}" if k != 6 else "Throws(n)" for k in range(12)]
    model = load(
        "type Stop of exception {-};"
        "func Throws(n: integer) => boolean"
        " begin if n == 6 then throw Stop{-}; end; return FALSE; end;"
        f"func Decode(n: integer) begin {' '.join(f'if {c} then return; end;' for c in conditions)}"
        " print n; end;"
    )
    test = Source("t.asl", main(f"try Decode({n}); catch when Stop => pass; end;"))

    def sites(backend):
        options = Options(covers=True)
        running = Engine(
            model.extend([test]), output=io.StringIO(), options=options, backend=backend
        )
        running.run_main()
        return [
            (*site, hits[slot])
            for symbol, hits in running.take_coverage().items()
            for *site, slot in inspection.declaration_of(model, symbol).sites()
        ]

    assert sites("python") == sites("native")
