import pytest

from tests.language.checking import check_body

GIVEN = """
    type Pair of record { a: bits(2), b: bits(2) };
    var number: integer;
    var vector: bits(4) = '0110';
    var pair: Pair;
    var row: array[[2]] of integer;
    func Say(n: integer) => integer begin print n; return n; end;
    func Bump() => integer begin number = number + 1; return number; end;
"""


@pytest.mark.parametrize(
    ("values", "printed"),
    [
        ('-7 DIVRM 2, " ", -7 MOD 2, " ", -7 >> 1, " ", 0 ^ 0', "-4 1 -4 1"),
        ('1.0 / 3.0 + 0.5, " ", 2.0 ^ -2, " ", 2 * 1.5', "5/6 1/4 3"),
        ("vector + 11, vector - '0111', vector XOR '1111'", "0x10xf0x9"),
        ("1 ++ '1' ++ TRUE ++ 0.5", "10x1TRUE1/2"),
        ("vector[2:1], vector[0, 1], vector[1 +: 0], (-2)[7:0]", "0x30x10x0xfe"),
        ("(1, 2).item1, Pair { b = '01', a = '10' }.[a, b]", "20x9"),
        ("3 IN {1, 2..4}, 3 IN !{<= 3}, vector IN {'x1x0'}, 1.5 IN {-}", "TRUEFALSETRUETRUE"),
        ("Say(1) + Say(2) * Say(3)", "1237"),
        ("number + Bump() + number", "2"),
        ("Pair { b = Say(1)[1:0], a = Say(2)[1:0] }.a", "120x2"),
        ("FALSE && Say(1) == 1, TRUE || Say(2) == 2, FALSE ==> Say(3) == 3", "FALSETRUETRUE"),
        ("FALSE <=> Say(1) == 1", "1FALSE"),
        ("if number == 0 then Say(1) else Say(2)", "11"),
        ("Say(2) IN {1, 2, 3}", "2TRUE"),
    ],
)
def test_value(values, printed):
    check_body(f"print {values};", printed, given=GIVEN)


@pytest.mark.parametrize(
    ("expression", "code"),
    [
        ("missing", "TE_UI"),
        ("Pair", "TE_UI"),
        ("1 + TRUE", "TE_BO"),
        ("1 / 2", "TE_BO"),
        ("1 + vector", "TE_BO"),
        ("vector < vector", "TE_BO"),
        ("pair == pair", "TE_BO"),
        ("NOT 1", "TE_UT"),
        ("1 ++ pair", "TE_UT"),
        ("pair.c", "TE_BF"),
        ("Pair { a = '00' }", "TE_BF"),
        ("Pair { a = '00', b = '0' }", "TE_TSF"),
        ("(1, 2).item2", "TE_BTI"),
        ("vector[[0]]", "TE_UT"),
        ("row[[TRUE]]", "TE_TSF"),
        ("row[0]", "TE_BS"),
        ("vector[Bump()]", "TE_SEV"),
        ("vector[number:0]", "TE_SEV"),
        ("1 IN {number}", "TE_SEV"),
        ("1 IN {TRUE}", "TE_BO"),
        ("vector IN {'1x'}", "TE_TSF"),
        ("1 DIV number", "DE_BO"),
        ("-3 DIV 2", "DE_BO"),
        ("1 MOD (number - 1)", "DE_BO"),
        ("2 ^ (number - 1)", "DE_BO"),
        ("1.0 / 0.0", "DE_BO"),
        ("row[[2]]", "DE_BI"),
        ("row[[-1]]", "DE_BI"),
        ("vector[4]", "DE_BI"),
        ("number[-1]", "DE_BI"),
    ],
)
def test_error(expression, code):
    check_body(f"- = {expression};  // error: {code}", given=GIVEN)


def test_inferred_width_is_evaluated_as_written():
    check_body("""
        let n: integer{1..4} = 4;
        let x: bits(n as {1}) = Zeros{n};
        - = Len(x);  // error: DE_TAF
    """)
