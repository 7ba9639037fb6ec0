import pytest

from aslkit_tools.cli.aslref import main
from tests.commands import run_main


@pytest.fixture
def aslref(capsys):
    """Runs `aslkit-aslref` in this process."""

    def run(*arguments):
        return run_main(main, capsys, arguments)

    return run
