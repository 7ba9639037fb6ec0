"""Wanders from the calls that tests make, one small change at a time, with no solver."""

from __future__ import annotations

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

from aslkit import Program, inspection
from aslkit.inspection import Form, Formulas, Inputs, arbitrary, solver, terms, unknowns
from aslkit_tools.prove.claims import Claim
from aslkit_tools.prove.entries import Entry
from aslkit_tools.prove.examples import TooLongError, observe_entry
from aslkit_tools.prove.verdicts import DEFAULT_UNROLL, Observed
from aslkit_tools.run_options import RunOptions

_WALKS = 12
_CHANGES_TO_A_PLACE = 3
"""In one walk, on average."""
_WIDEST_AT_RANDOM = 256


class _Place(NamedTuple):
    """A scalar that a call reads."""

    root: int | str
    """The position of an argument, or the name of a global."""
    keys: tuple[int, ...]
    form: Form


def refuting_entry(
    claim: Claim,
    programs: Sequence[Program],
    symbol: str,
    options: RunOptions,
    starts: Sequence[Entry],
    seconds: float,
) -> Entry | None:
    """One from which the first program returns.

    A change stays if the first program still returns. So changes add up, and a walk gets far from
    its start while it keeps to the conditions that the subprogram asserts.
    """
    random, deadline = Random(symbol), time.process_time() + seconds

    def observe(program: Program, entry: Entry) -> Observed:
        return observe_entry(program, options, symbol, entry, result, claim.variant.covers)

    for entry in islice(cycle(starts), _WALKS):
        places, result = _surroundings(programs[0], symbol, entry, seconds)
        varied = entry
        for _ in range(1 + _CHANGES_TO_A_PLACE * len(places)):
            if time.process_time() > deadline:
                return None
            with suppress(TooLongError):
                if not (first := observe(programs[0], varied)).failure:
                    entry = varied
                    if claim.is_refuted_by([first, *[observe(it, entry) for it in programs[1:]]]):
                        return entry
            varied = entry
            for place in random.choices(places, k=random.choice((1, 1, 2))) if places else ():
                varied = _varied(varied, place, random)
    return None


@lru_cache(32)
def _surroundings(
    model: Program, symbol: str, entry: Entry, seconds: float
) -> tuple[list[_Place], Form]:
    """What the call reads, which a run on the SMT back end's lazy values shows, and its result."""

    def as_it_was(form: Form, raw: Any) -> Any:
        return unknowns.near(form, raw, lambda _: False)

    declaration = inspection.declaration_of(model, symbol)
    assert declaration
    signature = declaration.signature()
    inputs = Inputs(
        solver.Solver(seconds), DEFAULT_UNROLL, lambda it, form: as_it_was(form, entry.state[it])
    )
    world, skipped = Formulas(model, inputs), len(signature.parameters)
    parameters = {name: entry.arguments[n] for n, (name, _) in enumerate(signature.parameters)}
    types = [type_ for _, type_ in signature.parameters + signature.arguments]
    *forms, result = world.forms([*types, signature.result], parameters)
    given = list(map(as_it_was, forms, entry.arguments))
    with suppress(terms.UnsupportedError, solver.UndecidedError):
        world.run(world.function(symbol), given)
    roots: list[tuple[int | str, Any]] = [*enumerate(zip(given, forms, strict=True))]
    choice = solver.Solver().example(True)
    return [
        _Place(root, scalar.keys, scalar.form)
        for root, (value, form) in [*roots[skipped:], *inputs.globals.items()]
        for scalar in unknowns.scalars(choice, "", value, form)
    ], result


def _varied(entry: Entry, place: _Place, random: Random) -> Entry:
    def changed(node: Any, keys: Sequence[Any]) -> Any:
        if not keys:
            return _another(node, place.form, random)
        at, *inner = keys
        return type(node)([*node[:at], changed(node[at], inner), *node[at + 1 :]])

    if isinstance(place.root, int):
        return Entry(changed(entry.arguments, [place.root, *place.keys]), entry.state)
    value = changed(entry.state[place.root], place.keys)
    return Entry(entry.arguments, {**entry.state, place.root: value})


def _another(old: Any, form: Form, random: Random) -> Any:
    """Mostly one that is near the old, or at an edge."""
    match form:
        case ("boolean",):
            return not old
        case ("integer", ranges):
            near = random.choice((old - 1, old + 1, old * 2, 0, 1, 2))
            if ranges is None or any(low <= near <= high for low, high in ranges):
                return near
        case ("bits", width) if width > _WIDEST_AT_RANDOM:
            return old ^ 1 << random.randrange(8)
        case ("bits", width) if width and random.random() < 0.7:
            bit, small = 1 << random.randrange(width), random.randrange(8)
            return random.choice((small, ~small, bit, bit - 1, old ^ bit)) % (1 << width)
    return arbitrary(random, form)
