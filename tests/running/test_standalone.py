"""A program written as C runs without Python."""

import io
import subprocess
from pathlib import Path

import pytest

from aslkit import Machine, Program, Source, inspection

SOURCE = """
type Colour of enumeration {RED, GREEN};
type Pair of record { big: integer, names: array [[3]] of string, ratio: real, colour: Colour };
type Oops of exception { code: integer };
let Start = 2^100;
var Total: integer = Start + 1;
var Cells: array [[2^32]] of bits(64);
impdef func Outside(n: bits(64)) => bits(64) begin return n; end;

func Add(n: bits(64)) => bits(64)
begin
    Total = Total + UInt(n);
    Cells[[Total MOD 2^32]] = n;
    return (Total - Start)[63:0];
end;

func Ask(n: bits(64)) => bits(64) begin let answer = Outside(n); return answer + Add(n); end;

func Show(n: integer{0..9})
begin
    let pair = ARBITRARY: Pair;
    let (a, b) = ARBITRARY: (integer{n..4, 7..8}, array [[n]] of integer{3, 5});
    println "\\"%s\\" ??/";
    println pair.big, pair.names[[2]], pair.ratio, pair.colour, a, b[[1]], ARBITRARY: bits(n);
end;

func Deep(n: integer) => integer recurselimit 2^40 begin return Deep(n + 1) + Total; end;

func Fail(n: integer{0..9})
begin
    if n == 0 then throw Oops { code = Total }; end;
    if n == 1 then unreachable; end;
    if n == 2 then - = Deep(0); end;
    assert Total < 0;
end;
"""
ENTRIES = ["Add", "Ask", "Show", "Fail"]


def symbols(program, names):
    found = {each.member.name: each.facts().symbol for each in inspection.declarations(program)}
    return {name.upper(): found[name] for name in names}


@pytest.fixture(scope="module")
def program():
    return Program.load([Source("a b.asl", SOURCE)])


@pytest.fixture(scope="module")
def run(program, tmp_path_factory):
    folder = tmp_path_factory.mktemp("standalone")
    entries, hooks = symbols(program, ENTRIES), symbols(program, ["Outside"])
    for name, text in inspection.standalone(program, entries, hooks).items():
        (folder / name).write_text(text)
    files = [Path(__file__).with_name("standalone.c"), *folder.glob("*.c")]
    flags = ["-Wall", "-Wextra", "-Werror", "-I."]
    subprocess.run(["cc", *flags, *files, "-lgmp", "-pthread"], cwd=folder, check=True)

    def run(*calls):
        words = [f"{which} {ENTRIES.index(name) + 1} {n}" for which, name, n in calls]
        return subprocess.check_output([folder / "a.out", *words], text=True).splitlines()

    return run


def test_instances_share_nothing(run):
    assert run(("a", "Add", 5), ("b", "Add", 20), ("a", "Add", 1)) == ["= 6", "= 21", "= 7"]


def test_a_hook_may_enter_any_instance(run):
    assert run(("b", "Add", 4), ("a", "Ask", 2), ("b", "Add", 0)) == ["= 5", "= 708", "= 7"]


@pytest.mark.parametrize("n", [2, 6])
def test_printing_and_arbitrary_values_are_as_in_python(run, program, n):
    Machine(program, output=(output := io.StringIO())).call("Show", n)
    assert run(("a", "Show", n)) == [*output.getvalue().splitlines(), "= 0"]


@pytest.mark.parametrize(
    ("n", "opening"),
    [
        (0, ["the exception `Oops` was not caught", "  in Fail, a b.asl:31"]),
        (1, ["reached `unreachable`", "  in Fail, a b.asl:32"]),
        (2, ["calls are nested too deeply", "  in Deep, a b.asl:27"]),
        (3, ["an assertion failed", "  in Fail, a b.asl:34"]),
    ],
)
def test_a_failure_is_placed_and_the_instance_goes_on(run, n, opening):
    lines = run(("a", "Fail", n), ("a", "Add", 1))
    assert lines[:2] == opening and lines[-1] == "= 2"


def test_a_wide_argument_is_refused(program):
    with pytest.raises(inspection.BackendError, match="`Deep` takes or gives"):
        inspection.standalone(program, symbols(program, ["Deep"]), {})
