"""All that the tools may use of the language besides its public API. This is not public API.

What is imported here is re-exported. The names in `_LAZY` are imported on first use, so that no
command waits for a part that it does not need.
"""

# ruff: noqa: F401

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

import attrs

from aslkit import limits
from aslkit.build import overriding
from aslkit.build.context import Context, Dialect, building, digest
from aslkit.build.layer import Facts, Layer, Member, Tables, initialiser_symbol
from aslkit.build.outline import Declared, Summary, outline, require_parsed
from aslkit.build.routines import Routine
from aslkit.cache import Cache, fingerprint_of_code
from aslkit.diagnostics import Code, Condition, Frame, Location, Note, did_you_mean
from aslkit.fault import Fault, Span
from aslkit.options import BACKENDS, STANDARD, BackendError, Options, chosen_backend
from aslkit.program import Program, Recipe, as_asl, build
from aslkit.render import FORMATS, Format, printable, render
from aslkit.source import Source
from aslkit.stdlib import library_path

if TYPE_CHECKING:
    from aslkit.analysis import Analyser, Analysis, Occurrence, whole_declarations
    from aslkit.backends.c.standalone import c_string
    from aslkit.backends.smt import lockstep, runs, solver, terms, unknowns
    from aslkit.build.environment import Checked, Environment
    from aslkit.check import typed
    from aslkit.check.describe import show_size, show_type
    from aslkit.check.names import Symbol, Use
    from aslkit.check.types import (
        NOTHING,
        BitsType,
        EnumerationType,
        IntegerType,
        NamedType,
        StructuredType,
        TupleType,
        Type,
    )
    from aslkit.ir.nodes import Site
    from aslkit.ir.printer import printed
    from aslkit.machine import Machine
    from aslkit.run import foreign, inputs
    from aslkit.run.decisions import explain_result, explain_write
    from aslkit.run.engine import Engine, State
    from aslkit.run.formulas import Formulas, Inputs
    from aslkit.run.monitors import Observer, UndefinedUse
    from aslkit.run.session import Session, Snapshot
    from aslkit.run.stack import Activation, describe_stack
    from aslkit.run.values import Change, Value, changes
    from aslkit.syntax import ast, printer
    from aslkit.syntax.lexer import END, KEYWORDS, Token, lenient_tokens, tokens, words
    from aslkit.syntax.printer import show_declaration
    from aslkit.syntax.scanner import pieces
    from aslkit.syntax.tables import PRIORITIES
    from aslkit.values import arrays
    from aslkit.values.arbitrary import arbitrary
    from aslkit.values.definedness import Marked, Origin, marked, marks_of, unmarked
    from aslkit.values.exchange import from_python
    from aslkit.values.forms import Form, show, show_form
    from aslkit.values.text import brief, scalar_text
else:
    _LAZY = {
        "analysis": "Analyser Analysis Occurrence whole_declarations",
        "backends.c.standalone": "c_string",
        "backends.smt": "lockstep runs solver terms unknowns",
        "check": "typed",
        "check.describe": "show_size show_type",
        "check.names": "Symbol Use",
        "check.types": """NOTHING BitsType EnumerationType IntegerType NamedType StructuredType
            TupleType Type""",
        "ir.printer": "printed",
        "run": "foreign inputs",
        "run.decisions": "explain_result explain_write",
        "run.engine": "Engine State",
        "run.formulas": "Formulas Inputs",
        "run.monitors": "Observer UndefinedUse",
        "run.session": "Session Snapshot",
        "run.stack": "Activation describe_stack",
        "run.values": "Change Value changes",
        "values": "arrays",
        "values.arbitrary": "arbitrary",
        "values.definedness": "Marked Origin marked marks_of unmarked",
        "values.exchange": "from_python",
        "values.forms": "Form show show_form",
        "values.text": "brief scalar_text",
        "syntax": "ast printer",
        "syntax.lexer": "END KEYWORDS Token lenient_tokens tokens words",
        "syntax.printer": "show_declaration",
        "syntax.scanner": "pieces",
        "syntax.tables": "PRIORITIES",
    }
    _HOMES = {name: f"aslkit.{home}" for home, names in _LAZY.items() for name in names.split()}

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        # As `from HOME import NAME`, which also finds a submodule.
        globals()[name] = found = getattr(__import__(_HOMES[name], fromlist=[name]), name)
        return found


