from tests.cli.conftest import aslkit, generating, recorded, spec

__all__ = ["aslkit", "generating", "recorded", "spec"]
