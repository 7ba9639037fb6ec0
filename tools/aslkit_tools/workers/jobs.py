"""Defines the jobs that an executor takes, and their outcomes. All are plain data."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import attrs

from aslkit import Diagnostic, Program, Source
from aslkit.inspection import Condition, Frame
from aslkit_tools.errors import CommandError
from aslkit_tools.run_options import RunOptions

if TYPE_CHECKING:
    from aslkit.inspection import UndefinedUse

UNLIMITED_STEPS = sys.maxsize

Task = Callable[[Program, list[Source], RunOptions], object]
"""It gets a job's model and sources."""


class SourceRef(NamedTuple):
    """A `Source` with a hash in place of its text. The name only labels diagnostics."""

    name: str
    digest: str
    first_line: int


@attrs.frozen
class Texts:
    """The text behind each hash."""

    by_digest: dict[str, str] = attrs.field(factory=dict, repr=False)

    def add(self, sources: Iterable[Source]) -> tuple[SourceRef, ...]:
        refs = []
        for source in sources:
            self.by_digest[source.digest] = source.text
            refs.append(SourceRef(source.name, source.digest, source.first_line))
        return tuple(refs)

    def sources(self, refs: Iterable[SourceRef]) -> list[Source]:
        return [Source(name, self.by_digest[digest], line) for name, digest, line in refs]


@attrs.frozen(cache_hash=True)
class ModelRef:
    """One variant of a model, by the hashes of its sources. Many jobs share it."""

    sources: tuple[SourceRef, ...]
    patches: tuple[SourceRef, ...] = ()
    options: RunOptions = attrs.Factory(RunOptions)


@attrs.frozen
class Probes:
    """What to watch while a test runs. Each costs nothing when it is off."""

    explained: tuple[str, ...] = ()
    """The globals whose last write explains a failure."""
    covers: bool = False
    step_budget: int | None = None
    """Steps are counted only under a budget, which can be `UNLIMITED_STEPS`."""
    tracks_definedness: bool = False
    notes_calls: bool = False
    """`Outcome.hits` names the subprograms that ran, but has no slots. Cheaper than `covers`."""


NO_PROBES = Probes()


@attrs.frozen(cache_hash=True)
class Mutant:
    """Another text for the declaration that lies from `start` to `end` in a source of the model."""

    source: SourceRef
    start: int
    end: int
    text: str
    symbol: str | None = None
    """Given for a subprogram that no constant or type evaluates: only it is checked again."""


@attrs.frozen
class Job:
    """Extend the model with the sources, and run `main`."""

    id: str
    model: ModelRef
    sources: tuple[SourceRef, ...]
    timeout: float
    check_only: bool = False
    """Stop before `main`. The job then passes if it checks, and its diagnostics are warnings."""
    probes: Probes = NO_PROBES
    mutant: Mutant | None = None
    """One that is not well typed gives an error whose first code is `Cause.MODEL`."""
    task: Task | None = None
    """Do this instead, and give what it returns as the outcome's `value`. It must pickle."""


class Call(NamedTuple):
    """Call a function, which must pickle, with the sources. Only a `Pool` takes these."""

    id: int
    sources: tuple[SourceRef, ...]
    function: Callable[[list[Source]], object]
    timeout: float = math.inf


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    """A dynamic error, or `main` returned something other than 0."""
    ERROR = "error"
    """It could not be run to a verdict."""
    TIMEOUT = "timeout"


class Cause(StrEnum):
    """The codes of the diagnostics that come from running tests, not from the language."""

    RESULT = "TEST_RESULT"
    TIMEOUT = "TEST_TIMEOUT"
    MEMORY = "TEST_MEMORY"
    MODEL = "TEST_MODEL"
    CRASH = "TEST_CRASH"
    INTERNAL = "TEST_INTERNAL"
    UNEXPECTED_PASS = "TEST_UNEXPECTED_PASS"


@attrs.frozen
class Explanation:
    """Why a fault was recorded."""

    conditions: tuple[Condition, ...] = ()
    """The one that decided comes first, and the guard of the write last."""
    unit: str | None = None
    """The innermost on the way there that has clauses."""
    clauses: tuple[str, ...] = ()


@attrs.frozen
class LastWrite:
    name: str
    value: str
    stack: tuple[Frame, ...]
    """Innermost first."""
    explanation: Explanation = attrs.Factory(Explanation)


@attrs.frozen
class Outcome:
    status: Status
    diagnostics: tuple[Diagnostic, ...] = ()
    output: str = ""
    seconds: float = 0.0
    last_writes: tuple[LastWrite, ...] = ()
    """Only for a test that failed."""
    steps: int = 0
    hits: Mapping[str, bytes] = attrs.field(factory=dict, repr=False, hash=False)
    """For the symbol of each subprogram of the model that ran: 1 for each slot that it reached."""
    undefined_uses: tuple[UndefinedUse, ...] = ()
    value: Any = None
    """What a `Call` or a task returned, or the exit status of a process that crashed."""

    @classmethod
    def because(cls, cause: Cause, message: str, stack: tuple[Frame, ...] = ()) -> Outcome:
        statuses = {Cause.RESULT: Status.FAILED, Cause.TIMEOUT: Status.TIMEOUT}
        diagnostic = Diagnostic(cause, message, stack[0].location if stack else None, stack=stack)
        return cls(statuses.get(cause, Status.ERROR), (diagnostic,))


class ExecutorError(CommandError):
    """No job can be run, through no fault of any test."""


class Executor(Protocol):
    def run(self, jobs: Iterable[Job], texts: Texts) -> Iterator[tuple[Job, Outcome]]:
        """Yield every job once, as it ends. Whatever one job does, the others are unaffected.

        Jobs are drawn lazily, and a job's texts are present by the time that it is drawn.
        """
