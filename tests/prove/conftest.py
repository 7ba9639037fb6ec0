from tests.cli.conftest import aslkit, recorded, spec, verdicts

__all__ = ["aslkit", "recorded", "spec", "verdicts"]
