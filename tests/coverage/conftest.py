import pytest

from aslkit_tools.workers import pool
from tests.cli.conftest import aslkit, generating, recorded, spec

__all__ = ["aslkit", "generating", "recorded", "spec"]


@pytest.fixture(autouse=True)
def one_worker(monkeypatch):
    """Starting a worker costs more than all of a small specification's tests."""
    monkeypatch.setattr(pool, "available_cores", lambda: 1)
