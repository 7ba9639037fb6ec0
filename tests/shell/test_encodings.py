import json

import pytest


def field(name, *pieces, signedness="unsigned"):
    keys = ("instruction_lsb", "value_lsb", "width")
    return {
        "name": name,
        "width": sum(piece[2] for piece in pieces),
        "signedness": signedness,
        "pieces": [dict(zip(keys, piece, strict=True)) for piece in pieces],
    }


def form(mnemonic, mask, match, *fields, **more):
    return {
        "form_id": mnemonic.lower(),
        "mnemonic": mnemonic,
        "length_bits": 16,
        "encoding": [{"index": 0, "mask": hex(mask), "match": hex(match), "width_bits": 16}],
        "fields": fields,
    } | more


def instruction(spec, mnemonic, *records):
    header = {"id": f"DEMO-{mnemonic}", "mnemonic": mnemonic, "catalog_records": records}
    spec.write(f"asl/{mnemonic}.asl", f"// PTO-INSTRUCTION: {json.dumps(header)}\n")


@pytest.fixture(autouse=True)
def instructions(spec):
    offset = field("off-set", (12, 0, 4), (4, 4, 4), signedness="signed")
    rule = {"field": "Mode", "operator": "not-equal", "value": 7}
    instruction(
        spec, "JUMP", form("JUMP", 0xF, 1, field("Mode", (8, 0, 4)), offset, constraints=[rule])
    )
    instruction(spec, "HALT", form("HALT", 0xFFFF, 1))
    instruction(spec, "LEAP", {"name": "LEAP", "command_mnemonic": "JUMP", "mode": 9})


@pytest.mark.parametrize(
    ("text", "bits"),
    [("JUMP Mode=3 off-set=-2", "0xe3f1"), ("HALT", "0x0001"), ("LEAP off-set=18", "0x2911")],
)
def test_both_directions_agree(said, text, bits):
    out = said(f":encode {text}", f":decode {bits}")
    assert out[0] == out[2] == f"{bits}  {text}"


def test_values_are_asl_and_names_ignore_case(said):
    assert said(":encode jump mode='00 11', OFF-SET=Count-2")[0].startswith("0xe3f1")
    assert said(":decode '1110 0011 1111 0001'")[0].endswith("JUMP Mode=3 off-set=-2")


def test_the_form_with_exactly_the_given_fields_is_taken(said, spec):
    first, second = field("First", (8, 0, 4)), field("Second", (12, 0, 4))
    two, one = form("PUSH", 0xFF, 0x04, first, second), form("PUSH", 0xF0FF, 0x14, first)
    instruction(spec, "PUSH", two, one | {"form_id": "push_one"})
    assert said(":encode PUSH First=3")[0] == "0x0314  PUSH First=3"
    assert said(":encode PUSH First=3 Second=0")[0] == "0x0304  PUSH First=3 Second=0"


def test_surprises_are_pointed_out(said):
    assert said(":encode JUMP")[2] == "  These bits decode as HALT."
    assert said(":decode 0x0701")[2] == "  illegal: Mode must not be 7"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (":encode JUMP Mode=16", "Mode has 4 bit(s), which cannot hold 16"),
        (":encode JUMP off-set=-129", "cannot hold -129"),
        (":encode JUMP Mode=7", "Mode must not be 7"),
        (":encode LEAP Mode=1", "its fields are: off-set"),
        (":encode JUMP Mode=1 mode=2", "a field is given twice"),
        (":encode JUMP 3", "usage: :encode"),
        (":encode JUMPP", "did you mean `JUMP`"),
        (":decode 2", "0x2 is no instruction"),
        (":decode 0x10001", "is no instruction"),
        (":decode 1 32", "no instruction of 32 bits"),
    ],
)
def test_bad_instructions_are_explained(repl, line, message):
    assert message in repl(line).err


def test_a_damaged_header_is_named(repl, spec):
    instruction(spec, "ODD", {"encoding": [], "fields": []})
    assert "asl/ODD.asl:1: cannot read its encoding: 'form_id' is missing" in repl(":decode 1").err
