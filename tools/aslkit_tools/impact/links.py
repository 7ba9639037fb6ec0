"""Finds the tests, units, clauses and decisions that edits can affect."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

import attrs

from aslkit_tools.impact.baseline import Baseline, find_baseline
from aslkit_tools.impact.reasons import ModelDifference, Reason
from aslkit_tools.impact.survey import Survey
from aslkit_tools.impact.tracker import Tracker
from aslkit_tools.loading import Workspace
from aslkit_tools.project import Clause, Decision, Record, Specification, Test, Unit
from aslkit_tools.wording import mentions


class EditedName(NamedTuple):
    """To the text of the declarations of one name."""

    path: str
    name: str
    kind: str
    action: str


@attrs.frozen
class Impact:
    edits: list[EditedName]
    tests: list[tuple[Test, Reason]]
    units: list[Unit]
    clauses: list[Clause]
    decisions: list[Decision]
    close: Collection[Record]
    """Of those units, clauses and decisions, the ones that bear on the edited code itself."""


def impact_of(
    spec: Specification,
    baseline: Survey | None,
    difference: ModelDifference | None,
    reasons: Mapping[str, Reason],
) -> Impact:
    """Without a difference to go by, every unit may be affected."""
    tests = [(test, reasons[test.path]) for test in spec.tests if test.path in reasons]
    units = list(spec.units)
    if baseline and difference:
        reached = set(_files_reached(difference))
        units = [u for u in units if u.path in reached or u.sha256 != baseline.units.get(u.path)]
    unit_ids = {unit.id for unit in units}
    verified = {identity for test, _ in tests for identity in test.requirements}
    clauses = [c for c in spec.clauses if c.unit in unit_ids or c.id in verified]
    clause_ids = {clause.id for clause in clauses}
    decisions = [
        decision
        for decision in spec.decisions
        if unit_ids.intersection(decision.affected_units)
        or clause_ids.intersection(decision.affected_clauses)
    ]
    edits = sorted(_edits(difference)) if difference else []
    before, names = baseline.units if baseline else {}, {edit.name for edit in edits}
    edited = [unit for unit in units if unit.sha256 != before.get(unit.path)]
    own = {unit.id for unit in edited}
    near = [clause for clause in clauses if clause.unit in own or mentions(clause.text, names)]
    own |= {clause.id for clause in clauses if clause.unit in own}
    deciding = [
        decision
        for decision in decisions
        if not own.isdisjoint(decision.affected_units + decision.affected_clauses)
        or mentions(decision.body, names)
    ]
    tests.sort(key=lambda pair: pair[0].id)
    return Impact(edits, tests, units, clauses, decisions, {*edited, *near, *deciding})


def _edits(difference: ModelDifference) -> Iterator[EditedName]:
    """A declaration that only moved is not one."""
    before, after = difference.one.texts, difference.other.texts
    for kind, name in before.keys() | after.keys():
        old, new = before.get((kind, name), []), after.get((kind, name), [])
        old_texts, new_texts = ({text for _, text in each} for each in (old, new))
        paths = {path for path, text in new if text not in old_texts}
        paths = paths or {path for path, text in old if text not in new_texts}
        action = "added" if not old else "removed" if not new else "changed"
        yield from (EditedName(path, name, kind, action) for path in paths)


def _files_reached(difference: ModelDifference) -> Iterator[str]:
    """Those with a declaration that uses what changed, however indirectly."""
    names = difference.redefined | difference.reaching
    for (_, name), declarations in difference.other.texts.items():
        if name in names:
            yield from (path for path, _ in declarations)


def assess(workspace: Workspace, revision: str | None) -> tuple[Impact, Baseline]:
    """What the edits since a revision can affect. Nothing is run."""
    tracker, listener = Tracker(workspace), workspace.listener
    baseline = find_baseline(tracker, revision)
    with listener.working("Comparing"):
        reasons = tracker.affected(tracker.spec.tests, baseline.survey)
        difference = tracker.difference(baseline.survey) if baseline.survey else None
        tracker.save()
    if tracker.now.model is None:
        listener.warn(
            "the model has errors, so anything may be affected; `aslkit check` shows them"
        )
    return impact_of(tracker.spec, baseline.survey, difference, reasons), baseline
