import pytest

from tests.language.checking import check_body

GIVEN = """
    type Cell of record { high: bits(2), low: bits(2), row: array[[2]] of integer };
    type Oops of exception { why: integer };
    type Worse of Oops;
    var cell: Cell;
    let FIXED = 1;
    func Say(n: integer) => integer begin print n; return n; end;
    accessor Port(n: integer) <=> value: bits(2)
    begin
        getter print "get"; return cell.low; end;
        setter print "set"; cell.low = value; end;
    end;
"""


@pytest.mark.parametrize(
    ("statements", "printed"),
    [
        ("var (a, -, b) = (1, 2, 3); var c, d: bit; print a, b, c, d;", "130x00x0"),
        ("var a, b: integer; (a, b) = (1, 2); (a, b) = (b, a); print a, b;", "21"),
        ("let old = cell; cell.row[[1]] = 5; print old.row[[1]], cell.row[[1]];", "05"),
        ("cell.[high, low] = '1001'; print cell.high, cell.low;", "0x20x1"),
        ("cell.(low, high) = ('11', '01'); print cell.[high, low];", "0x7"),
        ("var v = '0000'; v[0, 3:2] = '101'; print v;", "0x5"),
        ("cell.row[[Say(1)]] = Say(2);", "21"),
        ("Port(Say(1)) = Say(2)[1:0];", "21set"),
        ("Port(Say(1))[0] = Say(2)[0];", "1get21set"),
        ("if FALSE then print 1; elsif TRUE then print 2; else print 3; end;", "2"),
        ("if TRUE then let a = 1; end; let a = 2; print a;", "2"),
        ("case Say(2) of when 2 where FALSE => print 0; when 1..3 => print 1; end;", "21"),
        ("case '10' of when '0x' => print 0; otherwise => print 1; end;", "1"),
        ("for i = 3 downto 1 do print i; end; for i = 1 to 0 do print i; end;", "321"),
        ("var n: integer = 2; for i = 1 to n do n = 9; print i; end;", "12"),
        ("var n: integer = 0; while n < 2 looplimit 2 do n = Say(n + 1); end;", "12"),
        ("repeat print 1; until TRUE looplimit 1;", "1"),
        ("while TRUE looplimit 2 do print 1; end;  // error: DE_LE", "11"),
        ("repeat print 1; until FALSE looplimit 2;  // error: DE_LE", "11"),
        ("for i = 1 to 5 looplimit 2 do print i; end;  // error: DE_LE", "123"),
        ("try throw Oops { why = 4 }; catch when e: Oops => print e.why; end;", "4"),
        ("try throw Worse { why = 4 }; catch when Oops => pass; otherwise => print 1; end;", "1"),
    ],
)
def test_effect(statements, printed):
    check_body(statements, printed, given=GIVEN)


@pytest.mark.parametrize(
    "statements",
    [
        "let a = 1; a = 1;  // error: TE_AIM",
        "FIXED = 1;  // error: TE_AIM",
        "for i = 0 to 1 do i = 0; end;  // error: TE_AIM",
        "let a = 1; if TRUE then let a = 2; end;  // error: TE_IAD",
        "let cell = 1;  // error: TE_IAD",
        "repeat let done = TRUE; until done looplimit 1;  // error: TE_UI",
        "let (a, b) = (1, 2, 3);  // error: TE_UT",
        "var t = (1, 2); t.item0 = 1;  // error: TE_UT",
        "var n = 1; n[0] = '1';  // error: TE_UT",
        "cell.low[0, 0] = '11';  // error: TE_BS",
        "var n: integer = 0; cell.low[0, n] = '11';  // error: DE_OSA",
        "cell.row[[2]] = 0;  // error: DE_BI",
        "if 1 then pass; end;  // error: TE_TSF",
        "for i = 0 to 1.0 do pass; end;  // error: TE_UT",
        "for i = 0 to Say(1) do pass; end;  // error: TE_SEV",
        "assert Say(1) == 1;  // error: TE_SEV",
        "assert FIXED == 2;  // error: DE_DAF",
        "unreachable;  // error: DE_UNR",
        "case FIXED of when 2 => pass; end;  // error: DE_UNR",
        "print cell;  // error: TE_UT",
        "throw cell;  // error: TE_UT",
        "throw Oops { why = 1 };  // error: DE_UE",
        "try assert FALSE; catch when Oops => pass; otherwise => pass; end;  // error: DE_DAF",
        "while FALSE do pass; end;  // warning: W_LOOP",
        "pragma unroll 4;  // warning: W_PRAGMA",
    ],
)
def test_diagnostic(statements):
    check_body(statements, given=GIVEN)
