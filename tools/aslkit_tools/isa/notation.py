"""A specification's assembly language: its forms, the names of values, and which are distances.

The forms come from the units' headers, and the rest from `spec/assembler.yaml`.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase

import attrs
import yaml

from aslkit import Source
from aslkit.inspection import did_you_mean
from aslkit_tools.errors import CommandError
from aslkit_tools.isa.encodings import Encodings, Field, Form
from aslkit_tools.project import Specification, SpecificationError, Unit
from aslkit_tools.project.settings_file import Reader, read_versioned

VERSION = 1
NOTATION_FILE = "spec/assembler.yaml"

_VALUE_NAME = re.compile(r"(?!\d+$|0[xbo])\w[\w#.-]*", re.ASCII)
"""What can stand after `=`, and cannot be taken for a number."""

Named = tuple[str, str, int]
"""A field, a name, and the value that it stands for there."""


@attrs.frozen
class Distance:
    """Fields that count `scale` bytes from the instruction's address, moved and rounded down."""

    mnemonics: Sequence[str]
    fields: Sequence[str]
    scale: int
    offset: int
    align: int

    def target(self, address: int, value: int) -> int:
        return (address + self.offset) // self.align * self.align + value * self.scale

    def value(self, address: int, target: int) -> int:
        value, rest = divmod(target - self.target(address, 0), self.scale)
        if rest:
            raise ValueError(f"{target:#x} is not a multiple of {self.scale} bytes away")
        return value


@attrs.frozen
class Notation:
    encodings: Encodings
    values: Mapping[str, Mapping[str, int]]
    """By field, then by name in lower case."""
    names: Mapping[str, Mapping[int, str]]
    """By field, the first name of each value."""
    distances: Sequence[Distance]

    @classmethod
    def of(cls, spec: Specification) -> Notation:
        """Raises `CommandError` or `SpecificationError`."""
        encodings = Encodings.of(spec.units)
        encodings.require_some()
        for form in encodings.forms:
            if form.length % 8 or not form.length:
                raise CommandError(f"{form.owner.path}: {form.mnemonic} is not whole bytes long")
        fields = {field.name for form in encodings.forms for field in form.fields}
        named, distances = _read(spec, fields)
        values: dict[str, dict[str, int]] = {}
        names: dict[str, dict[int, str]] = {}
        for field, name, value in [*named, *_from_domains(spec.units)]:
            if values.setdefault(field, {}).setdefault(name.lower(), value) == value:
                names.setdefault(field, {}).setdefault(value, name)
        return cls(encodings, values, names, distances)

    def distance(self, form: Form, field: Field) -> Distance | None:
        for each in self.distances:
            if field.name in each.fields and any(
                fnmatchcase(form.mnemonic, pattern) for pattern in each.mnemonics
            ):
                return each
        return None

    def forms(self, name: str, words: Collection[str], fields: Collection[str]) -> list[Form]:
        """Those that a line may mean. Raises `ValueError` if there is none.

        A word picks the forms whose syntax has it. A form with exactly these fields comes before
        those that have more.
        """
        if not (forms := self.encodings.named(name)):
            raise unknown("instruction", name, {form.mnemonic for form in self.encodings.forms})
        for word in words:
            if not (forms := [f for f in forms if word.lower() in map(str.lower, self.words(f))]):
                raise ValueError(f"`{word}` picks no form of {name}; an operand is FIELD=VALUE")
        given = {field.lower() for field in fields}
        if not (fitting := [form for form in forms if given <= _field_names(form)]):
            known = " or ".join(dict.fromkeys(_listed(form) for form in forms))
            raise ValueError(f"{name} has the fields {known}")
        own = [form for form in fitting if not form.carrier] or fitting
        return [form for form in own if given == _field_names(form)] or own

    def words(self, form: Form) -> list[str]:
        """Those of its syntax, in capitals, that some other form of its mnemonic lacks."""
        others = [set(_capitals(each)) for each in self.encodings.named(form.mnemonic)]
        return [word for word in _capitals(form) if not all(word in each for each in others)]

    def spelling(self, form: Form) -> str:
        """The plainest way to ask for this form and no other, when all its fields are given."""
        fields = [field.name for field in form.fields]
        for words in ([], *([word] for word in self.words(form))):
            if self.forms(form.mnemonic, words, fields) == [form]:
                return " ".join([form.mnemonic, *words])
        return form.id


