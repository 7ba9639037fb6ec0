from hypothesis import given, settings
from hypothesis import strategies as st

from aslkit import Cache
from aslkit.render import FORMATS, render
from aslkit.stdlib import library_sources
from aslkit.syntax.lexer import KEYWORDS, tokens
from aslkit.syntax.parser import Parser
from aslkit.syntax.printer import show_declaration
from tests.language.checking import load, main, outcome
from tests.language.programs import program, randoms

RARE_SYNTAX = r"""
config C: integer{1, 2..3} = 1; constant K = 0x1_0000_0000_0000_0000; let L = "a\"\n\\";
var a, b: bits(2) { [0] x {}, [1 +: 1] y: bit }; var c: collection {-}; pragma p 1, 2;
type E of enumeration {A, B,};
noreturn impdef func F{N: integer{1}, M}(x: (bits(N), bits(M))) recurselimit 2
begin
    var (p, -): (real, string); var q, r: boolean;
    for i = 1 downto 0 looplimit 1 do pass; end; while q do __debug__(0.125); end;
    a.[x, y] = '1' :: b[a[[b[0] ]] ]; - = 1 + 2 == 'x1'; - = - -ARBITRARY: integer IN !{-, <= 1};
    try unreachable; catch when e: E => return; otherwise => pragma q; end;
end;
"""


def parse(text):
    return [parsed.declaration for parsed in Parser(Cache.default()).declarations(text)]


def assert_round_trip(text):
    trees = parse(text)
    assert trees and parse("\n".join(map(show_declaration, trees))) == trees


def printed_and_codes(text, **options):
    printed, diagnostics = outcome(lambda: load(text), **options)
    return printed, [d.code for d in diagnostics if d.severity == "error"]


@given(randoms)
def test_printing_and_parsing_give_the_same_tree(random):
    assert_round_trip(program(random))


def test_rare_syntax_and_the_library_round_trip():
    for text in [RARE_SYNTAX, *[source.text for source in library_sources()]]:
        assert_round_trip(text)


@given(randoms)
def test_optimised_code_equals_plain_code(random):
    text = program(random)
    printed, codes = printed_and_codes(text)
    assert (printed, codes) == printed_and_codes(text, optimise=False)
    assert all(code.startswith("DE_") for code in codes)


@given(randoms, st.sampled_from([1, 2, 7, 8, 33, 64, 65, 130]))
def test_bitvector_operators_equal_a_model_on_strings(random, width):
    x, y = ("".join(random.choices("01", k=width)) for _ in range(2))
    shift = random.randint(0, width + 2)
    low = random.randrange(width)
    high = random.randrange(low, width)
    above, within, below = (
        x[: width - 1 - high],
        x[width - 1 - high : width - low],
        x[width - low :],
    )

    def bitwise(is_set):
        return "".join("01"[is_set(a == "1", b == "1")] for a, b in zip(x, y, strict=True))

    def wrapped(number):
        return format(number % 2**width, f"0{width}b")

    model = {
        "NOT x": bitwise(lambda a, _: not a),
        "x AND y": bitwise(lambda a, b: a and b),
        "x OR y": bitwise(lambda a, b: a or b),
        "x XOR y": bitwise(lambda a, b: a != b),
        "x + y": wrapped(int(x, 2) + int(y, 2)),
        "x - y": wrapped(int(x, 2) - int(y, 2)),
        "x - shift": wrapped(int(x, 2) - shift),
        "x :: y": x + y,
        f"x[{high}:{low}]": within,
        "spliced": above + y[width - len(within) :] + below,
        "LSL(x, shift)": (x + "0" * shift)[-width:],
        "LSR(x, shift)": ("0" * shift + x)[:width],
        "ASR(x, shift)": (x[0] * shift + x)[:width],
        "ROR(x, shift)": (x + x)[-shift % width :][:width],
        f"SignExtend{{{width + 3}}}(x)": x[0] * 3 + x,
        f"Replicate{{{width * 3}}}(x)": x * 3,
    }
    statements = [
        f"var x = '{x}'; var y = '{y}'; var shift: integer{{0..200}} = {shift};",
        f"var spliced = x; spliced[{high}:{low}] = y[0 +: {len(within)}];",
        *[f"assert ({expression}) == '{digits}';" for expression, digits in model.items()],
        *[f"assert UInt({text}) == {int(digits, 2)};" for text, digits in model.items()],
    ]
    for optimise in (True, False):
        assert outcome(lambda: load(main("\n".join(statements))), optimise=optimise) == ("", [])


@given(randoms, st.text(max_size=2))
@settings(max_examples=200)
def test_damaged_source_gives_a_diagnostic_or_a_program(random, noise):
    text = random.choice([program(random), RARE_SYNTAX])
    words = list(tokens(text, 0, len(text)))
    kind, _, start, end = random.choice(words)
    similar = random.choice([word for other, word, _, _ in words if other == kind])
    others = ["", noise, random.choice(sorted(KEYWORDS)), random.choice(words)[1]]
    damaged = text[:start] + random.choice([similar] * 4 + others) + text[end:]
    damaged = damaged[: random.choice([None] * 9 + [end])]

    _, diagnostics = outcome(lambda: load(damaged), runs=False)
    for diagnostic in diagnostics:
        assert 1 <= diagnostic.location.line <= damaged.count("\n") + 1
        assert all(diagnostic.code in render(diagnostic, style) for style in FORMATS)