class Declaration(NamedTuple):
    """A subprogram, type, global or pragma. Spans are relative to the start of its text."""

    layer: Layer
    number: int

    @property
    def member(self) -> Member:
        return self.layer.member(self.number)

    @property
    def source(self) -> Source:
        return self.layer.sources[self.member.source]

    @property
    def text(self) -> str:
        return self.layer.text(self.member)

    def locate(self, span: Span | None = None) -> Location:
        return self.layer.locate(self.member, span)

    def facts(self) -> Facts:
        return self.layer.facts(self.number)

    def routine(self, options: Options = STANDARD) -> Routine:
        return Routine(self.facts().symbol, self.layer, self.number, options)

    def sites(self) -> tuple[Site, ...]:
        """What coverage counts in a subprogram."""
        routine = self.routine(Options(covers=True))
        return tuple(routine.cached("sites", lambda: routine.lowered().sites))

    def syntax(self) -> ast.Member:
        from aslkit.syntax.ast import members

        with building():
            parsed = next(self.layer.context.parser.declarations(self.text))
        return members(parsed.declaration)[self.member.position]

    def signature(self) -> typed.Signature:
        with building():
            return self.layer.environment.signature(self.number)

    def checked(self) -> Checked:
        with building():
            return self.layer.environment.check(self.number)[0]


def recipe(program: Program) -> Recipe:
    return program._recipe


def context(program: Program) -> Context:
    return program._layer.context


def layers(program: Program) -> list[Layer]:
    """From the program's own down to the library."""
    return list(program._layer.chain())


def share_a_model(one: Program, other: Program) -> bool:
    """False where an extension had to be linked with the model's declarations anew."""
    return one._model is other._model


def session(machine: Machine) -> Session:
    return machine._session


def declarations(program: Program) -> Iterator[Declaration]:
    """All but the library's. An `impdef` that was replaced is among them, but never runs."""
    for layer in reversed(layers(program)):
        if not layer.is_library:
            yield from (Declaration(layer, number) for number in range(len(layer.tables.members)))


def declaration_of(program: Program, symbol: str) -> Declaration | None:
    """The one whose code runs under this symbol."""
    owner = program._layer.owner(symbol)
    return owner and Declaration(*owner)


def environment(program: Program) -> Environment:
    """Says what names mean: see `check.scope.Globals`. Use it within `building()`."""
    return program._layer.environment


def summaries(program: Program, sources: list[Source]) -> list[Summary]:
    """What sources declare and mention, without checking them. Raises `StaticError`."""
    with building():
        try:
            return [
                declared.summary for declared in require_parsed(outline(context(program), sources))
            ]
        finally:
            context(program).trees.clear()


def standalone(
    program: Program,
    entries: Mapping[str, str],
    hooks: Mapping[str, str],
    options: Options = STANDARD,
) -> dict[str, str]:
    """C files that run without Python: see `backends.c.standalone.files`."""
    from aslkit.backends.c.standalone import files
    from aslkit.run.engine import Engine

    return files(program._layer, Engine(program, options=options)._find, entries, hooks)


def with_body(program: Program, subprogram: Declaration, text: str) -> Program:
    """A model in which one subprogram has another text but the same signature.

    Only that text is checked, which raises `StaticError`, and nothing is cached. Constants keep
    the values that the original gave them. An `extend` that adds an `implementation`, or clashes
    with the model, starts again from the sources, so those have the new text too.
    """
    member, original = subprogram.member, subprogram.source
    edited = original.text[: member.start] + text + original.text[member.start + member.length :]
    source = attrs.evolve(original, text=edited)
    changed = member._replace(source=0, length=len(text), key=digest(member.key, text))
    symbol = subprogram.facts().symbol
    tables = Tables([tuple(changed)], symbols={symbol: 0}, recursive={symbol})
    uncached = attrs.evolve(context(program), cache=Cache(None))
    replacement = Layer(uncached, program._layer, [source], tables)
    replacement.facts(0)
    # Tests go on top of a layer that has the real cache, and find their code there as before.
    top = Layer(context(program), replacement, [], Tables())

    def swap(sources: tuple[Source, ...]) -> tuple[Source, ...]:
        return tuple(source if each is original else each for each in sources)

    old = recipe(program)
    return Program(
        attrs.evolve(old, sources=swap(old.sources), patches=swap(old.patches)), top, top
    )


def moved(extension: Program, model: Program) -> Program:
    """The extension of another model, where one came from the other by `with_body`."""
    layer = extension._layer.on(model._layer)
    return Program(model._base, layer, model._model, extension._added)
