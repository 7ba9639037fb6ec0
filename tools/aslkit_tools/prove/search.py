"""Decides a claim about the calls of one subprogram, in one program or in two."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, product
from math import prod
from typing import Any

import attrs

from aslkit import AslError, Program, inspection
from aslkit.inspection import (
    Form,
    Formulas,
    Inputs,
    IntegerType,
    Location,
    Value,
    lockstep,
    runs,
    solver,
    terms,
    unknowns,
)
from aslkit_tools.introspection.literals import AGGREGATES
from aslkit_tools.prove import examples
from aslkit_tools.prove.claims import Claim
from aslkit_tools.prove.entries import Entry
from aslkit_tools.prove.verdicts import Example, Limits, Observed, Status, Verdict
from aslkit_tools.run_options import RunOptions

_Maker = Callable[[Form], Any]

_MOST_CASES = 1 << 16
_MOST_FORMULAS = 256
_SAMPLE_WIDTHS = (8, 32, 64, 1)
_SEEDS = 8
_SHARE_IN_STEP = 0.5
_DATA_WIDTHS = range(8, 129)
"""Narrower vectors tend to select what is done, and wider ones to say what is defined."""


class Search:
    def __init__(
        self, claim: Claim, programs: Sequence[Program], symbol: str, options: RunOptions
    ) -> None:
        self.called: set[str] = set()
        self._claim, self._programs, self._symbol, self._options = claim, programs, symbol, options
        declarations = [inspection.declaration_of(program, symbol) for program in programs]
        self._declarations = [declaration for declaration in declarations if declaration]
        self._signatures = [declaration.signature() for declaration in self._declarations]

    def decide(self, limits: Limits) -> Verdict:
        inputs, verdict = (
            Inputs(solver.Solver(limits.timeout), limits.unroll),
            Verdict(Status.PROVED),
        )
        try:
            for parameters in self._parameters({}, inputs):
                verdict = _worst([verdict, self._by_any_means(inputs, parameters)])
                if verdict.status is Status.REFUTED:
                    break
        except (terms.UnsupportedError, solver.UndecidedError) as error:
            return _worst([verdict, self._unknown(error, inputs.stack)])
        return verdict

    def refute_near(self, entry: Entry, limits: Limits, *, frees_data: bool) -> Verdict | None:
        """From a real call, as it was or with its data free but its sizes kept."""

        def near(form: Form, raw: Any) -> Any:
            return unknowns.near(form, raw, lambda form: frees_data and _is_data(form))

        allowance = solver.Solver(limits.timeout)
        inputs = Inputs(allowance, limits.unroll, lambda name, form: near(form, entry.state[name]))
        names = [name for name, _ in self._signatures[0].parameters]
        parameters = dict(zip(names, entry.arguments, strict=False))
        with suppress(terms.UnsupportedError, solver.UndecidedError):
            forms = self._forms(parameters, inputs)
            arguments = map(near, forms, entry.arguments[len(names) :])
            found = self._attempt(inputs, parameters, forms, arguments)
            return found if found.status is Status.REFUTED else None
        return None

    def _goes_in_step(
        self, whole: Inputs, parameters: Mapping[str, int], forms: Sequence[Form]
    ) -> bool:
        allowance = solver.Solver(whole.solver.time_left() * _SHARE_IN_STEP)
        inputs = Inputs(allowance, 1, lambda name, form: lockstep.opaque(form, f"global {name}"))
        with suppress(terms.UnsupportedError, solver.UndecidedError):
            arguments = lockstep.opaque(("tuple", forms), "arguments")
            made = self._runs(inputs, [*parameters.values(), *arguments], lockstep.Lockstep)
            doubts = chain((run.is_lost for run in made), self._claim.counters(made))
            return all(allowance.example(doubt) is None for doubt in doubts)
        return False

    def _by_any_means(self, whole: Inputs, parameters: Mapping[str, int]) -> Verdict:
        """With one formula, and failing that with one for each value of the small arguments."""
        forms = self._forms(parameters, whole)
        if len(self._programs) > 1 and self._goes_in_step(whole, parameters, forms):
            return Verdict(Status.PROVED)

        def attempts(case: Sequence[Any], ways: Sequence[tuple[_Maker, float]]) -> Verdict:
            """Each way has a share of the time that is left. None in the case is an unknown."""
            for make, share in ways:
                inputs = Inputs(solver.Solver(whole.solver.time_left() * share), whole.unroll)
                pairs = zip(case, forms, strict=True)
                arguments = (make(form) if value is None else value for value, form in pairs)
                found = self._attempt(inputs, parameters, forms, arguments)
                if found.status is not Status.UNKNOWN:
                    break
            return found

        split = _split(forms)
        is_split = any(values != [None] for values in split)
        ranges = [form[0] == "integer" and form[1] is not None for form in forms]
        in_bits, in_arithmetic = unknowns.unknown, unknowns.unknown_in_arithmetic
        ways: list[tuple[_Maker, float]] = [(in_bits, 0.1)] if is_split or any(ranges) else []
        ways += [(in_arithmetic, 0.1)] if any(ranges) else []
        ways += [] if is_split else [(in_bits, 1)]
        found = attempts([None] * len(forms), ways)
        if found.status is not Status.UNKNOWN or not is_split:
            return found
        has_ranges = any(it and values == [None] for it, values in zip(ranges, split, strict=True))
        ways = [*([(in_bits, 0.02), (in_arithmetic, 0.1)] if has_ranges else []), (in_bits, 1)]
        return _worst(attempts(case, ways) for case in product(*split))

    def _parameters(self, given: Mapping[str, int], inputs: Inputs) -> Iterator[Mapping[str, int]]:
        """Widths decide the sizes of terms, so each has a formula of its own."""
        if len(given) == len(self._signatures[0].parameters):
            yield given
            return
        name, type_ = self._signatures[0].parameters[len(given)]
        is_free = isinstance(type_, IntegerType) and type_.is_parameter
        world = Formulas(self._programs[0], inputs)
        cases = [] if is_free else _values_of(world.forms([type_], given)[0])
        for value in _SAMPLE_WIDTHS if is_free else cases:
            yield from self._parameters({**given, name: value}, inputs)
        if not cases:
            raise terms.UnsupportedError(f"every value of the parameter `{name}`")

    def _forms(self, parameters: Mapping[str, int], inputs: Inputs) -> Sequence[Form]:
        """Of the arguments."""
        found = set()
        for program, signature in zip(self._programs, self._signatures, strict=True):
            if [name for name, _ in signature.parameters] != list(parameters):
                raise terms.UnsupportedError("a change of its parameters")
            types = [type_ for _, type_ in signature.parameters + signature.arguments]
            found.add(Formulas(program, inputs).forms([*types, signature.result], parameters))
        if len(found) > 1:
            raise terms.UnsupportedError("a change in the types of its signature")
        return found.pop()[len(parameters) : -1]

    def _attempt(
        self,
        inputs: Inputs,
        parameters: Mapping[str, int],
        forms: Sequence[Form],
        values: Iterable[Any],
    ) -> Verdict:
        try:
            arguments = list(values)
            made, doubt = self._runs(inputs, [*parameters.values(), *arguments]), None
            for counter in self._claim.counters(made):
                if (model := inputs.solver.example(counter)) is not None:
                    example = self._example(model, inputs, parameters, forms, arguments)
                    if (
                        found := self._replayed(example, model, inputs, made)
                    ).status is Status.REFUTED:
                        return found
                    doubt = doubt or found
            for program, run in zip(self._programs, made, strict=True):
                if (model := inputs.solver.example(run.is_lost)) is not None:
                    stop = run.first_stop(model)
                    assert stop
                    return Verdict(Status.UNKNOWN, stop.reason, self._place(stop.stack, program))
        except (terms.UnsupportedError, solver.UndecidedError) as error:
            return self._unknown(error, inputs.stack)
        return doubt or Verdict(Status.PROVED)

    def _runs(self, inputs: Inputs, given: Sequence[Any], *way: Any) -> list[runs.Run]:
        worlds, variant = [Formulas(it, inputs) for it in self._programs], self._claim.variant
        made = [world.run(world.function(self._symbol, variant), given, *way) for world in worlds]
        self.called.update(*(world.called for world in worlds))
        _require_same_globals(worlds, made)
        return made

    def _example(
        self,
        model: unknowns.Model,
        inputs: Inputs,
        parameters: Mapping[str, int],
        forms: Sequence[Form],
        arguments: Sequence[Any],
    ) -> Example:
        def scalars(named: Mapping[str, tuple[Any, Form]]) -> dict[str, Value]:
            found = (unknowns.scalars(model, name, *each) for name, each in named.items())
            return {it.path: Value(it.raw, it.form) for it in chain(*found)}

        signature = self._signatures[-1]
        named: dict[str, Any] = {name: (it, ("integer", None)) for name, it in parameters.items()}
        for (name, _), argument, form in zip(signature.arguments, arguments, forms, strict=True):
            named[name] = argument, form
        state = scalars(inputs.globals)
        return examples.call_of(signature, forms, scalars(named), state, inputs.types)

    def _replayed(
        self, example: Example, model: unknowns.Model, inputs: Inputs, made: Sequence[runs.Run]
    ) -> Verdict:
        """Only the ordinary back end's word refutes a claim."""

        def observed(example: Example) -> tuple[Observed, ...]:
            options, covers = self._options, self._claim.variant.covers
            return tuple(examples.observe(it, options, example, covers) for it in self._programs)

        def shows(example: Example) -> bool:
            with suppress(examples.TooLongError):
                seen = observed(example)
                return self._claim.is_refuted_by(seen) and not (returns and seen[0].failure)
            return False

        returns = unknowns.chosen(model, made[0].returns())
        candidates, chooses = [example], bool(inputs.choices)
        if chooses:
            candidates += [attrs.evolve(example, seed=seed) for seed in range(_SEEDS)]
        if chooses and len(made) == 1:
            taken = [each for each in made[0].choices if unknowns.chosen(model, each.when)]
            choices = [
                Value(None if form[0] in AGGREGATES else unknowns.chosen(model, it), form)
                for _, it, form in taken
            ]
            candidates.append(attrs.evolve(example, choices=tuple(choices)))
        try:
            if shown := next(filter(shows, candidates), None):
                shown = examples.simplest(shown, shows)
                return Verdict(Status.REFUTED, example=shown, observed=observed(shown))
            reason = "the solver's example, `{}`, does not show it when it is run"
            reason += ", and may need other values of ARBITRARY" if chooses else ""
        except AslError:
            reason = "the solver's example, `{}`, cannot be run"
        return Verdict(Status.UNKNOWN, reason.format(example.call), self._place(()))

    def _unknown(self, error: Exception, stack: runs.Stack) -> Verdict:
        prefix = "cannot follow " if isinstance(error, terms.UnsupportedError) else ""
        return Verdict(Status.UNKNOWN, f"{prefix}{error}", self._place(stack))

    def _place(self, stack: runs.Stack, program: Program | None = None) -> Location:
        """The innermost outside the library. Without `program`, spans may be either's."""
        is_sure = program or len(self._programs) == 1
        for symbol, span in stack:
            declaration = inspection.declaration_of(program or self._programs[-1], symbol)
            if declaration and not declaration.layer.is_library:
                return declaration.locate(span if is_sure else None)
        return self._declarations[-1].locate()


