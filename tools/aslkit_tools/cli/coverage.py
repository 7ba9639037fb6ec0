"""Run AVS tests, and measure which functions, statements and branches of the model they execute.

Selectors are those of `aslkit test`. It exits 1 if a test fails, or under --fail-under.
"""

from __future__ import annotations

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _ActionsContainer
from pathlib import Path

from aslkit_tools.cli import executors, options

EXAMPLES = """
aslkit coverage
aslkit coverage PTO-TILE-MODEL-EXECUTION-CUBE --related -v
aslkit coverage --json coverage.json --lcov lcov.info --fail-under 95
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("selectors", nargs="*", metavar="SELECTOR")
    add = parser.add_argument
    add("--related", action="store_true", help="add tests that name a selected unit as related")
    options.add_definedness(add_running(parser))

    reporting = parser.add_argument_group("reporting")
    add = reporting.add_argument
    add("-v", "--verbose", action="store_true", help="list every unit, test and function")
    add_threshold(reporting, "of the functions, the statements or the branches are covered")
    add("--lcov", type=Path, metavar="FILE", help="also write an LCOV tracefile")
    add("--cobertura", type=Path, metavar="FILE", help="also write Cobertura XML")
    options.add_json(reporting)
    options.add_error_format(reporting)


def add_running(parser: ArgumentParser) -> _ActionsContainer:
    """Gives what `measuring.measure` needs."""
    options.add_specification(parser)
    options.add_generators(parser)
    running = parser.add_argument_group("running")
    executors.add_options(running)
    options.add_variant(running)
    options.add_seed(running)
    return running


def add_threshold(parser: _ActionsContainer, of_what: str) -> None:
    explanation = f"exit 1 if less than PERCENT {of_what}"
    parser.add_argument("--fail-under", type=_percent, metavar="PERCENT", help=explanation)


def run(args: Namespace) -> int:
    with executors.open_executor(args) as executor:
        # Imported only now, while the first worker is starting on another core.
        from aslkit_tools.cli import covering

        return covering.cover(args, executor)


def _percent(text: str) -> float:
    try:
        percent = float(text.removesuffix("%"))
    except ValueError:
        percent = math.nan
    if not 0 <= percent <= 100:
        raise ArgumentTypeError(f"expected a percentage from 0 to 100, found {text!r}")
    return percent
