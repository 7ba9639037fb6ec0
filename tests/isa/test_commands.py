import shutil
import subprocess

import pytest

from aslkit_tools.cli.main import main
from tests.commands import run_main
from tests.shell.test_encodings import field, form, instruction
from tests.suite.specs import Spec

PROGRAM = """
.equ limit, 10
.org 0x8000fff6
table: .half 1, 2
_start:
loop:
    ADDI rd=a0 rs1=a0 imm=limit
    C.J offset=loop
    JAL rd=ra offset=table
.org 0x80010020
    .asciz "text"
"""


@pytest.fixture
def aslkit(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.s").write_text(PROGRAM)
    return lambda line, spec="aslkit:riscv": run_main(main, capfd, [*line.split(), "--spec", spec])


@pytest.mark.parametrize("suffix", ["elf", "hex", "bin"])
def test_a_listing_assembles_to_the_same_bytes(aslkit, tmp_path, suffix):
    assert aslkit("asm a.s --out first.bin").status == 0
    assert aslkit(f"asm a.s --out a.{suffix}").status == 0
    listing = aslkit(f"disasm a.{suffix} --load-address 0x8000fff6").out
    assert f"JAL rd=ra offset={'table' if suffix == 'elf' else '.-10'} " in listing
    (tmp_path / "b.s").write_text(listing)
    assert aslkit("asm b.s --out second.bin").status == 0
    assert (tmp_path / "second.bin").read_bytes() == (tmp_path / "first.bin").read_bytes()


@pytest.mark.skipif(not shutil.which("riscv64-unknown-elf-objdump"), reason="needs binutils")
def test_binutils_reads_the_executable_alike(aslkit):
    aslkit("asm a.s --out a.elf")
    command = ["riscv64-unknown-elf-objdump", "-dft", "-Mno-aliases", "a.elf"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    text = " ".join(done.stdout.split())
    assert not done.stderr and "start address 0x000000008000fffa" in text
    assert "addi a0,a0,10" in text and "c.j 8000fffa" in text and "jal ra,8000fff6 <table>" in text
    assert "000000000000000a g *ABS* 0000000000000000 limit" in text


@pytest.mark.skipif(not shutil.which("riscv64-unknown-elf-ld"), reason="needs binutils")
def test_only_the_code_of_a_linked_program_is_decoded(aslkit, tmp_path):
    (tmp_path / "a.s").write_text(".globl _start\n_start: mul a0, a1, a2\n.data\n.word 0x13\n")
    subprocess.run(["riscv64-unknown-elf-as", "-march=rv64im", "a.s", "-o", "a.o"], check=True)
    subprocess.run(["riscv64-unknown-elf-ld", "a.o", "-o", "a.elf"], check=True)
    lines = [line.partition("//")[0].strip() for line in aslkit("disasm a.elf").out.splitlines()]
    assert [line for line in lines if "=" in line] == ["MUL rd=a0 rs1=a1 rs2=a2"]
    assert ".word 0x00000013" in lines


def test_a_faulty_program_leaves_the_output_alone(aslkit, tmp_path):
    (tmp_path / "a.s").write_text("C.NOP\n  ADDI imm=4096\n")
    (tmp_path / "a.bin").write_bytes(b"old")
    done = aslkit("asm a.s --out a.bin")
    assert done.status == 1 and "a.s:2:3" in done.err and "imm holds -2048 to 2047" in done.err
    assert (tmp_path / "a.bin").read_bytes() == b"old"


@pytest.mark.parametrize(
    ("text", "out", "message"),
    [
        ("C.NOP", "a.s", "is an input"),
        ("// nothing", "a.bin", "no instructions or data"),
        ("C.NOP\n.org 1 << 32\nC.NOP", "a.bin", "too far"),
        (".org 1 << 32\nC.NOP", "a.hex", "only 32 bits"),
    ],
)
def test_what_cannot_be_written_is_refused(aslkit, tmp_path, text, out, message):
    (tmp_path / "a.s").write_text(text)
    done = aslkit(f"asm a.s --out {out}")
    assert done.status == 2 and message in done.err
    assert [path.read_text() for path in tmp_path.iterdir()] == [text]


def test_encodings_are_all_that_a_specification_needs(aslkit, tmp_path):
    spec = Spec.ours(tmp_path / "spec")
    instruction(spec, "PUT", form("PUT", 0xFF, 7, field("n", (8, 0, 8))))
    (tmp_path / "a.s").write_text("PUT n=9")
    assert aslkit("asm a.s --out a.elf", spec.root).status == 0
    assert "PUT n=9 " in aslkit("disasm a.elf", spec.root).out
