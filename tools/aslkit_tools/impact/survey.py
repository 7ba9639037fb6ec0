"""Reduces one state of a specification to hashes, so that two states can be compared."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from aslkit import Source, StaticError
from aslkit.inspection import digest
from aslkit_tools.impact.ledger import Ledger
from aslkit_tools.loading import Workspace
from aslkit_tools.project import Test
from aslkit_tools.project.generated import Generated


class Survey(NamedTuple):
    tests: dict[str, tuple[str, str | None]]
    """By path: the hash of its sources, and the identity of its model unless that has errors."""
    model: str | None
    """The identity of the model without a profile."""
    units: dict[str, str]
    """The hash of each, by path."""
    waivers: str
    """Those for undefined values."""
    failing: frozenset[str] = frozenset()
    """The paths of the tests that are known not to pass in this state."""

    def of(self, tests: Iterable[Test]) -> Survey:
        """With no word on any other test."""
        paths = {test.path for test in tests}
        return self._replace(tests={p: known for p, known in self.tests.items() if p in paths})


def survey(workspace: Workspace, ledger: Ledger) -> Survey:
    def identity(profile: tuple[Source, ...]) -> str | None:
        try:
            return ledger.add_model(workspace.load(profile), (*profile, *workspace.patches))
        except StaticError:
            return None

    spec = workspace.spec
    sound = [test for test in spec.tests if not test.problem]
    models = {profile: identity(profile) for profile in {(), *(test.patches for test in sound)}}
    hashes = _hashes(workspace, ledger)
    tests = {test.path: (hashes[test.sha256], models[test.patches]) for test in sound}
    units = {unit.path: unit.sha256 for unit in spec.units}
    return Survey(tests, models[()], units, repr(spec.settings.allow_undefined))


def _hashes(workspace: Workspace, ledger: Ledger) -> dict[str, str]:
    """From the hash of each test's file, to one that covers the generated functions it reaches."""
    spec, assembly = workspace.spec, workspace.assembly
    if not spec.has_generator:
        return {test.sha256: test.sha256 for test in spec.tests}
    output = Generated(spec, ledger.cache, workspace.request.run_generators).current().output
    known: dict[str, str] = ledger.get("test hashes", output) or {}
    hashes = {
        test.sha256: known.get(test.sha256)
        or digest(*[source.digest for source in assembly.sources_for(test)])
        for test in spec.tests
    }
    if hashes != known:
        ledger.put("test hashes", output, hashes)
    return hashes
