import json

import pytest

from tests.impact.conftest import commit, edit

ALU = """
type Operation of enumeration { Operation_ADD, Operation_MAXU };
type Kind of enumeration { Kind_Sum, Kind_Greater };
type Trap of exception { cause: integer };
constant LIMIT = 9;
let Bias: integer = 1;
var Registers: array[[8]] of bits(64);

pure func Binary(kind: Kind, left: bits(64), right: bits(64)) => bits(64)
begin
    case kind of
        when Kind_Sum => return left + right;
        when Kind_Greater => return if UInt(left) > UInt(right) then left else right;
    end;
end;

func Execute(operation: Operation, rd: integer{0..7})
begin
    case operation of
        when Operation_ADD => Registers[[rd]] = Binary(Kind_Sum, Registers[[1]], Registers[[2]]);
        when Operation_MAXU =>
            Registers[[rd]] = Binary(Kind_Greater, Registers[[1]], Registers[[2]]);
    end;
end;

func Guard(n: integer) begin assert n < LIMIT; end;
func Biased(n: integer) => integer begin return n + Bias; end;
func Raise(n: integer) begin if n == 5 then throw Trap { cause = 1 }; end; end;
func Say(n: integer) begin if n == 5 then println "five"; end; end;
func Pick() => integer begin return ARBITRARY: integer{0..3}; end;
func Sum(n: integer) => integer
begin var sum: integer = 0; for i = 1 to n do sum = sum + 1; end; return sum; end;
"""


@pytest.fixture
def compared(spec, recorded):
    spec.unit("DEMO-ALU", "asl/alu.asl", ALU)
    for name in ("ADD", "MAXU"):
        header = json.dumps({"id": f"DEMO-{name}", "mnemonic": name, "depends_on": []})
        body = f"pure func Of{name}() => Operation begin return Operation_{name}; end;"
        spec.write(f"asl/{name}.asl", f"// PTO-INSTRUCTION: {header}\n{body}\n")
    commit(spec)

    def compare(edits, *flags):
        for old, new in edits.items():
            edit(spec, "asl/alu.asl", old, new)
        done, document = recorded("diff", "HEAD", "--behaviour", "-j", 1, "--unroll", 16, *flags)
        assert done.status == 0
        return done.out, {row["function"]: row for row in document["behaviour"]}

    return compare


def test_every_kind_of_difference(compared):
    out, rows = compared(
        {
            "UInt(left) > UInt(right)": "UInt(left) > UInt(right) && UInt(left) != 77",
            "Operation_ADD => Registers[[rd]]": "Operation_ADD => Registers[[rd MOD 7]]",
            "LIMIT = 9": "LIMIT = 10",
            "Bias: integer = 1": "Bias: integer = 2",
            "cause = 1": "cause = 2",
            '"five"': '"5"',
            "ARBITRARY: integer{0..3}": "0",
        },
        "--markdown",
    )
    names = ["Binary", "Execute", "Guard", "Biased", "Raise", "Say", "Pick"]
    assert {name: row["status"] for name, row in rows.items()} == dict.fromkeys(names, "differs")
    binary, guard = rows["Binary"], rows["Guard"]
    assert binary["arguments"]["left"] == binary["before"]["result"] == "0x000000000000004d"
    assert (binary["instructions"], binary["other_instructions"]) == (["MAXU"], ["ADD"])
    assert (guard["arguments"], guard["before"]["failure"]["code"]) == ({"n": 9}, "DE_DAF")
    assert guard["after"]["failure"] is None
    assert "### Behaviour" in out and "- differs: `Binary`" in out


def test_harmless_rewrites_are_the_same_and_nothing_else_is(compared):
    _, rows = compared(
        {
            "> UInt(right) then left else right": "<= UInt(right) then right else left",
            "n < LIMIT": "!(n >= LIMIT)",
            "return ARBITRARY: integer{0..3};": "let n = ARBITRARY: integer{0..3}; return n;",
            "return sum;": "return Min(sum, 1000);",
            "Say(n: integer)": "Say(n: integer{0..4})",
            "Biased(n: integer) => integer begin return n": "Biased() => integer begin return 0",
        }
    )
    assert {name: row["status"] for name, row in rows.items()} == {
        **dict.fromkeys(["Binary", "Guard", "Pick"], "same"),
        **dict.fromkeys(["Sum", "Say", "Biased"], "unknown"),
    }
