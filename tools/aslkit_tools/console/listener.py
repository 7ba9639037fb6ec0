"""Shows on the terminal what an operation says while it works."""

from __future__ import annotations

import os
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import attrs

from aslkit import Diagnostic, StaticError
from aslkit.inspection import Format, Location, printable
from aslkit_tools.console import output
from aslkit_tools.console.progress import Progress
from aslkit_tools.loading import Listener, Meter

if TYPE_CHECKING:
    from aslkit_tools.project import Specification


class PatchListener(Listener):
    """Says only what each patch replaces, on stderr."""

    def patched(self, patch: str, replaced: Sequence[str], added: int) -> None:
        summary = output.count(len(replaced), "declaration") if replaced else "nothing"
        addition = f" and adds {added:,}" if added else ""
        output.remark(printable(f"Patch: {patch} replaces {summary}{addition}"))
        for line in textwrap.wrap(", ".join(replaced), 96, break_long_words=False):
            output.remark(f"    {line}")


@attrs.define(slots=False)
class Console(PatchListener):
    style: Format = "human"
    stdout_is_data: bool = False
    logs: bool = False
    """Whether long work writes a line now and then where there is no terminal."""
    spec: Specification | None = None
    _progress: Progress | None = None

    @contextmanager
    def working(self, label: str, total: int | None = None) -> Iterator[Meter]:
        if self._progress:  # Only the outermost piece of work has a bar.
            yield Meter()
            return
        try:
            with Progress(label, total, logs=self.logs) as self._progress:
                yield self._progress
        finally:
            self._progress = None

    def opened(self, spec: Specification) -> None:
        self.spec = spec
        title = " ".join(filter(None, (spec.name, spec.release)))
        self.note(f"Specification: {title} ({spec.root})")

    def note(self, message: str) -> None:
        (output.remark if self.stdout_is_data else output.say)(printable(message))

    def warn(self, message: str) -> None:
        output.warn(message)

    def diagnose(self, diagnostics: Iterable[Diagnostic]) -> None:
        output.show_diagnostics(located(diagnostics, self.spec), self.style)

    @contextmanager
    def locating_errors(self) -> Iterator[None]:
        try:
            yield
        except StaticError as error:
            raise StaticError(located(error.diagnostics, self.spec)) from None


def located(diagnostics: Iterable[Diagnostic], spec: Specification | None) -> list[Diagnostic]:
    """The diagnostics, with paths that an editor started in the current folder can open."""

    def moved(place: Location | None) -> Location | None:
        return attrs.evolve(place, file=path_from_here(place.file, spec)) if place else None

    return [
        attrs.evolve(
            each,
            location=moved(each.location),
            notes=tuple(attrs.evolve(note, location=moved(note.location)) for note in each.notes),
            stack=tuple(attrs.evolve(call, location=moved(call.location)) for call in each.stack),
        )
        for each in diagnostics
    ]


@cache
def path_from_here(name: str, spec: Specification | None) -> str:
    """A name that is no file of the specification, such as a loose file's, stays as it is."""
    if spec is None or os.path.isabs(name) or not spec.tree.exists(name):
        return name
    here, path = Path.cwd(), spec.root / name
    nearby = here.is_relative_to(spec.root) or path.is_relative_to(here)
    return os.path.relpath(path) if nearby else str(path)
