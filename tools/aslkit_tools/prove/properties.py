"""Proves that functions return TRUE, or fail no check, for all arguments and in every state."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

import attrs

from aslkit import Program, Source, inspection
from aslkit.inspection import Declaration, did_you_mean
from aslkit_tools.errors import CommandError
from aslkit_tools.loading import Listener, ModelRequest, load_files, open_for_files, read_loose
from aslkit_tools.prove.asking import Asker, Question
from aslkit_tools.prove.verdicts import Limits, Verdict
from aslkit_tools.run_options import RunOptions
from aslkit_tools.workers.jobs import Executor

PREFIX = "Property"


class ProofRequest(NamedTuple):
    model: ModelRequest
    names: tuple[str, ...]
    """Of the properties in the model's loose files. Without any, or any `safe`, all are meant."""
    safe: tuple[str, ...]
    limits: Limits


class Proof(NamedTuple):
    name: str
    is_safety: bool
    verdict: Verdict


@attrs.frozen
class _Holds(Question):
    is_safety: bool

    def __call__(self, model: Program, sources: list[Source], options: RunOptions) -> Verdict:
        from aslkit_tools.prove.claims import FailsNoCheck, ReturnsTrue
        from aslkit_tools.prove.search import Search

        claim = FailsNoCheck() if self.is_safety else ReturnsTrue()
        return Search(claim, [model], self.symbol, options).decide(self.limits)


def prove(request: ProofRequest, executor: Executor, listener: Listener) -> list[Proof]:
    """Raises `StaticError` if the program has errors."""
    workspace = open_for_files(request.model, listener)
    program, warnings = load_files(request.model, listener, workspace)
    listener.diagnose(warnings)
    subprograms = list(runnable(program))
    chosen = [(each, True) for each in _named(subprograms, request.safe, "subprogram")]
    if request.names or not request.safe:
        own = {it.digest for it in read_loose(request.model.files, None)}
        chosen[:0] = [(each, False) for each in _properties(subprograms, own, request.names)]
    questions = [
        _Holds(each.facts().symbol, each.locate(), request.limits, is_safety)
        for each, is_safety in chosen
    ]
    verdicts = Asker(executor, listener, program, request.model.options).ask("Proving", questions)
    return [
        Proof(declaration.member.name, is_safety, verdict)
        for (declaration, is_safety), verdict in zip(chosen, verdicts, strict=True)
    ]


def runnable(program: Program) -> Iterator[Declaration]:
    """The subprograms, less each `impdef` that was replaced."""
    for each in inspection.declarations(program):
        is_subprogram = each.member.kind == "subprogram"
        if is_subprogram and inspection.declaration_of(program, each.facts().symbol) == each:
            yield each


def _properties(
    subprograms: Sequence[Declaration], digests: set[str], names: Sequence[str]
) -> list[Declaration]:
    found = [it for it in subprograms if it.member.name.startswith(PREFIX)]
    found = [it for it in found if it.source.digest in digests]
    found.sort(key=lambda it: it.member.start)
    if not found:
        raise CommandError(f"the file has no function whose name starts with `{PREFIX}`")
    found = _named(found, names, "property") if names else found
    for each in found:
        result = each.signature().result
        if result is inspection.NOTHING or inspection.show_type(result.underlying) != "boolean":
            raise CommandError(f"{each.locate()}: `{each.member.name}` must return a boolean")
    return found


def _named(among: Sequence[Declaration], patterns: Sequence[str], noun: str) -> list[Declaration]:
    found: dict[Declaration, None] = {}
    for pattern in patterns:
        matches = [each for each in among if fnmatchcase(each.member.name, pattern)]
        if not matches:
            near = [
                note.message for note in did_you_mean(pattern, {it.member.name for it in among})
            ]
            raise CommandError("; ".join([f"no {noun} is named `{pattern}`", *near]))
        found |= dict.fromkeys(matches)
    return list(found)
