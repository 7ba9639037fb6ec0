"""List a program's instructions, by the specification's own encodings.

The program is ELF, Intel HEX or raw bytes. `aslkit asm` turns the listing into the same bytes.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from aslkit_tools.cli import options
from aslkit_tools.console import flags
from aslkit_tools.console.errors import Exit
from aslkit_tools.isa.disassembler import Disassembler
from aslkit_tools.isa.notation import Notation
from aslkit_tools.sim.description import describe, has_machine
from aslkit_tools.sim.images import Image, Segment, read_image

EXAMPLES = """
aslkit disasm --spec aslkit:riscv loop.elf
aslkit disasm --spec aslkit:riscv loop.bin --load-address 0x80000000
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("program", type=Path, metavar="PROGRAM")
    parser.add_argument(
        "--load-address",
        type=flags.address,
        default=0,
        metavar="A",
        help="of raw bytes (default: 0)",
    )
    options.add(parser, *options.SPEC)


def run(args: Namespace) -> int:
    spec = options.open_workspace(args, stdout_is_data=True).spec
    disassembler = Disassembler(Notation.of(spec))
    image = read_image(
        args.program, describe(spec) if has_machine(spec) else None, args.load_address
    )
    symbols = {name: address for address, name in image.labels.items()}
    for line in disassembler.listing(list(_segments(image)), symbols):
        print(line)
    return Exit.OK


def _segments(image: Image) -> Iterator[Segment]:
    """A linker may put the file's own headers before the code. They end at the first label."""
    for address, data, is_code in image.segments:
        labelled = (at - address for at in image.labels if 0 <= at - address < len(data))
        size = min(labelled, default=0) if data.startswith(b"\x7fELF") else 0
        yield Segment(address, data[:size], is_code=False)
        yield Segment(address + size, data[size:], is_code)
