"""Commands that turn instructions into bits and back."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from aslkit_tools.errors import CommandError
from aslkit_tools.isa.encodings import Instruction
from aslkit_tools.shell.commands.registry import UsageError, command, number, words

if TYPE_CHECKING:
    from aslkit_tools.shell.repl import Shell

_ASSIGNMENT = re.compile(r"\s*([^\s,=]+)\s*=\s*('[^']*'|[^\s,=]+)\s*,?")


@command("encode MNEMONIC [FIELD=VALUE...]")
def encode(shell: Shell, text: str) -> None:
    """Give an instruction's bits. Fields left out are zero.

    Where a mnemonic has several forms, the one that leaves out the fewest fields is taken, and the
    others are listed. A form's id can stand in place of the mnemonic.
    """
    mnemonic, _, rest = text.partition(" ")
    if _ASSIGNMENT.sub("", rest).strip():
        raise UsageError
    given = _ASSIGNMENT.findall(rest)
    values = {name: number(shell, expression) for name, expression in given}
    if len({name.lower() for name in values}) != len(given):
        raise CommandError("a field is given twice")
    encodings = shell.model.encodings
    first, *others = encodings.encode(mnemonic, values)
    _show(shell, first)
    if (decoded := encodings.decode(first.bits, first.form.length)).form.id != first.form.id:
        shell.say([f"  These bits decode as {decoded}."])
    shell.say(f"  another form: {each.form.id}, {each.form.syntax}" for each in others)


@command("decode BITS [LENGTH]")
def decode(shell: Shell, text: str) -> None:
    """Give the mnemonic and fields of an instruction's bits."""
    bits, length = (text, "") if text.endswith("'") else words(text, 1, 2)
    wanted = number(shell, length) if length else None
    instruction = shell.model.encodings.decode(number(shell, bits), wanted)
    _show(shell, instruction)
    shell.say(f"  illegal: {breach}" for breach in instruction.breaches)


def _show(shell: Shell, instruction: Instruction) -> None:
    form = instruction.form
    bits = form.hexadecimal(instruction.bits)
    shell.say([f"{bits}  {instruction}", f"  {form.length} bits, {form.owner.id}: {form.syntax}"])
