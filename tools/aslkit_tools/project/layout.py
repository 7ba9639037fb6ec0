"""Where each kind of file lives."""

from __future__ import annotations

from enum import StrEnum

SETTINGS_FILE = "spec/aslkit.yaml"
PTO_FILE = "specification.toml"
UNITS_FOLDER = "asl"
DATA_FOLDER = "spec"
CHECKSUMS_NAME = "SHA256SUMS"
PROFILES_FILE = "tests/config/asl/execution-profiles.json"
ID_MIGRATION_FILE = "spec/adr-id-migration.json"

GENERATED_UNIT = "generated:decoders"
"""What pto-spec's units call the generator's output, and our name for that text."""


class Layout(StrEnum):
    ASLKIT = "aslkit"
    PTO = "pto-spec"

    @property
    def tests_folder(self) -> str:
        return "tests/asl" if self is Layout.PTO else "avs_tests"

    @property
    def decisions_folder(self) -> str:
        return "docs/status/decisions" if self is Layout.PTO else "spec/decisions"

    @property
    def evidence_folder(self) -> str:
        """Where the specification's own release process keeps its evidence."""
        return "spec/evidence" if self is Layout.PTO else "evidence"


INPUT_FOLDERS = (
    UNITS_FOLDER,
    DATA_FOLDER,
    "scripts",
    PROFILES_FILE.rpartition("/")[0],
    *(each.tests_folder for each in Layout),
)
"""Those whose files a verdict can depend on."""
