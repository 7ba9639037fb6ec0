"""Chooses where jobs run: in processes on this machine, or on a cluster."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

import attrs

from aslkit import Cache
from aslkit_tools.errors import MissingExtraError

if TYPE_CHECKING:
    from aslkit_tools.workers.jobs import Executor

DEFAULT_MEMORY_MIB = 2048


@attrs.frozen
class WorkerOptions:
    jobs: int | None = None
    """None for one a core."""
    max_memory: int = DEFAULT_MEMORY_MIB
    scheduler: str | None = None


def open_executor(
    options: WorkerOptions, warn: Callable[[str], object]
) -> AbstractContextManager[Executor]:
    """Enter it early: its first worker then starts while the specification is read."""
    if options.scheduler is None:
        from aslkit_tools.workers.pool import Pool

        return Pool(options.jobs, Cache.default(), options.max_memory << 20)
    from importlib.util import find_spec

    if find_spec("distributed") is None:
        raise MissingExtraError("--scheduler needs Dask", "cluster")
    from aslkit_tools.workers.cluster import Cluster

    return Cluster(options.scheduler, options.jobs, options.max_memory << 20, warn)
