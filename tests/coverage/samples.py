"""Specifications for the tests of coverage, mutation and grades."""

import json
from pathlib import Path

import jsonschema

SIGN = """
pure func Sign(n : integer) => integer
begin
    if n > 0 then
        return 1;
    end;
    return if n == 0 then 0 else -1;
end;

pure func Parity(n : integer) => integer
begin
    case n MOD 2 of
        when 0 => return 0;
        when 1 => return 1;
        otherwise => unreachable;
    end;
end;
"""

MACHINE = """
type Operation of enumeration {Operation_INC, Operation_DEC};
var Value : integer = 0;
var Refused : boolean = FALSE;

pure func Decode(code : integer) => Operation
begin
    if code == 0 then return Operation_INC; end;
    return Operation_DEC;
end;

func Raise() begin Value = Value + 1; end;
func Lower() begin Value = Value - 1; end;

func Execute(code : integer)
begin
    let operation = Decode(code);
    if Value > 9 then Refused = TRUE; return; end;
    case operation of
        when Operation_INC => Raise();
        when Operation_DEC => Lower();
    end;
end;
"""


def with_instruction(spec):
    """INC's own unit only restates it. The tests' names say how each comes to it."""
    spec.unit("DEMO-MACHINE", "asl/machine.asl", MACHINE)
    header = json.dumps({"id": "DEMO-INC", "depends_on": [], "mnemonic": "INC", "surface": "demo"})
    restatement = "pure func Contract_INC() => Operation begin return Operation_INC; end;"
    spec.write("asl/inc.asl", f"// PTO-INSTRUCTION: {header}\n{restatement}\n")
    for name, body in {
        "RESTATES": "assert Contract_INC() == Operation_INC;",
        "RUNS": "Execute(0); assert Value == 1;",
        "RUNS-HANDLER": "Raise(); assert Value == 1;",
        "RUNS-ANOTHER": "Execute(1); assert Value == -1;",
        "RUNS-UNCHECKED": "Execute(0);",
        "IS-REFUSED": "Value = 10; Execute(0); assert Refused;",
    }.items():
        spec.test(name, body, source="asl/inc.asl", requirements=["PTO-INST-DEMO-INC"])


def row(document, table, identity):
    (found,) = [each for each in document[table] if each["id"] == identity]
    return found


def ratios(figures):
    return [tuple(figures[kind].values()) for kind in ("functions", "statements", "branches")]


def validate(document, name):
    schema = json.loads(
        (Path(__file__).parents[2] / f"docs/schemas/{name}.schema.json").read_text()
    )
    jsonschema.validate(document, schema)
    assert not jsonschema.Draft202012Validator(schema).is_valid(document | {"version": 2})
