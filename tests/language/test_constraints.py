import pytest

from tests.language.checking import check


def check_with(arguments, statements):
    check(f"func F{arguments}\nbegin\n{statements}\nend;")


@pytest.mark.parametrize(
    "statements",
    [
        "let x: integer{1..5} = a + b;",
        "let x: integer{1..4} = a + b;  // error: TE_TSF",
        "let x: integer{-2..2} = a - b;",
        "let x: integer{0..4, 6} = a * b;",
        "let x: integer{0..4} = a * b;  // error: TE_TSF",
        "let x: integer{0..1} = a MOD b;",
        "let x: integer{1, 2, 4, 8} = 2 ^ a;",
        "let x: integer{-3..0} = -a;",
        "let x = b DIV a;  // warning: W_OPERAND",
        "let x = a DIV 0;  // error: TE_BO",
        "let x = 3 DIV 2;  // error: TE_BO",
        "let x = -3 DIV 2;",
        "let x = -8 DIVRM 2; let y: integer{-4} = x;",
        "let x = -8 DIVRM 2; var y: integer{x};  // error: TE_NBV",
        "let x = a << -1;  // error: TE_BO",
        "var x = 1 << (a as {0..-4, 7}); x = 1;  // warning: W_OPERAND",
        "let x = huge * b;  // error: TE_PLD",
        "let x: integer{} = huge * b;  // error: TE_PLD",
        "let x: integer{0..40000} = huge * b;",
        "let x = huge + b;",
        "let x: integer{} = (a as {2..1}) * b;  // error: TE_UT",
        "for i = b to a do let x: integer{0..3} = i; end;",
        "for i = b to a do let x: integer{} = i; end;",
        "var n = a; for i = 0 to n do let x: integer{} = i; end;  // error: TE_SEV",
    ],
)
def test_operators_on_constraints(statements):
    check_with("(a: integer{0..3}, b: integer{1, 2}, huge: integer{0..20000})", statements)


@pytest.mark.parametrize(
    "statements",
    [
        "let z: bits(M + N) = x :: y;",
        "let z: bits(2 * N) = x :: y;  // error: TE_TSF",
        "let z: bits((N + M) * (N - M)) = Zeros{N * N - M * M};",
        "let half = N DIV 2; let z: bits(N) = Zeros{half} :: Zeros{half};",
        "let z: bits(N << 1) = x :: x;",
        "let z: bits(2 ^ N) = Zeros{2 ^ (N + 0)};",
        "let z: bits(2 * 2 ^ N) = Zeros{2 ^ (N + 1)};  // error: TE_TSF",
        "let z: bits(2 ^ (1 + 2)) = Zeros{8};",
        "let w = 8; let z: bits(w) = Zeros{2 ^ (1 + 2)};  // error: TE_TSF",
        "let z = x AND y;  // error: TE_BO",
        "let z: bits(N - 1) = x[N - 1 : 1];",
        "let z: integer{0..2 ^ N - 1} = UInt(x);",
        "let z: integer{0..N} = 0;  // error: TE_TSF",
        "var n = N; var z: bits(n);  // error: TE_SEV",
    ],
)
def test_symbolic_widths(statements):
    check_with("{N, M}(x: bits(N), y: bits(M))", statements)
