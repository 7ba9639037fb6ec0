import os
import signal
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

PTO_SPEC = Path(os.environ.get("ASLKIT_PTO_SPEC", "~/.cache/aslkit-corpora/pto-spec")).expanduser()
SHARED = Path(__file__).parents[2] / "shared"


def pytest_configure(config):
    """A job in the background ignores Ctrl-C, and so would the commands that the tests start."""
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests that take minutes")


def pytest_collection_modifyitems(config, items):
    for item in items:
        if "slow" in item.keywords and not config.getoption("--slow"):
            item.add_marker(pytest.mark.skip(reason="takes minutes: pass --slow"))


@pytest.fixture(scope="session", autouse=True)
def private_user_folders(tmp_path_factory):
    """Keep the tests, and the commands they start, out of the user's cache and settings."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ASLKIT_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("ASLKIT_CONFIG_DIR", str(tmp_path_factory.mktemp("config")))
        yield


@pytest.fixture(scope="session")
def pto_spec():
    if not (PTO_SPEC / "specification.toml").exists():
        pytest.skip("no checkout of pto-spec: set ASLKIT_PTO_SPEC")
    return PTO_SPEC


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("no ../shared folder beside the checkout")
    return SHARED
