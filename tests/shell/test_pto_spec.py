import re
from random import Random

import pytest

from aslkit import Cache, Machine, Program
from aslkit_tools import project
from aslkit_tools.errors import CommandError
from aslkit_tools.introspection import saved_state
from aslkit_tools.isa.encodings import Encodings, Instruction


@pytest.fixture(scope="module")
def upstream(pto_spec):
    spec = project.find(pto_spec)
    model = project.assemble(spec, Cache.default(), run_generators=True).model
    return spec, Program.load(model)


class Decoder:
    """pto-spec's generated decoder, which numbers forms by `catalog_indices`."""

    def __init__(self, spec, program):
        self.call = Machine(program).call
        self.numbers = {
            record["form_id"]: ("Scalar" if unit.surface == "scalar" else "Command", index)
            for unit in spec.units
            if unit.mnemonic and unit.surface != "tile"
            for record, index in zip(
                unit.metadata["catalog_records"], unit.metadata["catalog_indices"], strict=True
            )
        }

    def form(self, bits, length):
        for kind in ("Command", "Scalar")[: 1 + (length < 64)]:
            if (found := (kind, self.call(f"Decode{kind}Form", bits, length))) in self.known:
                return found
        return None

    @property
    def known(self):
        return self.numbers.values()


def legal_values(form, random):
    values = Instruction(form, form.match | random.getrandbits(form.length) & ~form.mask).values
    for rule in [rule for rule in form.constraints if rule.field.name in values]:
        if not rule.excludes:
            values[rule.field.name] = random.choice(rule.values)
        elif values[rule.field.name] in rule.values:
            values[rule.field.name] ^= 1
    return values


def test_every_form_agrees_with_the_generated_decoder(upstream):
    encodings, theirs, random = Encodings.of(upstream[0].units), Decoder(*upstream), Random(5)
    assert {form.id for form in encodings.forms} == theirs.numbers.keys()
    for form in encodings.forms:
        kind, number = theirs.numbers[form.id]
        recognised = 0
        for _ in range(6):
            values = legal_values(form, random)
            bits = form.encode(values).bits
            decoded = encodings.decode(bits)
            assert theirs.form(bits, form.length) == theirs.numbers[decoded.form.id], form.id
            recognised += decoded.form.id == form.id
            assert theirs.call(f"{kind}FormOperandsLegal", bits, number)
            for field in form.fields:
                label = f"{kind}Field_" + re.sub(r"\W", "_", field.name)
                raw = theirs.call(f"Decode{kind}OperandRaw", bits, number, label)
                assert raw == values[field.name] % (1 << field.width), (form.id, field.name)
        assert recognised, form.id


def test_near_misses_decode_as_the_generated_decoder_has_them(upstream):
    encodings, theirs, random = Encodings.of(upstream[0].units), Decoder(*upstream), Random(6)
    for form in encodings.forms * 4:
        bits = form.match | random.getrandbits(form.length) & ~form.mask
        bits ^= 1 << random.randrange(form.length)
        try:
            decoded = encodings.decode(bits, form.length)
        except CommandError:
            assert theirs.form(bits, form.length) is None, hex(bits)
        else:
            kind, number = theirs.numbers[decoded.form.id]
            assert theirs.form(bits, form.length) == (kind, number), hex(bits)
            is_legal = theirs.call(f"{kind}FormOperandsLegal", bits, number)
            assert is_legal == (not decoded.breaches), hex(bits)


def test_a_tile_operation_encodes_as_the_command_that_selects_it(upstream):
    spec, program = upstream
    encodings, theirs = Encodings.of(spec.units), Decoder(spec, program)
    for unit in [unit for unit in spec.units if unit.mnemonic and unit.surface == "tile"]:
        bits = encodings.encode(unit.mnemonic, {})[0].bits
        _, number = theirs.form(bits, 32)
        family = theirs.call("CommandTileFamilyOfForm", number)
        code = theirs.call("CommandTileCodeOfForm", bits, number)
        assert [theirs.call("DecodeTileOperation", family, code)] == unit.metadata[
            "catalog_indices"
        ]


def test_a_saved_state_is_small_and_exact(upstream, tmp_path):
    first, second = Machine(upstream[1]), Machine(upstream[1])
    first.evaluate("ResetProfileState(); _Tiles[[9]].payload[[20000]] = Ones{64};")
    (path := tmp_path / "state.json").write_text(saved_state.dump(first._session, "pto-spec"))
    assert path.stat().st_size < 30_000
    saved_state.load(second._session, path)
    assert second.read("_Tiles[[9]]") == first.read("_Tiles[[9]]")
    assert second.read("_SystemRegisters") == first.read("_SystemRegisters")
