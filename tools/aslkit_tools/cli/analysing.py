"""What `trace`, `show` and `report` share: the options that name results, and reading those."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from aslkit_tools.cli import loading, options
from aslkit_tools.console import output
from aslkit_tools.project import Specification
from aslkit_tools.results import measurements, runs
from aslkit_tools.trace import Measured, Trace, Variant, analyse


def add_results(parser: ArgumentParser) -> None:
    """Gives what `analyse_with_results` needs."""
    parser.add_argument(
        "--results",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="join runs that `aslkit test --json` wrote",
    )
    parser.add_argument(
        "--coverage",
        type=Path,
        metavar="FILE",
        help="grade links by what `aslkit coverage --json` wrote",
    )
    parser.add_argument(
        "--mutation",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="grade links by what `aslkit mutate --json` wrote",
    )
    options.add_variant(parser)
    options.add_seed(parser)


def analyse_with_results(spec: Specification, args: Namespace) -> Trace:
    _, patches = loading.read_patches(args, spec)
    results = [runs.read(path) for path in args.results]
    coverage = measurements.read_coverage(args.coverage) if args.coverage else None
    mutations = [measurements.read_mutation(path) for path in args.mutation]
    variant = Variant(tuple(patch.sha256 for patch in patches), dict(args.config), args.seed)
    trace = analyse(spec, results, variant, Measured(coverage, mutations))
    for noun, it in trace.grades.staleness():
        tests, changes = output.count(len(it.stale), "test"), ", ".join(it.differences)
        output.warn(
            f"the {noun} is stale for {tests}, and does not count there (changed: {changes})"
        )
    if left_out := len(trace.grades.unmeasured):
        effect = "no line counts as missed" if trace.grades.is_outrun else "it may overstate gaps"
        output.warn(f"the coverage leaves out {output.count(left_out, 'test')}, so {effect}")
    return trace