def value_names(spec: Specification, field: str) -> dict[int, str]:
    """The first name that `assembler.yaml` gives each value of a field. It reads no encodings."""
    names: dict[int, str] = {}
    for name, value in ((name, value) for of, name, value in _read(spec, None)[0] if of == field):
        names.setdefault(value, name)
    return dict(sorted(names.items()))


def unknown(what: str, name: str, known: Iterable[str]) -> ValueError:
    hints = [note.message for note in did_you_mean(name, known)]
    return ValueError("; ".join([f"no {what} is called `{name}`", *hints]))


def _capitals(form: Form) -> list[str]:
    return re.findall(r"\b[A-Z][A-Z0-9]+\b", form.syntax.partition(" ")[2])


def _field_names(form: Form) -> set[str]:
    return {field.name.lower() for field in form.fields}


def _listed(form: Form) -> str:
    return f"({', '.join(field.name for field in form.fields)})"


def _from_domains(units: Sequence[Unit]) -> Iterator[Named]:
    """A contract ties a field to a domain, which some header lists the values of."""
    domains: dict[str, list[tuple[str, int]]] = {}
    ties: dict[str, str] = {}
    for unit in units:
        try:
            for domain in unit.metadata.get("field_domains", ()):
                assigned = domain["assigned"]
                domains[domain["id"]] = [(str(it["meaning"]), int(it["value"])) for it in assigned]
            for field, tie in unit.metadata.get("contract", {}).get("field_contracts", {}).items():
                ties[field] = str(tie.get("ref"))
        except (KeyError, TypeError, ValueError, AttributeError):
            raise CommandError(f"{unit.path}:{unit.line}: cannot read its field domains") from None
    for field, domain in ties.items():
        for name, value in domains.get(domain, ()):
            if _VALUE_NAME.fullmatch(name):
                yield field, name, value


def _read(spec: Specification, fields: set[str] | None) -> tuple[list[Named], list[Distance]]:
    if is_own := spec.tree.exists(NOTATION_FILE):
        source = Source(NOTATION_FILE, spec.tree.text(NOTATION_FILE))
    elif spec.layout.notation_file:
        source = Source.read(spec.layout.notation_file)
    else:
        return [], []
    reader, root = read_versioned(source, "the assembler's description", VERSION)
    keys = reader.mapping(root, "the assembler's description", ("version", "names", "relative"))
    # The layout's file serves many releases, each of which may lack some of its fields.
    known = fields if is_own else None
    named = [it for node in reader.sequence(keys, "names") for it in _named(reader, node, known)]
    distances = [_distance(reader, node, known) for node in reader.sequence(keys, "relative")]
    if reader.problems:
        raise SpecificationError(reader.problems)
    return named, distances


def _named(reader: Reader, node: yaml.Node, known: set[str] | None) -> Iterator[Named]:
    keys = reader.mapping(node, "an entry of `names`", ("fields", "first", "values"))
    fields = _fields(reader, node, keys, known)
    for value, item in enumerate(reader.sequence(keys, "values"), _number(reader, keys, "first")):
        name = str(item.value)
        if _VALUE_NAME.fullmatch(name):
            yield from ((field, name, value) for field in fields)
        elif name != "~":
            reader.complain(item, "expected a name, or `~` for a value that has none")


def _distance(reader: Reader, node: yaml.Node, known: set[str] | None) -> Distance:
    allowed = ("mnemonics", "fields", "scale", "offset", "align")
    keys = reader.mapping(node, "an entry of `relative`", allowed)
    return Distance(
        [str(item.value) for item in reader.sequence(keys, "mnemonics")] or ["*"],
        _fields(reader, node, keys, known),
        _number(reader, keys, "scale", least=1),
        _number(reader, keys, "offset"),
        _number(reader, keys, "align", least=1),
    )


def _fields(
    reader: Reader, node: yaml.Node, keys: dict[str, yaml.Node], known: set[str] | None
) -> list[str]:
    items = reader.sequence(keys, "fields")
    if keys and not items:
        reader.complain(node, "this needs `fields`")
    for item in items:
        if known is not None and (name := str(item.value)) not in known:
            reader.complain(item, f"no form has a field `{name}`", *did_you_mean(name, known))
    return [str(item.value) for item in items]


def _number(reader: Reader, keys: dict[str, yaml.Node], key: str, least: int = 0) -> int:
    text = reader.string(keys, key) or str(least)
    if not re.fullmatch(r"0x[0-9a-fA-F]{1,16}|0|[1-9][0-9]{0,19}", text) or int(text, 0) < least:
        reader.complain(keys[key], f"`{key}` must be a whole number, {least} or more")
        return least
    return int(text, 0)
