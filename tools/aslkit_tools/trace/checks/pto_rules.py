"""pto-spec's own rules for a test's metadata, folder, file name, length and functions."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from posixpath import basename, dirname

import attrs

from aslkit_tools.project import Layout, Test, Unit
from aslkit_tools.project.layout import UNITS_FOLDER
from aslkit_tools.project.partition import without_comments
from aslkit_tools.trace.findings import Code, Finding, about
from aslkit_tools.trace.graph import Graph, Relation
from aslkit_tools.trace.vocabulary import TEST_KINDS, is_strict

MOST_LINES = 300
LONGEST_FILE_NAME = 68

_TEXT_KEYS = ("id", "source", "kind", "summary", "pass_condition")
_LIST_KEYS = ("requirements", "related_sources")
_EMPTY_WORDS = {"test", "execution", "validate", "validation"}
_EMPTY_SUMMARIES = ("run test", "validate execution", "migrated independent behavior point for ")

_ID = re.compile(r"PTO-AVS(-[A-Z0-9]+)+")
_FILE_NAME = re.compile(r"([a-z]+)-([a-z]+)-([a-z0-9]+(?:-[a-z0-9]+)*)-(?!000)[0-9]{3}\.asl")
_DECLARED = re.compile(r"func\s+(\w+)")
_MAIN = re.compile(r"func\s+main\s*\(\s*\)\s*=>\s*integer\s+begin\b")
_CALLED = re.compile(r"\b(\w++)\s*\(", re.ASCII)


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


def check(graph: Graph) -> Iterator[Finding]:
    if graph.spec.layout is not Layout.PTO:
        return
    strict = is_strict(graph.spec)
    functions = {test.path: _Functions.of(test) for test in graph.spec.tests}
    homes = {name: path for path, own in functions.items() for name in own.declared}
    for test in graph.spec.tests:
        if not test.metadata:
            continue  # Its header cannot be read, which has its own finding.
        breaches = [*_metadata(test), *_functions(functions[test.path], homes)]
        for unit in graph.targets(test, Relation.TESTS, Unit):
            breaches += _folder(test, unit)
            breaches += _file_name(test, unit) if strict else ()
        breaches += _wording_and_length(test) if strict else ()
        yield from (about(test, Code.TEST_RULE, breach) for breach in breaches)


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
    wanted = Layout.PTO.tests_folder + unit.path.removeprefix(UNITS_FOLDER).removesuffix(".asl")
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
