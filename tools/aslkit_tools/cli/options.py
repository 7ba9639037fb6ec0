"""Adds the flags that several commands share, and makes typed requests of them."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace, _ActionsContainer
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

from aslkit_tools.console import flags, output
from aslkit_tools.console.listener import Console
from aslkit_tools.loading import ModelRequest, Workspace
from aslkit_tools.workers import executors
from aslkit_tools.workers.executors import WorkerOptions

if TYPE_CHECKING:
    from aslkit_tools.trace import Trace
    from aslkit_tools.workers.jobs import Executor


SPEC = ("spec", "settings")
MODEL = (*SPEC, "run-generators")
RUN = ("patch", "config", "seed", "backend")
"""Those of every command that runs ASL."""
EXECUTOR = ("timeout", "jobs", "max-memory", "scheduler")
EVALUATION = (*MODEL, *RUN, "definedness", "trace")
RESULTS = ("results", "coverage", "mutation", "patch", "config", "seed", *SPEC)

_OUTPUTS = ("json", "junit", "lcov", "cobertura", "trace")


def add(parser: _ActionsContainer, *names: str) -> None:
    """Adds flags of `flags.SHARED`."""
    for name in names:
        parser.add_argument(*(["-j"] if name == "jobs" else []), f"--{name}", **flags.SHARED[name])


def add_changed(parser: _ActionsContainer, verb: str) -> None:
    """Gives `args.changed`, a revision or None."""
    explanation = f"{verb} only the lines edited since REV (default: HEAD)"
    parser.add_argument("--changed", nargs="?", const="HEAD", metavar="REV", help=explanation)


def add_threshold(parser: _ActionsContainer, of_what: str) -> None:
    explanation = f"exit 1 if less than PERCENT {of_what}"
    parser.add_argument("--fail-under", type=flags.percent, metavar="PERCENT", help=explanation)


def add_solving(parser: ArgumentParser) -> None:
    """Gives the fields of `Limits` and of `WorkerOptions`."""
    from aslkit_tools.prove.verdicts import DEFAULT_SECONDS, DEFAULT_UNROLL

    group = parser.add_argument_group("solving")
    group.add_argument(
        "--timeout",
        type=flags.seconds,
        default=DEFAULT_SECONDS,
        metavar="SECONDS",
        help="the CPU time that each question may take (default: %(default)g)",
    )
    group.add_argument(
        "--unroll",
        type=flags.positive,
        default=DEFAULT_UNROLL,
        metavar="N",
        help="how far to follow a loop or a recursion of unknown length (default: %(default)s)",
    )
    add(group, "jobs", "max-memory", "scheduler")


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
