"""The record of a run, with everything that its verdicts depended on, and its JSON form."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import attrs

from aslkit import Diagnostic, __version__
from aslkit.inspection import Frame, Location
from aslkit_tools.project.revision import Revision
from aslkit_tools.results.stored import Format, field, items, optional
from aslkit_tools.results.stored import ResultsError as ResultsError
from aslkit_tools.workers.jobs import Cause, LastWrite, Outcome, Status

FORMAT = "aslkit-test-results"
VERSION = 1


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
    return Format(FORMAT, VERSION, "test").read(path, from_json)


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


def from_json(data: Mapping[str, Any]) -> Run:
    git, shard = optional(data, "git", dict), optional(data, "shard", dict)
    config = field(data, "config", dict)
    uses = defaultdict(list)
    for use in items(data, "undefined_uses", dict):
        for identity in items(use, "tests", str):
            uses[identity].append(Diagnostic.from_json(field(use, "diagnostic", dict)))
    tests = map(_result_from, items(data, "tests", dict))
    return Run(
        field(data, "model_sha256", str),
        Revision(field(git, "commit", str), field(git, "clean", bool)) if git else None,
        tuple(map(_file_from, items(data, "patches", dict))),
        {name: field(config, name, str) for name in config},
        optional(data, "seed", int),
        Shard(field(shard, "index", int), field(shard, "count", int)) if shard else None,
        tuple(attrs.evolve(test, undefined_uses=tuple(uses[test.id])) for test in tests),
        tuple(items(data, "not_run", str)),
        _seconds(data),
        optional(data, "definedness", str),
    )


def _result_from(data: Mapping[str, Any]) -> Result:
    outcome = Outcome(
        Status(data["status"]),
        tuple(map(Diagnostic.from_json, items(data, "diagnostics", dict))),
        field(data, "output", str),
        _seconds(data),
        tuple(map(_write_from, items(data, "last_writes", dict))),
    )
    return Result(
        field(data, "id", str),
        _file_from(data),
        outcome,
        optional(data, "profile", str),
        tuple(map(_file_from, items(data, "patches", dict))),
        field(data, "expected_failure", bool),
    )


def _seconds(data: Mapping[str, Any]) -> float:
    if not 0 <= (seconds := float(data["seconds"])) < float("inf"):
        raise ValueError(f"`seconds` cannot be {seconds}")
    return seconds


def _write_from(data: Mapping[str, Any]) -> LastWrite:
    stack = (
        Frame(field(frame, "function", str), frame["location"] and Location(**frame["location"]))
        for frame in items(data, "stack", dict)
    )
    return LastWrite(field(data, "name", str), field(data, "value", str), tuple(stack))


def _file_from(data: Mapping[str, Any]) -> FileHash:
    return FileHash(field(data, "path", str), field(data, "sha256", str))
