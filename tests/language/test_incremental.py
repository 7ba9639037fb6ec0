"""Whatever the cache holds, and however a program is put together, its verdict is the same."""

import pytest

from aslkit import Cache, Source
from tests.language.checking import load, main, outcome

PROGRAM = """
constant WIDTH = 4;
constant DOUBLE = Twice(WIDTH) as {0..99};
config DEPTH: integer{1..9} = 2;
let OFFSET = 1;
type Word of bits(WIDTH) { [Position()] flag };
type Mode of enumeration {FAST, SLOW};
type Pair of record { left: integer, right: integer };
var word: Word = Ones{WIDTH} - 2;
var mode: Mode;
pure func Position() => integer begin return 0; end;
pure func Twice(n: integer) => integer begin return Add(n, n); end;
pure func Add(a: integer, b: integer) => integer begin return a + b; end;
func Show(n: integer{0..99}) begin print n; end;
impdef func Hook() => integer begin return 5; end;
accessor Port() <=> value: integer
begin readonly getter return 6; end; setter pass; end; end;
func main() => integer
begin
    let local = Pair { left = 7, right = 8 };
    assert Port() > 0;
    Show(DOUBLE);
    print word, word.flag, mode, Ones{DEPTH}, Ones{OFFSET + 1}, local.left, Hook();
    return 0;
end;
"""

EDITS = {
    "constant": ("WIDTH = 4", "WIDTH = 8"),
    "config": ("= 2;", "= 3;"),
    "immutable global": ("OFFSET = 1", "OFFSET = 2"),
    "mutability": ("let OFFSET", "var OFFSET"),
    "labels": ("FAST, SLOW", "SLOW, FAST"),
    "fields": ("right: integer }", "right: bit }"),
    "signature": ("integer{0..99})", "integer{0..3})"),
    "qualifier": ("pure func Add", "func Add"),
    "getter's qualifier": ("readonly getter", "getter"),
    "body that a constant runs": ("return a + b", "return a * b"),
    "body that a bitfield runs": ("begin return 0;", "begin return 1;"),
    "clashing overload": ("impdef", "func Show(n: integer) begin pass; end;\nimpdef"),
    "overload of the library": ("impdef", "func Ones(n: real) begin pass; end;\nimpdef"),
    "implementation": (
        "impdef",
        "implementation func Hook() => integer begin return 9; end; impdef",
    ),
    "global named as a local": ("var mode", "var local: bit; var mode"),
    "removal": ("var mode: Mode;", ""),
    "failure": ("return 6", "return 0"),
}


def verdict(text, cache, **options):
    return outcome(lambda: load(text, cache=cache, **options))


@pytest.fixture(params=["", "// padding\n" * 7000], ids=["small", "cached in pieces"])
def program(request):
    text = request.param + PROGRAM
    assert verdict(text, Cache.default()) == ("80xd0x1FAST0x30x375", [])
    return text


@pytest.mark.parametrize("edit", EDITS)
def test_warm_build_equals_fresh_build(program, edit):
    edited = program.replace(*EDITS[edit], 1)
    fresh = verdict(edited, Cache(None))
    assert fresh != verdict(program, Cache.default())
    assert verdict(edited, Cache.default()) == fresh
    moved = f"\n\n{edited}"
    assert verdict(moved, Cache.default()) == verdict(moved, Cache(None))


def test_value_given_to_a_config_is_part_of_the_key(program):
    for depth, ones in [("3", "0x7"), ("4", "0xf")]:
        printed, _ = verdict(program, Cache.default(), config={"DEPTH": depth})
        assert printed == f"80xd0x1FAST{ones}0x375"


MODEL = """
var count: integer = 1;
pure impdef func Hook() => integer{0..9} begin return 1; end;
constant HOOKED = Hook();
func Step(unused: integer) begin let result = count + 1; count = result; end;
func Noisy(n: integer) => integer begin print n; return n; end;
"""


@pytest.mark.parametrize("model", [MODEL, MODEL + "var early = Noisy(1);"], ids=["quiet", "noisy"])
@pytest.mark.parametrize(
    "extension",
    [
        "",
        "var own = count + 5;",
        "var late = Noisy(2);",
        "var count: bit;",
        "var result: bit;",
        "var unused: bit;",
        "type E of enumeration {result};",
        "func Step(x: bit) begin pass; end;",
        "func Step(x: integer) begin pass; end;",
        "func F(count: bit) begin pass; end;",
        "pure implementation func Hook() => integer{0..9} begin return 2; end;",
        "func UInt(x: real) begin pass; end;",
        "func Broken() begin count = TRUE; end;",
        "func Unparsed(",
    ],
)
def test_extension_equals_the_concatenation(model, extension):
    test = main("Step(0); print count, HOOKED;") + extension
    extended = outcome(lambda: load(model).extend([Source("b.asl", test)]))
    assert extended == outcome(lambda: load(model, test, cache=Cache(None)))
    assert extended != ("", [])
