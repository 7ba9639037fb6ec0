"""Reaches a test's verdict, in this process. `worker` puts a process around it."""

from __future__ import annotations

import io
import time
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import dropwhile
from typing import TextIO

import attrs

from aslkit import AslError, Diagnostic, DynamicError, Program, Source, StaticError, inspection
from aslkit.inspection import (
    Condition,
    Engine,
    Frame,
    Options,
    describe_stack,
)
from aslkit_tools.run_options import REPLAY_SECONDS, RunOptions
from aslkit_tools.workers.jobs import (
    NO_PROBES,
    Cause,
    Explanation,
    LastWrite,
    Mutant,
    Outcome,
    Probes,
    Status,
    Task,
)

_MUTANTS_KEPT = 4
_TESTS_KEPT = 4096


class Runner:
    """Runs tests of one model, each from the initial state."""

    def __init__(self, model: Program, options: RunOptions) -> None:
        self._model = model
        self._options = options
        self._engines: dict[tuple[Options, bool], Engine] = {}
        self._running: Engine | None = None
        self._mutated = lru_cache(_MUTANTS_KEPT)(partial(mutated, model))
        self._linked: dict[tuple[Source, ...], Program] = {}

    def run(
        self,
        sources: Sequence[Source],
        output: TextIO,
        check_only: bool = False,
        probes: Probes = NO_PROBES,
        mutant: Mutant | None = None,
    ) -> Outcome:
        """Any exception is exhaustion or a bug of ours, and leaves this process unfit for more."""
        started = time.monotonic()
        try:
            model = self._mutated(mutant) if mutant else self._model
        except StaticError as error:
            refusal = Diagnostic(Cause.MODEL, "the mutated model has errors")
            return Outcome(Status.ERROR, (refusal, *error.diagnostics))
        try:
            with inspection.building():  # The test's trees are gone before garbage is looked for.
                program = self._extended(model, tuple(sources))
                if check_only:
                    return Outcome(Status.PASSED, added_warnings(model, program))
                engine = self._running = self._started(program, output, probes)
                engine.explains = mutant is None
                verdict = _verdict(engine)
        except StaticError as error:
            return Outcome(Status.ERROR, error.diagnostics)
        finally:
            self._running = None
        # Explaining runs code of its own, so it comes after everything that measures the test.
        return attrs.evolve(
            verdict,
            steps=engine.steps_taken + _initialisers_steps(engine),
            hits=self._hits(engine),
            undefined_uses=tuple(engine.monitors.take_undefined_uses()),
            last_writes=()
            if verdict.status is Status.PASSED
            else tuple(self._faults(engine, started)),
        )

    def perform(self, task: Task, sources: list[Source]) -> object:
        return task(self._model, sources, self._options)

    def stack(self) -> tuple[Frame, ...]:
        """For another thread: where the test is."""
        if (engine := self._running) is None:
            return ()
        return describe_stack(list(dropwhile(lambda call: call.layer.is_library, engine.stack())))

    def _extended(self, model: Program, test: tuple[Source, ...]) -> Program:
        """A test meets many mutants of subprograms. It is linked, and its code read, only once."""
        if inspection.layers(self._model)[0] not in inspection.layers(model)[1:]:
            return model.extend(test)
        if test in self._linked:
            return inspection.moved(self._linked[test], model)
        program = model.extend(test)
        if inspection.share_a_model(program, model) and len(self._linked) < _TESTS_KEPT:
            self._linked[test] = inspection.moved(program, self._model)
        return program

    def _faults(self, engine: Engine, started: float) -> Iterator[LastWrite]:
        from aslkit.inspection import Session, explain_write

        for write in filter(None, map(engine.monitors.last_write, engine.options.watched)):
            try:
                value = Session(engine).read(write.name)
                if value.raw == self._initial_values.get(write.name):
                    continue  # It only cleared the fault.
            except AslError:
                unknown = "(unknown: the globals could not be initialised)"
                yield LastWrite(write.name, unknown, write.stack)
                continue
            # A replay can overrun while it compiles, and must not turn a failure into a timeout.
            conditions: tuple[Condition, ...] = ()
            if self._options.timeout - (time.monotonic() - started) > 2 * REPLAY_SECONDS:
                conditions = explain_write(engine, write.name, Engine.run_main, REPLAY_SECONDS)
            yield LastWrite(write.name, str(value), write.stack, Explanation(conditions))

    @cached_property
    def _initial_values(self) -> Mapping[str, object]:
        return self._options.engine(self._model, Options(), io.StringIO()).state().values

    def _started(self, program: Program, output: TextIO, probes: Probes) -> Engine:
        options = Options(
            counts_steps=probes.step_budget is not None,
            covers=probes.covers,
            watched=probes.explained,
            tracks_definedness=probes.tracks_definedness,
        )
        # An engine would never note the calls of what it had loaded while it was not noting.
        variant = options, probes.notes_calls
        if variant not in self._engines:
            self._engines[variant] = self._options.engine(
                self._model, options, notes_calls=probes.notes_calls
            )
        engine = self._engines[variant]
        engine.restart(program, output=output)
        engine.step_budget, engine.steps_taken = probes.step_budget, 0
        if probes.step_budget is not None:
            engine.initialiser_budget = probes.step_budget
        return engine

    def _hits(self, engine: Engine) -> dict[str, bytes]:
        """A test that replaces a hook is built as one program with the model, and covered too."""
        hits = engine.take_coverage()
        if not hits or inspection.share_a_model(engine.program, self._model):
            return hits
        ran = {symbol: inspection.declaration_of(engine.program, symbol) for symbol in hits}
        return {s: hits[s] for s, d in ran.items() if d and d.source.name in self._model_files}

    @cached_property
    def _model_files(self) -> frozenset[str]:
        return frozenset(each.source.name for each in inspection.declarations(self._model))


def _verdict(engine: Engine) -> Outcome:
    try:
        result = engine.run_main()
    except DynamicError as error:
        return Outcome(Status.FAILED, error.diagnostics)
    if result != 0:
        return Outcome.because(Cause.RESULT, describe_result(result))
    return Outcome(Status.PASSED)


def _initialisers_steps(engine: Engine) -> int:
    """The same whether they ran for this test, or an earlier one left their values."""
    layers = inspection.layers(engine.program) if engine.options.counts_steps else ()
    names = (name for layer in layers for name in layer.tables.initialisers)
    return sum(engine.initialiser_steps.get(name, 0) for name in names)


def added_warnings(model: Program, extension: Program) -> tuple[Diagnostic, ...]:
    known = set(model.warnings)
    return tuple(warning for warning in extension.warnings if warning not in known)


def describe_result(result: int) -> str:
    shown = result if result.bit_length() <= 256 else f"an integer of {result.bit_length():,} bits"
    return f"`main` returned {shown}, not 0"


def mutated(model: Program, mutant: Mutant) -> Program:
    """Raises `StaticError` if the result is not well typed."""
    subprogram = inspection.declaration_of(model, mutant.symbol) if mutant.symbol else None
    # Under another profile, the symbol may be that of a patch.
    if subprogram and subprogram.source.digest == mutant.source.digest:
        return inspection.with_body(model, subprogram, mutant.text)

    def edited(source: Source) -> Source:
        if (source.name, source.digest, source.first_line) != mutant.source:
            return source
        text = source.text[: mutant.start] + mutant.text + source.text[mutant.end :]
        return attrs.evolve(source, text=text)

    recipe = inspection.recipe(model)
    return Program.load(
        map(edited, recipe.sources),
        patches=map(edited, recipe.patches),
        config=dict(recipe.config),
        cache=inspection.context(model).cache,
    )
