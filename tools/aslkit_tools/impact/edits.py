"""Finds the lines of code that were edited since a commit, and the tests that may run them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher

import attrs

from aslkit.inspection import Declaration
from aslkit_tools.impact.baseline import find_baseline
from aslkit_tools.impact.reasons import Reason
from aslkit_tools.impact.tracker import Tracker
from aslkit_tools.loading import Workspace
from aslkit_tools.project import Specification, Test
from aslkit_tools.project.comments import with_comments_blanked
from aslkit_tools.project.git import commit_named
from aslkit_tools.project.revision import as_of
from aslkit_tools.wording import count


@attrs.frozen
class EditedLines:
    commit: str
    by_path: Mapping[str, frozenset[int]]
    """New and changed lines, other than those that differ only in comments and spacing."""
    _replaced: str
    """The code, at that commit, of the units that have changed or gone since."""

    def within(self, declaration: Declaration) -> set[int]:
        """None of a declaration that only moved, which would select no test."""
        lines = self.by_path.get(declaration.source.name)
        if not lines or " ".join(_code(declaration.text).values()) in self._replaced:
            return set()
        place = declaration.locate((0, declaration.member.length))
        return {line for line in lines if place.line <= line <= place.end_line}


def find_edits(
    workspace: Workspace, revision: str, tests: Sequence[Test]
) -> tuple[EditedLines, list[Test]]:
    """With those of the tests that the edits can affect. The others run no edited line."""
    edited = _edited_lines(workspace.spec, commit_named(workspace.spec.root, revision))
    tracker = Tracker(workspace)
    baseline = find_baseline(tracker, revision)
    with workspace.listener.working("Comparing"):
        reasons = tracker.affected(tests, baseline.survey)
        tracker.save()
    lines, share = sum(map(len, edited.by_path.values())), count(len(tests), "test")
    workspace.listener.note(
        f"Compared with {baseline.name}: {count(lines, 'line')} edited, "
        f"{len(reasons):,} of {share} to run"
    )
    if Reason.REACHES in reasons.values():
        workspace.listener.note("After a full run of `aslkit test`, fewer tests may be needed.")
    return edited, [test for test in tests if test.path in reasons]


def _edited_lines(spec: Specification, commit: str) -> EditedLines:
    same = {(unit.path, unit.sha256) for unit in spec.units}
    with as_of(spec, commit) as earlier:
        gone = [unit for unit in earlier.units if (unit.path, unit.sha256) not in same]
        same &= {(unit.path, unit.sha256) for unit in earlier.units}
    before = {key: unit.text for unit in gone for key in (unit.id, unit.path)}
    by_path = {
        unit.path: frozenset(
            _new_lines(before.get(unit.path) or before.get(unit.id, ""), unit.text)
        )
        for unit in spec.units
        if (unit.path, unit.sha256) not in same
    }
    replaced = " ".join(line for unit in gone for line in _code(unit.text).values())
    return EditedLines(commit, by_path, replaced)


def _new_lines(old: str, new: str) -> Iterator[int]:
    before, after = _code(old), _code(new)
    matcher = SequenceMatcher(None, list(before.values()), list(after.values()), autojunk=False)
    numbers = list(after)
    for action, _, _, start, end in matcher.get_opcodes():
        if action != "equal":
            yield from numbers[start:end]


def _code(text: str) -> dict[int, str]:
    """The lines that have any, by number, with single spaces."""
    lines = (" ".join(line.split()) for line in with_comments_blanked(text).split("\n"))
    return {number: line for number, line in enumerate(lines, 1) if line}
