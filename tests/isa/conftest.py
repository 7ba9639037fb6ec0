from pathlib import Path

import pytest

from aslkit_tools.isa.notation import Notation
from aslkit_tools.project import find

RISCV = Path(__file__).parents[2] / "examples/riscv"


@pytest.fixture(scope="session")
def riscv():
    return Notation.of(find(RISCV, None))


@pytest.fixture(scope="session")
def pto(pto_spec):
    return Notation.of(find(pto_spec, None))
