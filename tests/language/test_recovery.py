"""One run finds every error, and none that only follows from another."""

import random

import pytest

from aslkit import Cache
from aslkit.syntax.lexer import lenient_tokens
from tests.language.checking import check, check_body, load, outcome
from tests.language.test_incremental import PROGRAM


def test_later_statements_and_the_blocks_under_a_faulty_head_are_checked():
    check_body("""
        if 1 then  // error: TE_TSF
            assert 2;  // error: TE_TSF
        elsif missing then  // error: TE_UI
            assert 3;  // error: TE_TSF
        end;
        for i = 0 to TRUE do  // error: TE_UT
            assert i;
            assert 4;  // error: TE_TSF
        end;
        case Missing() of  // error: TE_UI
            when '1' => assert 5;  // error: TE_TSF
        end;
        case 1 of
            when TRUE => pass;  // error: TE_BO
            when 1 where 6 => assert 7;  // error: TE_BO // error: TE_TSF
        end;
        while 8 looplimit TRUE do pass; end;  // error: TE_TSF // error: TE_UT
        try pass; catch when e: Missing =>  // error: TE_UI
            assert e.field;
            assert 9;  // error: TE_TSF
        end;
    """)


def test_a_faulty_local_keeps_its_written_type_or_has_none():
    check_body("""
        let a = missing;  // error: TE_UI
        let b = a + 1;
        assert b;
        var c: bits(4) = missing;  // error: TE_UI
        assert c;  // error: TE_TSF
        let width: integer{1..8} = missing;  // error: TE_UI
        let d: bits(width) = '1010';
        let (e, f) = 1;  // error: TE_UT
        var g, h: Missing;  // error: TE_UI
        assert e && f && g && h;
        let once = 1;
        let once = TRUE;  // error: TE_IAD
        assert once;
    """)


def test_the_body_under_a_faulty_signature_is_checked():
    check("""
        func F(a: Missing, b: integer) => integer  // error: TE_UI
        begin
            assert a;
            assert 1;  // error: TE_TSF
            return b;
        end;
        func G() begin assert F(1, 2); end;
    """)


@pytest.mark.parametrize(
    "statement",
    [
        "let x = 1 +;",
        "let x = 1 assert TRUE;",
        "lett x = 1;",
        "let x = if TRUE then 1 else;",
        "let x = 1 && 2 || 3;",
        "let x = #;",
        "let x = 'abc';",
        "if 1 = 2 then pass; else pass; end; let x = TRUE;",
        "repeat pass; until = 1; let x = TRUE;",
        "let x = TRUE; if x then x. end;",
        "let x = TRUE; case x of when , => pass; end;",
    ],
)
def test_statements_around_a_syntax_error_are_checked(statement):
    text = f"func F() => bit begin\nassert 1;\n{statement}\nassert x;\nassert 2;\nend;"
    _, found = outcome(lambda: load(text), runs=False)
    assert [(each.location.line, each.code[:2]) for each in found] == [
        (3, "BE"),
        (2, "TE"),
        (5, "TE"),
    ]


def test_each_faulty_statement_and_global_is_reported():
    check("""
        constant A = ;  // error: BE_PE
        constant B: bit = 1;  // error: TE_TSF
        constant C = (;  // error: BE_PE
        func F{N}(x: bits(N), y: bits(A)) begin
            let a = ;  // error: BE_PE
            let b = ;  // error: BE_PE
            assert C;
            assert D;  // error: TE_UI
        end;
    """)


def test_a_missing_end_costs_only_that_body():
    check("""
        func F(n: integer) begin
            if n > 0 then let a = 1;
            let a = 2;
        end;
        func G() begin  // error: BE_PE
            F(TRUE);  // error: TE_BC
        end;
    """)


def test_an_extra_end_makes_no_globals_of_locals():
    check("""
        func F(n: integer) => integer begin
            pass; end;
            let a = n;
            return a;  // error: BE_PE
        end;
        func G() begin let a = F(1); assert a; end;  // error: TE_TSF
    """)


def test_uses_of_what_did_not_parse_are_no_errors():
    check("""
        type Mode of enumeration {FAST SLOW};  // error: BE_PE
        impdef func Hook(x integer) begin pass; end;  // error: BE_PE
        implementation func Hook(x: integer) begin pass; end;
        func Put(x: bit) begin pass; end;
        func Put(x integer) begin pass; end;  // error: BE_PE
        func G(mode: Mode) begin
            Put(1);
            assert SLOW;
            assert 1;  // error: TE_TSF
        end;
    """)


def test_a_forbidden_character_in_a_comment_hides_nothing():
    check("""
        func F(/* é */ n: integer) begin  // error: BE_LE
            assert n;  // error: TE_TSF
        end;
        func G() begin F(TRUE); end;  // error: TE_BC
    """)


def test_a_second_declaration_and_a_stray_implementation_hide_nothing():
    check("""
        type T of enumeration {A};
        type T of enumeration {B};  // error: TE_IAD
        implementation func Hook() begin  // error: TE_OE
            assert 1;  // error: TE_TSF
        end;
        func F(t: T) begin Hook(); assert A; assert B; end;
        func G() begin assert 2; end;  // error: TE_TSF
    """)


def test_losing_a_keyword_or_sign_brings_no_type_error():
    tokens, unparsed = [token for token in lenient_tokens(PROGRAM) if token[0] != "NAME"], 0
    for _, _, start, end in random.Random(1).sample(tokens, 120):
        text = f"{PROGRAM[:start]} {PROGRAM[end:]}"
        _, found = outcome(lambda: load(text, cache=Cache.default()), runs=False)  # noqa: B023
        if found and found[0].code.startswith("BE"):
            unparsed += 1
            assert [each.code[:2] for each in found] == ["BE"], text
    assert unparsed > 80
