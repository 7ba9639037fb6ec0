"""The tools built on the `aslkit` language package. docs/python.md says what is public.

These names are imported on first use, so that no command waits for them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Simulator", "Spec", "SpecificationError", "TileError"]

if TYPE_CHECKING:
    from aslkit_tools.api import Spec
    from aslkit_tools.errors import TileError
    from aslkit_tools.project import SpecificationError
    from aslkit_tools.simulator import Simulator
else:
    _HOMES = {
        "Simulator": "simulator",
        "Spec": "api",
        "SpecificationError": "project",
        "TileError": "errors",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
