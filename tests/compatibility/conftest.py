from tests.cli.conftest import aslkit, recorded  # noqa: F401
