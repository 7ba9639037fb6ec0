import pytest

from aslkit_tools.cli.main import main
from tests.project.building import write
from tests.trace.samples import CLEAN


@pytest.fixture
def root(tmp_path):
    return write(tmp_path / "the spec", CLEAN)


@pytest.fixture
def aslkit(capsys):
    """Runs a command, and gives its exit status and all that it wrote."""

    def run(*words):
        status = main([str(word) for word in words])
        written = "".join(capsys.readouterr())
        assert "internal error" not in written
        return status, written

    return run
