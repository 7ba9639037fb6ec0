import pytest

from aslkit import Cache, Machine, Program
from aslkit_tools.project import assemble, find
from tests.model.cubes import OurCube, UpstreamCube
from tests.model.sources import LIBRARY, PROFILE, TILE_MODEL, harness


@pytest.fixture(scope="session")
def numerics():
    """The library by itself."""
    return Machine(Program.load(LIBRARY))


@pytest.fixture(scope="session")
def ours():
    return OurCube(Machine(Program.load([*LIBRARY, *TILE_MODEL, harness("ours.asl")])))


@pytest.fixture(scope="session")
def upstream_sources(pto_spec):
    model = assemble(find(pto_spec), Cache.default(), run_generators=True).model
    return [*model, harness("upstream.asl")]


@pytest.fixture(scope="session")
def upstream(upstream_sources):
    """pto-spec under the IEEE profile."""
    return UpstreamCube(Machine(Program.load(upstream_sources, patches=[*LIBRARY, PROFILE])))


@pytest.fixture(scope="session")
def unpatched(upstream_sources):
    return UpstreamCube(Machine(Program.load(upstream_sources)))
