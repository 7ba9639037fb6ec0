"""Writes a program as C files that run without Python. `host/host.h` is their interface."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs

from aslkit import limits
from aslkit.backends.c import layout, toolchain
from aslkit.backends.c.routines import ENTRY, NativeRoutine
from aslkit.backends.c.translation import Bodies, Translation
from aslkit.backends.c.unit import Hole, Site, quoted
from aslkit.backends.protocol import Finder
from aslkit.build.layer import Layer, initialiser_symbol
from aslkit.ir import nodes as ir
from aslkit.ir.types import NOTHING, Int, Type
from aslkit.options import BackendError
from aslkit.passes.arbitrary import with_first_values
from aslkit.values import failures

_HOST = Path(__file__).with_name("host")
_INITIALISE = "initialise"
_CAUSES = {
    "assertion": "an assertion failed",
    "bad_conversion": "a value is not of the type that it is said to have",
    "bad_index": "an index lies outside its array",
    "bad_length": "an array cannot have that length",
    "bad_slice": "a slice lies outside its value",
    "bad_width": "a bitvector cannot have that width",
    "empty_type": "a type has no values to choose from",
    "overlap": "slices overlap",
    "undefined": "an operation is undefined for its operands",
    "unmatched": "no alternative of a `case` matches",
}
"""For the failures whose usual words hold values."""
_UNUSED = ("label", "variable", "but-set-variable", "parameter", "function", "value")
_HARMLESS = (*[f"unused-{each}" for each in _UNUSED], "type-limits", "sign-compare")
"""Warnings that generated code earns by being uniform."""


def files(
    layer: Layer, find: Finder, entries: Mapping[str, str], hooks: Mapping[str, str]
) -> dict[str, str]:
    """Each file's text, by its name.

    The embedder calls `entries`, and stands in for `hooks`. Both give a symbol for each name that
    `entries.h` is to number. Their arguments and results must fit 64 bits.
    """
    with limits.deep_recursion():
        source = _Export(layer, find, list(hooks.values())).source(list(entries.values()))
    numbered = [*enumerate(entries, 1), *enumerate(hooks)]
    constants = "".join(f"    {name} = {number},\n" for number, name in numbered)
    runtime = [toolchain.RUNTIME / name for name in ("asl.h", "quick.h", "numbers.c", "objects.c")]
    return {
        "program.c": source,
        "entries.h": f"enum {{\n{constants}}};\n",
        **{path.name: path.read_text("utf-8") for path in [*runtime, *_HOST.glob("host.*")]},
    }


@attrs.define(slots=False)
class _Routine(NativeRoutine):
    replacement: ir.Function | None = None

    def interface(self, known: Sequence[Int] = ()) -> ir.Function:
        return self.replacement or super().interface(known)

    def lowered(self, known: Sequence[Int] = ()) -> ir.Function:
        return self.replacement or with_first_values(super().lowered(known))


class _Export:
    def __init__(self, layer: Layer, find: Finder, hooks: Sequence[str]) -> None:
        self._layer, self._find_routine, self._hooks = layer, find, hooks
        self._routines: dict[str, _Routine] = {}
        self._translation = Translation(Bodies(self._find), None)
        self._unit = self._translation.unit

    def source(self, entries: Sequence[str]) -> str:
        for symbol in [*entries, *self._hooks]:
            self._require_narrow(self._find(symbol))
        self._translation.source(entries)
        initialise = ir.Function((0, 0), "", (), NOTHING, self._initialisation())
        some = self._find(entries[0]).routine
        self._routines[_INITIALISE] = _Routine(_INITIALISE, some, False, initialise)
        code = self._translation.source([_INITIALISE, *[ENTRY + symbol for symbol in entries]])
        patterns = [f'"{layout.pattern(slot.detail)}"' for slot in self._unit.slots]
        depth = max(limits.CALL_DEPTH + 100, len(self._routines))
        return "\n".join(
            [
                "#define library asl_library",
                *[f'#pragma GCC diagnostic ignored "-W{warning}"' for warning in _HARMLESS],
                code,
                '#include "host.h"',
                "static const SiteFacts facts[] = {",
                *[f"    {{{self._facts(site)}}}," for site in self._unit.sites],
                f"}};\nstatic const char *const globals[] = {{{', '.join([*patterns, 'NULL'])}}};",
                f"const Program asl_program = {{&library, &machine, facts, globals, {depth}}};\n",
            ]
        )

    def _find(self, symbol: str) -> _Routine:
        if symbol not in self._routines:
            routine = self._find_routine(symbol.removeprefix(ENTRY))
            self._routines[symbol] = _Routine(symbol, routine, symbol in self._hooks)
        return self._routines[symbol]

    def _require_narrow(self, routine: _Routine) -> None:
        function = routine.interface()
        types = [function.result, *[parameter.type for parameter in function.parameters]]
        if any(layout.width(type_) != 64 for type_ in types if type_ != NOTHING):
            raise BackendError(f"`{routine.name}` takes or gives what does not fit 64 bits")

    def _initialisation(self) -> ir.Block:
        """Of the globals that the code mentions, or of all if some initialiser has an effect."""
        layers = list(self._layer.chain())[::-1]
        names = [name for layer in layers for name in layer.tables.initialisers]
        needs_all = any(layer.tables.is_order_sensitive for layer in layers)
        included: set[str] = set()
        while True:
            types: dict[str, Type] = {slot.name: slot.detail for slot in self._unit.slots}
            new = [name for name in names if (needs_all or name in types) and name not in included]
            if not new:
                break
            included.update(new)
            self._translation.source([initialiser_symbol(name) for name in new])

        def statement(name: str) -> ir.Statement:
            symbol = initialiser_symbol(name)
            function = self._find(symbol).interface()
            call = ir.Call(function.result, symbol, (), function.is_readonly)
            if name in types:
                return ir.Assign((0, 0), ir.Global(types[name], name), call)
            return ir.Evaluate((0, 0), call)

        return tuple([statement(name) for name in names if name in included])

    def _facts(self, site: Site) -> str:
        service, number, text = self._service(site)
        place = "NULL, NULL, 0"
        if site.symbol and not site.symbol.startswith(ENTRY):
            routine = self._find(site.symbol).routine
            location = routine.layer.locate(routine.member, site.span)
            place = f"{c_string(routine.member.name)}, {c_string(location.file)}, {location.line}"
        return f"{service}, {number}, {'NULL' if text is None else c_string(text)}, {place}"

    def _service(self, site: Site) -> tuple[str, int, str | None]:
        first: Any = site.data[0] if site.data else None
        match site.service:
            case "":
                return "DO_FAIL", 0, None
            case "argument":
                return "DO_ARGUMENT", first, None
            case "result":
                return "DO_RESULT", 0, None
            case "bound":
                return "DO_HOOK", self._hooks.index(first), None
            case "write" | "write_debug":
                text = None if isinstance(first, Hole) else first
                service = "DO_PRINT" if site.service == "write" else "DO_DEBUG"
                return service, len(_encoded(text or "")), text
            case "throw":
                return "DO_FAIL", 0, f"the exception `{first}` was not caught"
        return "DO_FAIL", 0, _CAUSES.get(site.service) or _usual_words(site)


def _usual_words(site: Site) -> str:
    try:
        getattr(failures, site.service)(*site.data)
    except failures.Failure as failure:
        return failure.message
    raise AssertionError(site)


def _encoded(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def c_string(text: str) -> str:
    return quoted(_encoded(text)).rpartition(",")[0]
