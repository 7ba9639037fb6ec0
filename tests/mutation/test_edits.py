from pathlib import Path

import pytest

from aslkit import Cache
from aslkit.build.context import Context, Dialect
from aslkit.syntax import ast
from aslkit_tools.mutation.edits import edits_of

PARSER = Context(Cache(None), Dialect()).parser


def mutated(text):
    for member in ast.members(next(PARSER.declarations(text)).declaration):
        for edit in edits_of(member, text, {"On": "Off", "Only": "Only"}):
            yield edit.kind, text[: edit.span[0]] + edit.text + text[edit.span[1] :]


def bodies(body):
    texts = (text for _, text in mutated(f"func F() begin {body} end;"))
    return {text.removeprefix("func F() begin ").removesuffix(" end;") for text in texts}


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("return a - b * c;", ["return a + b * c;", "return a - (b + c);"]),
        ("return a && b && c;", ["return (a || b) && c;", "return (a && b) || c;"]),
        ("return a /* < */ < b;", ["return a /* < */ <= b;"]),
        ("return a*b;", ["return a + b;"]),
        ("return !a;", ["return a;"]),
        ("return G(0xf, '10');", ["return G(0x10, '10');", "return G(0xf, '11');"]),
        ("return (On, Only, TRUE);", ["return (Off, Only, TRUE);", "return (On, Only, FALSE);"]),
        ("a = b; G();", ["pass; G();", "a = b; pass;"]),
        ("if a then pass; end;", ["if TRUE then pass; end;", "if FALSE then pass; end;"]),
        ("while a looplimit 9 do pass; end;", ["while FALSE looplimit 9 do pass; end;"]),
        (
            "for i = n downto 2 do pass; end;",
            ["for i = n - 1 downto 2 do pass; end;", "for i = n downto 3 do pass; end;"],
        ),
        ("assert a <= 3 && b < 4;", ["assert !(a <= 3 && b < 4);", "assert a < 3 && b < 4;"]),
        ("let a : bits(4) = b as bits(4); println 1 + 1;", []),
    ],
)
def test_edits(body, expected):
    assert bodies(body) == set(expected)


def test_a_globals_value_is_edited_and_its_type_is_not():
    assert [text for _, text in mutated("var V : bits(2) = '00';")] == ["var V : bits(2) = '01';"]


def test_every_edit_of_real_code_parses():
    text = (Path(__file__).parents[2] / "asl/numerics/rounding.asl").read_text()
    declarations = [text[each.start : each.end] for each in PARSER.declarations(text)]
    results = [result for declaration in declarations for _, result in mutated(declaration)]
    assert len(results) > 100
    assert all(len(list(PARSER.declarations(result))) == 1 for result in results)
