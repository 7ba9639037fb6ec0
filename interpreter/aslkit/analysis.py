"""A program as an editor sees it: it may have errors, and its names can be followed.

This is not public API. Threads may share an `Analysis`.
"""

from __future__ import annotations

import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

import attrs

from aslkit.build import overriding
from aslkit.build.context import Context, Dialect, building, digest
from aslkit.build.layer import Layer
from aslkit.build.linker import link_despite_errors
from aslkit.build.outline import Declared, outline, refusal
from aslkit.cache import Cache
from aslkit.check import expressions, names, typed
from aslkit.check.names import Reading, Symbol
from aslkit.check.scope import Scope
from aslkit.check.types import Type
from aslkit.diagnostics import Diagnostic, StaticError
from aslkit.fault import Fault
from aslkit.program import could_affect, dropped_names, library
from aslkit.source import Source
from aslkit.syntax import recovery

_READINGS_KEPT = 256


class Occurrence(NamedTuple):
    offset: int
    """In the source."""
    symbol: Symbol
    declares: bool
    is_guess: bool


@attrs.frozen
class Analyser:
    cache: Cache
    checkpoint: Callable[[], None] = lambda: None
    """Called between declarations. It may raise, to end work that is no longer wanted."""

    def outline(self, source: Source) -> list[Declared]:
        with building():
            return outline(self.context(), [source])

    def analyse(
        self,
        declared: Sequence[Declared],
        earlier: Analysis | None = None,
        *,
        is_part: bool = False,
    ) -> Analysis:
        """An `earlier` analysis saves time. In part of a program, a missing name is no error."""
        recalled = earlier.recalled if earlier else {}
        cache = _Recalling(self.cache.folder, self.cache.size_limit, recalled)
        context = Context(cache, Dialect(), checkpoint=self.checkpoint)
        analysis = Analysis(self, context, library(self.cache, True), declared, is_part)
        analysis.recalled = cache.entries
        return analysis

    def context(self) -> Context:
        return Context(self.cache, Dialect(), checkpoint=self.checkpoint)


