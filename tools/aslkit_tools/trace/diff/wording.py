"""A difference as text, as Markdown for a pull request, and as JSON."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import attrs

from aslkit.inspection import printable
from aslkit_tools.grouping import grouped
from aslkit_tools.trace.diff.changes import Change, Difference, FieldChange, Suspect
from aslkit_tools.wording import count, shortened

JSON_VERSION = 1

MARKDOWN_CHARACTERS = 60_000
"""GitHub refuses a comment of more than 65,536."""

_VALUE_CHARACTERS = 200
_MOST_UNFOLDED = 8

Quote = Callable[[str], str]


class Item(NamedTuple):
    line: str
    details: Sequence[str] = ()
    folded: Sequence[str] = ()
    """Further details, which matter less."""


Section = tuple[str, list[Item]]


def as_text(difference: Difference, since: str, more: Iterable[Section], in_full: bool) -> str:
    lines = [f"Since {printable(since)}: {_totals(difference)}"]
    for title, items in _sections(difference, printable, more):
        lines += ["", f"{title}:"]
        for line, details, folded in items:
            rest = folded if in_full or not folded else [f"{_remainder(folded)} (-v lists them)"]
            lines += [f"  {line}", *(f"    {detail}" for detail in [*details, *rest])]
    return "\n".join(lines)


def as_markdown(difference: Difference, since: str, more: Iterable[Section]) -> str:
    lines = [f"## Specification changes since {code_span(since)}", "", _totals(difference)]
    sections = list(_sections(difference, code_span, more))
    room = MARKDOWN_CHARACTERS
    for number, (title, items) in enumerate(sections):
        share = room // (len(sections) - number)
        kept = _fitting([row for item in items for row in _bullets(item.line, item.details)], share)
        if folded := [f"- {row}" for item in items for row in item.folded]:
            rest = _fitting(folded, share - sum(len(row) + 1 for row in kept))
            kept += [
                "",
                f"<details><summary>{_remainder(folded)}</summary>",
                "",
                *rest,
                "",
                "</details>",
            ]
        lines += ["", f"### {title}", "", *kept]
        room -= sum(len(row) + 1 for row in kept)
    return "\n".join(lines)


def as_json(difference: Difference, commit: str) -> dict[str, Any]:
    return {
        "format": "aslkit-diff",
        "version": JSON_VERSION,
        "commit": commit,
        "changes": [
            {
                "kind": change.record.noun,
                "id": change.record.id,
                "path": change.record.path,
                "action": change.action,
                "moved_from": change.moved_from,
                "text_changed": change.text_changed,
                "fields": [attrs.asdict(field, recurse=False) for field in change.fields],
            }
            for change in difference.changes
        ],
        "suspect_links": [
            {
                "source": suspect.link.source.id,
                "relation": str(suspect.link.relation),
                "target": _target(suspect),
                "cause": suspect.cause.record.id,
            }
            for suspect in difference.suspects
        ],
    }


def _totals(difference: Difference) -> str:
    if not difference.changes:
        return "no unit, clause, test, decision or page has changed."
    counts = Counter(change.action for change in difference.changes)
    changes = f"{counts['added']} added, {counts['removed']} removed, {counts['changed']} changed"
    return f"{changes}; {count(len(difference.suspects), 'suspect link')}."


def _remainder(folded: Sequence[str]) -> str:
    return f"and {len(folded):,} more, which do not name the changed code"


def _sections(difference: Difference, quote: Quote, more: Iterable[Section]) -> Iterator[Section]:
    for action in ("added", "removed", "changed"):
        if changes := [change for change in difference.changes if change.action == action]:
            yield action.capitalize(), [_change(change, quote) for change in changes]
    yield from more
    if by_cause := grouped(difference.suspects, lambda suspect: id(suspect.cause)):
        yield "Suspect links", [_suspects(group, quote) for group in by_cause.values()]


def _change(change: Change, quote: Quote) -> Item:
    record = change.record
    place = "" if record.path == record.id else f" ({quote(record.path)})"
    details = [f"moved from {quote(change.moved_from)}"] if change.moved_from else []
    details += [detail for field in change.fields for detail in _field(field, quote)]
    details += ["its text changed"] if change.text_changed else []
    if change.declarations:
        details.append(f"in {', '.join(map(quote, change.declarations))}")
    return Item(f"{record.noun} {quote(record.id)}{place}", details)


def _field(field: FieldChange, quote: Quote) -> list[str]:
    name, before, after = quote(field.name), field.before, field.after
    if field.action != "changed":
        value = after if field.action == "added" else before
        return [f"{name}: {field.action}, {quote(_value(value))}"]
    if isinstance(before, list) and isinstance(after, list):
        lost = [f"{name}: lost {quote(_value(item))}" for item in before if item not in after]
        gained = [f"{name}: gained {quote(_value(item))}" for item in after if item not in before]
        if lost or gained:
            return lost + gained
    return [f"{name}: was {quote(_value(before))}, now {quote(_value(after))}"]


def _suspects(group: list[Suspect], quote: Quote) -> Item:
    cause = group[0].cause
    event = "was removed" if cause.action == "removed" else "changed"
    close, others = list[str](), list[str]()
    for it in group:
        words = f"{quote(it.link.source.id)} {it.link.relation} {quote(_target(it))}"
        (close if len(group) <= _MOST_UNFOLDED or it.is_close else others).append(words)
    return Item(f"because {cause.record.noun} {quote(cause.record.id)} {event}", close, others)


def _target(suspect: Suspect) -> str:
    return suspect.link.target.id if suspect.link.target else suspect.link.name


def _value(value: object) -> str:
    return shortened(json.dumps(value, ensure_ascii=False), _VALUE_CHARACTERS)


def _bullets(line: str, details: Sequence[str]) -> list[str]:
    return [f"- {line}", *(f"  - {detail}" for detail in details)]


def _fitting(rows: list[str], room: int) -> list[str]:
    for kept, row in enumerate(rows):
        room -= len(row) + 1
        if room < 0:
            return [*rows[:kept], f"- and {len(rows) - kept} more lines: see `aslkit diff`"]
    return rows


def code_span(text: str) -> str:
    """A code span, in which nothing is markup, a link or a mention."""
    text = printable(text)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    padding = " " if "`" in text or not text else ""
    return f"{fence}{padding}{text}{padding}{fence}"
