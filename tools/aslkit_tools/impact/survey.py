"""One state of a specification, reduced to hashes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from aslkit import Program, Source, StaticError
from aslkit.build.context import digest
from aslkit_tools.impact.ledger import Ledger
from aslkit_tools.project import Assembly, Specification, Test
from aslkit_tools.project.generated import Generated
from aslkit_tools.suite.schedule import Conditions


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


def survey(
    spec: Specification, assembly: Assembly, conditions: Conditions, ledger: Ledger, consent: bool
) -> Survey:
    def identity(profile: tuple[Source, ...]) -> str | None:
        patches = (*profile, *conditions.patches)
        try:
            model = Program.load(
                assembly.model, patches=patches, config=conditions.config, cache=ledger.cache
            )
        except StaticError:
            return None
        return ledger.add_model(model, patches)

    sound = [test for test in spec.tests if not test.problem]
    models = {profile: identity(profile) for profile in {(), *(test.patches for test in sound)}}
    hashes = _hashes(spec, assembly, ledger, consent)
    tests = {test.path: (hashes[test.sha256], models[test.patches]) for test in sound}
    units = {unit.path: unit.sha256 for unit in spec.units}
    return Survey(tests, models[()], units, repr(spec.settings.allow_undefined))


def _hashes(
    spec: Specification, assembly: Assembly, ledger: Ledger, consent: bool
) -> dict[str, str]:
    """From the hash of each test's file, to one that covers the generated functions it reaches."""
    if not spec.has_generator:
        return {test.sha256: test.sha256 for test in spec.tests}
    output = Generated(spec, ledger.cache, consent).current().output
    known: dict[str, str] = ledger.get("test hashes", output) or {}
    hashes = {
        test.sha256: known.get(test.sha256)
        or digest(*[source.digest for source in assembly.sources_for(test)])
        for test in spec.tests
    }
    if hashes != known:
        ledger.put("test hashes", output, hashes)
    return hashes
