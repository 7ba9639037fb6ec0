"""Prints verdicts. A failure is explained on stderr at once, and listed at the end."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import attrs

from aslkit import Diagnostic
from aslkit.inspection import Note, printable, render
from aslkit_tools.console import output
from aslkit_tools.console.listener import Console, located, path_from_here
from aslkit_tools.console.progress import Progress
from aslkit_tools.project import Test
from aslkit_tools.results import last_writes, runs
from aslkit_tools.results.runs import Result, Run, pair_of
from aslkit_tools.suite.schedule import TestListener
from aslkit_tools.wording import shortened
from aslkit_tools.workers.jobs import Cause, Status

_OUTPUT_LINES = 40
_OUTPUT_WIDTH = 400


@attrs.frozen
class _Verdict:
    label: str
    singular: str
    plural: str
    colour: str


_PASSED = _Verdict("PASSED", "passed", "passed", output.GREEN)
_FAILED = _Verdict("FAILED", "failed", "failed", output.RED)
_ERROR = _Verdict("ERROR", "error", "errors", output.RED)
_TIMEOUT = _Verdict("TIMEOUT", "timed out", "timed out", output.RED)
_UNEXPECTED_PASS = _Verdict("XPASS", "unexpected pass", "unexpected passes", output.RED)
_EXPECTED_FAILURE = _Verdict("XFAIL", "expected failure", "expected failures", output.YELLOW)
_BY_STATUS = dict(zip(Status, (_PASSED, _FAILED, _ERROR, _TIMEOUT), strict=True))


@attrs.define(slots=False)
class Reporter(Console, TestListener):
    verbose: bool = False
    json: Path | None = None
    junit: Path | None = None
    _failures: int = 0
    _undefined_uses: set[Diagnostic] = attrs.Factory(set)

    def test_ended(self, test: Test, result: Result) -> None:
        progress = self._progress or Progress("")
        if _blames_model(result):
            return
        if self.verbose:
            with progress.hidden():
                output.say(f"{_headline(result)} ({result.outcome.seconds:.2f} s)")
                if result.as_expected and result.outcome.output:
                    output.say("\n".join(self._quoted(result.outcome.output)))
        self._show_undefined_uses(test, result, progress)
        if not result.as_expected:
            self._failures += 1
            progress.remark = f"{self._failures:,} failed"
            with progress.hidden():
                if self.style == "human":
                    output.remark("\n".join(self._explanation(test, result)))
                else:
                    output.show_diagnostics(self._annotations(test, result), self.style)

    def run_ended(self, run: Run, interrupted: bool = False) -> None:
        try:
            if self.json:
                output.write_json(self.json, runs.to_json(run))
            if self.junit and self.spec:
                from aslkit_tools.results.junit import to_xml

                output.write_file(self.junit, to_xml(run, self.spec.name))
        finally:  # Neither a full disk nor a closed pipe should cost both forms of the result.
            self._sum_up(run, interrupted)

    def _sum_up(self, run: Run, interrupted: bool) -> None:
        if self._failures or interrupted:
            output.say()
        for result in run.tests:
            if not result.as_expected and not _blames_model(result):
                output.say(f"{_headline(result)}: {self._reason(result)}")
        if blocked := sum(map(_blames_model, run.tests)):
            output.say(f"The model has errors, so {output.count(blocked, 'test')} could not run.")
        if uses := len(self._undefined_uses):
            output.say(f"{output.count(uses, 'use')} of values that nothing wrote.")
        output.say(("Interrupted: " if interrupted else "") + _summary(run))

    def _show_undefined_uses(self, test: Test, result: Result, progress: Progress) -> None:
        for use in result.undefined_uses:
            if (pair := pair_of(use)) not in self._undefined_uses:
                self._undefined_uses.add(pair)
                named = attrs.evolve(use, message=f"{use.message} (test {test.id})")
                with progress.hidden():
                    self.diagnose([named])

    def _explanation(self, test: Test, result: Result) -> Iterator[str]:
        verdict = _verdict(result)
        yield ""
        yield output.paint(printable(f"--- {verdict.label} {test.id}"), verdict.colour, sys.stderr)
        for label, fact in self._facts(test):
            yield f"  {output.paint(f'{label}:', output.BOLD, sys.stderr)} {printable(fact)}"
        for diagnostic in self._diagnostics(result):
            yield render(diagnostic, colour=output.has_colour(sys.stderr))
        for write in self._last_writes(result):
            yield last_writes.in_full(write, colour=output.has_colour(sys.stderr))
        if result.outcome.output:
            yield f"  {output.paint('output:', output.BOLD, sys.stderr)}"
            yield from self._quoted(result.outcome.output)

    def _annotations(self, test: Test, result: Result) -> Iterator[Diagnostic]:
        """One line for each diagnostic, which must therefore say whose it is."""
        facts = tuple(Note(f"{label}: {fact}") for label, fact in self._facts(test))
        for write in self._last_writes(result):
            callers = (Note(f"called from `{f.function}`", f.location) for f in write.stack[1:])
            facts += (*write.notes, *callers)
        for each in self._diagnostics(result):
            message = f"{each.message} (test {test.id})"
            yield attrs.evolve(each, message=message, notes=each.notes + facts)

    def _facts(self, test: Test) -> Iterator[tuple[str, str]]:
        yield "file", path_from_here(test.path, self.spec)
        if test.generated_by:
            yield "generated by", f"{test.generated_by} (if the test is out of date, rerun that)"
        if test.patches:
            yield "profile", f"{test.profile} ({', '.join(patch.name for patch in test.patches)})"
        if test.pass_condition:
            yield "pass condition", test.pass_condition

    def _diagnostics(self, result: Result) -> list[Diagnostic]:
        return located(result.outcome.diagnostics, self.spec)

    def _last_writes(self, result: Result) -> list[Diagnostic]:
        return located(map(last_writes.as_diagnostic, result.outcome.last_writes), self.spec)

    def _reason(self, result: Result) -> str:
        first = self._diagnostics(result)[0]
        assert first.location is not None
        return printable(f"{first.message} ({first.location.file}:{first.location.line})")

    def _quoted(self, text: str) -> Iterator[str]:
        """Behind a margin, so that no line of it can pass for one of ours."""
        lines = text.splitlines()
        if not self.verbose:
            if len(lines) > _OUTPUT_LINES:
                yield f"    (the last {_OUTPUT_LINES} lines; -v shows more)"
            lines = [shortened(line, _OUTPUT_WIDTH) for line in lines[-_OUTPUT_LINES:]]
        yield from (f"    | {printable(line)}" for line in lines)


def _summary(run: Run) -> str:
    counts = Counter(map(_verdict, run.tests))
    parts = [
        output.paint(f"{n:,} {verdict.singular if n == 1 else verdict.plural}", verdict.colour)
        for verdict in (*_BY_STATUS.values(), _UNEXPECTED_PASS, _EXPECTED_FAILURE)
        if (n := counts[verdict])
    ]
    if run.not_run:
        parts.append(output.paint(f"{len(run.not_run):,} not run", output.YELLOW))
    if not parts:
        return "No tests to run."
    seed = "" if run.seed is None else f", with --seed {run.seed}"
    return f"{', '.join(parts)} in {run.seconds:.1f} s{seed}"


def _verdict(result: Result) -> _Verdict:
    if result.expected_failure and result.passed:
        return _UNEXPECTED_PASS
    if result.expected_failure and result.as_expected:
        return _EXPECTED_FAILURE
    return _BY_STATUS[result.outcome.status]


def _headline(result: Result) -> str:
    verdict = _verdict(result)
    return f"{output.paint(verdict.label, verdict.colour)} {printable(result.id)}"


def _blames_model(result: Result) -> bool:
    """The model's errors have been shown once, and need no repeating for each test."""
    return any(diagnostic.code == Cause.MODEL for diagnostic in result.outcome.diagnostics)
