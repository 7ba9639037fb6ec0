"""Replacing declarations: `implementation` for `impdef`, patches, and values for `config`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

import attrs

from aslkit.build.context import Context
from aslkit.build.outline import Declared, outline, require_parsed
from aslkit.diagnostics import Code, Diagnostic, Note, StaticError, did_you_mean
from aslkit.fault import Fault
from aslkit.source import Source


@attrs.frozen
class Overridden:
    kept: list[Declared]
    """In the order in which ASLRef visits them, which decides that of global initialisers."""
    discarded: list[Declared]
    """Replaced `impdef` subprograms. They are still checked."""
    warnings: list[Diagnostic]
    rejected: dict[Declared, Diagnostic]
    """Each `implementation` that can replace nothing. These are among the `discarded`."""


def patched(
    context: Context, sources: Sequence[Source], patches: Sequence[Source], additions: Sequence[int]
) -> list[Declared]:
    """A patch replaces its namesakes in the files before it, unless it is among `additions`."""
    declared = outline(context, sources)
    for position, patch in enumerate(patches):
        own = outline(context, [patch])
        if position not in additions:
            declared = without_names(declared, names_of(own))
        declared += own
    return declared


def without_names(declared: Sequence[Declared], names: frozenset[str]) -> list[Declared]:
    return [d for d in declared if d.summary.name not in names or d.summary.kind == "pragma"]


def names_of(declared: Sequence[Declared]) -> frozenset[str]:
    return frozenset(d.summary.name for d in declared if d.summary.kind not in ("pragma", "error"))


def configure(context: Context, declared: list[Declared], values: Mapping[str, str]) -> None:
    """Give each named `config` a new initialiser, which is then checked like any other."""
    configs = {d.summary.name: at for at, d in enumerate(declared) if d.summary.kind == "config"}
    for name, value in values.items():
        origin = f"--config {name}"
        if name not in configs:
            require_parsed(declared)
            message = f"there is no `config` named `{name}`"
            raise StaticError([Diagnostic(Code.TE_UI, message, notes=did_you_mean(name, configs))])
        _require_expression(context, Source(origin, value))
        source, start, summary = declared[configs[name]]
        header = source.text[start : start + summary.header_length]
        (declared[configs[name]],) = outline(context, [Source(origin, f"{header}{value}\n;")])


def _require_expression(context: Context, given: Source) -> None:
    try:
        context.parser.expression(given.text)
    except Fault as fault:
        raise StaticError([fault.diagnose(lambda span: given.locate(*span))]) from None


def override(declared: Sequence[Declared], mode: str) -> Overridden:
    """TypingRule.OverrideSubprograms."""
    hooks = [d for d in declared if d.summary.override == "impdef"]
    implementations = [d for d in declared if d.summary.override == "implementation"]
    others = [d for d in reversed(declared) if d.summary.override is None]
    rejected = _unmatched(implementations, hooks, needs_hooks=mode != "no-implementations")
    if mode == "no-implementations":
        warnings = _warnings(implementations, "this `implementation` is ignored")
        return Overridden(hooks + others, [], warnings, rejected)

    replaced = {d.summary.signature for d in implementations}
    discarded = [d for d in hooks if d.summary.signature in replaced] + list(rejected)
    implementations = [d for d in implementations if d not in rejected]
    remaining = [d for d in hooks if d.summary.signature not in replaced]
    if mode == "all-overridden":
        warnings = _warnings(remaining, "this `impdef` has no `implementation`, and is ignored")
        return Overridden(implementations + others, discarded, warnings, rejected)
    return Overridden(remaining + implementations + others, discarded, [], rejected)


def _unmatched(
    implementations: Sequence[Declared], hooks: Sequence[Declared], *, needs_hooks: bool
) -> dict[Declared, Diagnostic]:
    hooks_by_name = defaultdict(list)
    for hook in hooks:
        hooks_by_name[hook.summary.name].append(hook)
    seen: dict[str, Declared] = {}
    errors = {}
    notes: tuple[Note, ...]
    for implementation in implementations:
        summary = implementation.summary
        namesakes = hooks_by_name[summary.name]
        matches = [hook for hook in namesakes if hook.summary.signature == summary.signature]
        if (first := seen.setdefault(summary.signature, implementation)) is not implementation:
            problem = "already has an `implementation`"
            notes = (Note("the first is here", first.locate()),)
        elif not needs_hooks or len(matches) == 1:
            continue
        elif matches:
            problem = "could replace more than one `impdef`"
            notes = _point_at(matches, "this one matches")
        else:
            problem = "has no `impdef` with exactly this signature"
            notes = _point_at(namesakes, "this one differs, if only in the name of an argument")
            notes += () if namesakes else did_you_mean(summary.name, names_of(hooks))
        message = f"`{summary.name}` {problem}"
        errors[implementation] = Diagnostic(Code.TE_OE, message, implementation.locate(), notes)
    return errors


def _point_at(declared: Sequence[Declared], message: str) -> tuple[Note, ...]:
    return tuple(dict.fromkeys(Note(message, d.locate()) for d in declared))


def _warnings(declared: Sequence[Declared], message: str) -> list[Diagnostic]:
    places = dict.fromkeys(d.locate() for d in declared)
    return [Diagnostic(Code.W_OVERRIDE, message, place, severity="warning") for place in places]
