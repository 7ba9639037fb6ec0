"""Where a command's jobs run: in processes on this machine, or on a cluster."""

from __future__ import annotations

import importlib.util
from argparse import Namespace, _ActionsContainer
from contextlib import AbstractContextManager

from aslkit import Cache
from aslkit_tools.cli import options
from aslkit_tools.console import output
from aslkit_tools.errors import CommandError
from aslkit_tools.workers.jobs import DEFAULT_TIMEOUT_SECONDS, Executor
from aslkit_tools.workers.pool import Pool


def add_options(parser: _ActionsContainer) -> None:
    """Gives what `open_executor` reads, and `args.timeout`."""
    parser.add_argument(
        "--timeout",
        type=options.seconds,
        default=DEFAULT_TIMEOUT_SECONDS,
        metavar="SECONDS",
        help="the time that each test may take (default: %(default)g)",
    )
    options.add_workers(parser)
    parser.add_argument(
        "--scheduler",
        metavar="ADDRESS",
        help="run on the Dask cluster at ADDRESS, which you must trust",
    )


def open_executor(args: Namespace) -> AbstractContextManager[Executor]:
    """Enter it early: its first worker then starts while the specification is read."""
    memory_limit = args.max_memory << 20
    if args.scheduler is None:
        return Pool(args.jobs, Cache.default(), memory_limit)
    if importlib.util.find_spec("distributed") is None:
        raise CommandError("--scheduler needs Dask: install aslkit with its `cluster` extra")
    from aslkit_tools.workers.cluster import Cluster

    return Cluster(args.scheduler, args.jobs, memory_limit, output.warn)
