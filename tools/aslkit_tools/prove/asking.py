"""Has questions answered by workers, and keeps the answers in the cache."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Sequence
from importlib import metadata
from pathlib import Path
from typing import TypeVar

import attrs

from aslkit import Program, Source, inspection
from aslkit.inspection import Location, digest, fingerprint_of_code
from aslkit_tools.errors import MissingExtraError
from aslkit_tools.loading import Listener
from aslkit_tools.prove.verdicts import Limits, Status, Verdict
from aslkit_tools.run_options import RunOptions
from aslkit_tools.workers.jobs import Cause, Executor, Job, ModelRef, Outcome, Texts

_KIND = "verdicts"
_PATIENCE, _SPARE_SECONDS = 10, 120
"""A worker keeps to its limit of CPU time by itself. By the clock, it is killed only much later."""


@attrs.frozen
class Question:
    """A task for a worker. Only there is the solver imported."""

    symbol: str
    location: Location
    limits: Limits

    def __call__(self, model: Program, sources: list[Source], options: RunOptions) -> Verdict:
        raise NotImplementedError


Asked = TypeVar("Asked", bound=Question)


def solver_version() -> str:
    try:
        return metadata.version("z3-solver")
    except metadata.PackageNotFoundError:
        raise MissingExtraError("this needs Z3", "prove") from None


@attrs.frozen
class Asker:
    executor: Executor
    listener: Listener
    model: Program
    options: RunOptions

    def reference(self, texts: Texts) -> ModelRef:
        recipe = inspection.recipe(self.model)
        options = attrs.evolve(self.options, config=recipe.config)
        return ModelRef(texts.add(recipe.sources), texts.add(recipe.patches), options)

    def ask(
        self,
        label: str,
        questions: Sequence[Asked],
        sources_of: Callable[[Asked], Sequence[Source]] = lambda _: (),
    ) -> list[Verdict]:
        """In the order of the questions."""
        texts, cache = Texts(), inspection.context(self.model).cache
        model = self.reference(texts)
        common = digest(
            fingerprint_of_code(Path(__file__).parents[1]), solver_version(), repr(model)
        )
        keys, jobs, verdicts = [], {}, {}
        for question in questions:
            sources = texts.add(sources_of(question))
            keys.append(key := digest(common, repr(sources), repr(question)))
            if stored := cache.get(_KIND, key):
                verdicts[key] = pickle.loads(stored)
            else:
                timeout = _PATIENCE * question.limits.timeout + _SPARE_SECONDS
                jobs[key] = Job(key, model, sources, timeout, task=question)
        with self.listener.working(label, len(jobs)) as meter:
            for job, outcome in self.executor.run(jobs.values(), texts):
                assert isinstance(job.task, Question)
                verdict = verdicts[job.id] = _verdict(job.task, outcome)
                if verdict.status is not Status.UNKNOWN:  # A limit may have caused it.
                    cache.put(_KIND, job.id, pickle.dumps(verdict))
                meter.done += 1
        return [verdicts[key] for key in keys]


def _verdict(question: Question, outcome: Outcome) -> Verdict:
    if isinstance(outcome.value, Verdict):
        return outcome.value
    cause = outcome.diagnostics[0]
    reasons: dict[str, str] = {
        Cause.TIMEOUT: "the time ran out",
        Cause.MEMORY: "the memory ran out (--max-memory)",
        Cause.CRASH: "the solver's process died, perhaps for lack of memory (--max-memory)",
    }
    return Verdict(Status.UNKNOWN, reasons.get(cause.code, cause.message), question.location)
