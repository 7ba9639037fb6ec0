"""Encodes and decodes instructions, by the catalog records in their units' headers."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property
from operator import index
from typing import Any

import attrs

from aslkit.inspection import did_you_mean
from aslkit_tools.errors import CommandError
from aslkit_tools.project import Unit

_LONGEST_INSTRUCTION = 4096
_RESERVED_SELECTORS = {
    "tepl_selector_ranges": "BSTART.TEPL",
    "tlsu_functions": "BSTART.TLOAD",
    "cube_functions_without_named_alias": "BSTART.TMATMUL",
}
"""pto-spec's lists of reserved tile operations, each with an instruction of that family."""


class Role(Enum):
    INSTRUCTION = auto()
    OPERATION = auto()
    """Its carrier, with the fields that select it fixed."""
    SPELLING = auto()
    """Another name for its carrier."""
    RESERVED = auto()


@attrs.frozen
class Piece:
    instruction_lsb: int
    value_lsb: int
    width: int


@attrs.frozen
class Field:
    name: str
    width: int
    is_signed: bool
    pieces: tuple[Piece, ...]

    def placed(self, value: int) -> int:
        """A signed field also takes its bit pattern."""
        least = -(1 << self.width - 1) if self.is_signed else 0
        if not least <= value < 1 << self.width:
            raise ValueError(f"{self.name} has {self.width} bit(s), which cannot hold {value}")
        if lost := (self.pattern(self.spread(value)) ^ value) % (1 << self.width):
            bit = lost.bit_length() - 1
            raise ValueError(f"{self.name} cannot hold {value}, since its bit {bit} is not encoded")
        return self.spread(value)

    def spread(self, value: int) -> int:
        return sum(_slice(value, p.value_lsb, p.width) << p.instruction_lsb for p in self.pieces)

    @cached_property
    def mask(self) -> int:
        """Its bits of the instruction."""
        return self.spread(-1)

    def pattern(self, bits: int) -> int:
        return sum(_slice(bits, p.instruction_lsb, p.width) << p.value_lsb for p in self.pieces)

    def value(self, bits: int) -> int:
        pattern = self.pattern(bits)
        is_negative = self.is_signed and pattern >> self.width - 1
        return pattern - (1 << self.width) if is_negative else pattern


@attrs.frozen
class Constraint:
    field: Field
    values: tuple[int, ...]
    excludes: bool

    def holds(self, bits: int) -> bool:
        return (self.field.pattern(bits) in self.values) != self.excludes

    def __str__(self) -> str:
        rule = "must not be" if self.excludes else "must be one of"
        return f"{self.field.name} {rule} {', '.join(map(str, self.values))}"


@attrs.frozen
class Form:
    id: str
    mnemonic: str
    owner: Unit = attrs.field(eq=False)
    syntax: str
    length: int
    mask: int
    match: int
    fields: tuple[Field, ...]
    constraints: tuple[Constraint, ...]
    carrier: str | None = None
    """For an operation that is another instruction with some fields fixed: that one's mnemonic."""
    role: Role = Role.INSTRUCTION

    @property
    def alias_of(self) -> str | None:
        original = self.owner.metadata.get("alias_of")
        return original if isinstance(original, str) else None

    def hexadecimal(self, bits: int) -> str:
        return f"0x{bits:0{-(-self.length // 4)}x}"

    def encode(self, values: Mapping[str, int]) -> Instruction:
        """Names are matched whatever their case. Raises `ValueError`."""
        fields = {field.name.lower(): field for field in self.fields}
        bits = self.match
        for name, value in values.items():
            if (field := fields.get(name.lower())) is None:
                known = ", ".join(field.name for field in self.fields) or "none"
                raise ValueError(f"it has no field {name}; its fields are: {known}")
            if (field.placed(value) ^ self.match) & self.mask & field.mask:
                raise ValueError(f"this form fixes bits of {field.name}, which cannot be {value}")
            bits |= field.placed(value)
        instruction = Instruction(self, bits)
        if instruction.breaches:
            raise ValueError(instruction.breaches[0])
        return instruction


