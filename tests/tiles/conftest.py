import attrs
import pytest

from aslkit import Machine
from aslkit_tools import Spec, tiles

SELECT_S8_PRODUCT = """
InstallBundleOperationDescriptor(BundleOperationDescriptor {
    valid = TRUE, form_identity = Zeros{7}, operation_class = BundleOperation_TileMatrix,
    selector_valid = TRUE, selector = Zeros{10}, data_type_valid = TRUE,
    data_type = TileDataTypeToEncoding(TileDataType_S8),
    mode_valid = FALSE, mode = Zeros{2}, branch_type_valid = FALSE, branch_type = Zeros{3}
});
"""


@attrs.frozen
class Bench:
    """A fresh machine, and the functions of `tiles` bound to it."""

    machine: Machine
    description: tiles.Description

    def view(self, *arguments):
        return tiles.view(self.machine._session, self.description, *arguments)

    def load(self, *arguments):
        return tiles.load(self.machine._session, self.description, *arguments)

    def undefine(self, *arguments):
        return tiles.undefine(self.machine._session, self.description, *arguments)

    def fresh(self):
        return Bench(Machine(self.machine._engine.program), self.description)


def bench_of(spec, **options):
    return Bench(Machine(spec.load(run_generators=True, **options)), tiles.describe(spec._spec))


@pytest.fixture(scope="session")
def _ours():
    return bench_of(Spec.bundled())


@pytest.fixture(scope="session")
def _upstream(pto_spec):
    return bench_of(Spec(pto_spec))


@pytest.fixture
def ours(_ours):
    return _ours.fresh()


@pytest.fixture
def upstream(_upstream):
    return _upstream.fresh()


@pytest.fixture(params=["ours", "upstream"])
def bench(request):
    return request.getfixturevalue(request.param)
