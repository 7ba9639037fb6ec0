"""Lets pytest collect AVS tests: `pytest -p aslkit_tools.pytest_plugin avs_tests`.

Each runs as under `aslkit test`, in a worker process that is replaced if it hangs or dies.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Any

import attrs
import pytest

from aslkit import Source, StaticError
from aslkit.inspection import render
from aslkit_tools.console import flags, output
from aslkit_tools.console.listener import PatchListener, located
from aslkit_tools.loading import ModelRequest, Workspace, read_loose
from aslkit_tools.project import Assembly, SpecificationError, Test
from aslkit_tools.project.discovery import enclosing
from aslkit_tools.results import last_writes
from aslkit_tools.results.runs import Result
from aslkit_tools.suite.schedule import Schedule
from aslkit_tools.workers.executors import WorkerOptions, open_executor
from aslkit_tools.workers.jobs import Executor, ExecutorError

_RUN = pytest.StashKey["_Run"]()


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("aslkit", "AVS tests").addoption
    for flag in ("patch", "config", "backend", "run-generators", "timeout"):
        add(f"--aslkit-{flag}", **flags.SHARED[flag] | {"help": f"as `aslkit test --{flag}`"})


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "avs: an AVS test of an ASL specification")
    given = vars(config.option).items()
    ours = {name.removeprefix("aslkit_"): it for name, it in given if name.startswith("aslkit_")}
    request = flags.model_request(ours)
    try:
        patches = read_loose(request.patches, None)
    except (OSError, StaticError) as error:
        raise pytest.UsageError(f"--aslkit-patch: {error}") from None
    config.stash[_RUN] = run = _Run(request, patches)
    config.add_cleanup(run.resources.close)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    root = enclosing(file_path.parent) if file_path.suffix == ".asl" else None
    return AvsFile.from_parent(parent, path=file_path, root=root) if root else None


def pytest_collection_finish(session: pytest.Session) -> None:
    """Here pytest captures nothing, so the user sees what the patches replace."""
    for suite in dict.fromkeys(each.suite for each in session.items if isinstance(each, AvsItem)):
        if suite.workspace.patches:
            _ = suite.assembly


class AvsFile(pytest.File):
    """Any ASL file in a specification. Only its tests hold an item."""

    def __init__(self, *, root: Path, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._root = root

    def collect(self) -> Iterator[pytest.Item]:
        try:
            suite = self.config.stash[_RUN].suite_at(self._root)
            test = suite.tests.get(self.path.relative_to(self._root).as_posix())
        except SpecificationError as error:
            raise self.CollectError(str(error)) from None
        if test is not None:
            yield AvsItem.from_parent(self, name=test.id, suite=suite, test=test)


class AvsItem(pytest.Item):
    def __init__(self, *, suite: _Suite, test: Test, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.suite, self._test = suite, test
        self.add_marker("avs")
        self.extra_keyword_matches.update(filter(None, (test.unit, test.kind, *test.requirements)))

    def runtest(self) -> None:
        try:
            result = self.suite.result_of(self._test)
        except (SpecificationError, ExecutorError) as error:
            explanation = str(error).replace("--run-generators", "--aslkit-run-generators")
        else:
            self.add_report_section("call", "ASL output", result.outcome.output)
            if result.passed:
                return
            explanation = self.suite.explain(self._test, result)
        pytest.fail(explanation, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._test.line - 1, self._test.id


@attrs.define(slots=False)
class _Run:
    """What all the tests of one pytest process share."""

    request: ModelRequest
    patches: tuple[Source, ...]
    resources: ExitStack = attrs.Factory(ExitStack)
    _suites: dict[Path, _Suite] = attrs.Factory(dict)

    def suite_at(self, root: Path) -> _Suite:
        if root not in self._suites:
            workspace = Workspace.open(attrs.evolve(self.request, spec=root), PatchListener())
            workspace.patches = self.patches  # Read once, and named alike, for every specification.
            self._suites[root] = _Suite(self, workspace)
        return self._suites[root]

    @cached_property
    def executor(self) -> Executor:
        return self.resources.enter_context(open_executor(WorkerOptions(jobs=1), output.warn))


@attrs.define(slots=False, eq=False)
class _Suite:
    run: _Run
    workspace: Workspace

    @cached_property
    def tests(self) -> Mapping[str, Test]:
        return {test.path: test for test in self.workspace.spec.tests}

    def result_of(self, test: Test) -> Result:
        [(_, result)] = self._schedule.run(self.run.executor, [test])
        return result

    def explain(self, test: Test, result: Result) -> str:
        outcome, spec = result.outcome, self.workspace.spec
        writes = located(map(last_writes.as_diagnostic, outcome.last_writes), spec)
        parts = [
            *map(render, located(outcome.diagnostics, spec)),
            *map(last_writes.in_full, writes),
        ]
        if test.pass_condition:
            parts.append(f"pass condition: {test.pass_condition}")
        return "\n".join(parts)

    @cached_property
    def assembly(self) -> Assembly | SpecificationError:
        """A failure is kept too, so that a broken generator does not run again for every test."""
        try:
            return self.workspace.assembly
        except SpecificationError as error:
            return error

    @cached_property
    def _schedule(self) -> Schedule:
        if isinstance(self.assembly, SpecificationError):
            raise self.assembly
        return Schedule(self.workspace, self.workspace.spec.tests)