@attrs.frozen
class Instruction:
    form: Form
    bits: int

    @property
    def values(self) -> dict[str, int]:
        return {field.name: field.value(self.bits) for field in self.form.fields}

    @property
    def breaches(self) -> list[str]:
        return [str(each) for each in self.form.constraints if not each.holds(self.bits)]

    def __str__(self) -> str:
        """What `:encode` takes."""
        return " ".join([self.form.mnemonic, *(f"{n}={v}" for n, v in self.values.items())])


@attrs.frozen
class Encodings:
    forms: tuple[Form, ...]
    reserved: tuple[Form, ...]
    unreadable: tuple[tuple[Unit, str], ...]
    """The units whose headers cannot be understood, each with the cause."""

    @classmethod
    def of(cls, units: Sequence[Unit]) -> Encodings:
        """Raises `CommandError` for a header that cannot be understood."""
        encodings = cls.readable(units)
        for unit, cause in encodings.unreadable:
            raise CommandError(f"{unit.path}:{unit.line}: cannot read its encoding: {cause}")
        return encodings

    @classmethod
    def readable(cls, units: Sequence[Unit]) -> Encodings:
        forms: list[Form] = []
        unreadable = {}
        for read in (_own_forms, _carried_forms, _reserved_forms):
            for unit in units:
                try:
                    forms += list(read(unit, forms))
                except (KeyError, TypeError, ValueError, AttributeError) as error:
                    cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
                    unreadable[unit.path] = unit, cause
        reserved = [form for form in forms if form.role is Role.RESERVED]
        used = [form for form in forms if form.role is not Role.RESERVED]
        return cls(tuple(used), tuple(reserved), tuple(unreadable.values()))

    def named(self, name: str) -> list[Form]:
        return self._by_name.get(name.lower(), [])

    @cached_property
    def _by_name(self) -> dict[str, list[Form]]:
        forms: dict[str, list[Form]] = {}
        for form in self.forms:
            for name in {form.mnemonic.lower(), form.id.lower()}:
                forms.setdefault(name, []).append(form)
        return forms

    def encode(self, name: str, values: Mapping[str, int]) -> list[Instruction]:
        """In each form of that mnemonic or id that can hold the values, fewest fields first."""
        self.require_some()
        if not (forms := self.named(name)):
            hints = [n.message for n in did_you_mean(name, {form.mnemonic for form in self.forms})]
            raise CommandError("; ".join([f"no instruction is called `{name}`", *hints]))
        encoded, refusals = [], []
        for form in forms:
            try:
                encoded.append(form.encode(values))
            except ValueError as error:
                refusals.append(f"{form.syntax}: {error}")
        if not encoded:
            raise CommandError("\n  ".join([f"cannot encode {forms[0].mnemonic}:", *refusals]))
        # An operation shares the id of the form that carries it, and has fewer fields.
        return sorted(encoded, key=lambda each: (bool(each.form.carrier), len(each.form.fields)))

    def decode(self, bits: int, length: int | None = None) -> Instruction:
        """Of the forms that match, the one that fixes the most bits."""
        self.require_some()
        matching = [
            form
            for form in self.forms
            if bits & form.mask == form.match
            and bits >> form.length == 0
            and length in (None, form.length)
        ]
        if not matching:
            raise CommandError(f"{bits:#x} is no instruction{f' of {length} bits' * bool(length)}")
        return Instruction(max(matching, key=lambda form: form.mask.bit_count()), bits)

    def require_some(self) -> None:
        if not self.forms:
            raise CommandError("no unit of this specification has encodings in its header")


def _own_forms(unit: Unit, _: Sequence[Form]) -> Iterator[Form]:
    for record in unit.catalog:
        if "encoding" not in record:
            continue
        yield (form := _form(unit, record, record["form_id"]))
        for variant in record.get("encoding_variants", ()):
            mask, match = _mask_and_match(variant["encoding"])
            name = str(variant["name"])
            yield attrs.evolve(form, mnemonic=name, mask=mask, match=match, carrier=form.mnemonic)


