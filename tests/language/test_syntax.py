import pytest

from aslkit import Program, Source, StaticError
from tests.language.checking import check, check_body


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("1_000 + 0xF_f", "1255"),
        ("1_0.2_5", "41/4"),
        ("'0001 0010'", "0x12"),
        ("''", "0x"),
        (r'"a\"\\\tb"', 'a"\\\tb'),
        ('"two\nlines"', "two\nlines"),
        ("/* a /* b */ 1", "1"),
        ("2 IN {1..2}", "TRUE"),
        ("'101' == '1(00)'", "TRUE"),
        ("-2 ^ 2", "4"),
        ("1 + 2 * 3 + 4", "11"),
        ("1 < 2 == TRUE", "TRUE"),
        ("NOT '10' :: '00'", "0x4"),
        ("1 + if FALSE then 1 else 2 * 3", "7"),
        ("1 + 2 as {3}", "3"),
    ],
)
def test_expression_is_read(expression, printed):
    check_body(f"println {expression};", printed)


@pytest.mark.parametrize(
    "statement",
    [
        "println 1.;  // error: BE_LE",
        "println 0xg;  // error: BE_LE",
        "println '012';  // error: BE_LE",
        'println "\\q";  // error: BE_LE',
        "println 1 % 2;  // error: BE_LE",
        "pass; /*\t*/  // error: BE_LE",
        "pass; /* é */  // error: BE_LE",
        "/* never closed  // error: BE_LE",
        "let __x = 1;  // error: BE_RI",
        "println 3 - 2 - 1;  // error: BE_BOP",
        "println 3 + 2 - 1;  // error: BE_BOP",
        "println TRUE && TRUE || TRUE;  // error: BE_BOP",
        "let (-, -) = (1, 2);  // error: BE_BD",
        "r.(a, a) = (1, 2);  // error: BE_BD",
        "let x;  // error: BE_PE",
        "let type = 1;  // error: BE_PE",
        "constant K = 1;  // error: BE_PE",
        "if TRUE then end;  // error: BE_PE",
        "println a[[v[0]]];  // error: BE_PE",
        "println '11'[:1];  // error: BE_PE",
        "let x: bits(2) = Zeros{};  // error: BE_PE",
        "println TRUE --> TRUE;  // error: BE_PE",
    ],
)
def test_statement_is_malformed(statement):
    check_body(statement)


def test_each_malformed_declaration_is_reported():
    check("""
        func A() begin let = 1; end;  // error: BE_PE
        func B() begin pass; end;
        type T of record {};  // error: BE_PE
    """)


def test_keywords_in_comments_and_strings_start_no_declaration():
    check_body('// func\n/* type\n func */ print "\nfunc F";', "\nfunc F")


def test_names_never_meet_python():
    check_body(
        """
        let (None, lambda, frame, range, t1) = (1, 2, 3, 4, 5);
        for write = None to lambda do print write, len(frame), range, t1, v_None; end;
        print "'); import os #{x}";
        """,
        "1345623456'); import os #{x}",
        given="let v_None = 6; func len(self: integer) => integer begin return self; end;",
    )


@pytest.mark.parametrize(
    ("text", "dialect"),
    [
        ("// Doubles.\nbits(8) Twice(bits(8) x)\n    return x + x;\n", "ASL0"),
        ("Clear(integer n)\n    R[n] = Zeros();\n", "ASL0"),
        ("type Pair is (integer a, integer b)\ntype Flag is (bit f)\n", "ASL0"),
        ("func One() => integer\nbegin\n    return 1;\nend\n", "Intel's older"),
        ("enumeration Mode { On, Off };\nvar Now :: Mode;\n", "Intel's older"),
        ("func F()\nbegin\n    if TRUE then pass; end;\nend\n", None),
        ("/*\ninteger x;\n*/ var x: integer", None),
    ],
)
def test_an_older_dialect_is_named(text, dialect):
    with pytest.raises(StaticError) as caught:
        Program.load([Source("old.asl", text)])
    [error] = caught.value.diagnostics
    guesses = [note.message for note in error.notes if "seems to be" in note.message]
    assert [dialect in guess for guess in guesses] == ([True] if dialect else [])
