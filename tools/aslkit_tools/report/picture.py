"""The layout of a unit's dependency picture: its users, itself, and what it needs."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from pathlib import PurePosixPath

import attrs

from aslkit_tools.project import Record, Unit
from aslkit_tools.report.site import Row

BOX_WIDTH, BOX_HEIGHT = 236, 44
_COLUMN_GAP, _ROW_GAP = 62, 8
_HEADING_HEIGHT = 26
_MOST_BOXES = 8
"""In a column. The page lists every link below the picture."""
_NAME_CHARACTERS, _FOLDER_CHARACTERS = 25, 30


@attrs.frozen
class Box:
    x: int
    y: int
    name: str
    remark: str
    record: Record | None
    anchor: str | None
    """The list on the same page that it leads to."""


@attrs.frozen
class Picture:
    width: int
    height: int
    headings: Sequence[tuple[int, str]]
    """Each with its column's left edge."""
    boxes: Sequence[Box]
    arrows: Sequence[str]
    """SVG paths."""


@attrs.frozen
class _Label:
    name: str
    remark: str
    record: Record | None = None
    anchor: str | None = None


def dependencies(unit: Unit, users: Sequence[Row], needed: Sequence[Row]) -> Picture:
    wanted = {
        "Needed by": _labels(users, "users"),
        "This unit": [_label(unit)],
        "Depends on": _labels(needed, "needed"),
    }
    columns = {heading: labels for heading, labels in wanted.items() if labels}
    tallest = max(map(len, columns.values()))
    placed = [_column(index, labels, tallest) for index, labels in enumerate(columns.values())]
    return Picture(
        width=len(placed) * (BOX_WIDTH + _COLUMN_GAP) - _COLUMN_GAP,
        height=_HEADING_HEIGHT + tallest * (BOX_HEIGHT + _ROW_GAP) - _ROW_GAP,
        headings=[(boxes[0].x, heading) for heading, boxes in zip(columns, placed, strict=True)],
        boxes=[box for boxes in placed for box in boxes],
        arrows=[_arrow(a, b) for left, right in pairwise(placed) for a in left for b in right],
    )


def _labels(rows: Sequence[Row], anchor: str) -> list[_Label]:
    shown = rows if len(rows) <= _MOST_BOXES else rows[: _MOST_BOXES - 1]
    labels = [_label(it.record) if it.record else _Label(it.link.name, "not found") for it in shown]
    if len(rows) > len(shown):
        labels.append(_Label(f"All {len(rows):,}", "listed below", anchor=anchor))
    return labels


def _label(record: Record) -> _Label:
    path = PurePosixPath(record.path)
    return _Label(path.stem, "/".join(path.parent.parts[1:]) or str(path.parent), record)


def _column(index: int, labels: Sequence[_Label], tallest: int) -> list[Box]:
    step = BOX_HEIGHT + _ROW_GAP
    top = _HEADING_HEIGHT + (tallest - len(labels)) * step // 2
    return [
        Box(
            index * (BOX_WIDTH + _COLUMN_GAP),
            top + row * step,
            _fitted(label.name, _NAME_CHARACTERS),
            _fitted(label.remark, _FOLDER_CHARACTERS),
            label.record,
            label.anchor,
        )
        for row, label in enumerate(labels)
    ]


def _fitted(text: str, characters: int) -> str:
    """Neighbours' names tend to differ at their ends, so the middle goes."""
    if len(text) <= characters:
        return text
    head = characters // 3
    return f"{text[:head]}…{text[head + 1 - characters :]}"


def _arrow(start: Box, end: Box) -> str:
    x1, y1 = start.x + BOX_WIDTH, start.y + BOX_HEIGHT // 2
    x2, y2 = end.x - 2, end.y + BOX_HEIGHT // 2
    bend = (x1 + x2) // 2 - 4
    return f"M{x1} {y1}C{bend} {y1} {bend} {y2} {x2 - 8} {y2}H{x2}"