def _form(unit: Unit, record: Mapping[str, Any], id: object) -> Form:
    fields = {each["name"]: _field(each) for each in record["fields"]}
    return Form(
        str(id),
        str(record["mnemonic"]),
        unit,
        str(record.get("asm", record["mnemonic"])),
        _position(record["length_bits"]),
        *_mask_and_match(record["encoding"]),
        tuple(fields.values()),
        tuple(_constraint(each, fields) for each in record.get("constraints", ())),
    )


def _reserved_forms(unit: Unit, forms: Sequence[Form]) -> Iterator[Form]:
    catalog = unit.metadata.get("catalog_projection", {})
    for record in catalog.get("reservations", ()):
        yield attrs.evolve(_form(unit, record, record["mnemonic"]), role=Role.RESERVED)
    selector = Field("selector", 7, False, (Piece(20, 0, 7),))
    for key, ranges in catalog.get("reserved", {}).items():
        for form in [form for form in forms if form.mnemonic == _RESERVED_SELECTORS.get(key)][:1]:
            values = tuple(value for each in ranges for value in _range(each))
            mask, match = form.mask & ~selector.mask, form.match & ~selector.mask
            rules = (Constraint(selector, values, excludes=False),)
            yield Form(
                *(key, key, unit, key, form.length, mask, match, (selector,), rules),
                carrier=form.mnemonic,
                role=Role.RESERVED,
            )


def _range(written: object) -> range:
    """A number, or the first and last of several."""
    first, last = written if isinstance(written, list) else (written, written)
    return range(_position(int(str(first), 0)), _position(int(str(last), 0)) + 1)


def _carried_forms(unit: Unit, forms: Sequence[Form]) -> Iterator[Form]:
    """A tile operation names the command that starts it, and gives that command's selectors."""
    records = (record for record in unit.catalog if "command_mnemonic" in record)
    carried = [(record["name"], record["command_mnemonic"], record) for record in records]
    if alias_of := unit.metadata.get("alias_of"):
        carried.append((unit.mnemonic, alias_of, {}))
    for name, carrier, record in carried:
        for form in [form for form in forms if form.mnemonic == carrier]:
            fixed = [field for field in form.fields if field.name.lower() in record]
            yield attrs.evolve(
                form,
                mnemonic=str(name),
                owner=unit,
                mask=form.mask | sum(field.mask for field in fixed),
                match=form.match | sum(f.placed(record[f.name.lower()]) for f in fixed),
                fields=tuple(field for field in form.fields if field not in fixed),
                carrier=carrier,
                role=Role.OPERATION if record else Role.SPELLING,
            )


def _mask_and_match(words: Sequence[Mapping[str, Any]]) -> tuple[int, int]:
    """The first word is the least significant."""
    mask = match = low = 0
    for word in sorted(words, key=lambda word: word["index"]):
        mask |= int(word["mask"], 0) << low
        match |= int(word["match"], 0) << low
        low += _position(word["width_bits"])
    return mask, match


def _field(data: Mapping[str, Any]) -> Field:
    keys = ("instruction_lsb", "value_lsb", "width")
    pieces = tuple(Piece(*(_position(piece[key]) for key in keys)) for piece in data["pieces"])
    is_signed = data.get("signedness") == "signed"
    return Field(str(data["name"]), _position(data["width"], least=1), is_signed, pieces)


def _constraint(data: Mapping[str, Any], fields: Mapping[str, Field]) -> Constraint:
    match data["operator"]:
        case "one-of":
            values = tuple(map(index, data["values"]))
            return Constraint(fields[data["field"]], values, excludes=False)
        case "not-equal":
            return Constraint(fields[data["field"]], (index(data["value"]),), excludes=True)
        case other:
            raise ValueError(f"aslkit does not know the constraint {other!r}")


def _position(value: object, least: int = 0) -> int:
    if type(value) is not int or not least <= value <= _LONGEST_INSTRUCTION:
        raise ValueError(f"{value!r} is not a position or a width")
    return value


def _slice(value: int, low: int, width: int) -> int:
    return (value >> low) & ((1 << width) - 1)
