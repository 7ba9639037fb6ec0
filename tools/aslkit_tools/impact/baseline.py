"""Finds the state to compare with: a git commit, or else the last run of every test."""

from __future__ import annotations

from typing import NamedTuple

import attrs

from aslkit_tools.impact.survey import Survey, survey
from aslkit_tools.impact.tracker import Tracker
from aslkit_tools.loading import ModelRequest, Workspace
from aslkit_tools.project import SpecificationError
from aslkit_tools.project.git import commit_named, head_of
from aslkit_tools.project.revision import as_of


class Baseline(NamedTuple):
    survey: Survey | None
    """None if there is nothing to compare with."""
    name: str
    commit: str | None = None


def find_baseline(tracker: Tracker, revision: str | None) -> Baseline:
    """Only a revision that does not exist is an error. Other troubles make every test doubtful."""
    root, listener = tracker.spec.root, tracker.workspace.listener
    if revision is not None:
        commit = commit_named(root, revision)
    elif head := head_of(root):
        commit = head
    else:
        last = tracker.last_full_run()
        if last is None:
            listener.warn("this is not in git, and no run of every test is remembered")
        return Baseline(last, "the last full run")
    name = f"{revision or 'HEAD'} ({commit[:12]})"
    try:
        with listener.working(f"Reading {commit[:12]}"):
            found = _survey_commit(tracker, commit)
    except SpecificationError as error:
        listener.diagnose(attrs.evolve(each, severity="warning") for each in error.diagnostics)
        listener.warn(f"cannot assemble the model at {name}, so any test may be affected")
        return Baseline(None, name, commit)
    if found.model is None:
        listener.warn(f"the model has errors at {name}, so any test may be affected")
    return Baseline(found, name, commit)


def _survey_commit(tracker: Tracker, commit: str) -> Survey:
    """Raises `SpecificationError` if it cannot be rebuilt for certain."""
    today, ledger = tracker.spec, tracker.ledger
    key = f"{commit} {today.root} {today.settings_file and today.settings_file.resolve()}"
    if stored := ledger.get("commit", key):
        known = Survey(*stored)
        if all(map(ledger.model, {model for _, model in known.tests.values() if model})):
            return known
    with as_of(today, commit) as spec:
        plain = ModelRequest(run_generators=tracker.workspace.request.run_generators)
        made = survey(Workspace(spec, plain), ledger)
    ledger.put("commit", key, tuple(made))
    return made
