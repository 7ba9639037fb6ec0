"""Breakpoints and watchpoints, and how the user names them."""

from __future__ import annotations

import os
import re

import attrs

from aslkit import AslError, Program, Source, inspection
from aslkit.inspection import Session, Value, typed
from aslkit_tools.errors import CommandError, UnknownNameError
from aslkit_tools.introspection import names

_PLACE = re.compile(r"(?:(?P<file>.+?):(?P<line>\d{1,9})|(?P<function>\w+))(?:\s+if\s+(?P<if>.+))?")


@attrs.frozen
class Breakpoint:
    place: str | tuple[str, int]
    """The name of a subprogram, or a file and a line."""
    condition: str | None = None

    def __str__(self) -> str:
        place = self.place if isinstance(self.place, str) else "{}:{}".format(*self.place)
        return f"break {place}" + (f" if {self.condition}" if self.condition else "")


@attrs.frozen
class Watchpoint:
    expression: str
    globals: frozenset[str] | None
    """Those whose writes can change it. None if it calls a function, which may read any."""

    def __str__(self) -> str:
        return f"watch {self.expression}"

    def read(self, session: Session) -> Value | None:
        """None while the state gives the expression no value."""
        try:
            return session.read(self.expression)
        except AslError:
            return None


Stop = Breakpoint | Watchpoint


def breakpoint_at(program: Program, text: str) -> Breakpoint:
    if not (parts := _PLACE.fullmatch(text)):
        raise CommandError("expected a function or FILE:LINE, and then perhaps `if CONDITION`")
    if name := parts["function"]:
        _require_function(program, name)
        return Breakpoint(name, parts["if"])
    file = _file_named(program, parts["file"])
    return Breakpoint((file, _statement_line(program, file, int(parts["line"]))), parts["if"])


def watchpoint_on(session: Session, expression: str) -> Watchpoint:
    """Raises `StaticError` for a faulty expression."""
    if session.checked_type(Source("<watch>", expression)) is None:
        raise CommandError(f"`{expression}` has no value to watch")
    words = set(re.findall(r"[A-Za-z_]\w*", expression))
    if not words.isdisjoint(names.subprograms(session.engine.program)):
        return Watchpoint(expression, None)
    if not (read := words.intersection(session.engine.state().values)):
        raise CommandError(f"`{expression}` reads no global, so no write can change it")
    return Watchpoint(expression, frozenset(read))


def _require_function(program: Program, name: str) -> None:
    known = names.subprograms(program)
    if name not in known:
        raise UnknownNameError(f"no function is named `{name}`", name, known)
    if all(each.layer.is_library for each in names.declarations_of(program, name)):
        raise CommandError(f"`{name}` is in the standard library, which the debugger steps over")


def _file_named(program: Program, given: str) -> str:
    """Any ending of its path names a file, and so does its path from the current folder."""
    files = {declaration.source.name for declaration in inspection.declarations(program)}
    whole = os.path.abspath(given)
    matches = [file for file in files if f"/{file}".endswith(f"/{given}")]
    matches = matches or [file for file in files if whole.endswith(f"/{file.lstrip('/')}")]
    if given in files or len(matches) == 1:
        return given if given in files else matches[0]
    if not matches:
        raise CommandError(f"no file of the program is called {given}")
    raise CommandError("\n  ".join([f"{given} could be any of:", *sorted(matches)]))


def _statement_line(program: Program, file: str, line: int) -> int:
    """The first line from this one on where a statement of the same subprogram starts."""
    lines = []
    for declaration in inspection.declarations(program):
        member = declaration.member
        if member.kind == "subprogram" and declaration.source.name == file:
            whole = declaration.locate((0, member.length))
            if whole.line <= line <= whole.end_line:
                checked = declaration.checked()
                assert isinstance(checked, typed.Subprogram)
                nodes = [n for n in typed.walk(checked.body) if isinstance(n, typed.Statement)]
                lines += [declaration.locate(node.span).line for node in nodes]
    if later := [each for each in lines if each >= line]:
        return min(later)
    raise CommandError(f"{file}:{line} has no statement to stop at")
