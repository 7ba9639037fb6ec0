import pytest

from tests.language.checking import check, check_body

TYPES = """
    type Small of integer{0..7};
    type Other of integer{0..7};
    type Flags of bits(4) { [3] sign, [2:1] middle { [0] low }, [0, 3] ends };
    type Colour of enumeration {RED, GREEN};
    type Point of record { x: integer, y: bits(2) };
    type Place of Point;
    var small: Small;
    var other: Other;
    var flags: Flags;
    var point: Point;
"""


@pytest.mark.parametrize(
    "statements",
    [
        "small = 3; let wide: integer = small;",
        "small = other;  // error: TE_TSF",
        "small = other as Small;",
        "small = 8;  // error: TE_TSF",
        "let wide: integer = 1; small = wide;  // error: TE_TSF",
        "flags = '1010'; let plain: bits(4) = flags;",
        "flags = '101';  // error: TE_TSF",
        "let fewer: bits(4) { [3] sign } = flags;",
        "let moved: bits(4) { [2] sign } = flags;  // error: TE_TSF",
        "let place: Place = point;  // error: TE_TSF",
        "let place: Place = point as Place;",
        "let pair: (integer, bits(4)) = (small, flags);",
        "var a: array[[2]] of Small; let b: array[[2]] of integer = a;  // error: TE_TSF",
        "var a: array[[2]] of bit; let b: array[[1 + 1]] of bit = a;",
        "let either: integer{0..7, 9} = if TRUE then small else 9;",
        "let either = if TRUE then small else other; small = either;",
        "let either = if TRUE then 1 else '1';  // error: TE_LCA",
        "let either = if TRUE then flags else '0000'; - = either.sign;  // error: TE_BF",
        "- = 1 as boolean;  // error: TE_TAF",
        "- = (1, TRUE) as (Small, boolean);",
        "- = 9 as Small;  // error: DE_TAF",
        "- = flags as bits(3);  // error: DE_TAF",
        "var x: Missing;  // error: TE_UI",
        "var x: small;  // error: TE_UI",
        "let n: integer = 1; var x: bits(n);  // error: TE_UT",
        "var x: integer{};  // error: TE_UT",
        "var x: integer{} = small; x = 7;",
        "var x: integer{3..1};  // error: TE_NBV",
        "let n = small; var x: integer{n};  // error: TE_NBV",
        "let n = small; var x: array[[n - 1]] of bit;  // error: DE_NAL",
        "- = ARBITRARY: integer{3..1};  // error: DE_AET",
    ],
)
def test_relations(statements):
    check_body(statements, given=TYPES)


@pytest.mark.parametrize(
    ("type_", "base", "arbitrary"),
    [
        ("integer{-3..-1, 5}", "-1", "-3"),
        ("integer{-2, 2}", "2", "-2"),
        ("integer{2..1, -4..4}", "0", "-4"),
        ("Colour", "RED", "RED"),
        ("Flags", "0x0", "0x0"),
        ("boolean", "FALSE", "FALSE"),
        ("real", "0", "0"),
    ],
)
def test_values_that_nobody_chose(type_, base, arbitrary):
    statements = f'var x: {type_}; print x, " ", ARBITRARY: {type_};'
    check_body(statements, f"{base} {arbitrary}", given=TYPES)


def test_bitfields_are_read_and_written():
    statements = """
        flags.middle.low = '1';
        flags.ends = '10';
        print flags, flags.[sign, middle], flags.middle;
    """
    check_body(statements, "0x30x10x1", given=TYPES)


@pytest.mark.parametrize(
    "text",
    [
        "type T of bits(4) { [4] a };  // error: TE_BS",
        "type T of bits(4) { [1:0, 1] a };  // error: TE_BS",
        "type T of bits(4) { [1:2] a };  // error: TE_BS",
        "type T of bits(4) { [0] a, [1] a };  // error: TE_IAD",
        "type T of bits(4) { [3:2] a { [0] b }, [2] b };",
        "type T of bits(4) { [3:2] a { [0] b }, [0] b };  // error: TE_BS",
        "type T of bits(8) { [7:6, 1:0] a { [2:1] b }, [6, 1] b };",
        "type T of bits(8) { [7:6, 1:0] a { [2:1] b }, [1, 6] b };  // error: TE_BS",
        "type T of bits(4) { [3, 2] a { [1:0] b }, [3:2] b };",
        "type T of bits(4) { [1:0] a: bits(3) };  // error: TE_UT",
        "constant K = 2; type T of bits(2 * K) { [K] a };",
        "config K: integer{0..3} = 2; type T of bits(4) { [K] a };  // error: TE_SEF",
        "config K: integer{4} = 4; type T of bits(K) { [0] a };  // error: TE_SEV",
        "type T of record { a: bit, a: bit };  // error: TE_IAD",
        "type T of enumeration {A}; type U of enumeration {A};  // error: TE_IAD",
        "type T of record { next: T };  // error: TE_UI",
        "var c: collection { a: integer };  // error: TE_UT",
    ],
)
def test_declaration(text):
    check(text)


@pytest.mark.parametrize(
    "statements",
    [
        "c.[a, b] = '10'; assert c.a == '1' && c.[b, a] == '01';",
        "let copy = c;  // error: TE_UT",
        "- = (if TRUE then c else c).a;  // error: TE_UT",
        "- = (c, 1).item0.[a, b];  // error: TE_UT",
        "- = c.wide;",
        "c.wide = Ones{N};  // error: TE_SEF",
    ],
)
def test_collection(statements):
    given = "config N: integer{1..4} = 2; var c: collection { a: bit, b: bit, wide: bits(N) };"
    check_body(statements, given=given)