def _is_data(form: Form) -> bool:
    return form[0] == "boolean" or (form[0] == "bits" and form[1] in _DATA_WIDTHS)


def _require_same_globals(worlds: Sequence[Formulas], made: Sequence[runs.Run]) -> None:
    written = {name for run in made for ending in run.endings for name in ending.written}
    for name in sorted(written) if len(worlds) > 1 else ():
        if len({world.form_of(name) for world in worlds}) > 1:
            raise terms.UnsupportedError(f"a change in the declaration of `{name}`")


def _split(forms: Sequence[Form]) -> list[list[Any]]:
    """The values to try for each argument, or `[None]` to leave it unknown."""
    each = list(map(_values_of, forms))
    if all(each) and prod(map(len, each)) <= _MOST_CASES:
        return each
    split, count = [[None]] * len(forms), 1
    for position in sorted(range(len(forms)), key=lambda position: len(each[position])):
        if each[position] and count * len(each[position]) <= _MOST_FORMULAS:
            split[position], count = each[position], count * len(each[position])
    return split


def _values_of(form: Form) -> list[Any]:
    """Empty if they are too many."""
    match form:
        case ("boolean",):
            return [False, True]
        case ("enumeration", labels):
            return list(map(terms.Name, labels))
        case ("bits", width) if 0 <= width < _MOST_CASES.bit_length():
            return list(range(1 << width))
        case ("integer", tuple(ranges)) if sum(max(b - a, 0) for a, b in ranges) < _MOST_CASES:
            return sorted({n for low, high in ranges for n in range(low, high + 1)})
    return []


def _worst(verdicts: Iterable[Verdict]) -> Verdict:
    """The first that is refuted, or else the first that is unknown."""
    worst = Verdict(Status.PROVED)
    for verdict in verdicts:
        if verdict.status is Status.REFUTED:
            return verdict
        worst = verdict if worst.status is Status.PROVED else worst
    return worst
