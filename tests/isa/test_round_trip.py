"""Disassembling and then assembling gives the same bits."""

import random

import pytest

from aslkit import Source
from aslkit_tools.isa.assembler import assemble
from aslkit_tools.isa.disassembler import Disassembler
from aslkit_tools.isa.encodings import Instruction

SAMPLES = 8


@pytest.fixture(params=["riscv", "pto"])
def notation(request):
    return request.getfixturevalue(request.param)


def legal_words(form, chance):
    """With every field at its least, at its most, and at random, as far as constraints allow."""
    free = sum(field.mask for field in form.fields) & ~form.mask
    for pattern in [0, -1, *(chance.getrandbits(form.length) for _ in range(SAMPLES))]:
        bits = form.match | pattern & free
        for rule in form.constraints:
            if not rule.excludes and not rule.holds(bits):
                kept = bits & ~(rule.field.mask & free)
                bits = kept | rule.field.spread(chance.choice(rule.values)) & free
        if not Instruction(form, bits).breaches:
            yield bits


def test_every_form(notation):
    disassembler, chance = Disassembler(notation), random.Random(0)
    for form in notation.encodings.forms:
        words = set(legal_words(form, chance))
        assert words, form.id
        for bits in words:
            address = 0x1000 + 2 * chance.randrange(4)
            text = disassembler.text(bits, form.length, address)
            assert not text.startswith("."), form.id
            program = assemble(Source("a.s", f".org {address}\n{text}"), notation)
            assert program.segments == [(address, bits.to_bytes(form.length // 8, "little"))], text


def test_any_bytes_with_labels_anywhere(notation):
    chance = random.Random(1)
    segments = [(0x100, chance.randbytes(3001) + bytes(43)), (1 << 40, chance.randbytes(7))]
    symbols = {f"at{n}": 0x100 + n for n in chance.sample(range(4000), 400)} | {"a b": 0x100}
    described = [(*segments[0], True), (*segments[1], False)]
    listing = "\n".join(Disassembler(notation).listing(described, symbols))
    assert "=at" in listing
    assert assemble(Source("a.s", listing), notation).segments == segments


def test_an_unknown_instruction_keeps_the_next_in_step(riscv):
    fadd_then_addi = bytes.fromhex("53 75 b5 00  13 05 40 00")
    lines = Disassembler(riscv).listing([(0, fadd_then_addi, True)], {})
    assert [line.partition("//")[0].strip() for line in lines] == [
        ".org 0x0",
        ".word 0x00b57553",
        "ADDI rd=a0 rs1=zero imm=4",
    ]


@pytest.mark.parametrize(
    ("bits", "length", "text"),
    [
        (0x00410115, 32, "ADDI RegDst=a0 SrcL=a0 uimm12=4"),
        (0xFFE4, 16, "C.BSTART COND simm12=.-4"),
        (0x08019181, 32, "TADD DataType=FP32"),
        (0x0800, 16, "C.BSTART.STD BrType=FALL"),
    ],
)
def test_pto_spec_reads_well(pto, bits, length, text):
    assert Disassembler(pto).text(bits, length, 0x100) == text
