"""Proposes random instructions, from the encodings alone. `growth` has the ASL judge them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from random import Random

import attrs

from aslkit_tools.errors import CommandError
from aslkit_tools.isa.disassembler import Disassembler
from aslkit_tools.isa.encodings import Field, Form, Instruction, Role
from aslkit_tools.isa.notation import Notation, unknown
from aslkit_tools.project import SpecificationError
from aslkit_tools.project.problems import ProblemCode
from aslkit_tools.sim.description import Stimuli, Template

_ATTEMPTS = 24
"""At each choice, so that forms whose fields are seldom legal are not seldom seen."""

_Choice = list[list[Form]]
"""For each instruction of a sequence, the forms that it may have."""


class Proposals:
    """`only` and `without` are globs. Raises `CommandError` if one matches no mnemonic."""

    def __init__(
        self, notation: Notation, stimuli: Stimuli, only: Sequence[str], without: Sequence[str]
    ) -> None:
        self._notation, self._disassembler = notation, Disassembler(notation)
        self._forms = [form for form in notation.encodings.forms if form.role is not Role.SPELLING]
        try:
            wanted = set(self._matching(only or ["*"])) - set(self._matching(without))
        except ValueError as error:
            raise CommandError(str(error)) from None
        names = {form.mnemonic for form in wanted}
        alone = [f for f in self._forms if f in wanted and (only or not _is_in(f, stimuli.without))]
        self._choices: list[_Choice] = [[[form]] for form in alone]
        for sequence in map(self._sequence, stimuli.sequences):
            choice = [[form for form in forms if form.mnemonic in names] for forms in sequence]
            self._choices += [choice] * max(map(len, choice)) * all(choice)
        if not self._choices:
            raise CommandError("no instruction is left to choose from")

    def attempts(self, random: Random) -> Iterator[list[Instruction]]:
        """Chooses one form or sequence, and fills its fields in several ways."""
        choice = random.choice(self._choices)
        for _ in range(_ATTEMPTS):
            drawn = [self._drawn(random.choice(forms), random) for forms in choice]
            if all(map(self._is_itself, drawn)):
                yield drawn

    def text(self, instruction: Instruction) -> str:
        return self._disassembler.text(instruction.bits, instruction.form.length, 0)

    def _drawn(self, form: Form, random: Random) -> Instruction:
        free = sum(field.spread(self._value(field, random)) for field in form.fields)
        return Instruction(form, form.match | free & ~form.mask)

    def _value(self, field: Field, random: Random) -> int:
        """Small values and extremes find more faults, and are more often legal."""
        sign = random.choice((1, -1)) if field.is_signed else 1
        top, named = 1 << field.width - 1, list(self._notation.names.get(field.name, ()))
        match random.randrange(8):
            case 0:
                return random.choice((0, 0, 1, -1, top, top - 1))
            case 1 | 2 | 3:
                return sign * random.getrandbits(random.randint(1, field.width))
            case 4 | 5 if named:
                return random.choice(named)
        return random.getrandbits(field.width)

    def _is_itself(self, drawn: Instruction) -> bool:
        """Some values of its fields make a form another instruction, which may not be wanted."""
        decoded = self._disassembler.decoded(drawn.bits, drawn.form.length, drawn.form.length)
        return decoded is not None and decoded.form.mnemonic == drawn.form.mnemonic

    def _sequence(self, sequence: Template) -> _Choice:
        try:
            return [self._fixed(*line.split()) for line in sequence.text.split(";") if line.strip()]
        except ValueError as error:
            place = sequence.location
            raise SpecificationError.of(ProblemCode.BAD_SETTINGS, str(error), place) from None

    def _fixed(self, glob: str, *operands: str) -> list[Form]:
        """The forms that have these fields, or exactly these, with the values as their opcode's."""
        forms = self._matching([glob])
        for name, _, text in (operand.partition("=") for operand in operands):
            value = self._notation.values.get(name, {}).get(text.lower())
            placed = (
                (form, field.mask, field.placed(int(text, 0) if value is None else value))
                for form in forms
                for field in form.fields
                if field.name == name
            )
            forms = [
                attrs.evolve(form, mask=form.mask | mask, match=form.match | bits)
                for form, mask, bits in placed
                if not (form.match ^ bits) & form.mask & mask
            ]
            if not forms:
                raise ValueError(f"no form of `{glob}` can have {name}={text}")
        return [form for form in forms if operands and len(form.fields) == len(operands)] or forms

    def _matching(self, globs: Sequence[str]) -> list[Form]:
        for glob in globs:
            if not any(_is_in(form, [glob]) for form in self._forms):
                raise unknown("instruction", glob, {form.mnemonic for form in self._forms})
        return [form for form in self._forms if _is_in(form, globs)]


def _is_in(form: Form, globs: Sequence[str]) -> bool:
    return any(fnmatchcase(form.mnemonic.lower(), glob.lower()) for glob in globs)
