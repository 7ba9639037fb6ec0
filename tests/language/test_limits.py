import pytest

from aslkit import Source, StaticError, limits
from tests.language.checking import check_body, load, main, outcome


def doubling(first, step):
    """Forty statements, each of which makes `a1` of `a0`, `a2` of `a1` and so on."""
    steps = [f"let a{n + 1} = {step.format(a=f'a{n}', n=n)};" for n in range(40)]
    return f"let a0 = {first}; {' '.join(steps)}"


PAST_A_LIMIT = {
    "parentheses": ("BE_LIM", f"- = {'(' * limits.NESTING}1{')' * limits.NESTING};"),
    "decimal literal": ("BE_LIM", f"- = {'9' * 100_001};"),
    "width": ("TE_LIM", f"var x: bits({limits.BIT_WIDTH + 1});"),
    "width with bitfields": ("TE_LIM", "var x: bits(2 ^ (20 + 20)) { [0] a };"),
    "concatenation": ("TE_LIM", f"var x: bits({limits.BIT_WIDTH}); - = x :: '1';"),
    "array": ("TE_LIM", f"var x: array[[{limits.ARRAY_LENGTH + 1}]] of bit;"),
    "depth of a type": ("TE_LIM", f"var x: {'array[[1]] of ' * (limits.TYPE_DEPTH + 1)}bit;"),
    "parts of a type": ("TE_LIM", doubling("1", "({a}, {a})")),
    "union of constraints": (
        "TE_LIM",
        doubling("1", "if TRUE then {a} else if TRUE then {a} else {n}"),
    ),
    "sum of constraints": ("TE_LIM", "var a: integer{0..2000}; - = a * 3 + a * 9999;"),
    "huge constraints": ("TE_LIM", "var a: integer{9000000..9009000}; - = 1 << a;"),
    "symbolic constraints": ("TE_LIM", doubling("-(-5)", "{a} DIVRM {a}")),
    "symbolic width": ("TE_LIM", f"let k = 1; var x: bits(k{' + k' * limits.SYMBOLIC_TERMS});"),
    "width at run time": ("DE_LIM", "let n: integer = 1 << 40; - = Ones{Abs(n) as {0..1 << 40}};"),
    "integer": ("DE_LIM", "- = 3 ^ (1 << 40);"),
    "real": ("DE_LIM", "- = 1.5 ^ (1 << 40);"),
    "string": ("DE_LIM", 'var s = "a"; for i = 1 to 40 do s = s ++ s; end;'),
}

WITHIN_THE_LIMITS = {
    "operands": (f"print n{' + n' * 5000};", "5001"),
    "parentheses": (f"print {'n + (' * 1000}n{')' * 1000};", "1001"),
    "blocks": (f"{'if n == 1 then ' * 500}print n;{' end;' * 500}", "1"),
    "loops": (
        "".join(f"for i{k} = 1 to n do " for k in range(50)) + "print n;" + " end;" * 50,
        "1",
    ),
    "alternatives": (
        f"if n > 1 then pass;{' elsif n > 1 then pass;' * 2000} else print n; end;",
        "1",
    ),
    "type": (
        f"var x: {'array[[1]] of ' * limits.TYPE_DEPTH}bit; print x{'[[0]]' * limits.TYPE_DEPTH};",
        "0x0",
    ),
    "width": (f"print BitCount(Ones{{{limits.BIT_WIDTH}}});", str(limits.BIT_WIDTH)),
    "bitfields": (f"var x: bits({limits.BIT_WIDTH}) {{ [1 +: 8000000] a {{ [0] b }} }};", ""),
    "array": (f"var x: array[[{limits.ARRAY_LENGTH}]] of integer; x[[9]] = n; print x[[9]];", "1"),
    "digits": ("print 10 ^ (5000 * n);", "1" + "0" * 5000),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_refusal(case):
    code, statements = PAST_A_LIMIT[case]
    check_body(f"{statements}  // error: {code}")


@pytest.mark.parametrize("case", WITHIN_THE_LIMITS)
def test_python_s_own_limits_do_not_show(case):
    check_body(*WITHIN_THE_LIMITS[case], given="var n: integer = 1;")


def test_endless_recursion_is_refused():
    text = "func F() recurselimit 1 << 60 begin F(); end;\n" + main("F();")
    _, (error,) = outcome(lambda: load(text))
    assert error.code == "DE_LIM" and len(error.stack) < 30


def test_large_file_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 10)
    (tmp_path / "large.asl").write_text("// eleven b")
    with pytest.raises(StaticError, match="BE_LIM"):
        Source.read(tmp_path / "large.asl")


@pytest.mark.parametrize("faulty", ["type T{} of;", "type T{} of bits(TRUE);"])
def test_only_so_many_errors_are_reported(faulty):
    _, errors = outcome(lambda: load("\n".join(map(faulty.format, range(500)))))
    assert len(errors) == limits.REPORTED_ERRORS
    assert "more errors" in errors[-1].notes[-1].message
