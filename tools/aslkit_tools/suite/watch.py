"""Reruns tests after each edit."""

from __future__ import annotations

import os
import time
from collections.abc import Iterable
from pathlib import Path

from aslkit_tools.impact.survey import Survey
from aslkit_tools.loading import find_specification
from aslkit_tools.project.stamps import Stamps, input_files, stamps_of
from aslkit_tools.results.runs import Run
from aslkit_tools.suite.execution import TestRequest, plan_tests, run_tests
from aslkit_tools.suite.schedule import TestListener
from aslkit_tools.workers import executors
from aslkit_tools.workers.executors import WorkerOptions

_POLL_SECONDS = 0.5
_SETTLE_SECONDS = 0.1
"""An editor saves in several steps, and a checkout writes many files."""


class Watch:
    """Each round is compared with the last one that reached a verdict on all that was due."""

    def __init__(
        self, request: TestRequest, workers: WorkerOptions, written: Iterable[Path]
    ) -> None:
        """`written` are the files that each round writes, and that are therefore no edits."""
        model = request.model
        self._request, self._workers = request, workers
        self._root = find_specification(model, model.spec).root
        self._ignored = frozenset(map(os.path.abspath, written))
        named = model.settings, request.ids_file, request.expect_failures
        self._named = {*model.patches, *filter(None, named)}
        self._seen: Stamps = {}
        self._previous: Survey | None = None

    def run_round(self, listener: TestListener) -> Run:
        self._seen = self._stamps()
        plan = plan_tests(self._request, listener, self._previous)
        profiles = {self._root / patch.name for test in plan.chosen for patch in test.patches}
        self._seen = stamps_of(map(os.path.abspath, profiles)) | self._seen
        self._named |= profiles
        # A worker keeps every model that it has loaded, so none outlives its round.
        with executors.open_executor(self._workers, listener.warn) as executor:
            run = run_tests(plan, executor, listener, self._workers.scheduler is None)
        if plan.tracker and plan.tracker.now.model and not run.not_run:
            self._previous = plan.tracker.after(run.tests).of(plan.chosen)
        return run

    def wait_for_change(self) -> None:
        since = self._seen
        while (latest := self._stamps()) == since:
            time.sleep(_POLL_SECONDS)
        while latest != since:
            time.sleep(_SETTLE_SECONDS)
            since, latest = latest, self._stamps()

    def _stamps(self) -> Stamps:
        paths = {*input_files(self._root), *map(os.path.abspath, self._named)}
        return stamps_of(paths - self._ignored)
