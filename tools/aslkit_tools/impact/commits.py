"""The survey of a specification as it was at a git commit."""

from __future__ import annotations

from aslkit_tools.impact.ledger import Ledger
from aslkit_tools.impact.survey import Survey, survey
from aslkit_tools.project import Specification, assemble
from aslkit_tools.project.revision import as_of
from aslkit_tools.suite.schedule import Conditions


def survey_commit(today: Specification, commit: str, ledger: Ledger, consent: bool) -> Survey:
    """Raises `SpecificationError` if it cannot be rebuilt for certain."""
    key = f"{commit} {today.root} {today.settings_file and today.settings_file.resolve()}"
    if stored := ledger.get("commit", key):
        known = Survey(*stored)
        if all(map(ledger.model, {model for _, model in known.tests.values() if model})):
            return known
    with as_of(today, commit) as spec:
        made = survey(spec, assemble(spec, ledger.cache, consent), Conditions(), ledger, consent)
    ledger.put("commit", key, tuple(made))
    return made
