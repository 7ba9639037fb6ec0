"""Where a command's jobs run: in processes on this machine, or on a cluster."""

from __future__ import annotations

from argparse import Namespace, _ActionsContainer
from contextlib import AbstractContextManager

from aslkit import Cache
from aslkit_tools.cli import options
from aslkit_tools.suite.jobs import Executor
from aslkit_tools.suite.pool import Pool


def add_options(parser: _ActionsContainer) -> None:
    """Gives what `open_executor` reads."""
    options.add_workers(parser)
    parser.add_argument(
        "--scheduler",
        metavar="ADDRESS",
        help="run on the Dask cluster at ADDRESS, which you must trust",
    )


def open_executor(args: Namespace) -> AbstractContextManager[Executor]:
    """Enter it early: its first worker then starts while the specification is read."""
    return Pool(args.jobs, Cache.default(), args.max_memory << 20)
