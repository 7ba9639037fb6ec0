"""Reads the documentation pages that mirror the units."""

from __future__ import annotations

from collections.abc import Iterator

from aslkit import Diagnostic
from aslkit_tools.project.layouts import UNITS_FOLDER, Layout
from aslkit_tools.project.problems import BYTE_ORDER_MARK, is_legible
from aslkit_tools.project.records import Page
from aslkit_tools.project.tree import Tree

_DOCS_FOLDER = "docs"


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
