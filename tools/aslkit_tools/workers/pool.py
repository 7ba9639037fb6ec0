"""The executor for this machine: long-lived worker processes, replaced when they die."""

from __future__ import annotations

import math
import os
import sys
import time
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import chain, islice
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, Self, TypeVar

import attrs

from aslkit import Cache
from aslkit_tools.workers import wire
from aslkit_tools.workers.child import Child
from aslkit_tools.workers.jobs import Call, Cause, ExecutorError, Job, Outcome, Texts

_GRACE_SECONDS = 1.0
"""How long a worker that has run out of time gets to hand over its test's output."""
_LONGEST_WAIT_SECONDS = 0.25
"""Windows notices Ctrl-C only between waits."""
_ATTEMPTS_TO_LOAD = 3

_Work = TypeVar("_Work", Job, Call)


def available_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Phase(Enum):
    LOADING = auto()
    """The worker is reading the model, which does not count against the test's time."""
    RUNNING = auto()
    OVERDUE = auto()


@attrs.define
class _Task:
    job: Any
    """A `Job` or a `Call`."""
    attempt: int = 1
    phase: _Phase = _Phase.LOADING
    started: float = 0.0
    deadline: float = math.inf


class _Reply(NamedTuple):
    child: Child
    message: wire.Message | None
    arrived: float


class Pool:
    """Use it as a context manager. Entering starts one worker, to get ready in the meantime."""

    def __init__(
        self,
        size: int | None,
        cache: Cache,
        memory_limit: int = sys.maxsize,
        shares_stderr: bool = False,
    ) -> None:
        self._size = size or available_cores()
        self._cache = cache
        self._memory_limit = memory_limit
        self._shares_stderr = shares_stderr
        self._replies: SimpleQueue[_Reply] = SimpleQueue()
        self._children: list[Child] = []
        self._tasks: dict[Child, _Task] = {}

    def __enter__(self) -> Self:
        self._spawn()
        return self

    def __exit__(self, *_: object) -> None:
        for child in list(self._children):
            self._retire(child)

    def run(self, jobs: Iterable[_Work], texts: Texts) -> Iterator[tuple[_Work, Outcome]]:
        waiting = iter(jobs)
        first = list(islice(waiting, self._size))
        # Sending to a worker waits until it has started, so they all start before any is sent to.
        while len(self._children) < len(first):
            self._spawn()
        try:
            # Drawing a job before there is room for it prepares it while the workers are busy.
            for job in chain(first, waiting):
                ended = self._next_to_end(texts) if len(self._tasks) == self._size else None
                self._assign(_Task(job), texts)
                if ended:
                    yield ended
            while self._tasks:
                yield self._next_to_end(texts)
        finally:
            for child in list(self._tasks):
                self._retire(child)

    def _assign(self, task: _Task, texts: Texts) -> None:
        idle = (child for child in self._children if child not in self._tasks and child.is_alive())
        child = next(idle, None) or self._spawn()
        self._tasks[child] = task
        if child.is_ready_for(task.job):
            self._begin(child, task, texts)
        else:
            child.send_model(task.job.model, texts)

    def _begin(self, child: Child, task: _Task, texts: Texts) -> None:
        child.send_job(task.job, texts)
        task.phase = _Phase.RUNNING
        task.started = time.monotonic()
        task.deadline = task.started + task.job.timeout

    def _next_to_end(self, texts: Texts) -> tuple[Any, Outcome]:
        while True:
            child, reply, arrived = self._next_reply()
            task = self._tasks.get(child)
            if task is None:
                self._retire(child)
            elif task.phase is not _Phase.LOADING:
                seconds = max(arrived - task.started, 0.0)
                return task.job, attrs.evolve(self._conclude(child, task, reply), seconds=seconds)
            elif reply == ("ready",):
                self._begin(child, task, texts)
            else:
                self._load_elsewhere(child, task, reply, texts)

    def _next_reply(self) -> _Reply:
        while True:
            child, task = min(self._tasks.items(), key=lambda item: item[1].deadline)
            remaining = task.deadline - time.monotonic()
            if remaining > 0:
                try:
                    return self._replies.get(timeout=min(remaining, _LONGEST_WAIT_SECONDS))
                except Empty:
                    continue
            if task.phase is _Phase.OVERDUE:
                child.kill()
                task.deadline = math.inf
            else:
                child.ask_to_stop()
                task.phase, task.deadline = _Phase.OVERDUE, time.monotonic() + _GRACE_SECONDS

    def _conclude(self, child: Child, task: _Task, reply: wire.Message | None) -> Outcome:
        del self._tasks[child]
        kind, *fields = reply or ("died", "")
        if kind != "outcome" or task.phase is _Phase.OVERDUE:
            self._retire(child)
        if kind == "outcome":
            outcome: Outcome = fields[0]
            return outcome
        if kind == "unable":
            raise ExecutorError(fields[0])
        if kind == "broken":
            return Outcome.because(Cause.INTERNAL, fields[0])
        if kind == "exhausted":
            outcome = Outcome.because(Cause.MEMORY, f"the test needs {self._too_much_memory()}")
        elif task.phase is _Phase.OVERDUE:
            message = f"the test did not end within {task.job.timeout:g} s (--timeout)"
            outcome = Outcome.because(
                Cause.TIMEOUT, message, fields[1] if kind == "stopped" else ()
            )
        else:
            message = f"the process that ran the test died ({child.cause_of_death()})"
            outcome = attrs.evolve(Outcome.because(Cause.CRASH, message), value=child.exit_status())
        return attrs.evolve(outcome, output=fields[0])

    def _load_elsewhere(
        self, child: Child, task: _Task, reply: wire.Message | None, texts: Texts
    ) -> None:
        """The test has not started, so it is not to blame."""
        self._retire(child)
        match reply:
            case ("exhausted", _):
                raise ExecutorError(f"the model needs {self._too_much_memory()}")
            case ("broken", why):
                raise ExecutorError(f"a worker cannot load the model: {why}")
        if task.attempt == _ATTEMPTS_TO_LOAD:
            raise ExecutorError(
                f"workers die before they can run a test ({child.cause_of_death()}); "
                "ASLKIT_TRACEBACK=1 shows what they print"
            )
        self._assign(_Task(task.job, task.attempt + 1), texts)

    def _too_much_memory(self) -> str:
        return f"more than {self._memory_limit >> 20:,} MiB of memory (--max-memory)"

    def _spawn(self) -> Child:
        child = Child(self._cache, self._memory_limit, self._shares_stderr, self._deliver)
        self._children.append(child)
        return child

    def _deliver(self, child: Child, message: wire.Message | None) -> None:
        self._replies.put(_Reply(child, message, time.monotonic()))

    def _retire(self, child: Child) -> None:
        child.kill()
        self._tasks.pop(child, None)
        if child in self._children:
            self._children.remove(child)
