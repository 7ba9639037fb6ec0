"""Reads units, their state records and their pages, and puts units in order of concatenation."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from aslkit import Diagnostic
from aslkit_tools.project.headers import every_header, sole_header
from aslkit_tools.project.layouts import GENERATED_UNIT, UNITS_FOLDER, Layout
from aslkit_tools.project.problems import BYTE_ORDER_MARK, is_legible
from aslkit_tools.project.records import Page, State, Unit
from aslkit_tools.project.tree import Tree

_UNIT, _INSTRUCTION = "PTO-UNIT", "PTO-INSTRUCTION"
_DOCS_FOLDER = "docs"


def read_unit(tree: Tree, path: str, problems: list[Diagnostic]) -> Unit:
    return unit_in(path, tree.text(path), tree.sha256(path), problems)


def unit_in(path: str, text: str, sha256: str, problems: list[Diagnostic]) -> Unit:
    """A file with a bad header is a unit all the same: its ASL is part of the model."""
    header = sole_header(path, text, (_UNIT, _INSTRUCTION), problems)
    if header is None:
        return Unit(path, path, 1, {}, sha256, text, (), None, (), None)
    if header.tag == _INSTRUCTION and not header.data.get("mnemonic"):
        header.complain("an instruction's metadata has no `mnemonic`")
    return Unit(
        header.identity() or path,
        path,
        header.line,
        header.data,
        sha256,
        text,
        depends_on=header.strings("depends_on"),
        surface=header.string("surface"),
        classification=header.strings("classification"),
        mnemonic=header.string("mnemonic") if header.tag == _INSTRUCTION else None,
    )


def read_states(unit: Unit, problems: list[Diagnostic]) -> Iterator[State]:
    for header in every_header(unit.path, unit.text, "PTO-STATE", problems):
        if identity := header.identity():
            yield State(
                identity,
                unit.path,
                header.line,
                header.data,
                unit.sha256,
                text="",
                unit=unit.id,
                members=header.strings("members"),
                depends_on=header.strings("depends_on"),
            )


def concatenation_order(units: Sequence[Unit]) -> list[str]:
    """Paths, with `GENERATED_UNIT` among them: by depth of dependency, then by path.

    The generated text ends the first level. Links that are unknown, or that close a cycle, are
    for `trace` to report: here they order nothing.
    """
    paths = {unit.id: unit.path for unit in units} | {GENERATED_UNIT: GENERATED_UNIT}
    needs = {unit.path: {paths[id] for id in unit.depends_on if id in paths} for unit in units}
    levels = _levels(needs | {GENERATED_UNIT: set()})
    return [path for level in levels for path in sorted(level, key=_generated_last)]


def _generated_last(path: str) -> tuple[bool, str]:
    return path == GENERATED_UNIT, path


def _levels(needs: Mapping[str, set[str]]) -> Iterator[list[str]]:
    waiting = {node: len(needed) for node, needed in needs.items()}
    users: dict[str, list[str]] = {node: [] for node in needs}
    for node, needed in needs.items():
        for other in needed:
            users[other].append(node)
    level = [node for node, count in waiting.items() if count == 0]
    while waiting:
        level = level or [min(waiting)]
        yield level
        for node in level:
            del waiting[node]
        freed = []
        for user in (user for node in level for user in users[node] if user in waiting):
            waiting[user] -= 1
            if waiting[user] == 0:
                freed.append(user)
        level = freed


def read_pages(tree: Tree, layout: Layout, problems: list[Diagnostic]) -> Iterator[Page]:
    for path in page_paths(tree, layout):
        unit_path = f"{UNITS_FOLDER}{path.removeprefix(_DOCS_FOLDER).removesuffix('.md')}.asl"
        text = tree.text(path).lstrip(BYTE_ORDER_MARK)
        is_legible(path, text, problems)
        yield Page(path, path, 1, {}, tree.sha256(path), text, unit_path)


def page_paths(tree: Tree, layout: Layout) -> list[str]:
    """Where a surface's folder holds nothing but pages, one without a unit counts too."""
    units = tree.files(UNITS_FOLDER, ".asl")
    paths: set[str] = set()
    if layout.has_pages:
        for surface in {path.split("/")[1] for path in units}:
            paths.update(tree.files(f"{_DOCS_FOLDER}/{surface}", ".md"))
    paths.update(filter(tree.exists, set(map(page_path, units)) - paths))
    return sorted(paths)


def page_path(unit_path: str) -> str:
    return f"{_DOCS_FOLDER}{unit_path.removeprefix(UNITS_FOLDER).removesuffix('.asl')}.md"
