"""Turns the edits of each declaration into mutants, with their places in the model."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

import attrs

from aslkit import inspection
from aslkit.inspection import Declaration, Location, digest
from aslkit_tools.coverage import code
from aslkit_tools.coverage.code import Function, Mask
from aslkit_tools.coverage.measurement import Measurement
from aslkit_tools.mutation.edits import Edit, edits_of
from aslkit_tools.project import Unit
from aslkit_tools.workers.jobs import Mutant, SourceRef

_GLOBALS = ("constant", "config", "let", "var")


@attrs.frozen(eq=False)
class Candidate:
    declaration: Declaration
    function: Function | None
    """None for an edit to the initial value of a global."""
    edit: Edit

    @cached_property
    def id(self) -> str:
        """The same in every run, until the declaration is edited or renamed."""
        declaration, edit = self.declaration, self.edit
        return digest(declaration.source.name, declaration.text, repr(edit.span), edit.text)[:12]

    @property
    def name(self) -> str:
        return self.declaration.member.name

    @property
    def location(self) -> Location:
        return self.declaration.locate(self.edit.span)

    @cached_property
    def site(self) -> Mask:
        """What a test must reach to run the edited text."""
        if self.function is None:
            return 0
        for position, site in enumerate(self.function.sites):
            if site.kind == code.SiteKind.BRANCH and site.span == self.edit.arm:
                return 1 << position
        return 1 << (self.function.innermost(code.SiteKind.STATEMENT, self.edit.span) or 0)

    @cached_property
    def branch(self) -> Mask:
        """The arm whose condition or patterns it edits, if any."""
        position = self.function and self.function.innermost(code.SiteKind.BRANCH, self.edit.span)
        return 1 << position if position else 0

    def mutant(self, *, is_evaluated_early: bool) -> Mutant:
        source, member = self.declaration.source, self.declaration.member
        (start, end), text = self.edit.span, self.declaration.text
        return Mutant(
            SourceRef(source.name, source.digest, source.first_line),
            member.start,
            member.start + member.length,
            text[:start] + self.edit.text + text[end:],
            self.function.symbol if self.function and not is_evaluated_early else None,
        )

    def diff(self) -> str:
        """A unified diff of the file, without context."""
        source, offset = self.declaration.source, self.declaration.member.start
        start, end = (offset + at for at in self.edit.span)
        head = source.text[source.text.rfind("\n", 0, start) + 1 : start]
        tail = source.text[end:].partition("\n")[0]
        old = (head + source.text[start:end] + tail).split("\n")
        new = (head + self.edit.text + tail).split("\n")
        line, is_unended = self.location.line, "\n" not in source.text[end:]
        while len(old) > 1 < len(new) and old[0] == new[0]:
            old, new, line = old[1:], new[1:], line + 1
        while len(old) > 1 < len(new) and old[-1] == new[-1]:
            old, new, is_unended = old[:-1], new[:-1], False
        hunk = f"@@ -{line},{len(old)} +{line},{len(new)} @@ {self.name}"
        lines = [f"--- a/{source.name}", f"+++ b/{source.name}", hunk]
        for sign, side in (("-", old), ("+", new)):
            lines += [sign + each for each in side]
            lines += ["\\ No newline at end of file"] if is_unended else []
        return "\n".join(lines) + "\n"


class Candidates:
    """An edit is one object, however it is asked for."""

    def __init__(self, measurement: Measurement) -> None:
        self._measurement = measurement
        self._next_label: dict[str, str] = {}
        for summary in measurement.names.summaries:
            labels = [label for label, _ in summary.labels]
            self._next_label |= zip(labels, labels[1:] + labels[:1], strict=True)
        self._in_function = cache(lambda function: self._in(function.declaration, function))
        self._in_global = cache(lambda declaration: self._in(declaration, None))

    def of_unit(self, unit: Unit) -> list[Candidate]:
        """In the order of its file."""
        groups = [*map(self._in_function, self._measurement.code.in_file(unit.path))]
        groups += map(self._in_global, self._globals[unit.path].values())
        found = (candidate for group in groups for candidate in group)
        return sorted(found, key=lambda each: each.declaration.member.start)

    def of_handlers(self, unit: Unit, tests: Iterable[str]) -> Iterator[Candidate]:
        """In an instruction's code outside its unit, where one of these tests goes."""
        ids, measurement = list(tests), self._measurement
        for function, sites in measurement.ownership.code_of(unit).items():
            reached = sites & measurement.reach.reached(function, ids)
            if reached and function.path != unit.path:
                yield from (each for each in self._in_function(function) if each.site & reached)

    def _in(self, declaration: Declaration, function: Function | None) -> list[Candidate]:
        edits = edits_of(declaration.syntax(), declaration.text, self._next_label)
        return [Candidate(declaration, function, edit) for edit in edits]

    @cached_property
    def _globals(self) -> defaultdict[str, dict[str, Declaration]]:
        found: defaultdict[str, dict[str, Declaration]] = defaultdict(dict)
        for program in self._measurement.code.programs.values():
            for each in inspection.declarations(program):
                if each.member.kind in _GLOBALS:
                    found[each.source.name].setdefault(each.member.name, each)
        return found
