import attrs
import pytest

from aslkit_tools.cli.aslref import main


@attrs.frozen
class Done:
    status: int
    out: str
    err: str


@pytest.fixture
def aslref(capsys):
    """Runs `aslkit-aslref` in this process."""

    def run(*arguments):
        done = Done(main([str(argument) for argument in arguments]), *capsys.readouterr())
        assert "Traceback" not in done.err and "internal error" not in done.err
        return done

    return run
