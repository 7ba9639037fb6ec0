"""The adapter for PTO-ISA/pto-spec: its folders, its generator, and its own rules for tests."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from posixpath import basename, dirname
from typing import Any

import attrs

from aslkit import Diagnostic
from aslkit.inspection import Location
from aslkit_tools.project import generator
from aslkit_tools.project.comments import without_comments
from aslkit_tools.project.layouts import (
    GENERATED_UNIT,
    SCRIPTS_FOLDER,
    SETTINGS_FILE,
    UNITS_FOLDER,
    Layout,
)
from aslkit_tools.project.problems import BYTE_ORDER_MARK, ProblemCode, is_legible
from aslkit_tools.project.records import Test, Unit
from aslkit_tools.project.specification import Specification
from aslkit_tools.project.tree import Tree
from aslkit_tools.project.vocabulary import TEST_KINDS

MOST_LINES = 300
LONGEST_FILE_NAME = 68

_FIRST_STRICT_RELEASE = [0, 58, 1]
"""It brought instruction contracts, and the rules for a test's file name, summary and length."""
_DECLARATIONS = {
    "name": ("specification", "name"),
    "release": ("release", "architecture_version"),
    "manifest": ("release", "manifest"),
}
_TEXT_KEYS = ("id", "source", "kind", "summary", "pass_condition")
_LIST_KEYS = ("requirements", "related_sources")
_EMPTY_WORDS = {"test", "execution", "validate", "validation"}
_EMPTY_SUMMARIES = ("run test", "validate execution", "migrated independent behavior point for ")

_ID = re.compile(r"PTO-AVS(-[A-Z0-9]+)+")
_FILE_NAME = re.compile(r"([a-z]+)-([a-z]+)-([a-z0-9]+(?:-[a-z0-9]+)*)-(?!000)[0-9]{3}\.asl")
_DECLARED = re.compile(r"func\s+(\w+)")
_MAIN = re.compile(r"func\s+main\s*\(\s*\)\s*=>\s*integer\s+begin\b")
_CALLED = re.compile(r"\b(\w++)\s*\(", re.ASCII)


class PtoSpec(Layout):
    name = "pto-spec"
    marker = "specification.toml"
    tests_folder = "tests/asl"
    decisions_folder = "docs/status/decisions"
    evidence_folder = "spec/evidence"
    has_own_manifest = has_pages = True
    explained_globals = ("_LastFault",)
    tiles_file = Path(__file__).with_name("pto_spec.yaml")
    notation_file = Path(__file__).with_name("pto_spec_assembler.yaml")
    machine_file = Path(__file__).with_name("pto_spec_machine") / "machine.yaml"
    clause_keys = ("kind", "level", "layer", "status")
    decision_keys = ("status",)
    test_id_prefix = "PTO"
    most_test_lines = MOST_LINES

    def declarations(self, tree: Tree, problems: list[Diagnostic]) -> Mapping[str, Any]:
        text = tree.text(self.marker).lstrip(BYTE_ORDER_MARK)
        try:
            toml = tomllib.loads(text) if is_legible(self.marker, text, problems) else {}
        except (ValueError, RecursionError) as error:
            line = re.search(r"at line (\d+)", str(error))
            place = Location(self.marker, int(line[1]) if line else 1)
            problems.append(
                Diagnostic(ProblemCode.MALFORMED_METADATA, f"this is not TOML: {error}", place)
            )
            return {}
        tables = {name: table for name, table in toml.items() if isinstance(table, dict)}
        return {
            name: tables.get(table, {}).get(key) for name, (table, key) in _DECLARATIONS.items()
        }

    def generator_inputs(self, spec: Specification) -> tuple[str, ...]:
        """Editing aslkit's own settings must not rerun the generator."""
        tree = spec.tree
        if tree.exists(generator.SCRIPT) or any(GENERATED_UNIT in u.depends_on for u in spec.units):
            data = [path for path in tree.data_files() if path != SETTINGS_FILE]
            return (*tree.files(UNITS_FOLDER), *tree.files(SCRIPTS_FOLDER), *data, self.marker)
        return ()

    def requires_contracts(self, spec: Specification) -> bool:
        numbers = [int(digits) for digits in re.findall(r"\d{1,9}", spec.release or "")]
        return not numbers or numbers >= _FIRST_STRICT_RELEASE

    def breaches(self, spec: Specification) -> Iterator[tuple[Test, str]]:
        strict, units = self.requires_contracts(spec), {unit.path: unit for unit in spec.units}
        functions = {test.path: _Functions.of(test) for test in spec.tests}
        homes = {name: path for path, own in functions.items() for name in own.declared}
        for test in spec.tests:
            if not test.metadata:
                continue  # Its header cannot be read, which has its own finding.
            breaches = [*_metadata(test), *_functions(functions[test.path], homes)]
            if unit := units.get(test.unit_path or ""):
                breaches += _folder(test, unit)
                breaches += _file_name(test, unit) if strict else ()
            breaches += _wording_and_length(test) if strict else ()
            yield from ((test, breach) for breach in breaches)


