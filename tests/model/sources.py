from pathlib import Path

from aslkit import Source

ROOT = Path(__file__).parents[2]


def _sources(folder):
    return [Source.read(path) for path in sorted((ROOT / folder).rglob("*.asl"))]


LIBRARY = _sources("asl/numerics")
TILE_MODEL = _sources("asl/tile")
PROFILE = Source.read(ROOT / "profiles/pto-ieee.asl")


def harness(name):
    return Source.read(Path(__file__).with_name(name))
