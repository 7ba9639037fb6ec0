"""The RISC-V specification: it is clean, and its ASL decodes what its headers declare."""

import io
import re
from pathlib import Path

import pytest

from aslkit import Machine, Program, Source
from aslkit_tools.cli.main import main
from aslkit_tools.errors import CommandError
from aslkit_tools.isa.encodings import Encodings
from aslkit_tools.project import find
from tests.commands import run_main

ROOT = Path(__file__).parents[2] / "examples/riscv"
NO_OPTIONS = "--config HasZicclsm=FALSE --config HasZicntr=FALSE --config ArchitectureID=9"
ATOMIC_SIZES = {"W": 4, "D": 8}


@pytest.mark.parametrize("command", ["check", "test", f"test {NO_OPTIONS}", "trace"])
def test_the_specification_is_clean(command, capfd):
    done = run_main(main, capfd, [*command.split(), "--spec", ROOT])
    assert done.status == 0 and "warning[" not in done.err


@pytest.fixture(scope="module")
def encodings():
    return Encodings.of(find(ROOT).units)


@pytest.fixture(scope="module")
def decoded():
    """Gives the `Execute_` function that a step calls, and its arguments; or None if illegal."""
    sources = [Source.read(path) for path in sorted(ROOT.glob("asl/**/*.asl"))]
    spies = ""
    for head, name in re.findall(r"(func Execute_(\w+).*)", "".join(s.text for s in sources)):
        shown = "".join(f', " {each}=", {each}' for each in re.findall(r"(\w+):", head))
        spies += f'{head} begin println "{name}"{shown}; end;\n'
    output = io.StringIO()
    machine = Machine(Program.load(sources, patches=[Source("spies.asl", spies)]), output=output)
    machine.call("Reset", 0)

    def step(bits):
        output.seek(0)
        output.truncate()
        machine.call("WritePhysical", machine.read("PC"), 4, bits)
        machine.call("Step")
        if not output.getvalue():
            return None
        name, *arguments = output.getvalue().split()
        return name, {key: int(value, 0) for key, value in (a.split("=") for a in arguments)}

    return step


def declared(encodings, bits):
    """The same, by the headers."""
    try:
        instruction = encodings.decode(bits)
    except CommandError:
        return None
    if instruction.breaches:
        return None
    name = instruction.form.mnemonic
    fields = {field.name: field.pattern(bits) for field in instruction.form.fields}
    if "aq" in fields:
        name, suffix = name.split(".")
        fields["size"] = ATOMIC_SIZES[suffix]
        del fields["aq"], fields["rl"]
    return name.replace(".", "_"), {} if name in ("FENCE", "FENCE.I", "C.NOP") else fields


def test_each_form_encodes_to_its_own_instruction(encodings, decoded):
    assert len(encodings.forms) == 129
    for form in encodings.forms:
        bits = form.encode({field.name: 1 << field.width - 1 for field in form.fields}).bits
        assert encodings.decode(bits).form == form
        assert decoded(bits) == declared(encodings, bits) is not None, form.mnemonic


def test_the_headers_agree_with_the_asl_one_bit_away_from_each_long_form(encodings, decoded):
    for form in [form for form in encodings.forms if form.length == 32]:
        for bits in [form.match ^ 1 << position for position in range(2, 32)]:
            assert decoded(bits) == declared(encodings, bits), hex(bits)


def test_the_headers_agree_with_the_asl_on_every_compressed_encoding(encodings, decoded):
    for bits in [bits for bits in range(1 << 16) if bits & 3 != 3]:
        assert decoded(bits) == declared(encodings, bits), hex(bits)
