"""Writes calls and state changes as JSON lines. `docs/shell.md` has the format."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from aslkit.inspection import Engine, Form, Observer, Session, Span
from aslkit_tools.debugger import calls
from aslkit_tools.introspection import differences

FORMAT, VERSION = "aslkit-trace", 1


@contextmanager
def open_trace(path: Path) -> Iterator[Tracer]:
    """The file appears whole however the run ends, since a failure's trace is the one wanted."""
    if path.exists() and (not path.is_file() or path.is_relative_to("/dev")):
        with path.open("a", encoding="ascii", buffering=1) as stream:
            yield Tracer(stream)
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.urandom(6).hex()}")
    stream = partial.open("w", encoding="ascii")
    try:
        yield Tracer(stream)
    finally:
        try:
            stream.close()
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


class Tracer(Observer):
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._emit(format=FORMAT, version=VERSION)

    def begin(self, engine: Engine, name: str) -> None:
        """Follow one run, from the engine's present state."""
        self._values = dict(engine.state().values)
        self._engine, self._session = engine, Session(engine)
        self._forms: dict[str, Form] = {}
        self._places: dict[tuple[str, Span], dict[str, object]] = {}
        self._calls: list[calls.Call] = []
        engine.monitors.observer = self
        self._emit(event="begin", name=name)

    def called(self) -> None:
        call = calls.call_in(self._engine)
        arguments = {name: str(value) for name, value in call.arguments.items()}
        depth, place = len(self._calls), self._place()
        self._emit(event="call", depth=depth, function=call.name, arguments=arguments, **place)
        self._calls.append(call)

    def returned(self, result: Any) -> None:
        if not self._calls:  # Ctrl-C can fall between a call and its record.
            return
        call = self._calls.pop()
        whose = {"depth": len(self._calls), "function": call.name}
        if sys.exception():
            self._emit(event="unwind", **whose)
        else:
            value = call.result(result)
            self._emit(event="return", **whose, value=value and str(value))

    def wrote(self, name: str, value: Any) -> None:
        if name not in self._forms:
            self._forms[name] = self._session.read(name).form
        before, self._values[name] = self._values[name], value
        for change in differences.between(name, before, value, self._forms[name]):
            values = {"path": change.path, "before": str(change.before), "after": str(change.after)}
            self._emit(event="change", depth=len(self._calls), **values, **self._place())

    def _place(self) -> dict[str, object]:
        here = next(self._engine.stack())
        key = here.routine.symbol, here.span
        if key not in self._places:
            location = here.locate()
            self._places[key] = {"file": location.file, "line": location.line}
        return self._places[key]

    def _emit(self, **event: object) -> None:
        self._stream.write(json.dumps(event) + "\n")
