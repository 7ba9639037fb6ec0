"""The record of a run, with everything that its verdicts depended on, and its JSON form."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import attrs

from aslkit import Diagnostic, __version__
from aslkit_tools.project.revision import Revision
from aslkit_tools.results.stored import ResultsError as ResultsError
from aslkit_tools.results.stored import StoredFormat
from aslkit_tools.workers.jobs import Cause, LastWrite, Outcome, Status

FORMAT = "aslkit-test-results"
VERSION = 1

_SECONDS = [attrs.validators.ge(0.0), attrs.validators.lt(math.inf)]


@attrs.frozen
class FileHash:
    """A file, and the SHA-256 of its bytes."""

    path: str
    sha256: str


@attrs.frozen
class Shard:
    index: int
    """Counts from 1."""
    count: int


@attrs.frozen
class Result:
    id: str
    file: FileHash
    outcome: Outcome
    profile: str | None = None
    patches: tuple[FileHash, ...] = ()
    """Those of its profile. They apply before the run's."""
    expected_failure: bool = False
    undefined_uses: tuple[Diagnostic, ...] = ()
    """Those that no waiver accepts. They leave the verdict alone."""

    @property
    def passed(self) -> bool:
        return self.outcome.status is Status.PASSED

    @property
    def as_expected(self) -> bool:
        """A failure that is not the test's own never satisfies an expectation of failure."""
        codes = {diagnostic.code for diagnostic in self.outcome.diagnostics}
        if codes & {Cause.INTERNAL, Cause.CRASH, Cause.MODEL}:
            return False
        return self.passed != self.expected_failure


@attrs.frozen
class Run:
    model_sha256: str
    revision: Revision | None = None
    """None outside git."""
    patches: tuple[FileHash, ...] = ()
    config: Mapping[str, str] = attrs.field(factory=dict)
    seed: int | None = None
    shard: Shard | None = None
    tests: tuple[Result, ...] = ()
    not_run: tuple[str, ...] = ()
    """The tests that were selected, but not reached before the run was stopped."""
    seconds: float = 0.0
    definedness: str | None = None

    @property
    def succeeded(self) -> bool:
        """Whether the command exits 0."""
        has_errors = any(use.severity == "error" for use in self.undefined_uses)
        return not has_errors and all(result.as_expected for result in self.tests)

    @property
    def undefined_uses(self) -> dict[Diagnostic, list[str]]:
        """Each pair of a use and an origin, as the first test met it, and the tests that did."""
        first: dict[Diagnostic, Diagnostic] = {}
        tests = defaultdict(list)
        for result in self.tests:
            for pair, use in {pair_of(use): use for use in result.undefined_uses}.items():
                tests[first.setdefault(pair, use)].append(result.id)
        return dict(tests)


def pair_of(use: Diagnostic) -> Diagnostic:
    """What identifies the use of an undefined value, whatever calls led to it."""
    return attrs.evolve(use, stack=())


def read(path: Path) -> Run:
    """Raises `ResultsError`, or `OSError` if the file cannot be read."""
    return StoredFormat(FORMAT, VERSION, "test").read(path, StoredRun).run()


def to_json(run: Run) -> dict[str, Any]:
    statuses = Counter(result.outcome.status for result in run.tests)
    return {
        "format": FORMAT,
        "version": VERSION,
        "aslkit": __version__,
        "git": attrs.asdict(run.revision) if run.revision else None,
        "model_sha256": run.model_sha256,
        "patches": [attrs.asdict(patch) for patch in run.patches],
        "config": dict(run.config),
        "seed": run.seed,
        "definedness": run.definedness,
        "shard": attrs.asdict(run.shard) if run.shard else None,
        "seconds": round(run.seconds, 3),
        "summary": {status.value: statuses[status] for status in Status},
        "not_run": list(run.not_run),
        "undefined_uses": [
            {"diagnostic": use.to_json(), "tests": ids} for use, ids in run.undefined_uses.items()
        ],
        "tests": [_result_to_json(result) for result in run.tests],
    }


def _result_to_json(result: Result) -> dict[str, Any]:
    return {
        "id": result.id,
        "status": result.outcome.status.value,
        "expected_failure": result.expected_failure,
        "path": result.file.path,
        "sha256": result.file.sha256,
        "profile": result.profile,
        "patches": [attrs.asdict(patch) for patch in result.patches],
        "seconds": round(result.outcome.seconds, 3),
        "diagnostics": [diagnostic.to_json() for diagnostic in result.outcome.diagnostics],
        "last_writes": [attrs.asdict(write) for write in result.outcome.last_writes],
        "output": result.outcome.output,
    }


@attrs.frozen
class _StoredResult:
    status: Status
    id: str
    expected_failure: bool
    path: str
    sha256: str
    profile: str | None
    patches: tuple[FileHash, ...]
    seconds: float = attrs.field(validator=_SECONDS)
    diagnostics: tuple[Diagnostic, ...]
    last_writes: tuple[LastWrite, ...]
    output: str

    def result(self, uses: Iterable[Diagnostic]) -> Result:
        outcome = Outcome(
            self.status, self.diagnostics, self.output, self.seconds, self.last_writes
        )
        file, expected = FileHash(self.path, self.sha256), self.expected_failure
        return Result(self.id, file, outcome, self.profile, self.patches, expected, tuple(uses))


@attrs.frozen
class _StoredUse:
    diagnostic: Diagnostic
    tests: frozenset[str]


@attrs.frozen
class StoredRun:
    """What `to_json` writes, as far as it is read back."""

    git: Revision | None
    model_sha256: str
    patches: tuple[FileHash, ...]
    config: dict[str, str]
    seed: int | None
    definedness: str | None
    shard: Shard | None
    seconds: float = attrs.field(validator=_SECONDS)
    not_run: tuple[str, ...]
    undefined_uses: tuple[_StoredUse, ...]
    tests: tuple[_StoredResult, ...]

    def run(self) -> Run:
        tests = tuple(
            test.result(use.diagnostic for use in self.undefined_uses if test.id in use.tests)
            for test in self.tests
        )
        conditions = self.git, self.patches, self.config, self.seed, self.shard
        return Run(
            self.model_sha256, *conditions, tests, self.not_run, self.seconds, self.definedness
        )
