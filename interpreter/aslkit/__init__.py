"""ASL1: load a `Program` from `Source` text, and run it on a `Machine`."""

from aslkit.cache import Cache
from aslkit.diagnostics import AslError, Diagnostic, DynamicError, StaticError
from aslkit.machine import Machine, Snapshot
from aslkit.program import Program
from aslkit.source import Source

__version__ = "0.2.0"

__all__ = [
    "AslError",
    "Cache",
    "Diagnostic",
    "DynamicError",
    "Machine",
    "Program",
    "Snapshot",
    "Source",
    "StaticError",
]
