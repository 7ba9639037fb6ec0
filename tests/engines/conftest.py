import pytest

from aslkit_tools.gemm.model import Model
from aslkit_tools.project import find
from aslkit_tools.shipped import bundled_root


@pytest.fixture(scope="session")
def model():
    return Model.of(find(bundled_root()))


@pytest.fixture
def machine(model):
    return model.start()
