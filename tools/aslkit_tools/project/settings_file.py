"""Reads `aslkit.yaml`.

It works on YAML's nodes, not its values: they know their lines, and `release: 1.10` stays text.
"""

from __future__ import annotations

from collections.abc import Collection

import attrs
import yaml

from aslkit import Diagnostic, Source
from aslkit.inspection import Location, Note, did_you_mean
from aslkit_tools.project.problems import (
    BYTE_ORDER_MARK,
    ProblemCode,
    SpecificationError,
    is_legible,
)
from aslkit_tools.project.settings import (
    GRADES,
    LIBRARIES,
    VERSION,
    Settings,
    UndefinedWaiver,
    Waiver,
)

_KEYS = (
    "version",
    "name",
    "release",
    "waivers",
    "include",
    "explain",
    "required_grade",
    "allow_undefined",
)


def parse_settings(name: str, text: str) -> Settings:
    reader, root = read_versioned(Source(name, text), "the settings", VERSION)
    fields = reader.mapping(root, "the settings", _KEYS)
    waivers = [_waiver(reader, node) for node in reader.sequence(fields, "waivers")]
    explained = (reader.word(node, "a global") for node in reader.sequence(fields, "explain"))
    grade = fields.get("required_grade")
    settings = Settings(
        path=name,
        name=reader.string(fields, "name"),
        release=reader.string(fields, "release"),
        waivers=tuple(waivers),
        include=tuple(
            reader.word(n, "a library", LIBRARIES) for n in reader.sequence(fields, "include")
        ),
        explain=tuple(explained) if "explain" in fields else None,
        required_grade=reader.word(grade, "a grade", GRADES) if grade else None,
        allow_undefined=tuple(
            _undefined_waiver(reader, n) for n in reader.sequence(fields, "allow_undefined")
        ),
    )
    if reader.problems:
        raise SpecificationError(reader.problems)
    return settings


def read_versioned(source: Source, what: str, version: int) -> tuple[Reader, yaml.Node | None]:
    """The version comes first, since a newer file's keys would all be reported as unknown."""
    reader = Reader(Source(source.name, source.text.lstrip(BYTE_ORDER_MARK)))
    if not is_legible(source.name, reader.source.text, reader.problems):
        raise SpecificationError(reader.problems)
    root = reader.document()
    pairs = root.value if isinstance(root, yaml.MappingNode) else ()
    node = next((value for key, value in pairs if key.value == "version"), None)
    if node is not None and node.value == str(version):
        return reader, root
    if node is None:
        reader.complain(root, f"{what} must be a mapping that has `version: {version}`")
    elif isinstance(node.value, str) and node.value.isdecimal() and float(node.value) > version:
        message = f"this file is version {node.value}; this aslkit reads version {version}"
        reader.complain(node, message, Note("upgrade aslkit to use this specification"))
    else:
        reader.complain(node, f"`version` must be {version}")
    raise SpecificationError(reader.problems)


def _waiver(reader: Reader, node: yaml.Node) -> Waiver:
    fields = reader.mapping(node, "a waiver", ("code", "id", "path", "reason"))
    code, reason = reader.string(fields, "code"), reader.string(fields, "reason")
    for key, value in (("code", code), ("reason", reason)):
        if value is None and isinstance(node, yaml.MappingNode):
            reader.complain(node, f"a waiver needs a `{key}`")
    identity, path = reader.string(fields, "id"), reader.string(fields, "path")
    return Waiver(code or "", identity, path, reason or "", reader.locate(node))


def _undefined_waiver(reader: Reader, node: yaml.Node) -> UndefinedWaiver:
    fields = reader.mapping(node, "an entry of `allow_undefined`", ("function", "origin", "reason"))
    function, origin, reason = (reader.string(fields, k) for k in ("function", "origin", "reason"))
    if isinstance(node, yaml.MappingNode) and not (reason and (function or origin)):
        reader.complain(node, "this needs a `reason`, and a `function` or an `origin`")
    return UndefinedWaiver(function, origin, reason or "")


@attrs.define
class Reader:
    """Collects every problem, so that one run reports them all."""

    source: Source
    problems: list[Diagnostic] = attrs.Factory(list)

    def document(self) -> yaml.Node | None:
        try:
            root: yaml.Node | None = yaml.compose(self.source.text, yaml.SafeLoader)
        except yaml.MarkedYAMLError as error:
            offset = error.problem_mark.index if error.problem_mark else 0
            reason = ", ".join(filter(None, (error.context, error.problem)))
        except yaml.reader.ReaderError as error:
            offset, reason = error.position, error.reason
        except RecursionError:
            offset, reason = 0, "it is nested too deeply"
        else:
            return root
        location = self.source.locate(offset, offset + 1)
        raise SpecificationError.of(
            ProblemCode.BAD_SETTINGS, f"this is not YAML: {reason}", location
        )

    def mapping(
        self, node: yaml.Node | None, what: str, keys: Collection[str]
    ) -> dict[str, yaml.Node]:
        if not isinstance(node, yaml.MappingNode):
            self.complain(node, f"{what} must be a mapping with the keys {', '.join(keys)}")
            return {}
        fields: dict[str, yaml.Node] = {}
        for key, value in node.value:
            name = key.value if isinstance(key, yaml.ScalarNode) else "?"
            if name not in keys:
                hint = did_you_mean(name, keys) or (Note(f"the keys are {', '.join(keys)}"),)
                self.complain(key, f"`{name}` is not a key of {what}", *hint)
            elif name in fields:
                self.complain(key, f"`{name}` is given twice")
            else:
                fields[name] = value
        return fields

    def sequence(self, fields: dict[str, yaml.Node], key: str) -> list[yaml.Node]:
        node = fields.get(key)
        if isinstance(node, yaml.SequenceNode):
            return list(node.value)
        if not _is_null(node):
            self.complain(node, f"`{key}` must be a list")
        return []

    def string(self, fields: dict[str, yaml.Node], key: str) -> str | None:
        node = fields.get(key)
        if _is_null(node):
            return None
        if isinstance(node, yaml.ScalarNode):
            return str(node.value).strip() or None
        self.complain(node, f"`{key}` must be text")
        return None

    def word(self, node: yaml.Node, what: str, choices: Collection[str] = ()) -> str:
        word = str(node.value) if isinstance(node, yaml.ScalarNode) else ""
        if not word.isidentifier() or (choices and word not in choices):
            notes = [Note(f"the choices are {', '.join(choices)}")] if choices else []
            self.complain(node, f"expected the name of {what}", *notes)
        return word

    def locate(self, node: yaml.Node | None) -> Location:
        if node is None:
            return Location(self.source.name, 1)
        return self.source.locate(node.start_mark.index, node.end_mark.index)

    def complain(self, node: yaml.Node | None, message: str, *notes: Note) -> None:
        self.problems.append(
            Diagnostic(ProblemCode.BAD_SETTINGS, message, self.locate(node), notes)
        )


def _is_null(node: yaml.Node | None) -> bool:
    return node is None or node.tag.endswith(":null")
