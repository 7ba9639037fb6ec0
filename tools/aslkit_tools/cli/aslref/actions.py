"""Checks, prints and runs programs, as the flags of `aslkit-aslref` ask."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable

import attrs

from aslkit import AslError, Cache, Diagnostic, Machine, Source, StaticError, __version__
from aslkit.inspection import (
    Context,
    Fault,
    Location,
    Note,
    Recipe,
    brief,
    build,
    building,
    overriding,
    require_parsed,
)
from aslkit_tools.cli.aslref import messages
from aslkit_tools.cli.aslref.flags import Request, usage
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.errors import CommandError

_RESULTS = range(-(1 << 62), 1 << 62)
"""ASLRef fails on a result of `main` outside OCaml's integers."""


def serve(request: Request) -> int:
    if request.shows_help:
        output.say(usage())
        return Exit.OK
    paths = [file.path for file in request.files] + ([request.opn] if request.opn else [])
    if missing := [path for path in paths if not os.path.exists(path)]:
        output.complain(f"cannot find file {missing[0]!r}")
        return Exit.AT_FAULT
    if request.shows_version:
        output.say(f"aslref version 1.0-EAC2 (aslkit {__version__})")
        return Exit.OK
    if not paths:
        output.complain("no files were given; see `aslkit-aslref --help`")
        return Exit.AT_FAULT

    if request.style == "csv":
        output.remark(messages.CSV_HEADER)
    try:
        return _check_and_run(request)
    except AslError as error:
        # Scripts tell the phase from the messages, and ASLRef checks only what has parsed.
        unparsed = [each for each in error.diagnostics if each.code.startswith("BE_")]
        _report(request, unparsed or error.diagnostics)
        return Exit.AT_FAULT


def _check_and_run(request: Request) -> int:
    context = Context(Cache.default(), request.dialect)
    recipe = _recipe(context, request)
    if request.prints:
        _print_program(context, recipe)
    program = build(context, recipe)
    if request.checking in ("strict", "warn"):
        _report(request, program.warnings)
    if not request.executes:
        return Exit.OK
    result = Machine(program, output=sys.stdout).run_main()
    if result not in _RESULTS:
        raise CommandError(f"`main` returned {brief(result)}, too large for an exit status")
    return result % 256


def _recipe(context: Context, request: Request) -> Recipe:
    sources = [Source.read(file.path) for file in request.files]
    patches = {position for position, file in enumerate(request.files) if file.is_patch}
    if request.opn:
        sources.append(_as_main(context, Source.read(request.opn)))
    first = min(patches, default=len(sources))
    additions = [at - first for at in range(first, len(sources)) if at not in patches]
    return Recipe(tuple(sources[:first]), tuple(sources[first:]), additions=tuple(additions))


def _as_main(context: Context, statements: Source) -> Source:
    """The header is line 0, so that the statements keep their own positions."""
    from aslkit.inspection import END, tokens

    text = statements.text
    try:
        if next(tokens(text, 0, len(text)))[0] == END:
            text = "pass;"
        with building():
            context.parser.block(text)
    except Fault as fault:
        raise StaticError([fault.diagnose(lambda span: statements.locate(*span))]) from None
    return Source(statements.name, f"func main() => integer begin\n{text}\nend;", first_line=0)


def _print_program(context: Context, recipe: Recipe) -> None:
    from aslkit.inspection import ast, show_declaration

    with building():
        members = overriding.patched(context, recipe.sources, recipe.patches, recipe.additions)
        for source, start, summary in require_parsed(members):
            node = next(context.parser.declarations(source.text, start)).declaration
            # A patch may replace one name of `var a, b: T;`, but never half of an accessor.
            if isinstance(node, ast.Variables):
                node = ast.members(node)[summary.member]
            elif summary.member:
                continue
            print(show_declaration(node), end="\n\n")


def _report(request: Request, diagnostics: Iterable[Diagnostic]) -> None:
    sys.stdout.flush()
    for diagnostic in diagnostics:
        if diagnostic.location and diagnostic.location.line == 0:
            diagnostic = attrs.evolve(diagnostic, location=Location(diagnostic.location.file, 1))
        if request.checking in ("warn", "none") and diagnostic.code.startswith("TE_"):
            refusal = Note("aslkit never runs a program that is ill-typed, whatever the flags")
            diagnostic = attrs.evolve(diagnostic, notes=(*diagnostic.notes, refusal))
        colour = output.has_colour(sys.stderr)
        output.remark(messages.word(diagnostic, request.style, colour=colour))
