"""Assemble a program, by the specification's own encodings.

An instruction is its mnemonic and its fields: `ADDI rd=a0 rs1=zero imm=4`. The output is ELF if
its name ends in .elf, Intel HEX if in .hex, and otherwise raw bytes from the lowest address.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from aslkit import Source
from aslkit_tools.cli import options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.errors import CommandError
from aslkit_tools.isa import executables
from aslkit_tools.isa.assembler import assemble
from aslkit_tools.isa.notation import Notation
from aslkit_tools.project.output import require_writable, write_file
from aslkit_tools.sim.description import describe, has_machine

EXAMPLES = """
aslkit asm --spec aslkit:riscv loop.s --out loop.elf
aslkit asm --spec aslkit:riscv loop.s --out loop.bin
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--out", type=Path, metavar="FILE", required=True, help="where to write")
    options.add(parser, *options.SPEC, "error-format")


def run(args: Namespace) -> int:
    suffix = args.out.suffix.lower()
    require_writable(args.out, [args.file], ("", ".bin", ".img", ".raw", ".elf", ".hex"))
    spec = options.open_workspace(args, stdout_is_data=True).spec
    program = assemble(Source.read(args.file), Notation.of(spec))
    if not program.segments:
        raise CommandError(f"{args.file} has no instructions or data")
    if suffix == ".elf":
        machine = describe(spec).elf_machine if has_machine(spec) else None
        data = executables.as_elf(program, machine or 0)
    else:
        data = (executables.as_hex if suffix == ".hex" else executables.as_raw)(program)
    write_file(args.out, data)
    size, lowest = sum(len(data) for _, data in program.segments), program.segments[0][0]
    output.remark(
        f"Wrote {args.out}: {output.count(size, 'byte')} from {lowest:#x}, entry {program.entry:#x}"
    )
    return Exit.OK
