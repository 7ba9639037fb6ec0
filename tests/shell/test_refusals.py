"""Why was this refused? The condition behind a fault that a model records."""

import json

import pytest

from aslkit import Program, Source
from aslkit.inspection import Engine, Options, explain_write
from tests.report.samples import Page

MODEL = """
// NDF-BEGIN: DEMO-GATE-001
// ndf: kind=intent
// A size MUST fit.
// NDF-END: DEMO-GATE-001
type Code of enumeration {None, Page, Odd, Other};
type Probe of record {code: Code, size: integer};
type Late of exception{-};
constant LIMIT = 8;
var Fault : Code = None;
var Calls : integer = 0;

func Raise(code: Code) begin Fault = code; end;
pure func Fits(size: integer) => boolean begin return size > 0 && size <= LIMIT; end;
func Counted(size: integer) => boolean begin Calls = Calls + 1; return Calls != size; end;
pure func AllSmall(n: integer) => boolean
begin
    var small = TRUE;
    for i = 0 to n do
        if i == 2 then small = FALSE; end;
    end;
    return small;
end;
pure func Known(n: integer) => boolean
begin
    case n + 1 of when 1, 2 => return TRUE; otherwise => return FALSE; end;
end;
pure func Listed(n: integer) => boolean
begin
    for i = 0 to 3 do if i == n then return TRUE; end; end;
    return FALSE;
end;
pure func Look(size: integer) => (Probe, integer)
begin
    if size MOD 2 == 1 then return (Probe {code = Odd, size = size}, 1); end;
    return (Probe {code = None, size = size}, 0);
end;
func Report(probe: Probe) begin if probe.code == None then return; end; Raise(probe.code); end;
func Need(holds: boolean) => boolean begin if !holds then Raise(Page); end; return holds; end;
func Throws() => boolean begin throw Late{-}; end;
func Load(size: integer) begin if !Fits(size) then Raise(Page); end; end;
"""
LOAD = "`size <= LIMIT` is FALSE; size is 9; LIMIT is 8"


def explained(body, seconds=60):
    text = f"{MODEL}func main() => integer begin {body} return 0; end;"
    engine = Engine(Program.load([Source("a.asl", text)]), options=Options(watched=("Fault",)))
    engine.run_main()
    return explain_write(engine, "Fault", Engine.run_main, seconds)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("Load(0); Load(9); Load(1);", LOAD),
        ("Load(0);", "`size > 0` is FALSE; size is 0"),
        ("let ok = Fits(9); let other = Fits(1); if other && !ok then Raise(Page); end;", LOAD),
        (
            "if Fits(0) || Fits(9) then pass; else Raise(Page); end;",
            "`Fits(0) || Fits(9)` is FALSE; Fits(0) is FALSE; Fits(9) is FALSE",
        ),
        ("if Calls == 1 || Fits(9) then pass; else Raise(Page); end;", LOAD),
        ("if Calls != 0 || Fits(9) then pass; else Raise(Page); end;", LOAD),
        (
            "if !Counted(1) then Raise(Page); end;",
            "`Calls != size` is FALSE; Calls is 1; size is 1",
        ),
        ("if !AllSmall(5) then Raise(Page); end;", "`i == 2` is TRUE; i is 2"),
        ("if !Known(4) then Raise(Page); end;", "`n + 1` is 5, which matches no `when`"),
        ("if !Listed(7) then Raise(Page); end;", "it reached `return FALSE;`"),
        (
            "let (probe, -) = Look(3); Report(probe);",
            "`size MOD 2 == 1` is TRUE; size MOD 2 is 1; size is 3",
        ),
        ("if (if Calls == 0 then Fits(9) else TRUE) then return 0; end; Raise(Page);", LOAD),
        ("- = Need(Fits(1)) && Need(Need(TRUE) && Fits(9));", LOAD),
        ("try - = Throws(); catch when Late => Load(9); end;", LOAD),
    ],
)
def test_the_innermost_deciding_condition_is_found(body, reason):
    decider = explained(body)[0]
    operands = (f"{each.expression} is {each.value}" for each in decider.operands)
    assert "; ".join([decider.claim, *operands]) == reason


def test_nothing_is_said_of_an_unguarded_write_or_a_replay_that_takes_too_long():
    assert explained("Load(9); Raise(Other);") == explained("Load(9);", seconds=-1) == ()


@pytest.fixture
def gate(spec):
    spec.write("spec/aslkit.yaml", "version: 1\nexplain: [Fault]\n")
    spec.unit("DEMO-GATE", "asl/gate.asl", MODEL)
    return spec


def test_eval_call_and_the_shell_show_the_decision(gate, aslkit, repl, tmp_path):
    evaluated = aslkit("eval", 'print "once"; Load(9)', "--json", tmp_path / "out.json")
    assert evaluated.out == "once"
    shell = repl("let size = 9;", "Load(size)").out
    for text in (evaluated.err, aslkit("call", "Load", "9").err, shell):
        assert "asl/gate.asl:14:67: note: because `size <= LIMIT` is FALSE, in Fits\n" in text
        assert "where size is 9\n" in text
        assert "so `Fits(size)` is FALSE, in Load\n" in text
        assert "the clauses of DEMO-GATE: DEMO-GATE-001\n" in text
    (fault,) = json.loads((tmp_path / "out.json").read_text())["faults"]
    assert [each["function"] for each in fault["explanation"]["conditions"]] == ["Fits", "Load"]


def test_a_failed_test_and_its_report_show_it_unless_the_fault_was_cleared(gate, aslkit, tmp_path):
    gate.test("REFUSED", "Load(9); assert Fault == None;")
    gate.test("CLEARED", "Load(9); Raise(None); assert FALSE;")
    results, site = tmp_path / "results.json", tmp_path / "site"
    assert "Fault`" not in aslkit("test", "CLEARED").err
    assert "because `size <= LIMIT` is FALSE" in aslkit("test", "--json", results).err
    assert aslkit("report", "--results", results, "--out", site).status == 0
    links = {"../units/DEMO-GATE.html#L14", "../clauses/DEMO-GATE-001.html"}
    assert links <= set(Page(site / "tests/REFUSED.html").addresses)
    source = Page(site / "units/DEMO-GATE.html").sections["source"]
    assert "`Fault` became Page because `size <= LIMIT` is FALSE" in source
