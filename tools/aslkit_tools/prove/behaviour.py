"""Compares what each changed subprogram does now with what it did at a commit."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import attrs

from aslkit import Program, Source, StaticError, inspection
from aslkit.inspection import Declaration
from aslkit_tools.errors import CommandError
from aslkit_tools.loading import ModelRequest, Workspace
from aslkit_tools.project.revision import as_of
from aslkit_tools.prove import wording
from aslkit_tools.prove.asking import Asker, Question
from aslkit_tools.prove.instructions import Instructions, Reaching
from aslkit_tools.prove.properties import runnable
from aslkit_tools.prove.verdicts import Limits, Status, Verdict
from aslkit_tools.run_options import RunOptions
from aslkit_tools.wording import mentions
from aslkit_tools.workers.jobs import Executor

_WORDS = {Status.PROVED: "same", Status.REFUTED: "differs", Status.UNKNOWN: "unknown"}


class Comparison(NamedTuple):
    function: str
    path: str
    verdict: Verdict
    """Its programs are the commit's, and today's."""
    instructions: Reaching

    def as_json(self, request: ModelRequest) -> dict[str, Any]:
        verdict, repeat = self.verdict, wording.command(self.verdict.example, request)
        return {
            "function": self.function,
            "path": self.path,
            "status": _WORDS[verdict.status],
            **wording.as_json(verdict, repeat, ("before", "after")),
            "instructions": self.instructions.closest,
            "other_instructions": self.instructions.others,
        }

    def as_text(self, request: ModelRequest, quote: wording.Quote) -> tuple[str, list[str]]:
        """A heading, and its details."""
        verdict, details = self.verdict, list[str]()
        if verdict.location:
            details.append(f"{quote(str(verdict.location))}: {quote(verdict.reason)}")
        if verdict.example:
            then, now = verdict.observed
            details += wording.example_lines(verdict.example, quote)
            details.append(f"before, it {wording.outcome(then, quote, now)}")
            details.append(f"now it {wording.outcome(now, quote, then)}")
            details.append(f"to repeat: {quote(wording.command(verdict.example, request) or '')}")
        if closest := self.instructions.closest:
            others = len(self.instructions.others)
            more = f" ({others:,} more can call it)" if others else ""
            details.append(f"instructions: {', '.join(map(quote, closest))}{more}")
        return f"{_WORDS[verdict.status]}: {quote(self.function)} ({quote(self.path)})", details


@attrs.frozen
class _IsUnchanged(Question):
    def __call__(self, model: Program, sources: list[Source], options: RunOptions) -> Verdict:
        from aslkit_tools.prove.claims import BehaveAlike
        from aslkit_tools.prove.search import Search

        programs = _load(tuple(sources), cache=inspection.context(model).cache), model
        return Search(BehaveAlike(), programs, self.symbol, options).decide(self.limits)


_load = lru_cache(1)(Program.load)


def compare(
    workspace: Workspace, commit: str, limits: Limits, executor: Executor
) -> list[Comparison]:
    """Raises `StaticError` if today's model has errors."""
    listener, new = workspace.listener, workspace.load()
    with as_of(workspace.spec, commit) as spec:
        try:
            old = attrs.evolve(workspace, spec=spec).load()
        except StaticError as error:
            cause = error.diagnostics[0]
            message = f"the model has errors at {commit[:12]}: {cause.location}: {cause.message}"
            raise CommandError(message) from None
    changed = dict(_changed(old, new))
    comparable = [each for each, has_twin in changed.items() if has_twin]
    questions = [_IsUnchanged(it.facts().symbol, it.locate(), limits) for it in comparable]
    asker = Asker(executor, listener, new, workspace.options)
    answers = asker.ask("Comparing behaviour", questions, lambda _: inspection.recipe(old).sources)
    verdicts, instructions = (
        dict(zip(comparable, answers, strict=True)),
        Instructions(workspace, new),
    )
    comparisons = []
    for each in changed:
        reason = "cannot follow a change in the types of its signature"
        verdict = verdicts.get(each) or Verdict(Status.UNKNOWN, reason, each.locate())
        name, example = each.member.name, verdict.example
        reaching = instructions.reaching(name, example) if example else Reaching()
        comparisons.append(Comparison(name, each.source.name, verdict, reaching))
    return comparisons


def _changed(old: Program, new: Program) -> Iterator[tuple[Declaration, bool]]:
    """Each also says whether the old model has one that takes the same kinds of argument."""
    before, after = ({it.facts().symbol: it for it in runnable(each)} for each in (old, new))
    gone = {before[symbol].member.name for symbol in before.keys() - after.keys()}
    fixed = {it.member.key for it in inspection.declarations(old) if it.member.kind == "let"}
    lets = (it.member for it in inspection.declarations(new) if it.member.kind == "let")
    revalued = [member.name for member in lets if member.key not in fixed]
    for symbol, now in after.items():
        if symbol not in before:
            if now.member.name in gone:
                yield now, False
        elif _is_edited(before[symbol], now) or (revalued and mentions(now.text, revalued)):
            yield now, True


def _is_edited(then: Declaration, now: Declaration) -> bool:
    """In its text, or in the constants and types that it uses."""
    if then.member.key == now.member.key:
        return False
    show = inspection.printed
    return then.text != now.text or show(then.routine().lowered()) != show(now.routine().lowered())
