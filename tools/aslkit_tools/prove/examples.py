"""Writes the solver's choices as ASL, and runs that on the ordinary back end."""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

import attrs

from aslkit import DynamicError, Program, Source, inspection
from aslkit.inspection import (
    NOTHING,
    BitsType,
    Change,
    Code,
    Form,
    IntegerType,
    Options,
    Session,
    Type,
    Value,
    changes,
    typed,
)
from aslkit_tools.introspection.literals import AGGREGATES, literal
from aslkit_tools.introspection.names import fields_of
from aslkit_tools.prove.entries import Entry
from aslkit_tools.prove.verdicts import Example, Observed
from aslkit_tools.run_options import RunOptions

_MOST_STEPS = 3_000_000


class TooLongError(Exception):
    """An example ran out of steps, so what it does is not known."""


def call_of(
    signature: typed.Signature,
    forms: Sequence[Form],
    arguments: Mapping[str, Value],
    state: Mapping[str, Value],
    types: Mapping[str, Type],
) -> Example:
    """`forms` are the arguments', and `types` the globals'. `arguments` has the parameters too."""
    words, declarations = [], []
    types = {**types, **dict(() if signature.parameters else signature.arguments)}
    paths = [path for path in (*arguments, *state) if root(path) in types]
    conversions = {path: it for path in paths if (it := _conversion(path, types[root(path)]))}
    for (name, type_), form in zip(signature.arguments, forms, strict=True):
        if form[0] in AGGREGATES:
            written = inspection.show_type(type_) if name in types else inspection.show_form(form)
            declarations.append(f"var {name}: {written};")
            words.append(name)
        else:
            words.append(literal(arguments[name]) + conversions.get(name, ""))
    parameters = ", ".join(literal(arguments[name]) for name, _ in signature.parameters)
    callee = signature.name + (f"{{{parameters}}}" if parameters else "")
    assigned = f" = {words.pop(0)}" if signature.kind == "setter" else ""
    call, has_result = f"{callee}({', '.join(words)}){assigned}", signature.result is not NOTHING
    return Example(arguments, state, tuple(declarations), call, has_result, conversions)


def _conversion(path: str, whole: Type) -> str:
    """To the checker a `config` has no known value, so no literal is sure to fit such a type."""
    type_: Any = whole
    for field in re.findall(r"\.(\w+)|\[\[", path):
        type_ = fields_of(type_)[field] if field else type_.underlying.element
    match type_.underlying:
        case BitsType(width=width) if not isinstance(width, int):
            return f" as bits({inspection.show_size(width)})"
        case IntegerType(constraints=tuple(constraints)):
            ends = [end for it in constraints for end in (it if type(it) is tuple else [it])]
            if not all(isinstance(end, int) for end in ends):
                return f" as integer{{{', '.join(map(inspection.show_size, constraints))}}}"
    return ""


def preparation(example: Example) -> list[str]:
    """The statements that come before the call."""

    def assignments(values: Mapping[str, Value]) -> Iterator[str]:
        for path, value in values.items():
            yield f"{path} = {literal(value)}{example.conversions.get(path, '')};"

    return [*assignments(example.state), *example.declarations, *assignments(_parts(example))]


def code_of(example: Example) -> str:
    """For `aslkit eval`."""
    return " ".join([*preparation(example), example.call + ("" if example.has_result else ";")])


def observe(program: Program, options: RunOptions, example: Example, covers: bool) -> Observed:
    """Raises `TooLongError`, and `StaticError` if ASL cannot say what the solver chose."""
    options = attrs.evolve(options, seed=example.seed, backend="python")
    session, start = _session(program, options, covers)
    session.restore(start)
    # A global may belong to only one of two revisions.
    own = {path: it for path, it in example.state.items() if root(path) in start.state.values}
    session.execute(Source("<example>", "\n".join(preparation(attrs.evolve(example, state=own)))))
    choices = [None if it.form[0] in AGGREGATES else it.raw for it in example.choices]
    call = Source("<example>", example.call + ("" if example.has_result else ";"))
    return _observed(session, lambda: session.execute(call), _MOST_STEPS, choices)


