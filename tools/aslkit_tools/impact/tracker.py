"""Compares a specification as it is now with a baseline, and learns from the runs of its tests."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, partial

from aslkit import Program
from aslkit_tools.impact import keys
from aslkit_tools.impact.ledger import Ledger
from aslkit_tools.impact.reasons import Judge, ModelDifference, Reason
from aslkit_tools.impact.survey import Survey, survey
from aslkit_tools.loading import Workspace
from aslkit_tools.project import Test
from aslkit_tools.results.runs import Result


class Tracker:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.spec = workspace.spec
        self.ledger = Ledger(workspace.cache, self.spec.root, workspace.options.seed)
        self._assembly = workspace.assembly
        self._judge = Judge(self.ledger, workspace.options.seed is not None)

    @cached_property
    def now(self) -> Survey:
        return survey(self.workspace, self.ledger)

    def last_full_run(self) -> Survey | None:
        stored = self.ledger.get("full run", str(self.spec.root))
        return Survey(*stored) if stored else None

    def affected(self, tests: Iterable[Test], baseline: Survey | None) -> dict[str, Reason]:
        """By path, the tests whose verdicts may differ from those at the baseline."""
        if baseline is None or (
            self.workspace.options.definedness and baseline.waivers != self.now.waivers
        ):
            return {test.path: Reason.UNKNOWN for test in tests}
        return {test.path: reason for test in tests if (reason := self._reason(test, baseline))}

    def due(
        self, tests: Sequence[Test], baseline: Survey | None, expected: Collection[str]
    ) -> dict[str, Reason]:
        """Those that are affected, that last failed, or whose ids are `expected` to fail."""
        failing = self.ledger.failing().union(baseline.failing if baseline else ())
        doubtful = (test.path for test in tests if test.path in failing or test.id in expected)
        return dict.fromkeys(doubtful, Reason.FAILING) | self.affected(tests, baseline)

    def difference(self, baseline: Survey) -> ModelDifference | None:
        """From the baseline's model to today's. None if either has errors."""
        before, after = baseline.model, self.now.model
        return self._judge.difference(before, after) if before and after else None

    def lacking_footprints(self) -> set[str]:
        """The paths of the tests whose calls are not yet known on today's model."""
        return {
            path
            for path, (test, model) in self.now.tests.items()
            if model and not self.ledger.footprint_on(test, model)
        }

    def record(self, results: Sequence[Result], noted: Collection[str]) -> None:
        """For a run whose models had no errors, and which noted the calls of these paths' tests.

        A run of every test is the baseline outside git.
        """
        after = self.after(results)
        self.ledger.update_failing(after.failing, (result.file.path for result in results))
        for result in filter(_is_clean, results):
            path = result.file.path
            test, model = self.now.tests[path]
            if model and path in noted:
                self.ledger.add_footprint(test, (model, keys.shared(result.outcome.hits)))
            elif model and (known := self.ledger.footprint_on(test, model)):
                self.ledger.add_footprint(test, known)  # It is now the last to be displaced.
        self.save()
        if len(results) == len(self.spec.tests) and self.now.model:
            self.ledger.put("full run", str(self.spec.root), tuple(after))

    def read_ahead(self, tests: Iterable[Test]) -> None:
        """Gathers their names, which is cheap once this machine's workers have parsed them."""
        for test in tests:
            if test.path in self.now.tests:
                self._names(test)

    def save(self) -> None:
        self.ledger.save([test for test, _ in self.now.tests.values()])

    def after(self, results: Iterable[Result]) -> Survey:
        """Today's state as a baseline, given the results of all that was due."""
        failing = frozenset(result.file.path for result in results if not _is_clean(result))
        return self.now._replace(failing=failing)

    def _reason(self, test: Test, baseline: Survey) -> Reason | None:
        if test.path not in self.now.tests:
            return Reason.UNKNOWN
        sources, model = self.now.tests[test.path]
        earlier_sources, earlier_model = baseline.tests.get(test.path, (None, None))
        if sources != earlier_sources:
            return Reason.EDITED
        if model is None or earlier_model is None:
            return Reason.UNKNOWN
        return self._judge.reason(sources, earlier_model, model, partial(self._names, test))

    def _names(self, test: Test) -> keys.TestNames | None:
        sources, _ = self.now.tests[test.path]
        return self.ledger.names(sources) or self.ledger.add_names(
            sources, self._library, self._assembly.sources_for(test)
        )

    @cached_property
    def _library(self) -> Program:
        return Program.load((), cache=self.ledger.cache)


def _is_clean(result: Result) -> bool:
    return result.passed and all(use.severity != "error" for use in result.undefined_uses)