class Analysis:
    """One layer of a program, with the diagnostics that `Program.load` would give."""

    def __init__(
        self,
        analyser: Analyser,
        context: Context,
        parent: Layer,
        declared: Sequence[Declared],
        is_part: bool,
    ) -> None:
        self._analyser, self._is_part = analyser, is_part
        self._declared = overriding.without_names(declared, dropped_names(context, []))
        self._identity = uuid.uuid4().hex
        self._readings: dict[str, Reading] = {}
        self._patch_names: frozenset[str] = frozenset()
        self.recalled: dict[tuple[str, str], Any] = {}
        missing = _undeclared(self._declared, parent) if is_part else set()
        with building():
            self._layer, errors = link_despite_errors(context, parent, self._declared, missing)
        self.has_errors = bool(errors)
        self.diagnostics = refusal(errors).diagnostics if errors else self._layer.warnings

    # ---- Other programs ----

    def patched(self, patch: Sequence[Declared]) -> Analysis:
        replaced = overriding.names_of(patch)
        analysis = self._again([*overriding.without_names(self._declared, replaced), *patch])
        analysis._patch_names = self._patch_names | replaced
        return analysis

    def extended(self, declared: Sequence[Declared]) -> Analysis:
        """As `Program.extend`. The diagnostics leave out those of this analysis."""
        declared = overriding.without_names(declared, self._patch_names)
        if not could_affect(declared, self._layer):
            context = self._analyser.context()
            analysis = Analysis(self._analyser, context, self._layer, declared, self._is_part)
            if not analysis._layer.tables.is_order_sensitive:
                return analysis
        analysis = self._again([*self._declared, *declared])
        analysis.diagnostics = tuple(d for d in analysis.diagnostics if d not in self.diagnostics)
        return analysis

    def _again(self, declared: Sequence[Declared]) -> Analysis:
        return self._analyser.analyse(declared, self, is_part=self._is_part)

    def key_of_extension(self, declared: Sequence[Declared]) -> str:
        """An extension that had no diagnostics has none for as long as its key is the same."""
        is_entangled = self.has_errors or could_affect(declared, self._layer)
        return digest(self._key(declared), self._identity if is_entangled else "")

    def _key(self, declared: Sequence[Declared]) -> str:
        """Covers the declarations' texts, and what this layer says of the names in them."""
        tables, parts = self._layer.tables, [str(self._is_part)]
        for _, _, summary in declared:
            mentions = summary.mentions
            may_run = summary.kind != "subprogram" or mentions.has_bitfields
            callees = tables.body_keys if may_run else tables.signature_keys
            parts.append(summary.digest or summary.kind)
            parts += [tables.value_keys.get(name, "") for name in mentions.values + mentions.bound]
            parts += [callees.get(name, "") for name in mentions.subprograms]
        return digest(*parts)

    # ---- Names ----

    @property
    def library(self) -> Sequence[Source]:
        return library(self._analyser.cache, True).sources

    def overloads(self, name: str) -> Sequence[typed.Signature]:
        with building(), suppress(StaticError):
            return self._layer.environment.overloads(name)
        return ()

    def read(self, declared: Declared) -> Reading:
        """The declaration need not be one of this program's: it may have been edited since."""
        text = declared.text
        if (reading := self._readings.get(text)) is None:
            if len(self._readings) >= _READINGS_KEPT:
                self._readings.clear()
            reading = self._readings[text] = self._read(declared, text)
        return reading

    def _read(self, declared: Declared, text: str) -> Reading:
        self._analyser.checkpoint()
        with building():
            node = recovery.parse_declaration(self._layer.context.parser, text)
            return names.read(self._layer.environment, node, text, declared.locate())

    def diagnose(self, declared: Declared) -> list[Diagnostic]:
        """What can be found in a declaration without linking the program again."""
        reading = self.read(declared)
        warnings = [warning.diagnose(declared.locate) for warning in reading.warnings]
        errors = [error.diagnose(declared.locate) for error in reading.errors]
        return [*errors, *(attrs.evolve(each, severity="warning") for each in warnings)]

    def occurrences(
        self, declared: Declared, extension: Sequence[Declared] = (), name: str | None = None
    ) -> Iterator[Occurrence]:
        """Those in a declaration of this program, or of an extension of it. They are cached."""
        cache = self._analyser.cache
        group = extension or [declared]
        key = self._key(group)
        stored: dict[str, dict[str, list[Any]]] | None = cache.get("names", key)
        if stored is None:
            analysis = self.extended(extension) if extension else self
            readings = {
                d.summary.digest: analysis._read(d, d.text) for d in whole_declarations(group)
            }
            stored = {text: _by_name(reading) for text, reading in readings.items()}
            if not any(reading.unchecked for reading in readings.values()):
                cache.put("names", key, stored)
        by_name = stored[declared.summary.digest]
        for offset, symbol, *flags in by_name.get(name, ()) if name else chain(*by_name.values()):
            yield Occurrence(declared.start + offset, Symbol(*symbol), *flags)

    def locals_after(self, beginning: str) -> names.Locals:
        """Those in scope at the end of the first part of a subprogram's text."""
        text = recovery.closed(beginning)
        with building():
            for parsed in recovery.recover(self._layer.context.parser, text).declarations[:1]:
                place = Source("", text).locate(0, 0)
                reading = names.read(self._layer.environment, parsed.declaration, text, place)
                return reading.locals_at(len(beginning) - parsed.start) or {}
        return {}

    def type_of(self, expression: str, known: names.Locals) -> Type | None:
        scope = Scope(self._layer.environment)
        scope.locals = dict(known)
        with building(), suppress(Fault, StaticError):
            node = self._layer.context.parser.expression(expression)
            return expressions.check_expr(scope, node).type
        return None


def whole_declarations(declared: Sequence[Declared]) -> list[Declared]:
    """One for each declaration, however many members it has, and none for syntax errors."""
    return [d for d in declared if d.summary.member == 0 and d.summary.kind != "error"]


def _by_name(reading: Reading) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {}
    for offset, (symbol, _, *flags) in sorted(reading.uses.items()):
        found.setdefault(symbol.name, []).append((offset, tuple(symbol), *flags))
    return found


def _undeclared(declared: Sequence[Declared], parent: Layer) -> set[str]:
    every = [d.summary.mentions for d in declared]
    mentioned = {name for mentions in every for name in mentions.values + mentions.subprograms}
    known = {name for d in declared for name in (d.summary.name, *dict(d.summary.labels))}
    below = [names for up in parent.chain() for names in (up.tables.values, up.tables.overloads)]
    return {name for name in mentioned - known if not any(name in names for names in below)}


@attrs.frozen(eq=False)
class _Recalling(Cache):
    """Keeps in memory what one analysis reads, for the next one."""

    earlier: dict[tuple[str, str], Any] = attrs.Factory(dict)
    entries: dict[tuple[str, str], Any] = attrs.Factory(dict)

    def get(self, kind: str, key: str) -> Any:
        value = self.entries[kind, key] = self.earlier.get((kind, key)) or super().get(kind, key)
        return value
