import io

import pytest

from tests.running.support import machine, main

DECLARATIONS = """
type Pair of record {set: integer, unset: integer};
var _Memory: array[[70000]] of bits(8);
func Same{N}(x: bits(N)) => bits(N) begin return x; end;
func Effect() => boolean begin return TRUE; end;
"""
HALF = "var x: bits(8); x[3:0] = '1010';"


def uses(body):
    output, plain_output = io.StringIO(), io.StringIO()
    tracked = machine(main(body, DECLARATIONS), definedness=True, output=output)
    assert tracked.run_main() == machine(main(body, DECLARATIONS), output=plain_output).run_main()
    assert output.getvalue() == plain_output.getvalue()
    return tracked.undefined_uses()


@pytest.mark.parametrize(
    ("use", "body"),
    [
        ("branch", "var b: boolean; if b then pass; end;"),
        ("branch", "var b: boolean; while b looplimit 1 do pass; end;"),
        ("branch", "var b: boolean; repeat pass; until !b looplimit 1;"),
        ("branch", "var n: integer; let m = if n > 0 then 1 else 2;"),
        ("branch", "var n: integer; case n of when 0, 1 => pass; end;"),
        ("branch", "var b: boolean; let c = b || Effect();"),
        ("branch", "let b = ARBITRARY: boolean; if b then pass; end;"),
        ("branch", "if Same{1}(ARBITRARY: bit) == '0' then pass; end;"),
        ("index", "var i: integer; _Memory[[i]] = Zeros{8};"),
        ("index", "var i: integer{0..3}; let b = '1111'[i];"),
        ("loop bound", "var n: integer; for i = 1 to n do pass; end;"),
        ("assertion", "var p: Pair; p.set = 1; let q = p; assert q.unset == 0;"),
        ("assertion", "_Memory[[4]] = Ones{8}; assert IsZero(_Memory[[5]]);"),
        ("print", 'var n: integer; println "n=" ++ n;'),
        ("print", "var r: real; println RoundDown(r * 2.0 + 1.0);"),
        ("print", "var n: integer; println 1.5 ^ (n + 2);"),
        ("print", "var n: integer; println (n << 4)[0];"),
        ("print", "var n: integer; println 7 DIVRM (n + 1);"),
        ("print", f"{HALF} println Same{{8}}(x)[4];"),
        ("print", f"{HALF} println (x + 1)[0];"),
        ("print", f"{HALF} println UInt(x)[0];"),
        ("print", f"{HALF} println BitCount(x);"),
        ("print", f"{HALF} println (x AND '00010000');"),
        ("print", f"{HALF} println SignExtend{{16}}(x)[15];"),
        ("print", f"{HALF} println ROR(x, 4)[0];"),
        ("print", f"{HALF} println LSL_C(x, 1).item1;"),
        ("print", f"{HALF} println x IN {{'xxx1xxxx'}};"),
        ("print", "var n: integer{0..1}; println LSL('01', n)[0];"),
        ("print", "var n: integer; let a = n + 1; n = 2; let b = -a * a; println b;"),
        ("print", "var p: Pair; let a = p.unset + 1; p.unset = 2; println Same{4}(a[3:0]);"),
        ("branch", "var n: integer; let a = n > 0; if a || FALSE then pass; end;"),
    ],
)
def test_a_planted_fault_is_found(use, body):
    (found,) = uses(body)
    assert found.message.startswith(f"this {use} ")


@pytest.mark.parametrize(
    "body",
    [
        "var n: integer; let copy = n + 1; n = 2; println n;",
        "var n: integer = 1; var m: integer; let a = n + 1; n = m; println a * a;",
        "var p: Pair; p.set = 1; let q = p; println q.set;",
        "_Memory[[69999]] = Ones{8}; let all = _Memory; println all[[69999]];",
        f"{HALF} println Same{{8}}(x)[3:0], (x :: x)[11:8], (NOT x)[1], (x XOR Ones{{8}})[0];",
        f"{HALF} println x AND '00001111', x OR '11110000';",
        f"{HALF} let at = 4; x[at +: 2, 7:6] = '0000'; println x;",
        f"{HALF} for i = 4 to 7 do x[i] = '0'; end; println x;",
        f"{HALF} println ZeroExtend{{16}}(x)[15:8], LSL(x, 4), ROR(x, 4)[7:4], LSR(x, 8);",
        f"{HALF} println Replicate{{16}}(x)[11:8], SignExtend{{16}}(x[3:0]), LSR_C(x, 1).item1;",
        f"{HALF} let count = BitCount(x); let least = Min(UInt(x), 3);",
        f"{HALF} case x of when 'xxxx1010' => println 1; end;",
        "var n: integer; let small = n as integer{0..3};",
        "var n: integer; if FALSE && n > 0 then pass; end; if n == 0 && 1 > 2 then pass; end;",
        "if ARBITRARY: boolean then pass; end; if TRUE && !ARBITRARY: boolean then pass; end;",
        "case ARBITRARY: integer{1, 2} of when 1, 2 => pass; end;",
    ],
)
def test_a_correct_use_of_partly_written_storage_is_left_alone(body):
    assert uses(body) == []


def test_each_pair_of_use_and_origin_is_reported_once():
    found = uses("var a: bit;\nvar b: bit;\nfor i = 1 to 3 do\nprintln a :: b, (a :: b)[0]; end;")
    origins = [each.notes[0].message.split("`")[1] for each in found]
    assert origins == ["a", "b", "b"]
    assert found[0].location.line == found[0].notes[0].location.line + 3