LAYOUT = PtoSpec()


@attrs.frozen
class _Functions:
    declared: list[str]
    called: set[str]
    has_main: bool

    @classmethod
    def of(cls, test: Test) -> _Functions:
        code = without_comments(test.text)
        declared = _DECLARED.findall(code)
        called = set(_CALLED.findall(code)).difference(declared)
        return cls(declared, called, declared.count("main") == 1 and bool(_MAIN.search(code)))


def _metadata(test: Test) -> Iterator[str]:
    for key in _TEXT_KEYS[1:] + _LIST_KEYS:
        if test.metadata.get(key) in (None, ""):
            yield f"a test's metadata must give `{key}`"
    for key in test.metadata:
        if key not in _TEXT_KEYS + _LIST_KEYS:
            yield f"`{key}` is not a key of a test's metadata"
    for key, items in zip(_LIST_KEYS, (test.requirements, test.related_sources), strict=True):
        if len(set(items)) != len(items):
            yield f"`{key}` lists something twice"
    if test.id != test.path and not _ID.fullmatch(test.id):
        yield "a test's id is `PTO-AVS-` and then capitals and digits, joined by `-`"


def _functions(own: _Functions, homes: Mapping[str, str]) -> Iterator[str]:
    if not own.has_main:
        yield "a test must declare `func main() => integer` exactly once"
    for name in sorted(name for name in own.called if name in homes):
        yield f"{name} is declared by another test, {homes[name]}"
    generated = sorted(n for n in own.called if n.startswith("Validate") and n not in homes)
    if len(generated) > 1:
        yield f"a test may call one generated validator, not {', '.join(generated)}"


def _folder(test: Test, unit: Unit) -> Iterator[str]:
    wanted = LAYOUT.tests_folder + unit.path.removeprefix(UNITS_FOLDER).removesuffix(".asl")
    if dirname(test.path) != wanted:
        yield f"a test of {unit.path} belongs in {wanted}/"


def _file_name(test: Test, unit: Unit) -> Iterator[str]:
    name = basename(test.path)
    if len(name) > LONGEST_FILE_NAME:
        yield f"the file name has {len(name)} characters; the limit is {LONGEST_FILE_NAME}"
    parts = _FILE_NAME.fullmatch(name)
    if parts is None:
        yield "the file name must be SURFACE-TYPE-PURPOSE-NNN.asl in lower case, with NNN from 001"
        return
    surface, kind, purpose = parts.groups()
    wanted = (unit.path.split("/")[1], TEST_KINDS.get(test.kind or "", kind))
    if (surface, kind) != wanted:
        yield f"the file name must start with `{'-'.join(wanted)}-`, for its unit and kind"
    owner = re.findall("[a-z0-9]+", (unit.mnemonic or basename(unit.path)[:-4]).lower())
    words = purpose.split("-")
    if words[: len(owner)] == owner:
        del words[: len(owner)]
    elif unit.mnemonic:
        yield f"the file name must have the mnemonic, `{'-'.join(owner)}`, right after `{kind}-`"
    for word in sorted(_EMPTY_WORDS.intersection(words)):
        yield f"the file name must not have the word `{word}`, which says nothing of its purpose"


def _wording_and_length(test: Test) -> Iterator[str]:
    if " ".join(test.summary.lower().split()).startswith(_EMPTY_SUMMARIES):
        yield "the summary is a placeholder: it must say what the test shows"
    if (lines := len(test.text.splitlines())) > MOST_LINES:
        yield f"the test has {lines} lines; the limit is {MOST_LINES}"
