"""Type-check a specification's model, or loose ASL files. Nothing is run.

The files are a whole program, or with --spec an extension of that specification's model.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from aslkit_tools.cli import options
from aslkit_tools.console import flags, output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.listener import located
from aslkit_tools.errors import CommandError
from aslkit_tools.project import Specification
from aslkit_tools.suite.execution import check
from aslkit_tools.workers.executors import WorkerOptions

EXAMPLES = """
aslkit check
aslkit check --spec ~/pto-spec --run-generators --tests
aslkit check model.asl main.asl --error-format gnu
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE")
    parser.add_argument("--tests", action="store_true", help="check every test as well")
    options.add(
        parser, *options.MODEL, "patch", "config", "jobs", "max-memory", "error-format", "json"
    )


def run(args: Namespace) -> int:
    if args.files and args.tests:
        raise CommandError("--tests checks a specification's own tests, and takes no files")
    console = options.console(args)
    workers = flags.filled(WorkerOptions, vars(args)) if args.tests else None
    checked = check(options.model_request(args), console, tests_on=workers)
    spec, stale = console.spec, checked.is_stale
    diagnostics = located(checked.diagnostics, spec)
    output.show_diagnostics(diagnostics, args.error_format)
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    output.say(_summary(_subject(args, spec), errors, len(diagnostics) - errors, stale))
    found = [diagnostic.to_json() for diagnostic in diagnostics]
    output.write_document(args.json, "check", 1, ok=not errors, stale=stale, diagnostics=found)
    return Exit.AT_FAULT if errors else Exit.OK


def _subject(args: Namespace, spec: Specification | None) -> str:
    if args.files or spec is None:
        return output.count(len(args.files), "file")
    units = output.count(len(spec.units), "unit")
    return f"{units} and {output.count(len(spec.tests), 'test')}" if args.tests else units


def _summary(subject: str, errors: int, warnings: int, stale: bool) -> str:
    verdict = output.count(errors, "error") if errors else "no errors"
    parts = [output.paint(verdict, output.RED if errors else output.GREEN)]
    if warnings:
        parts.append(output.count(warnings, "warning"))
    caveat = " (with stale generated ASL)" if stale else ""
    return f"Checked {subject}: {', '.join(parts)}{caveat}"