def observe_entry(
    program: Program, options: RunOptions, symbol: str, entry: Entry, result: Form, covers: bool
) -> Observed:
    """Far quicker than `observe`, since no text is compiled. Raises `TooLongError`."""
    session, start = _session(program, attrs.evolve(options, seed=None, backend="python"), covers)
    state = attrs.evolve(start.state, values={it: entry.state[it] for it in start.state.values})
    session.restore(attrs.evolve(start, state=state))

    def call() -> Value | None:
        raw = session.engine.call(symbol, *entry.arguments)
        return None if raw is None else Value(raw, result)

    return _observed(session, call, _MOST_STEPS // 30)


def _observed(
    session: Session, call: Callable[[], Value | None], steps: int, choices: Sequence[object] = ()
) -> Observed:
    engine, failure, result = session.engine, None, None
    before, engine.output = session.snapshot(), (printed := io.StringIO())
    engine.take_coverage()
    engine.choices[:], engine.step_budget = choices, steps
    try:
        result = call()
    except DynamicError as error:
        failure = error.diagnostics[0]
        if failure.code in (Code.DE_STEPS, Code.DE_LIM):
            raise TooLongError from None
    hits = engine.take_coverage()
    changed = tuple(session.changes_since(before, with_locals=False))
    return Observed(session.variables(), failure, result, changed, printed.getvalue(), hits)


@lru_cache(4)
def _session(
    program: Program, options: RunOptions, covers: bool
) -> tuple[Session, inspection.Snapshot]:
    variant = Options(counts_steps=True, covers=covers)
    session = Session(options.engine(program, variant, io.StringIO()))
    return session, session.snapshot()


def differences(one: Observed, other: Observed, name: str) -> Iterator[Change]:
    """In the result, which is given the name, and in the state."""
    if one.result and other.result:
        yield from changes(name, one.result.raw, other.result.raw, one.result.form)
    first, second = ({it.path: it for it in each.changes} for each in (one, other))
    for path, either in {**first, **second}.items():
        a, b = (each[path].after if path in each else either.before for each in (first, second))
        if a.raw != b.raw:
            yield Change(path, a, b)


def are_different(one: Observed, other: Observed) -> bool:
    """Nothing is left of a run that fails but the kind of its error, unless that is a throw."""
    a, b = one.failure, other.failure
    if (a and a.code) != (b and b.code):
        return True
    if a and b and (a.code != Code.DE_UE or a.message != b.message):
        return a.code == Code.DE_UE
    return one.printed != other.printed or any(differences(one, other, ""))


def simplest(example: Example, still_shows: Callable[[Example], bool]) -> Example:
    """Without the assignments that make no difference."""

    def without(paths: Collection[str], values: Mapping[str, Value]) -> dict[str, Value]:
        return {path: value for path, value in values.items() if path not in paths}

    assigned = {**example.state, **_parts(example)}
    zeros = [path for path, value in assigned.items() if not value.raw]
    pending = [list(assigned), zeros]  # Most zeros are what is there already.
    while pending:
        paths = [it for it in pending.pop() if it in example.state or it in example.arguments]
        state, arguments = without(paths, example.state), without(paths, example.arguments)
        if paths and still_shows(
            smaller := attrs.evolve(example, state=state, arguments=arguments)
        ):
            example = smaller
        elif half := len(paths) // 2:
            pending += [paths[:half], paths[half:]]
    return example


def _parts(example: Example) -> dict[str, Value]:
    """Of the arguments that are declared."""
    return {path: value for path, value in example.arguments.items() if path != root(path)}


def root(path: str) -> str:
    return path.partition(".")[0].partition("[")[0]
