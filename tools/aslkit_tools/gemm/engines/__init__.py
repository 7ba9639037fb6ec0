"""A driver for each engine: it asks the ASL what the engine takes, and issues its instructions."""

from __future__ import annotations

from aslkit import Machine
from aslkit_tools.gemm.engines.amx import Amx
from aslkit_tools.gemm.engines.driver import BLOCK, UNIT_SCALE, Driver
from aslkit_tools.gemm.engines.ppu import Ppu
from aslkit_tools.gemm.engines.pto import Pto
from aslkit_tools.gemm.engines.xe import Xe
from aslkit_tools.gemm.records import GemmError

__all__ = ["BLOCK", "ENGINES", "UNIT_SCALE", "Driver", "open_driver"]

ENGINES: dict[str, type[Driver]] = {driver.name: driver for driver in (Pto, Amx, Xe, Ppu)}


def open_driver(machine: Machine, engine: str, target: str | None = None) -> Driver:
    """Selects the target, by default the newest, until the engine's next driver is opened."""
    if engine not in ENGINES:
        raise GemmError(f"there is no engine {engine!r}; the engines are {', '.join(ENGINES)}")
    targets = list(ENGINES[engine].targets)
    chosen = targets[-1] if target is None else target.lower()
    if chosen not in targets:
        raise GemmError(f"{engine} has no target {target!r}; its targets are {', '.join(targets)}")
    return ENGINES[engine](machine, chosen)
