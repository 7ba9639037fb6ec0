"""`machine.yaml`: how to run a program on a specification, as templates of ASL."""

from __future__ import annotations

import posixpath
import re
import string
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property

import attrs
import yaml

from aslkit import Source
from aslkit.inspection import Location, Note
from aslkit_tools.errors import CommandError
from aslkit_tools.isa.notation import NOTATION_FILE, value_names
from aslkit_tools.project import Specification, SpecificationError
from aslkit_tools.project.settings_file import Reader, read_versioned
from aslkit_tools.shipped import PREFIX

VERSION = 1
MACHINE_FILE = "spec/machine.yaml"

_WHAT = "the description of the machine"
_PLACEHOLDERS = {
    "reset": (),
    "step": (),
    "pc": (),
    "set_pc": ("address",),
    "instruction": (),
    "length": (),
    "read_byte": ("address",),
    "write_byte": ("address", "value"),
    "mode": (),
    "host": (),
    "call": ("address",),
}
_OPTIONAL = ("mode", "host", "call")
_KEYS = (
    *("version", "sources", "patches", "notes", "bits", "elf_machine", "elf_note", "gdb"),
    *_PLACEHOLDERS,
    *("registers", "symbols", "stop", "signature", "before", "effects", "refusal"),
    *("stimuli", "if_declared"),
)

_Fields = dict[str, yaml.Node]


@attrs.frozen
class Template:
    text: str
    location: Location

    def fill(self, **values: object) -> str:
        return string.Template(self.text).substitute(values)


@attrs.frozen
class RegisterFile:
    name: str
    names: Mapping[int, str]
    """By index."""
    read: Template
    write: Template | None
    gdb_feature: str | None


@attrs.frozen
class Stimuli:
    frame: Source | None = None
    without: tuple[str, ...] = ()
    sequences: tuple[Template, ...] = ()


@attrs.frozen(slots=False)
class Description:
    """Plain data, which `docs/sim.md` explains key by key."""

    path: str
    sources: tuple[Source, ...]
    patches: tuple[Source, ...]
    notes: tuple[str, ...]
    bits: int
    elf_machine: int | None
    elf_note: str | None
    gdb: str | None
    templates: Mapping[str, Template]
    registers: tuple[RegisterFile, ...]
    symbols: Mapping[str, Template]
    stop: str | None
    signature: Mapping[str, str]
    before: Mapping[str, Template]
    effects: Mapping[str, Template]
    refusal: Template | None
    """A subprogram's name."""
    stimuli: Stimuli

    @cached_property
    def places(self) -> dict[str, tuple[int, int]]:
        """The file and the index of each register, by its name and by the likes of `x5`."""
        numbered, named = {}, {}
        for number, file in enumerate(self.registers):
            for index, name in file.names.items():
                numbered[f"{file.name}{index}"] = named[name] = number, index
        return numbered | named


def has_machine(spec: Specification) -> bool:
    return spec.tree.exists(MACHINE_FILE) or spec.layout.machine_file is not None


def describe(spec: Specification, model: Sequence[Source] = ()) -> Description:
    """`model` decides `if_declared`. Raises `CommandError` if there is no description."""
    if spec.tree.exists(MACHINE_FILE):

        def own(name: str) -> Source | None:
            path = posixpath.normpath(posixpath.join(posixpath.dirname(MACHINE_FILE), name))
            is_inside = not path.startswith(("/", "../")) and spec.tree.exists(path)
            return Source(path, spec.tree.text(path)) if is_inside else None

        return _parse(Source(MACHINE_FILE, spec.tree.text(MACHINE_FILE)), own, spec, model)
    if file := spec.layout.machine_file:

        def shipped(name: str) -> Source:
            return Source.read(file.with_name(name), f"{PREFIX}{spec.layout.name}/{name}")

        return _parse(shipped(file.name), shipped, spec, model)
    raise CommandError(
        f"{spec.root} has no {MACHINE_FILE} to say how it runs a program; "
        "try --spec aslkit:riscv, or start one with `aslkit init --machine DIR`"
    )


