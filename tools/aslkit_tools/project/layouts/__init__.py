"""Says where a specification keeps each kind of file, and which rules are its own.

Each module in this folder is the adapter for one more layout.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from aslkit import Diagnostic
    from aslkit_tools.project import Specification, Test
    from aslkit_tools.project.tree import Tree

SETTINGS_FILE = "spec/aslkit.yaml"
UNITS_FOLDER = "asl"
DATA_FOLDER = "spec"
SCRIPTS_FOLDER = "scripts"
CHECKSUMS_NAME = "SHA256SUMS"
PROFILES_FILE = "tests/config/asl/execution-profiles.json"
ID_MIGRATION_FILE = "spec/adr-id-migration.json"

GENERATED_UNIT = "generated:decoders"
"""What units call the generator's output, and our name for that text."""


class Layout:
    """aslkit's own layout. A subclass says where another one differs."""

    name = "aslkit"
    marker = SETTINGS_FILE
    """The file that makes a folder a specification of this layout."""
    tests_folder = "avs_tests"
    decisions_folder = "spec/decisions"
    evidence_folder = "evidence"
    """Where the specification's own release process keeps its evidence."""
    has_own_manifest = False
    """Whether that process is not aslkit's, and writes a manifest for `verify` to check."""
    has_pages = False
    """Whether every unit must have a page, in folders that hold nothing else."""
    explained_globals: tuple[str, ...] = ()
    tiles_file: Path | None = None
    """Says where the tiles are, if the specification itself does not."""
    notation_file: Path | None = None
    """Likewise for how its assembly language names values."""
    machine_file: Path | None = None
    """Likewise, how to run a program."""
    clause_keys: tuple[str, ...] = ("kind",)
    decision_keys: tuple[str, ...] = ()
    """Those that a header must have."""
    test_id_prefix: str | None = None
    most_test_lines: int | None = None

    def declarations(self, tree: Tree, problems: list[Diagnostic]) -> Mapping[str, Any]:
        """Any of `name`, `release` and `manifest` that the specification gives in its own way."""
        return {}

    def generator_inputs(self, spec: Specification) -> tuple[str, ...]:
        """All the files that its generator gets to see. There are none if it has no generator."""
        return ()

    def requires_contracts(self, spec: Specification) -> bool:
        return False

    def breaches(self, spec: Specification) -> Iterator[tuple[Test, str]]:
        """Of the layout's own rules for tests."""
        return iter(())


@cache
def layouts() -> tuple[Layout, ...]:
    """The `LAYOUT` of each module in this folder, and last our own."""
    modules = (import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__))
    return (*(module.LAYOUT for module in modules), Layout())


def layout_of(tree: Tree) -> Layout:
    return next((each for each in layouts() if tree.exists(each.marker)), layouts()[-1])


def markers() -> list[str]:
    """Our own comes first."""
    return [each.marker for each in reversed(layouts())]


def input_folders() -> list[str]:
    """Those whose files a verdict can depend on."""
    shared = UNITS_FOLDER, DATA_FOLDER, SCRIPTS_FOLDER, PROFILES_FILE.rpartition("/")[0]
    return [*shared, *(each.tests_folder for each in layouts())]
