import struct

import pytest

from aslkit import Source
from aslkit_tools.isa.assembler import AssemblyError, assemble
from aslkit_tools.isa.notation import Notation
from aslkit_tools.project import SpecificationError, find
from tests.shell.test_encodings import field, form, instruction
from tests.suite.specs import Spec


def assembled(text, notation):
    return b"".join(data for _, data in assemble(Source("a.s", text), notation).segments)


def errors(text, notation):
    with pytest.raises(AssemblyError) as raised:
        assembled(text, notation)
    return [(each.location.line, each.message) for each in raised.value.diagnostics]


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("addi RD=A0, rs1 = x0, imm=2 * (1 + 1)  # four", "13054000"),
        ("a: b: C.NOP\nBNE rs1=a0 offset=a // back", "0100 e31f05fe"),
        ("C.J offset=end\n.half 0\nend:", "11a0 0000"),
        ("C.J offset=4\nC.J offset=. + 4\nC.J offset=end - .\n.half 0\nend:", "11a0" * 3 + "0000"),
        (".byte 1 + 2 * 3, -7 / 2, -7 % 2, 1 << 2 + 1, 6 & 3 | 8, ~0, '10 1'", "07fdff080aff05"),
        (
            ".org 0x10\nhere: .word here, ., size\n.equ size, end - here\nend:",
            "10000000 14000000 0c000000",
        ),
        ('.asciz "a//#\\n\\xff\\"\u00e9" // text', "612f2f230aff22c3a900"),
        (".byte 1\n.balign 4\n.zero 1\n.float 1.5", "0100000000" + struct.pack("<f", 1.5).hex()),
        ("\ufeff.byte 1\r\n.dword -1\r\n", "01" + "ff" * 8),
    ],
)
def test_a_program_gives_its_bytes(riscv, text, data):
    assert assembled(text, riscv) == bytes.fromhex(data)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ADDI imm=2048", "imm holds -2048 to 2047, and this is 2048"),
        ("ADDI rd=-1", "rd holds 0 to 31, and this is -1"),
        ("JAL offset=3", "offset cannot hold 3, since its bit 0 is not encoded"),
        ("C.J offset=far\n.org 0x800\nfar:", "offset holds -2048 to 2047, and this is 2048"),
        ("C.JR rs1=zero", "rs1 must not be 0"),
        ("ADDII", "no instruction is called `ADDII`; did you mean `ADDI`"),
        ("ADDI a0, a0, 1", "`a0` picks no form of ADDI; an operand is FIELD=VALUE"),
        ("ADDI rs2=1", "ADDI has the fields (rd, rs1, imm)"),
        ("ADDI rd=1 RD=1", "a field is given twice"),
        ("ADDI rd=zeor", "no symbol or value of this field is called `zeor`; did you mean `zero`"),
        ("ADDI imm=", "expected a number or a name, found the end of the operand"),
        ("ADDI imm=(1", "expected `)`"),
        ("ADDI imm=1 2", "expected the end of the operand, found `2`"),
        (".byte 256", "256 does not fit in 8 bits"),
        (".byte 1 / 0", "division by zero"),
        (".byte 1 << -1", "cannot shift by -1"),
        (".byte " + "(" * 5000, "nested too deeply"),
        (".float 1e99", "`1e99` is not a number that `.float` can hold"),
        ('.ascii "\\q"', "bad escape"),
        ('.ascii "open', "expected one string"),
        (".zero later\nlater:", "no symbol above this line is called `later`"),
        (".zero 1 << 40", "larger than"),
        (".equ a, a + 1", "`a` is defined by itself"),
        ("a: a:", "`a` is already defined"),
        (".text", "there is no `.text`; the directives are .byte"),
    ],
    ids=lambda text: text[:30],
)
def test_a_faulty_line_is_named(riscv, text, message):
    [(line, found)] = errors(f"// first\n{text}", riscv)
    assert line == 2 and message in found


def test_every_faulty_line_is_named(riscv):
    assert errors(".word 0\n.org 2\n.half 1\n.org 8\n.byte 999", riscv) == [
        (3, "line 1 has already filled 0x2"),
        (5, "999 does not fit in 8 bits"),
    ]


def test_the_entry_is_start_or_the_first_instruction(riscv):
    texts = [".word 1\nC.NOP\nC.NOP", ".word 1\nC.NOP\n_start: C.NOP"]
    assert [assemble(Source("a.s", text), riscv).entry for text in texts] == [4, 6]


@pytest.fixture
def twins(tmp_path):
    spec, offset = Spec.ours(tmp_path), field("to", (8, 0, 8), signedness="signed")
    near, far = form("GO", 0xFF, 1, offset), form("GO", 0xFF, 2, offset)
    instruction(spec, "GO", near | {"asm": "GO NEAR, to"}, far | {"form_id": "go_far"})
    return spec


def test_a_word_or_an_id_picks_among_forms(twins):
    notation = Notation.of(find(twins.root, None))
    assert assembled("GO near to=1\ngo_far to=1", notation) == bytes([1, 1, 2, 1])
    assert errors("GO to=1", notation) == [
        (1, "this is ambiguous: write `GO NEAR to=` or `go_far to=`")
    ]


def test_a_distance_is_scaled_from_its_own_base(twins):
    rule = "{fields: [to], scale: 4, offset: 4, align: 4}"
    twins.write("spec/assembler.yaml", f"version: 1\nrelative: [{rule}]")
    notation = Notation.of(find(twins.root, None))
    assert assembled(".org 6\ngo_far to=x\n.org 20\nx:", notation) == bytes([2, 3])
    assert errors("go_far to=.+2", notation) == [(1, "0x2 is not a multiple of 4 bytes away")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("relative: [{fields: [too]}]", "no form has a field `too`"),
        ("relative: [{fields: [to], scale: 0}]", "`scale` must be a whole number, 1 or more"),
        ("names: [{values: [a]}]", "this needs `fields`"),
        ("names: [{fields: [to], values: [12]}]", "expected a name"),
    ],
)
def test_a_faulty_description_is_named(twins, text, message):
    twins.write("spec/assembler.yaml", f"version: 1\n{text}")
    with pytest.raises(SpecificationError) as raised:
        Notation.of(find(twins.root, None))
    [problem] = raised.value.diagnostics
    assert problem.location.line == 2 and message in problem.message
