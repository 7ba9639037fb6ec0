"""Type-check a specification's model, or loose ASL files. Nothing is run.

The files are a whole program, or with --spec an extension of that specification's model.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from aslkit import Cache, Diagnostic, StaticError
from aslkit_tools.cli import loading, loose, options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.progress import Progress
from aslkit_tools.errors import CommandError
from aslkit_tools.project import Assembly, Specification
from aslkit_tools.suite.schedule import Conditions, Schedule
from aslkit_tools.workers.jobs import Cause
from aslkit_tools.workers.pool import Pool

EXAMPLES = """
aslkit check
aslkit check --spec ~/pto-spec --run-generators --tests
aslkit check model.asl main.asl --error-format gnu
"""

JSON_VERSION = 1


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE")
    parser.add_argument("--tests", action="store_true", help="check every test as well")
    options.add_specification(parser)
    options.add_generators(parser)
    options.add_variant(parser)
    options.add_workers(parser)
    options.add_error_format(parser)
    options.add_json(parser)


def run(args: Namespace) -> int:
    if args.files and args.tests:
        raise CommandError("--tests checks a specification's own tests, and takes no files")
    spec = loose.specification_for(args) if args.files else loading.open_specification(args)
    assembly = loading.assemble(spec, args, allow_stale=True) if spec else None
    stale = [assembly.stale] if assembly and assembly.stale else []
    diagnostics = loading.located([*stale, *_findings(args, spec, assembly)], spec)
    output.show_diagnostics(diagnostics, args.error_format)
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    output.say(_summary(_subject(args, spec), errors, len(diagnostics) - errors, bool(stale)))
    if args.json:
        document = {
            "format": "aslkit-check",
            "version": JSON_VERSION,
            "ok": not errors,
            "stale": bool(stale),
            "diagnostics": [diagnostic.to_json() for diagnostic in diagnostics],
        }
        output.write_json(args.json, document)
    return Exit.AT_FAULT if errors else Exit.OK


def _findings(
    args: Namespace, spec: Specification | None, assembly: Assembly | None
) -> Sequence[Diagnostic]:
    try:
        if spec is None or assembly is None:
            return loose.load_alone(args)[1]
        program, warnings = loose.load_on_model(args, spec, assembly)
    except StaticError as error:
        return error.diagnostics
    if args.files:
        return warnings
    return [*program.warnings, *(_check_tests(args, spec, assembly) if args.tests else ())]


def _check_tests(args: Namespace, spec: Specification, assembly: Assembly) -> list[Diagnostic]:
    cache = Cache.default()
    patches = loading.read_loose(args.patch, spec)
    conditions = Conditions(patches, dict(args.config), check_only=True)
    found = {}
    with (
        Pool(args.jobs, cache, args.max_memory << 20) as pool,
        Progress("Checking tests", len(spec.tests)) as progress,
    ):
        schedule = Schedule(spec, assembly, spec.tests, conditions, cache)
        for test, result in schedule.run(pool):
            found[test.path] = result.outcome.diagnostics
            progress.done += 1
    own = (each for test in spec.tests for each in found[test.path] if each.code != Cause.MODEL)
    # Tests share generated functions, and would each repeat an error in one.
    return list(dict.fromkeys((*schedule.model_errors, *own)))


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
