"""ASL's standard library, in ASL. `compile.intrinsics` has faster forms of some calls."""

from functools import cache
from pathlib import Path

from aslkit.source import Source

PRIMITIVES = frozenset({"UInt", "SInt", "FloorLog2", "RoundDown", "RoundUp", "RoundTowardsZero"})
"""ASLRef builds these in, and drops any declaration of the program that has such a name."""


@cache
def library_sources() -> tuple[Source, ...]:
    files = sorted(Path(__file__).parent.glob("*.asl"))
    return tuple(Source.read(file, f"<standard library>/{file.name}") for file in files)


def library_path(source: Source) -> Path | None:
    """Where the source is on disk, if it is one of the library's."""
    is_ours = source in library_sources()
    return Path(__file__).with_name(source.name.rpartition("/")[2]) if is_ours else None
