"""Reads architecture decision records: Markdown files that open with JSON front matter."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise

from aslkit import Diagnostic
from aslkit.inspection import Location
from aslkit_tools.project import headers
from aslkit_tools.project.layouts import ID_MIGRATION_FILE, Layout
from aslkit_tools.project.problems import BYTE_ORDER_MARK, ProblemCode, is_legible
from aslkit_tools.project.records import Decision
from aslkit_tools.project.tree import Tree

_NOT_DECISIONS = ("0000-template.md", "readme.md", "index.md")
_OPENING = re.compile(r"\s*---[ \t]*\r?\n")
_CLOSING = re.compile(r"^---[ \t]*\r?$\n?", re.MULTILINE)
_OWN_ID = re.compile(r"^ADR[- ][\w-]*\d:?[ \t]*")
_NUMBERED_NAME = re.compile(r"(?:ADR-)?((?:(?<=ADR-)[A-Z]+-)?\d+)\b")


def read_decisions(tree: Tree, layout: Layout, problems: list[Diagnostic]) -> list[Decision]:
    old_ids = _migrated_ids(tree, problems)
    return [
        _read_decision(tree, path, old_ids, problems)
        for path in tree.files(layout.decisions_folder, ".md")
        if _file_name(path).lower() not in _NOT_DECISIONS
    ]


def _read_decision(
    tree: Tree, path: str, old_ids: Mapping[str, list[str]], problems: list[Diagnostic]
) -> Decision:
    text = tree.text(path).lstrip(BYTE_ORDER_MARK)
    found, body = _front_matter(path, text, problems)
    header = found or headers.Header(path, 1, {}, problems)
    identity = (found and found.identity()) or _id_from_name(path)
    parts = [header, *header.objects("amendments")]
    return Decision(
        identity,
        path,
        header.line,
        header.data,
        tree.sha256(path),
        text,
        title=header.string("title") or _OWN_ID.sub("", _first_heading(body)),
        status=header.string("status"),
        affected_units=_union(part.strings("affected_units") for part in parts),
        affected_clauses=_union(part.strings("affected_ndf") for part in parts),
        supersedes=header.strings("supersedes"),
        superseded_by=header.strings("superseded_by"),
        resolves=header.strings("resolves"),
        legacy_ids=_union([header.strings("legacy_ids"), old_ids.get(identity, ())]),
        release_boundary=header.flag("release_boundary"),
        body=body,
    )


def _front_matter(
    path: str, text: str, problems: list[Diagnostic]
) -> tuple[headers.Header | None, str]:
    legible = is_legible(path, text, problems)
    opening = _OPENING.match(text)
    if opening is None:
        if legible:
            message = "the decision has no JSON front matter between `---` lines"
            problems.append(Diagnostic(ProblemCode.MISSING_METADATA, message, Location(path, 1)))
        return None, text
    closing = _CLOSING.search(text, opening.end())
    if closing is None:
        message = "the front matter has no closing `---` line"
        problems.append(Diagnostic(ProblemCode.MALFORMED_METADATA, message, Location(path, 1)))
        return None, text
    header = headers.parse(path, text, opening.end(), closing.start(), problems)
    return header, text[closing.end() :]


def _first_heading(markdown: str) -> str:
    from markdown_it import MarkdownIt  # Slow to import, and most decisions give a `title`.

    blocks = pairwise(MarkdownIt().disable("inline").parse(markdown))
    return next((text.content for tag, text in blocks if (tag.tag, tag.level) == ("h1", 0)), "")


def _migrated_ids(tree: Tree, problems: list[Diagnostic]) -> dict[str, list[str]]:
    old_ids = defaultdict(list)
    if tree.exists(ID_MIGRATION_FILE):
        file = headers.parse_file(ID_MIGRATION_FILE, tree.text(ID_MIGRATION_FILE), problems)
        for record in file.objects("records") if file else ():
            old, new = record.string("old_id"), record.string("new_id")
            if old and new:
                old_ids[new].append(old)
            else:
                record.complain("each of `records` needs an `old_id` and a `new_id`")
    return old_ids


def _id_from_name(path: str) -> str:
    numbered = _NUMBERED_NAME.match(_file_name(path))
    return f"ADR-{numbered[1]}" if numbered else path


def _file_name(path: str) -> str:
    return path.rpartition("/")[2]


def _union(groups: Iterable[Iterable[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(item for group in groups for item in group))
