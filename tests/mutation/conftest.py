from tests.cli.conftest import aslkit, generating, recorded, spec
from tests.coverage.conftest import one_worker

__all__ = ["aslkit", "generating", "one_worker", "recorded", "spec"]
