import pytest

from aslkit import DynamicError, Machine
from tests.language.checking import check, check_body, load, main, outcome, sources

EMPTY = "begin pass; end;"


@pytest.mark.parametrize(
    "text",
    [
        f"func F{{N, M}}(a: bits(N), b: bits(M)) {EMPTY}",
        f"func F{{M, N}}(a: bits(N), b: bits(M)) {EMPTY}  // error: TE_BSPD",
        "func F{N, M}(a: bits(M)) => bits(N) begin unreachable; end;",
        f"func F(a: bits(N)) {EMPTY}  // error: TE_BSPD",
        f"func F{{N}}() {EMPTY}  // error: TE_BSPD",
        f"let N = 1; func F{{N}}(a: bits(N)) {EMPTY}  // error: TE_IAD",
        f"func F(a: bit, a: bit) {EMPTY}  // error: TE_IAD",
        f"func F(a: bit) {EMPTY} func F(a: bits(2)) {EMPTY}  // error: TE_BSPD",
        f"func F(a: bit) {EMPTY} pure func F(a: real) {EMPTY}  // error: TE_BSPD",
        f"pure func Min(a: integer, b: integer) {EMPTY}  // error: TE_BSPD",
        f"func F() => bit {EMPTY}  // error: TE_BSPD",
        "func F() => bit begin if TRUE then return '1'; end; end;  // error: TE_BSPD",
        "func F() => bit begin case 1 of when 1 => return '1'; end; end;",
        "func F() begin return 1; end;  // error: TE_BSPD",
        "func F() => bit begin return; end;  // error: TE_BSPD",
        "noreturn func F() begin unreachable; end; func G() => bit begin F(); end;",
        f"noreturn func F() {EMPTY}  // error: TE_BSPD",
        "func F() begin F(); end;  // warning: W_RECURSION",
        "func F() recurselimit 3 begin G(); end; func G() begin F(); end;",
    ],
)
def test_subprogram(text):
    check(text)


@pytest.mark.parametrize(
    "text",
    [
        "readonly func F() => integer begin return v; end;",
        "readonly func F() begin v = 1; end;  // error: TE_SEV",
        "readonly func F() begin print 1; end;  // error: TE_SEV",
        "pure func F() => integer begin var x = K; x = K; return x; end;",
        "pure func F() => integer begin return C; end;  // error: TE_SEV",
        "pure func F() => bit begin return ARBITRARY: bit; end;  // error: TE_SEV",
        "pure func F() begin - = Zeros{C}; end;",
        "type T of bits(C + K);",
        "type T of bits(v as {1});  // error: TE_SEV",
        "constant D = C;  // error: TE_SEV",
        "config D: integer = C;  // error: TE_SEV",
        "constant D = 1 as {2};  // error: TE_SEF",
        "constant D = (1, 2);  // error: TE_SEF",
        "let v = 1;  // error: TE_IAD",
        "let a = b; let b = a;  // error: TE_BD",
        "var a = F(); func F() => integer begin return a; end;  // error: TE_BD",
        "var a = F(); func F() => bit begin pragma a; return '1'; end;  // error: TE_BD",
    ],
)
def test_globals_and_effects(text):
    check(f"var v: integer; constant K = 1; config C: integer{{1..2}} = 1;\n{text}")


@pytest.mark.parametrize(
    ("statements", "printed"),
    [
        ("Show(1); Show('1'); Show((1, TRUE));", "integer bit pair "),
        ("print Widen{4, 1}('1'), ZeroExtend{8}('1');", "0x10x01"),
        ("Show(1.0);  // error: TE_BC", ""),
        ("Show(1, 2);  // error: TE_BC", ""),
        ("Show('11');  // error: TE_TSF", ""),
        ("- = Show(1);  // error: TE_BC", ""),
        ("Abs(1);  // error: TE_BC", ""),
        ("Absent();  // error: TE_UI", ""),
        ("- = Widen{4}('1');  // error: TE_BC", ""),
        ("- = Widen{3, 1}('1');  // error: TE_TSF", ""),
        ("var n = 4; - = Widen{n, 1}('1');  // error: TE_SEV", ""),
    ],
)
def test_call(statements, printed):
    given = """
        func Show(x: integer) begin print "integer "; end;
        func Show(x: bit) begin print "bit "; end;
        func Show(x: (integer, boolean)) begin print "pair "; end;
        func Widen{N: integer{4, 8}, M}(x: bits(M)) => bits(N) begin return ZeroExtend{N}(x); end;
    """
    check_body(statements, printed, given)


def test_recursion_limit_counts_pending_calls():
    given = """
        func Down(n: integer) recurselimit 3  // error: DE_LE
        begin print n; if n > 1 then Down(n - 1); end; end;
    """
    check_body("Down(3); Down(4);", "321432", given)


def test_constant_runs_a_function_while_checking():
    given = """
        constant WIDTH = Sum(3) as {0..9};
        pure func Sum(n: integer) => integer recurselimit 9
        begin return if n == 0 then 0 else n + Sum(n - 1); end;
    """
    check_body("let x: bits(6) = Ones{WIDTH}; print x;", "0x3f", given)


def test_globals_are_initialised_after_what_they_use():
    check_body("print a;", "3", "let a = b + 1; var b = c + 1; let c = 1;")


def test_implementation_replaces_its_impdef():
    given = """
        implementation func Hook(x: bit) begin print "ours"; end;
        impdef func Hook(x: bit) begin print "default"; end;
        impdef func Other() begin print " default"; end;
    """
    check_body("Hook('1'); Other();", "ours default", given)


@pytest.mark.parametrize(
    "text",
    [
        f"implementation func F() {EMPTY}  // error: TE_OE",
        f"impdef func F(a: bit) {EMPTY} implementation func F(b: bit) {EMPTY}  // error: TE_OE",
        f"impdef func F() {EMPTY}" + f" implementation func F() {EMPTY}" * 2 + "// error: TE_OE",
        f"impdef func F() begin G(); end; implementation func F() {EMPTY}  // error: TE_UI",
    ],
)
def test_bad_overriding(text):
    check(text)


def test_independent_errors_are_all_reported_and_consequences_are_not():
    check("""
        type Broken of bits(TRUE);  // error: TE_UT
        var dependent: Broken;
        func Uses() begin dependent = '1'; end;
        func Alone() begin let x: bit = 1; end;  // error: TE_TSF
    """)


def test_main_must_return_an_integer():
    with pytest.raises(DynamicError, match="DE_NEP"):
        Machine(load(f"func main() {EMPTY}")).run_main()


def test_patch_and_config_replace_declarations():
    text = "config N: integer{1..8} = 1; let A = 1; let B = 1;" + main("print A, B, Ones{N};")
    options = {"patches": sources("let B = 2;"), "config": {"N": "2 * 4"}}
    assert outcome(lambda: load(text, **options)) == ("120xff", [])


@pytest.mark.parametrize(
    ("config", "code"), [({"N": "9"}, "TE_TSF"), ({"M": "1"}, "TE_UI"), ({"N": "1;"}, "BE_PE")]
)
def test_bad_config(config, code):
    _, (error,) = outcome(lambda: load("config N: integer{1..8} = 1;", config=config))
    assert error.code == code
