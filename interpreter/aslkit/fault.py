"""An error whose place is known only relative to the declaration being worked on.

The passes raise these. Whoever knows where the declaration stands makes the `Diagnostic`.
"""

from __future__ import annotations

from collections.abc import Callable

from aslkit.diagnostics import Code, Diagnostic, Location, Note

Span = tuple[int, int]


class Fault(Exception):  # noqa: N818
    def __init__(self, code: Code, span: Span, message: str, *notes: Note | tuple[str, Span]):
        """A note given as a pair points at a second span of the same declaration."""
        super().__init__(code, span, message, *notes)
        self.code = code
        self.span = span
        self.message = message
        self.notes = notes

    def diagnose(self, locate: Callable[[Span], Location]) -> Diagnostic:
        notes = [n if isinstance(n, Note) else Note(n[0], locate(n[1])) for n in self.notes]
        return Diagnostic(self.code, self.message, locate(self.span), tuple(notes))


class Faults(Exception):  # noqa: N818
    """All those of one subprogram. There are none if its errors only follow from others."""

    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults)
        self.faults = faults
