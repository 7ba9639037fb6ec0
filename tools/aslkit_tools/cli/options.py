"""The flags that several commands share, and the typed requests that they make."""

from __future__ import annotations

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _ActionsContainer
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

from aslkit.inspection import FORMATS
from aslkit_tools.console import flags, output
from aslkit_tools.console.listener import Console
from aslkit_tools.loading.request import ModelRequest
from aslkit_tools.loading.workspace import Workspace
from aslkit_tools.run_options import DEFAULT_TIMEOUT_SECONDS
from aslkit_tools.workers import executors
from aslkit_tools.workers.executors import DEFAULT_MEMORY_MIB, WorkerOptions
from aslkit_tools.workers.jobs import Executor

if TYPE_CHECKING:
    from aslkit_tools.trace import Trace


_OUTPUTS = ("json", "junit", "lcov", "cobertura", "trace")


def add_specification(parser: _ActionsContainer) -> None:
    """Gives `args.spec` and `args.settings`."""
    parser.add_argument(
        "--spec",
        type=Path,
        metavar="ROOT",
        help="the specification (default: the enclosing one, else the bundled one)",
    )
    parser.add_argument(
        "--settings", type=Path, metavar="FILE", help="use these settings, not spec/aslkit.yaml"
    )


def add_generators(parser: _ActionsContainer) -> None:
    """Gives `args.run_generators`."""
    parser.add_argument(
        "--run-generators",
        action="store_true",
        help="let the specification's own scripts generate ASL, this once",
    )


def add_variant(parser: _ActionsContainer) -> None:
    """Gives `args.patch`, a list of paths, and `args.config`, a list of names and values."""
    parser.add_argument(
        "--patch",
        type=flags.patch,
        action="append",
        default=[],
        metavar="FILE",
        help="replace the declarations that FILE, or aslkit:pto-ieee, declares too (repeatable)",
    )
    parser.add_argument(
        "--config",
        type=flags.assignment,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="give a `config` variable a value (repeatable)",
    )


def add_seed(parser: _ActionsContainer) -> None:
    """Gives `args.seed`."""
    parser.add_argument(
        "--seed", type=int, metavar="N", help="make ARBITRARY values random, reproducibly"
    )


def add_definedness(parser: _ActionsContainer) -> None:
    """Gives `args.definedness`."""
    parser.add_argument(
        "--definedness",
        choices=("warn", "error"),
        help="report each use of a value that nothing wrote; `error` also exits 1",
    )


def add_workers(parser: _ActionsContainer) -> None:
    """Gives `args.jobs`, None for every core, and `args.max_memory`."""
    parser.add_argument(
        "-j",
        "--jobs",
        type=flags.positive,
        metavar="N",
        help="how many tests to work on at once (default: one for each core)",
    )
    parser.add_argument(
        "--max-memory",
        type=flags.positive,
        default=DEFAULT_MEMORY_MIB,
        metavar="MIB",
        help="the memory that each worker may use (default: %(default)s)",
    )


def add_json(parser: _ActionsContainer) -> None:
    """Gives `args.json`, for `output.write_json`."""
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the result as JSON")


def add_error_format(parser: _ActionsContainer) -> None:
    """Gives `args.error_format`, which also applies to errors that the command raises."""
    parser.add_argument(
        "--error-format", choices=FORMATS, default="human", help="how diagnostics are written"
    )


def add_executor(parser: _ActionsContainer) -> None:
    """Gives what `open_executor` reads, and `args.timeout`."""
    parser.add_argument(
        "--timeout",
        type=flags.seconds,
        default=DEFAULT_TIMEOUT_SECONDS,
        metavar="SECONDS",
        help="the time that each test may take (default: %(default)g)",
    )
    add_workers(parser)
    parser.add_argument(
        "--scheduler",
        metavar="ADDRESS",
        help="run on the Dask cluster at ADDRESS, which you must trust",
    )


def add_evaluation(parser: _ActionsContainer) -> None:
    add_specification(parser)
    add_generators(parser)
    add_variant(parser)
    add_seed(parser)
    add_definedness(parser)
    parser.add_argument(
        "--trace", type=Path, metavar="FILE", help="write calls and state changes as JSON lines"
    )


def add_results(parser: ArgumentParser) -> None:
    """Gives what `analyse` reads."""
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
    add_variant(parser)
    add_seed(parser)


def add_measuring(parser: ArgumentParser) -> _ActionsContainer:
    add_specification(parser)
    add_generators(parser)
    running = parser.add_argument_group("running")
    add_executor(running)
    add_variant(running)
    add_seed(running)
    return running


def add_threshold(parser: _ActionsContainer, of_what: str) -> None:
    explanation = f"exit 1 if less than PERCENT {of_what}"
    parser.add_argument("--fail-under", type=_percent, metavar="PERCENT", help=explanation)


def _percent(text: str) -> float:
    try:
        percent = float(text.removesuffix("%"))
    except ValueError:
        percent = math.nan
    if not 0 <= percent <= 100:
        raise ArgumentTypeError(f"expected a percentage from 0 to 100, found {text!r}")
    return percent


def model_request(args: Namespace) -> ModelRequest:
    return flags.model_request(vars(args))


def console(args: Namespace, *, stdout_is_data: bool = False) -> Console:
    return Console(getattr(args, "error_format", "human"), stdout_is_data)


def open_workspace(args: Namespace, *, stdout_is_data: bool = False) -> Workspace:
    """Finds the specification, and begins the output by naming it."""
    return Workspace.open(model_request(args), console(args, stdout_is_data=stdout_is_data))


def open_executor(args: Namespace) -> AbstractContextManager[Executor]:
    return executors.open_executor(flags.filled(WorkerOptions, vars(args)), output.warn)


def analyse(workspace: Workspace, args: Namespace) -> Trace:
    from aslkit_tools.trace import analyse_files

    return analyse_files(workspace, args.results, args.coverage, args.mutation)


def check_outputs(args: Namespace) -> None:
    """Refuses, before any work, an output that cannot be written or would replace an input."""
    for name in _OUTPUTS:
        if path := getattr(args, name, None):
            from aslkit_tools.project.output import require_writable

            require_writable(path, paths_in(args, but=name))


def paths_in(args: Namespace, but: str) -> list[Path]:
    values = (value for name, value in vars(args).items() if name != but)
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    return [item for item in items if isinstance(item, Path)]
