"""Runs a test, or the tests that reach a subprogram, on the text as it is in the editor."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache

import attrs
from lsprotocol import types as lsp

from aslkit import Diagnostic
from aslkit.inspection import words
from aslkit_tools.editor import navigation
from aslkit_tools.editor.background import checkpoint
from aslkit_tools.editor.files import File
from aslkit_tools.editor.view import View
from aslkit_tools.errors import CommandError
from aslkit_tools.loading import Workspace
from aslkit_tools.project import Test
from aslkit_tools.project.comments import without_comments
from aslkit_tools.results.runs import Result
from aslkit_tools.suite.schedule import Schedule
from aslkit_tools.workers.executors import WorkerOptions, open_executor

COMMAND = "aslkit.runTests"
"""Its arguments are a file's address and, unless that is a test, the name of a subprogram."""


def lenses(view: View, file: File) -> Iterator[lsp.CodeLens]:
    if view.spec is None or not file.is_editable:
        return
    is_test = file.name in view.spec.test_files
    for declared in navigation.listed(file):
        summary, place = declared.summary, file.range(declared.start, declared.start)
        if summary.kind == "subprogram" and view.is_in_model(file):
            title = "Run the tests that reach this"
            yield lsp.CodeLens(
                place, lsp.Command(title, COMMAND, arguments=[file.uri, summary.name])
            )
        elif is_test and summary.name == "main":
            yield lsp.CodeLens(place, lsp.Command("Run this test", COMMAND, arguments=[file.uri]))


def run_tests(
    view: View, file: File, subprogram: str | None, tell: Callable[[str], object]
) -> list[Result]:
    """Raises `CommandError`, or `SpecificationError` if the generator is not trusted."""
    spec = view.spec
    if spec is None or view.model.has_errors:
        raise CommandError("tests run only in a specification whose model has no errors")
    own = [test for test in spec.tests if test.path == file.name]
    tests = own if subprogram is None else _reaching(view, spec.tests, subprogram)
    results: list[Result] = []
    with open_executor(WorkerOptions(), tell) as executor:
        for _, result in Schedule(Workspace(spec), tests).run(executor):
            checkpoint()
            results.append(result)
            tell(f"{len(results):,} of {len(tests):,}")
    return results


def _reaching(view: View, tests: Sequence[Test], subprogram: str) -> list[Test]:
    """Those with a chain of mentions that leads to it, whether or not a run would follow that."""
    users = defaultdict(set)
    for file in view.model_files:
        for _, _, summary in file.declared:
            for name in summary.mentions.subprograms + summary.mentions.values:
                users[name].add(summary.name)
    reached, waiting = {subprogram}, [subprogram]
    while waiting:
        new = users[waiting.pop()] - reached
        reached |= new
        waiting += new

    @cache
    def reaches(text: str) -> bool:
        checkpoint()
        return not reached.isdisjoint(words(without_comments(text)))

    def texts(test: Test) -> Iterator[str]:
        yield from (source.text for source in (test.source, *test.patches))
        yield from (validator.text for validator in view.saved.validators(test.text))

    return [test for test in tests if any(map(reaches, texts(test)))]


def failures(results: Sequence[Result]) -> Iterator[Diagnostic]:
    """Each is shown where it arose, once for all its tests, and at the test's own last line."""
    failed = defaultdict(list)
    for result in (result for result in results if not result.passed):
        for each in result.outcome.diagnostics:
            failed[each.location, each.code].append((result.id, each))
            own = (
                c.location for c in each.stack if c.location and c.location.file == result.file.path
            )
            if (place := next(own, each.location)) != each.location:
                failed[place, each.code].append((result.id, attrs.evolve(each, location=place)))
    for (test, first), *others in failed.values():
        who = f"{test} and {len(others):,} more" if others else test
        yield attrs.evolve(first, message=f"{who}: {first.message}")
