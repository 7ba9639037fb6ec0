"""The ASL that comes with aslkit: the bundled specification, its libraries, and patches."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from aslkit import Source

PREFIX = "aslkit:"
"""Starts the name of a shipped file, which is the same wherever aslkit is installed."""

_PATCHES = {"pto-ieee": ("numerics",)}
"""The libraries that each one needs."""
_SPECIFICATIONS = {"tiles": ".", "riscv": "examples/riscv"}


def bundled_root() -> Path:
    package = Path(__file__).resolve().parent
    installed = package / "bundled"
    return installed if installed.is_dir() else package.parents[1]


def specification_root(name: str | os.PathLike[str]) -> Path:
    return _place(name, "specification", _SPECIFICATIONS)


def patch_path(name: str | os.PathLike[str]) -> Path:
    return _place(name, "patch", {each: f"profiles/{each}.asl" for each in _PATCHES})


def _place(name: str | os.PathLike[str], noun: str, places: Mapping[str, str]) -> Path:
    """What `aslkit:NAME` or a path stands for. Raises `LookupError` for a bad NAME."""
    if not (isinstance(name, str) and name.startswith(PREFIX)):
        return Path(name)
    if name.removeprefix(PREFIX) not in places:
        choices = ("are " if len(places) > 1 else "is ") + " and ".join(PREFIX + n for n in places)
        raise LookupError(f"no {noun} named {name!r} ships with aslkit; there {choices}")
    return bundled_root() / places[name.removeprefix(PREFIX)]


def patch_name(path: Path) -> str | None:
    """`aslkit:NAME`, if the file is a shipped patch."""
    name = PREFIX + path.stem
    return name if path.stem in _PATCHES and path.resolve() == patch_path(name) else None


def read_patch(path: Path) -> Source:
    return Source.read(path, patch_name(path))


def libraries_for(patches: Iterable[Path]) -> tuple[str, ...]:
    return tuple(name for path in patches if patch_name(path) for name in _PATCHES[path.stem])


def library_sources(libraries: Iterable[str]) -> list[Source]:
    return [
        Source.read(path, f"{PREFIX}{library}/{path.name}")
        for library in sorted(set(libraries))
        for path in sorted((bundled_root() / "asl" / library).glob("[!.]*.asl"))
    ]
