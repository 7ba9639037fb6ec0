"""Commands that show the specification."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from aslkit import Source, inspection
from aslkit.inspection import NamedType, printable, show_type
from aslkit_tools.console import output
from aslkit_tools.errors import CommandError, UnknownNameError
from aslkit_tools.introspection import names
from aslkit_tools.project import Record, Specification, Unit
from aslkit_tools.shell import listing
from aslkit_tools.shell.commands.registry import command, path

if TYPE_CHECKING:
    from aslkit_tools.shell.repl import Shell

SomeRecord = TypeVar("SomeRecord", bound=Record)

_MOST_TESTS_AT_FIRST = 8
_MOST_CANDIDATES = 10
_MOST_SOURCE_LINES = 1000


@command("unit [UNIT]")
def choose_unit(shell: Shell, text: str) -> None:
    """Open a unit, and list its functions, clauses and tests.

    Name it by its id, its mnemonic, its path or one of its functions. Every unit's functions can be
    called whichever is open; an exported test belongs to the open one.
    """
    open_unit(shell, unit_named(shell.model.spec, text) if text else _current_unit(shell))


def open_unit(shell: Shell, unit: Unit) -> None:
    shell.unit, spec = unit, shell.model.spec
    output.say(f"{output.paint(printable(unit.id), output.BOLD)} ({printable(unit.path)})")
    if isinstance(summary := unit.metadata.get("summary"), str):
        shell.say([summary])
    declared = inspection.declarations(shell.model.program)
    own = [each.member for each in declared if each.source.name == unit.path]
    own.sort(key=lambda member: member.start)
    _show_list("function", list({m.name: None for m in own if m.kind == "subprogram"}))
    _show_list("clause", [clause.id for clause in spec.clauses if clause.unit == unit.id])
    tests = [test.id for test in spec.tests_by_unit.get(unit.id, ())]
    _show_list("test", tests, _MOST_TESTS_AT_FIRST)


def unit_named(spec: Specification, name: str) -> Unit:
    by_mnemonic = iter(spec.instructions_named(name))
    try:
        return next(by_mnemonic, None) or _record_named(spec, spec.units, "unit", name)
    except CommandError:
        declaration = re.compile(rf"^[a-z ]*\bfunc {re.escape(name)}\s*[({{]", re.MULTILINE)
        owners = [unit for unit in spec.units if declaration.search(unit.text)]
        if len(owners) != 1:
            raise
        return owners[0]


@command("type EXPRESSION", short="t")
def show_its_type(shell: Shell, text: str) -> None:
    """Show an expression's type, or a function's signature."""
    program, session = shell.session.engine.program, shell.session
    declared = names.declarations_of(program, text)
    if signatures := [names.headline(d) for d in declared if d.member.kind == "subprogram"]:
        shell.say(signatures)
        return
    named = inspection.environment(program).lookup(text)
    source = Source("<operand>", text)
    type_ = named if isinstance(named, NamedType) else session.checked_type(source, shell.frame)
    if type_ is None:
        raise CommandError("a call of a procedure has no value, and so no type")
    meaning = f", which is {show_type(type_.underlying)}" if isinstance(type_, NamedType) else ""
    output.say(show_type(type_) + meaning)


@command("source NAME")
def show_source(shell: Shell, text: str) -> None:
    """Show the declaration of a function, type, global or label."""
    program = shell.session.engine.program
    if not names.declarations_of(program, text):
        # A generated validator is no part of the model, until something calls it.
        reached = shell.model.workspace.validators_for([Source("<operand>", text)])
        program = shell.model.program.extend(reached) if reached else program
    if not (declared := names.declarations_of(program, text)):
        known = names.subprograms(program) | names.values(program)
        raise UnknownNameError(f"nothing global is called `{text}`", text, known)
    for declaration in declared:
        whole, source = declaration.locate((0, declaration.member.length)), declaration.source
        last = min(whole.end_line, whole.line + _MOST_SOURCE_LINES)
        output.say(output.paint(listing.place(whole), output.BOLD))
        listing.show_text(source.text, source.first_line, range(whole.line, last + 1))
        if last < whole.end_line:
            output.say(f"and {output.count(whole.end_line - last, 'more line')}")


@command("clause [CLAUSE]")
def show_clause(shell: Shell, text: str) -> None:
    """Show a clause, or all those of the open unit."""
    spec = shell.model.spec
    if text:
        clauses = [_record_named(spec, spec.clauses, "clause", text)]
    else:
        clauses = [clause for clause in spec.clauses if clause.unit == _current_unit(shell).id]
    for clause in clauses:
        tests = output.count(len(spec.tests_by_clause[clause.id]), "test")
        facts = printable(f"{clause.kind}, {listing.place(clause.location)}, {tests}")
        output.say(f"{output.paint(printable(clause.id), output.BOLD)} ({facts})")
        shell.say(f"  {line}" for line in clause.text.splitlines())
    if not clauses:
        output.say("The unit has no clauses.")


@command("test [TEST]")
def show_test(shell: Shell, text: str) -> None:
    """Show a test, or list all those of the open unit."""
    spec = shell.model.spec
    if not text:
        tests = spec.tests_by_unit.get(_current_unit(shell).id, ())
        shell.say([f"{test.id}: {test.summary}" for test in tests] or ["The unit has no tests."])
        return
    test = _record_named(spec, spec.tests, "test", text)
    output.say(f"{output.paint(printable(test.id), output.BOLD)} ({printable(test.path)})")
    shell.say([f"  {test.summary}", f"  passes if: {test.pass_condition}"])
    lines = test.text.split("\n")
    listing.show_text("\n".join(lines[test.line :]), test.line + 1)


def _current_unit(shell: Shell) -> Unit:
    if shell.unit is None:
        raise CommandError("no unit is open: `:unit UNIT` opens one")
    return shell.unit


def _show_list(noun: str, items: list[str], most: int | None = None) -> None:
    output.say(output.count(len(items), noun) + (":" if items else ""))
    if items:
        listing.show_words(items[:most])
    if most and len(items) > most:
        output.say(f"  and {len(items) - most:,} more, which `:{noun}` lists")


def _record_named(
    spec: Specification, records: Sequence[SomeRecord], noun: str, name: str
) -> SomeRecord:
    """By id or path, or by any part of an id, or ending of a path, that only one has."""
    inside = spec.path_of(path(name))
    exact = [each for each in records if each.id == name or each.path in (name, inside)]
    near = exact[:1] or [
        each
        for each in records
        if name.lower() in each.id.lower() or each.path.endswith(f"/{name}")
    ]
    if len(near) == 1:
        return near[0]
    if near:
        listed = [each.id for each in near[:_MOST_CANDIDATES]]
        more = ["..."] if len(near) > len(listed) else []
        raise CommandError("\n  ".join([f"`{name}` fits {len(near):,} {noun}s:", *listed, *more]))
    raise UnknownNameError(f"no {noun} is called `{name}`", name, (each.id for each in records))
