"""What a verdict can depend on, as names and hashes. `aslkit.build.linker` defines the keys."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from aslkit import Program, Source, inspection
from aslkit.inspection import digest


class ModelKeys(NamedTuple):
    values: dict[str, str]
    """For each type, label, constant and variable: covers its meaning."""
    signatures: dict[str, str]
    """For each name of subprograms: covers what a caller can know of them."""
    bodies: dict[str, str]
    """Likewise, but covers all that running them can reach."""
    code: dict[str, str]
    """For each symbol: covers its own code, and not that of its callees."""
    start: list[str]
    """For each global, in the order of initialisation: covers all that initialising it can run."""
    is_order_sensitive: bool
    mentioned_values: list[str]
    mentioned_subprograms: list[str]
    texts: dict[tuple[str, str], list[tuple[str, str]]]
    """By kind and name, which overloads share: each one's file and the hash of its text."""


class TestNames(NamedTuple):
    """The names in a test, and in the generated functions that come with it."""

    used: tuple[str, ...]
    arguments: tuple[str, ...]
    values: tuple[str, ...]
    """Those that it declares, as are `subprograms`."""
    subprograms: tuple[str, ...]
    intrudes: bool
    """It replaces a hook, or may run the model's code before `main` starts."""


def identity_of(model: Program, patches: Sequence[Source]) -> str:
    """The same only for two models that no test can tell apart."""
    members = ((each.member, each.layer.sources) for each in inspection.declarations(model))
    return digest(
        *[f"{member.key} {sources[member.source].name}" for member, sources in members],
        *[patch.digest for patch in patches],
    )


def keys_of(model: Program) -> ModelKeys:
    tables = inspection.layers(model)[0].tables
    declarations = list(inspection.declarations(model))
    members = [each.member for each in declarations]
    texts: dict[tuple[str, str], list[tuple[str, str]]] = {}
    for member, each in zip(members, declarations, strict=True):
        texts.setdefault((member.kind, member.name), []).append(
            (each.source.name, digest(each.text))
        )

    def start(name: str) -> str:
        callees = declarations[tables.values[name]].facts().callees
        names = [members[tables.symbols[each]].name for each in callees if each in tables.symbols]
        return digest(tables.value_keys[name], *[tables.body_keys[each] for each in names])

    return ModelKeys(
        tables.value_keys,
        tables.signature_keys,
        tables.body_keys,
        {symbol: members[number].key for symbol, number in tables.symbols.items()},
        [start(name) for name in tables.initialisers],
        tables.is_order_sensitive,
        list(tables.mentioned_values),
        list(tables.mentioned_subprograms),
        texts,
    )


def names_in(library: Program, sources: Iterable[Source]) -> TestNames:
    """Raises `StaticError` if the sources do not parse."""
    used = {"main"}
    arguments: set[str] = set()
    values: set[str] = set()
    subprograms: set[str] = set()
    intrudes = False
    for summary in inspection.summaries(library, list(sources)):
        mentions = summary.mentions
        used.update(mentions.values, mentions.subprograms, mentions.bound)
        arguments.update(mentions.bound)
        if summary.kind == "subprogram":
            subprograms.add(summary.name)
        else:
            values.update([summary.name], (label for label, _ in summary.labels))
        runs_early = summary.kind != "subprogram" or mentions.has_bitfields
        intrudes |= summary.override == "implementation" or (
            runs_early and bool(mentions.subprograms)
        )
    return TestNames(shared(used), shared(arguments), shared(values), shared(subprograms), intrudes)


def shared(names: Iterable[str]) -> tuple[str, ...]:
    """Interned, so that the cache stores each name once however many tests have it."""
    return tuple(sorted(map(sys.intern, names)))


def differing(before: Mapping[str, str], after: Mapping[str, str]) -> frozenset[str]:
    return frozenset(name for name, _ in before.items() ^ after.items())