def _parse(
    source: Source,
    beside: Callable[[str], Source | None],
    spec: Specification,
    model: Sequence[Source],
) -> Description:
    reader, root = read_versioned(source, _WHAT, VERSION)
    fields = reader.mapping(root, _WHAT, _KEYS)
    for name, node in _pairs(reader, fields, "if_declared"):
        changes = reader.mapping(node, f"`{name}`", _KEYS)
        if any(name in it.text and re.search(rf"func\s+{name}\b", it.text) for it in model):
            fields |= changes
    for key in (*_PLACEHOLDERS, "registers"):
        if key not in fields and key not in _OPTIONAL:
            reader.complain(root, f"{_WHAT} needs `{key}`")

    def file(node: yaml.Node) -> Source | None:
        if (found := beside(str(node.value))) is None:
            reader.complain(node, f"there is no such file beside {source.name}")
        return found

    def files(key: str) -> tuple[Source, ...]:
        return tuple(filter(None, map(file, reader.sequence(fields, key))))

    def by_name(key: str, *placeholders: str) -> dict[str, Template]:
        return {n: _template(reader, it, placeholders) for n, it in _pairs(reader, fields, key)}

    bits = _number(reader, fields["bits"]) if "bits" in fields else 64
    if bits not in range(8, 65, 8):
        reader.complain(fields["bits"], "`bits` must be a multiple of 8, up to 64")
    description = Description(
        source.name,
        files("sources"),
        files("patches"),
        tuple([str(node.value).strip() for node in reader.sequence(fields, "notes")]),
        bits,
        _number(reader, fields["elf_machine"]) if "elf_machine" in fields else None,
        reader.string(fields, "elf_note"),
        reader.string(fields, "gdb"),
        {k: _template(reader, fields[k], it) for k, it in _PLACEHOLDERS.items() if k in fields},
        tuple([_register_file(reader, spec, *it) for it in _pairs(reader, fields, "registers")]),
        by_name("symbols", "address"),
        reader.string(fields, "stop"),
        _signature(reader, fields.get("signature")),
        by_name("before"),
        by_name("effects"),
        _template(reader, fields["refusal"], ()) if "refusal" in fields else None,
        _stimuli(reader, fields["stimuli"], file) if "stimuli" in fields else Stimuli(),
    )
    if reader.problems:
        raise SpecificationError(reader.problems)
    return description


def _register_file(reader: Reader, spec: Specification, name: str, node: yaml.Node) -> RegisterFile:
    fields = reader.mapping(node, "a file of registers", ("names", "read", "write", "gdb"))
    listed, names = fields.get("names"), {}
    if isinstance(listed, yaml.MappingNode):
        names = {_number(reader, key): reader.word(it, "a register") for key, it in listed.value}
    elif isinstance(listed, yaml.SequenceNode):
        names = dict(enumerate(reader.word(it, "a register") for it in listed.value))
    elif listed is not None:
        names = value_names(spec, listed.value)
    if not names or "read" not in fields:
        kinds = f"a list, a mapping by index, or a field that {NOTATION_FILE} has names for"
        reader.complain(node, f"`{name}` needs `read`, and `names`: {kinds}")
        raise SpecificationError(reader.problems)
    read = _template(reader, fields["read"], ["index"])
    write = _template(reader, fields["write"], ["index", "value"]) if "write" in fields else None
    return RegisterFile(name, names, read, write, reader.string(fields, "gdb"))


def _signature(reader: Reader, node: yaml.Node | None) -> dict[str, str]:
    if node is None:
        return {}
    fields = reader.mapping(node, "`signature`", ("begin", "end", "size"))
    if "begin" not in fields or len(fields) != 2:
        reader.complain(node, "`signature` needs `begin`, and either `end` or `size`")
    return {key: reader.string(fields, key) or "" for key in fields}


def _stimuli(
    reader: Reader, node: yaml.Node, file: Callable[[yaml.Node], Source | None]
) -> Stimuli:
    fields = reader.mapping(node, "`stimuli`", ("frame", "without", "sequences"))
    return Stimuli(
        file(fields["frame"]) if "frame" in fields else None,
        tuple([str(it.value) for it in reader.sequence(fields, "without")]),
        tuple([_template(reader, it, ()) for it in reader.sequence(fields, "sequences")]),
    )


def _template(reader: Reader, node: yaml.Node, placeholders: Collection[str]) -> Template:
    text = node.value.strip() if isinstance(node, yaml.ScalarNode) else ""
    template = string.Template(text)
    if not text:
        reader.complain(node, "expected some ASL")
    elif not template.is_valid() or not set(template.get_identifiers()) <= set(placeholders):
        known = ", ".join(f"${name}" for name in placeholders) or "none"
        reader.complain(node, "this has an unknown placeholder", Note(f"it may have {known}"))
    is_block = getattr(node, "style", None) in ("|", ">")
    return Template(text, Location(reader.source.name, reader.locate(node).line + is_block))


def _pairs(reader: Reader, fields: _Fields, key: str) -> list[tuple[str, yaml.Node]]:
    node = fields.get(key)
    if isinstance(node, yaml.MappingNode):
        return [(reader.word(name, f"an entry of `{key}`"), value) for name, value in node.value]
    if node is not None:
        reader.complain(node, f"`{key}` must be a mapping")
    return []


def _number(reader: Reader, node: yaml.Node) -> int:
    if re.fullmatch(r"0x[0-9a-fA-F]{1,8}|0|[1-9][0-9]{0,8}", str(node.value)):
        return int(node.value, 0)
    reader.complain(node, "expected a whole number")
    return 64
