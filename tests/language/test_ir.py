import attrs
import pytest

from aslkit import Cache, inspection
from aslkit.dump import dump
from aslkit.ir import nodes as ir
from aslkit.ir.evaluator import Evaluator
from aslkit.ir.printer import printed
from aslkit.ir.types import Int
from aslkit.ir.validator import InvalidIRError, validate
from aslkit.passes.moves import with_moves
from tests.language.checking import load

TABLE = "array[[4]] of bits(8)"
PUT = f"""
func Put(table: {TABLE}, i: integer, j: bits(2)) => {TABLE}
begin var result = table; result[[i]] = table[[UInt(j)]] + 1; return result; end;
"""


def lowered(text):
    return next(inspection.declarations(load(text))).routine().lowered()


def test_only_the_check_that_ranges_do_not_prove_remains():
    assert dump(load(PUT), "--ir").count("check(") == 1


def test_the_last_use_of_a_value_is_a_move():
    lines = printed(with_moves(lowered(PUT))).split("\n")
    assert lines[1].endswith("copy(%table)") and lines[-1] == "  return move(%result)"


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda f: attrs.evolve(f, parameters=()), "`table` is never set"),
        (lambda f: attrs.evolve(f, result=Int(0, 1)), "of the wrong kind"),
        (lambda f: attrs.evolve(f, body=(ir.Return(f.span, f.parameters[0]),)), "without a copy"),
    ],
)
def test_the_validator_finds_damage(damage, complaint):
    validate(function := lowered(PUT))
    with pytest.raises(InvalidIRError, match=complaint):
        validate(damage(function))


def test_the_evaluator_holds_a_value_to_its_range():
    function = lowered("func F(x: bits(2)) => integer begin return UInt(x) + 1; end;")
    assert Evaluator(lambda _: function, {}).call("F", [3]) == 4
    with pytest.raises(InvalidIRError):
        Evaluator(lambda _: function, {}).call("F", [4])


def test_checking_generates_no_code(monkeypatch):
    monkeypatch.delattr("aslkit.backends.python.backend.compiled")
    monkeypatch.delattr("aslkit.lower.functions.subprogram")
    assert load(PUT + "constant K = 2 ^ 5 - 1; var v: bits(K);", cache=Cache(None)).warnings == ()
