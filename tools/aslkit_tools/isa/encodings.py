"""Instruction encodings, as `PTO-INSTRUCTION` headers give them in `catalog_records`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import attrs

from aslkit.diagnostics import did_you_mean
from aslkit_tools.errors import CommandError
from aslkit_tools.project import Unit

_LONGEST_INSTRUCTION = 4096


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
        return sum(_slice(value, p.value_lsb, p.width) << p.instruction_lsb for p in self.pieces)

    @property
    def mask(self) -> int:
        """Its bits of the instruction."""
        return self.placed((1 << self.width) - 1)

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
    unit: str
    syntax: str
    length: int
    mask: int
    match: int
    fields: tuple[Field, ...]
    constraints: tuple[Constraint, ...]
    carrier: str | None = None
    """For an operation that is another instruction with some fields fixed: that one's mnemonic."""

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

    @classmethod
    def of(cls, units: Sequence[Unit]) -> Encodings:
        """Raises `CommandError` for a header that cannot be understood."""
        forms: list[Form] = []
        for read in (_own_forms, _carried_forms):
            for unit in units:
                try:
                    forms += list(read(unit, forms))
                except (KeyError, TypeError, ValueError, AttributeError) as error:
                    cause = f"{error} is missing" if isinstance(error, KeyError) else error
                    message = f"{unit.path}:{unit.line}: cannot read its encoding: {cause}"
                    raise CommandError(message) from None
        return cls(tuple(forms))

    def named(self, name: str) -> list[Form]:
        return [f for f in self.forms if name.lower() in (f.mnemonic.lower(), f.id.lower())]

    def encode(self, name: str, values: Mapping[str, int]) -> list[Instruction]:
        """In each form of that mnemonic or id that can hold the values, fewest fields first."""
        self._require_some()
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
        self._require_some()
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

    def _require_some(self) -> None:
        if not self.forms:
            raise CommandError("no unit of this specification has encodings in its header")


def _own_forms(unit: Unit, _: Sequence[Form]) -> Iterator[Form]:
    for record in unit.metadata.get("catalog_records", ()):
        if "encoding" not in record:
            continue
        fields = {each["name"]: _field(each) for each in record["fields"]}
        form = Form(
            str(record["form_id"]),
            str(record["mnemonic"]),
            unit.id,
            str(record.get("asm", record["mnemonic"])),
            _position(record["length_bits"]),
            *_mask_and_match(record["encoding"]),
            tuple(fields.values()),
            tuple(_constraint(each, fields) for each in record.get("constraints", ())),
        )
        yield form
        for variant in record.get("encoding_variants", ()):
            mask, match = _mask_and_match(variant["encoding"])
            name = str(variant["name"])
            yield attrs.evolve(form, mnemonic=name, mask=mask, match=match, carrier=form.mnemonic)


def _carried_forms(unit: Unit, forms: Sequence[Form]) -> Iterator[Form]:
    """A tile operation names the command that starts it, and gives that command's selectors."""
    records = unit.metadata.get("catalog_records", ())
    carried = [(r["name"], r["command_mnemonic"], r) for r in records if "command_mnemonic" in r]
    if alias_of := unit.metadata.get("alias_of"):
        carried.append((unit.mnemonic, alias_of, {}))
    for name, carrier, record in carried:
        for form in [form for form in forms if form.mnemonic == carrier]:
            fixed = [field for field in form.fields if field.name.lower() in record]
            yield attrs.evolve(
                form,
                mnemonic=str(name),
                unit=unit.id,
                mask=form.mask | sum(field.mask for field in fixed),
                match=form.match | sum(f.placed(record[f.name.lower()]) for f in fixed),
                fields=tuple(field for field in form.fields if field not in fixed),
                carrier=carrier,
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
            return Constraint(fields[data["field"]], tuple(data["values"]), excludes=False)
        case "not-equal":
            return Constraint(fields[data["field"]], (data["value"],), excludes=True)
        case other:
            raise ValueError(f"aslkit does not know the constraint {other!r}")


def _position(value: object, least: int = 0) -> int:
    if type(value) is not int or not least <= value <= _LONGEST_INSTRUCTION:
        raise ValueError(f"{value!r} is not a position or a width")
    return value


def _slice(value: int, low: int, width: int) -> int:
    return (value >> low) & ((1 << width) - 1)
