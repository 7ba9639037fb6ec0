"""`tiles.yaml`: where a specification keeps its tiles, as templates of ASL."""

from __future__ import annotations

import string
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import attrs
import numpy as np
import yaml

from aslkit import AslError, DynamicError, Source
from aslkit.inspection import Location, Note
from aslkit_tools.errors import TileError
from aslkit_tools.numerics.formats import FORMATS, NumberFormat
from aslkit_tools.project import Specification, SpecificationError
from aslkit_tools.project.settings_file import Reader, read_versioned

VERSION = 1
TILES_FILE = "spec/tiles.yaml"

_OF_A_TILE = ("tile",)
_OF_AN_ELEMENT = ("tile", "row", "column")
_OF_AN_ALLOCATION = ("tile", "data_type", "layout", "rows", "columns")
_PLACEHOLDERS = {
    "count": (),
    "allocated": _OF_A_TILE,
    "data_type": _OF_A_TILE,
    "layout": _OF_A_TILE,
    "shape": _OF_A_TILE,
    "valid_shape": _OF_A_TILE,
    "defined": _OF_AN_ELEMENT,
    "code": _OF_AN_ELEMENT,
    "write": (*_OF_AN_ELEMENT, "data_type", "code"),
    "undefine": _OF_AN_ELEMENT,
    "prepare": (),
    "faulted": (),
    "fault": (),
}
_OPTIONAL = ("write", "undefine", "prepare", "faulted", "fault", "allocate")


@attrs.frozen
class Template:
    key: str
    text: str
    location: Location

    def fill(self, **values: object) -> str:
        return string.Template(self.text).substitute(values)


@attrs.frozen(eq=False)
class Description:
    spec: Specification = attrs.field(repr=False)
    path: str
    templates: Mapping[str, Template]
    data_types: Mapping[str, NumberFormat]
    """By the model's label."""
    allocators: Mapping[str, Template]
    """By the model's label for a layout. The first is the default."""

    def template(self, key: str) -> Template:
        if key not in self.templates:
            raise TileError(f"{self.path} has no `{key}`, which this needs")
        return self.templates[key]

    def data_type_named(self, name: str) -> str:
        return label_named(name, self.data_types, "data type")

    def data_type_of(self, dtype: np.dtype[Any]) -> str:
        for label, format_ in self.data_types.items():
            if format_.dtype is not None and format_.dtype == dtype.newbyteorder("="):
                return label
        raise TileError(f"no data type of this model is NumPy's {dtype}: name one")

    def layout_named(self, name: str | None) -> str:
        if not self.allocators:
            raise TileError(f"{self.path} has no `allocate`, which this needs")
        if name is None:
            return next(iter(self.allocators))
        return label_named(name, self.allocators, "layout")


def describe(spec: Specification) -> Description | None:
    """None if the specification has no tiles that we know of. Raises `TileError` for a bad file."""
    try:
        if spec.tree.exists(TILES_FILE):
            return _parse(spec, Source(TILES_FILE, spec.tree.text(TILES_FILE)))
        if spec.layout.tiles_file:
            return _parse(spec, Source.read(spec.layout.tiles_file))
    except SpecificationError as error:
        raise TileError(str(error)) from None
    return None


def short(label: str) -> str:
    """`TileLayout_CUBE_M16` is `CUBE_M16` to people."""
    return label.partition("_")[2] or label


def label_named(name: str, labels: Collection[str], what: str) -> str:
    for label in labels:
        if str(name).lower() in (label.lower(), short(label).lower()):
            return label
    raise TileError(f"`{name}` is not a {what}; the choices are {', '.join(map(short, labels))}")


@contextmanager
def blaming(action: str, *templates: Template) -> Iterator[None]:
    """ASL that fails is the model's refusal. ASL that does not check is the templates' fault."""
    try:
        yield
    except AslError as error:
        cause = error.diagnostics[0]
        if isinstance(error, DynamicError):
            where = f"\n  {cause.location}: {cause.location.text.strip()}" if cause.location else ""
            raise TileError(f"cannot {action}: {cause.message}{where}") from error
        keys = " or ".join(f"`{template.key}`" for template in templates)
        message = f"{templates[0].location}: {keys} does not fit this model: {cause.message}"
        raise TileError(message) from error


def _parse(spec: Specification, source: Source) -> Description:
    reader, root = read_versioned(source, "the description of tiles", VERSION)
    keys = ("version", *_PLACEHOLDERS, "data_types", "allocate")
    fields = reader.mapping(root, "the description of tiles", keys)
    for key in keys:
        if key not in fields and key not in _OPTIONAL:
            reader.complain(root, f"the description of tiles needs `{key}`")
    if ("faulted" in fields) != ("fault" in fields):
        reader.complain(root, "`faulted` and `fault` go together")
    templates = {
        key: _template(reader, key, fields[key], placeholders)
        for key, placeholders in _PLACEHOLDERS.items()
        if key in fields
    }
    formats = {
        label: reader.word(node, "a number format", FORMATS)
        for label, node in _by_label(reader, fields, "data_types")
    }
    allocators = {
        label: _template(reader, "allocate", node, _OF_AN_ALLOCATION)
        for label, node in _by_label(reader, fields, "allocate")
    }
    if reader.problems:
        raise SpecificationError(reader.problems)
    data_types = {label: FORMATS[name] for label, name in formats.items()}
    return Description(spec, source.name, templates, data_types, allocators)


def _template(reader: Reader, key: str, node: yaml.Node, placeholders: Collection[str]) -> Template:
    text = reader.string({key: node}, key) or ""
    template = string.Template(text)
    if not text:
        reader.complain(node, f"`{key}` needs some ASL")
    elif not template.is_valid() or not set(template.get_identifiers()) <= set(placeholders):
        known = ", ".join(f"${name}" for name in placeholders) or "none"
        reader.complain(node, f"`{key}` has an unknown placeholder", Note(f"it may have {known}"))
    return Template(key, text, reader.locate(node))


def _by_label(
    reader: Reader, fields: Mapping[str, yaml.Node], key: str
) -> list[tuple[str, yaml.Node]]:
    node = fields.get(key)
    if isinstance(node, yaml.MappingNode):
        return [(reader.word(label, "a label"), value) for label, value in node.value]
    if node is not None:
        reader.complain(node, f"`{key}` must be a mapping from the model's labels")
    return []
