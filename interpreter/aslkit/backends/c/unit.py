"""One C source file, and the description with which its library is loaded and served."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, NamedTuple

import attrs

from aslkit.backends.c import layout
from aslkit.fault import Span
from aslkit.ir.nodes import Global
from aslkit.ir.types import REAL, Record, Type


class Slot(NamedTuple):
    """An address that the loader supplies: of a `global`, a `function`, or a function's `hits`."""

    kind: str
    name: str
    detail: Any = None
    """A global's type, or how many hits there are."""


class Hole(NamedTuple):
    """Stands for an operand among a request's data."""

    position: int


class Site(NamedTuple):
    """A place from which code calls a function, or makes a request."""

    symbol: str
    span: Span
    service: str = ""
    data: tuple[Any, ...] = ()
    operands: tuple[Type, ...] = ()
    result: Type | None = None


@attrs.define
class Unit:
    is_whole: bool = False
    """It holds a whole program, so nothing else touches the globals while it runs."""
    slots: dict[Slot, int] = attrs.Factory(dict)
    sites: list[Site] = attrs.Factory(list)
    _declarations: list[str] = attrs.Factory(list)
    _definitions: list[str] = attrs.Factory(list)
    _quick_definitions: list[str] = attrs.Factory(list)
    _entering: list[str] = attrs.Factory(list)
    _leaving: list[str] = attrs.Factory(list)
    _structs: dict[Hashable, str] = attrs.Factory(dict)
    _constants: dict[str, int] = attrs.Factory(dict)
    _patterns: dict[str, int] = attrs.Factory(dict)
    _names: dict[Hashable, str] = attrs.Factory(dict)

    def source(self, exports: list[str]) -> str:
        opening = [f"constants[{n}] = {made};" for made, n in self._constants.items()]
        opening += [f'patterns[{n}] = asl_pattern("{text}");' for text, n in self._patterns.items()]
        closing = [f"for (int n = 0; n < {len(self._constants)}; n++) drop(constants + n);"]
        return "\n".join(
            [
                '#define COLD __attribute__((cold))\n#include "asl.h"',
                "static Machine *machine;",
                f"static char sites[{len(self.sites) + 1}];",
                f"static void *slots[{len(self.slots) + 1}];",
                f"static Word constants[{len(self._constants) + 1}];",
                f"static const char *patterns[{len(self._patterns) + 1}];",
                *self._declarations,
                *self._definitions,
                _procedure("open_library(Machine *given)", ["machine = given;", *opening]),
                _procedure("close_library(void)", closing),
                _procedure("enter(void)", self._entering),
                _procedure("leave(void)", self._leaving),
                '\n#include "quick.h"',
                *self._quick_definitions,
                f"\nstatic void *const exports[] = {{{', '.join(exports)}}};",
                "const Library library = {",
                "    slots, exports, sites, open_library, close_library, enter, leave\n};\n",
            ]
        )

    def define(self, header: str, body: list[str], *, is_quick: bool = False) -> None:
        self._declarations.append(f"{header};")
        definitions = self._quick_definitions if is_quick else self._definitions
        definitions.append("\n".join([f"\n{header} {{", *body, "}"]))

    def name(self, stem: str, key: Hashable) -> tuple[str, bool]:
        """A name of its own for what `key` describes, and whether it is new."""
        is_new = (stem, key) not in self._names
        return self._names.setdefault((stem, key), f"{stem}_{len(self._names)}"), is_new

    def slot(self, slot: Slot) -> str:
        return f"slots[{self.slots.setdefault(slot, len(self.slots))}]"

    def variable(self, node: Global) -> str:
        c_type = self.c_type(node.type)
        stored = f"(*({c_type} *){self.slot(Slot('global', node.name, node.type))})"
        if not self.is_whole:
            return stored
        name, is_new = self.name(f"g_{node.name}", None)
        if is_new:
            self._declarations.append(f"static {c_type} {name};")
            self._entering.append(f"{name} = {stored};")
            self._leaving.append(f"{stored} = {name};")
        return name

    def pages(self, node: Global) -> str:
        name, is_new = self.name(f"pages_{node.name}", None)
        if is_new:
            self._declarations.append(f"static Pages {name};")
            self._entering.append(f"forget_pages(&{name});")
        return name

    def site(self, site: Site) -> str:
        if site not in self.sites[-1:]:
            self.sites.append(site)
        return f"sites + {len(self.sites) - 1}"

    def pattern(self, type_: Type) -> str:
        """The two arguments that describe an array's elements to the run-time."""
        text = layout.pattern(type_)
        return f"{len(text)}, patterns[{self._patterns.setdefault(text, len(self._patterns))}]"

    def integer(self, value: int) -> str:
        """As a `Word`."""
        if layout.SMALL.low <= value <= layout.SMALL.high:
            return f"{value * 2 % (1 << 64):#x}ull"
        magnitude = abs(value).to_bytes((value.bit_length() + 7) // 8, "little")
        return self._constant(f"asl_of_bytes({quoted(magnitude)}, {int(value < 0)})")

    def string(self, text: str) -> str:
        return self._constant(f"asl_string({quoted(text.encode('utf-8', 'surrogatepass'))})")

    def labels(self, labels: tuple[str, ...]) -> str:
        """An array of their texts."""
        name, is_new = self.name("labels", labels)
        if is_new:
            addresses = ", ".join(f"&{self.string(label)}" for label in labels)
            self._declarations.append(f"static const Word *const {name}[] = {{{addresses}}};")
        return name

    def c_type(self, type_: Type) -> str:
        if not isinstance(type_, Record):
            bits = layout.width(type_)
            return f"u{bits}" if bits else "Real" if type_ == REAL else "Word"
        key = layout.representation(type_)
        if key not in self._structs:
            self._define_struct(key, type_)
        return self._structs[key]

    def counting(self, action: str, type_: Type, place: str) -> str:
        """A statement that does `retain`, `drop` or `forget` to each `Word` in a value."""
        name = self.c_type(type_)
        if name != "Word":
            return f"{action}_{name}(&{place});"
        return {"retain": "retain({});", "drop": "drop(&{});", "forget": "{} = 0;"}[action].format(
            place
        )

    def _define_struct(self, key: Hashable, record: Record) -> None:
        members = [f"{self.c_type(field)} f{n};" for n, field in enumerate(record.fields)]
        name = self._structs[key] = f"Record{len(self._structs)}"
        self._declarations.append(
            f"typedef struct {{ {' '.join(members) or 'u64 unused;'} }} {name};"
        )
        counted = [(n, field) for n, field in enumerate(record.fields) if layout.is_counted(field)]
        for action in ("retain", "drop", "forget") if counted else ():
            steps = " ".join(self.counting(action, field, f"value->f{n}") for n, field in counted)
            qualifier = "const " if action == "retain" else ""
            header = f"static inline void {action}_{name}({qualifier}{name} *value)"
            self._declarations.append(f"{header} {{ {steps} }}")

    def _constant(self, made: str) -> str:
        return f"constants[{self._constants.setdefault(made, len(self._constants))}]"


def _procedure(header: str, body: list[str]) -> str:
    return "\n".join([f"\nstatic void {header} {{", *[f"    {line}" for line in body], "}"])


def quoted(data: bytes) -> str:
    """A string literal, and its length."""
    escaped = [chr(byte) if bytes([byte]).isalnum() else f"\\{byte:03o}" for byte in data]
    return f'"{"".join(escaped)}", {len(data)}'
