"""Make small, well-typed changes to units, and show those that no test notices.

A unit is an id, a path or a glob. Without one, every unit is mutated. Your files are never edited.
An interrupted run resumes. It exits 1 if a test fails without any change, or under --fail-under.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from aslkit_tools.cli import coverage, executors, options

EXAMPLES = """
aslkit mutate --sample 20
aslkit mutate PTO-TILE-MODEL-EXECUTION-CUBE
aslkit mutate 'PTO-TILE-MODEL-LEGALITY-*' --json mutation.json
aslkit mutate --sample 300 --fail-under 90
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("units", nargs="*", metavar="UNIT")
    add = parser.add_argument
    add("--sample", type=options.positive, metavar="N", help="try only N mutants, drawn at random")
    add("--sample-seed", type=int, default=0, metavar="N", help="draw another sample (default: 0)")
    add("--fresh", action="store_true", help="reuse no verdict of an earlier run")
    coverage.add_running(parser)

    reporting = parser.add_argument_group("reporting")
    add = reporting.add_argument
    add(
        "-v",
        "--verbose",
        action="store_true",
        help="list every unit, and the mutants that no test reaches",
    )
    coverage.add_threshold(reporting, "of the mutants are killed")
    options.add_json(reporting)
    options.add_error_format(reporting)


def run(args: Namespace) -> int:
    with executors.open_executor(args) as executor:
        # Imported only now, while the first worker is starting on another core.
        from aslkit_tools.cli import mutating

        return mutating.mutate(args, executor)
