"""The wording of diagnostics. Other tests compare only codes and lines."""

import json
from textwrap import dedent

import pytest

from aslkit.render import render
from tests.language.checking import load, main, outcome


def diagnose(text):
    _, (diagnostic,) = outcome(lambda: load(text))
    return diagnostic


def check_wording(text, expected):
    assert render(diagnose(text)) == dedent(expected).strip()


def test_argument_points_at_the_signature():
    check_wording(
        "func Put(slot: integer{0..7}) begin pass; end;\n" + main("Put(UInt('1000'));"),
        """
        a.asl:4:5: error[TE_TSF]: expected `integer{0..7}`, found `integer{0..15}`
            4 | Put(UInt('1000'));
              |     ^^^^^^^^^^^^
        a.asl:1:6: note: `Put` is declared here
            1 | func Put(slot: integer{0..7}) begin pass; end;
              |      ^^^
          note: if the value is always in range, assert that with `as`
        """,
    )


def test_syntax_error_says_what_could_come_next():
    check_wording(
        main("if ready = TRUE then pass; end;"),
        """
        a.asl:3:10: error[BE_PE]: expected `then` or an operator, found `=`
            3 | if ready = TRUE then pass; end;
              |          ^
          note: to compare, write `==`
        """,
    )


def test_failed_assertion_shows_values_and_calls():
    check_wording(
        "func Put(slot: integer) begin assert slot < 8; end;\n" + main("Put(9);"),
        """
        a.asl:1:38: error[DE_DAF]: assertion failed: slot < 8
            1 | func Put(slot: integer) begin assert slot < 8; end;
              |                                      ^^^^^^^^
          where slot is 9
          call stack, innermost first:
            Put at a.asl:1:38
            main at a.asl:4:1
        """,
    )


@pytest.mark.parametrize(
    ("statements", "words"),
    [
        ("var counter = 1; countr = 1;", "did you mean `counter`?"),
        ("- = true;", "did you mean `TRUE`?"),
        ("- = Uint('1');", "did you mean `UInt`"),
        ("retrun 1;", "did you mean `return`?"),
        ("integer n = 1;", "`var name: type`"),
        ("- = a[[v[0]]];", "`]]` is one token"),
        ("var n = 3; n = n + 1;", "write a wider type"),
        ("var a: array[[2]] of bit; - = a[0];", "`[[i]]` indexes an array"),
        ("let b: bits(8) = 0;", "`n[7:0]`"),
        ("- = Zeros(8);", "`Zeros` takes 0 arguments, found 1"),
        ("- = 4 / 2;", "`DIV`"),
    ],
)
def test_advice(statements, words):
    assert words in render(diagnose(main(statements)))


def test_declaration_that_uses_itself():
    assert "its own declaration" in diagnose("type List of record { next: List };").message


def test_formats_for_tools():
    diagnostic = diagnose("let a = 1 % 2;")
    assert render(diagnostic, "gnu") == "a.asl:1:11: error[BE_LE]: `%` has no meaning in ASL1"
    assert render(diagnostic, "github").startswith(
        "::error file=a.asl,line=1,col=11,endColumn=12,title=BE_LE::`%25` has no meaning in ASL1%0A"
    )
    document = json.loads(render(diagnostic, "json"))
    assert (document["version"], document["code"]) == (1, "BE_LE")
    assert document["location"]["column"] == 11


def test_excerpt_is_short_and_has_no_control_characters():
    _, excerpt, carets = render(diagnose(f"let a = {'1 + ' * 500}\x1b[2J;")).splitlines()
    assert len(excerpt) < 130 and excerpt[carets.index("^") :] == "?[2J;"
