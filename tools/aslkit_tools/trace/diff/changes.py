"""Compares two graphs of one specification."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal

import attrs

from aslkit_tools.highlight import declarations
from aslkit_tools.project import Clause, Decision, Record, Test, Unit
from aslkit_tools.project.comments import with_comments_blanked
from aslkit_tools.trace.graph import Graph, Link, Relation
from aslkit_tools.wording import mentions

Action = Literal["added", "removed", "changed"]

_HEADER_LINE = re.compile(r"^.*// *PTO-(?:UNIT|INSTRUCTION|TEST):.*\n?", re.MULTILINE)


@attrs.frozen
class FieldChange:
    name: str
    """Such as `contract.legality` or `catalog_records[0].asm`."""
    action: Action
    before: Any = None
    after: Any = None


@attrs.frozen
class Change:
    before: Record | None
    after: Record | None
    fields: tuple[FieldChange, ...] = ()
    text_changed: bool = False
    """Whether anything but the header differs."""

    @property
    def record(self) -> Record:
        record = self.after or self.before
        assert record is not None
        return record

    @property
    def action(self) -> Action:
        return "added" if not self.before else "removed" if not self.after else "changed"

    @property
    def moved_from(self) -> str | None:
        return self.before.path if self.before and self.before.path != self.record.path else None

    @property
    def is_substantial(self) -> bool:
        """Whether it did more than move."""
        return self.action != "changed" or self.text_changed or bool(self.fields)

    @cached_property
    def declarations(self) -> list[str]:
        """The names in a unit whose code differs."""
        if not isinstance(self.before, Unit) or not isinstance(self.after, Unit):
            return []
        differing = _declared(self.before.text) ^ _declared(self.after.text)
        return sorted({name for name, _ in differing})


@attrs.frozen
class Suspect:
    """A link that is as it was, although one of its ends is not."""

    link: Link
    cause: Change

    @property
    def is_close(self) -> bool:
        """Whether it bears on the code that changed: it is a decision's, or names that code."""
        link, names = self.link, self.cause.declarations
        if not names or link.relation in (Relation.AFFECTS, Relation.DOCUMENTS):
            return True
        return link.target is self.cause.after and mentions(link.source.text, names)


@attrs.frozen
class Difference:
    changes: tuple[Change, ...]
    suspects: tuple[Suspect, ...]
    gaps: Mapping[str, str] = attrs.Factory(dict)
    """The paths whose earlier content is not known, each with the reason."""


def compare(before: Graph, after: Graph) -> Difference:
    pairs = list(_pairs(before, after))
    changes = [change for old, new in pairs if (change := _change(before, old, after, new))]
    earlier = {id(new): old for old, new in pairs if old and new}
    return Difference(tuple(changes), tuple(_suspects(before, after, earlier, changes)))


def _suspects(
    before: Graph, after: Graph, earlier: Mapping[int, Record], changes: list[Change]
) -> Iterator[Suspect]:
    """A new link is never suspect: it was made in view of its ends as they are now."""
    causes = {id(change.before): change for change in changes if change.is_substantial}
    by_target = {(id(old.source), old.relation, id(old.target)): old for old in before.links}
    by_name = {(id(old.source), old.relation, old.name): old for old in before.links}
    for link in after.links:
        source, target = earlier.get(id(link.source)), earlier.get(id(link.target))
        if target is None:
            old = by_name.get((id(source), link.relation, link.name))
        else:
            old = by_target.get((id(source), link.relation, id(target)))
        if old is None or old.target is None or link.relation is Relation.DEFINED_IN:
            continue
        if cause := _cause(causes.get(id(old.source)), causes.get(id(old.target))):
            yield Suspect(link, cause)


def _cause(source: Change | None, target: Change | None) -> Change | None:
    """Where both ends changed, someone has looked at both, unless the target is gone."""
    if target and target.action == "removed":
        return target
    return None if source and target else source or target


def _pairs(before: Graph, after: Graph) -> Iterator[tuple[Record | None, Record | None]]:
    """Records are the same if their kind and id are. A decision may have taken a new id."""
    unmatched = {id(record): record for record in before.records}
    for new in after.records:
        names = (new.id, *new.legacy_ids) if isinstance(new, Decision) else (new.id,)
        candidates = [
            old
            for name in names
            for old in before.named(name)
            if type(old) is type(new) and old.id == name and id(old) in unmatched
        ]
        yield unmatched.pop(id(candidates[0])) if candidates else None, new
    for old in unmatched.values():
        yield old, None


def _change(before: Graph, old: Record | None, after: Graph, new: Record | None) -> Change | None:
    if old is None or new is None:
        return Change(old, new)
    if (old.path, old.sha256) == (new.path, new.sha256):
        return None
    fields = tuple(_field_changes("", old.metadata, new.metadata))
    change = Change(old, new, fields, _body(before, old) != _body(after, new))
    return change if change.is_substantial or change.moved_from else None


def _body(graph: Graph, record: Record) -> str:
    """Line endings do not count, since git may have converted them."""
    match record:
        case Decision():
            text = record.body
        case Clause(implicit=True):
            text = graph.spec.tree.text(record.path)  # It stands for the whole instruction.
        case Unit() | Test() if record.metadata:
            text = _HEADER_LINE.sub("", record.text)
        case _:
            text = record.text
    return text.replace("\r\n", "\n")


def _declared(text: str) -> set[tuple[str, str]]:
    """Each global name, with the code from there to the next, less its comments and spacing."""
    code = with_comments_blanked(text)
    starts = [
        (code.rfind("\n", 0, at) + 1, name)
        for at, name, kind in declarations(code)
        if kind != "label"
    ]
    pieces = pairwise([*starts, (len(code), "")])
    return {(name, " ".join(code[start:end].split())) for (start, name), (end, _) in pieces}


def _field_changes(name: str, old: Any, new: Any) -> Iterator[FieldChange]:
    if _canonical(old) == _canonical(new):
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in sorted(old.keys() | new.keys()):
            inner = f"{name}.{key}" if name else key
            if key not in old:
                yield FieldChange(inner, "added", after=new[key])
            elif key not in new:
                yield FieldChange(inner, "removed", before=old[key])
            else:
                yield from _field_changes(inner, old[key], new[key])
    elif _are_objects(old) and _are_objects(new) and len(old) == len(new):
        for index, items in enumerate(zip(old, new, strict=True)):
            yield from _field_changes(f"{name}[{index}]", *items)
    else:
        yield FieldChange(name, "changed", old, new)


def _are_objects(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _canonical(value: object) -> str:
    """Unlike `==`, this tells `true` from `1`."""
    return json.dumps(value, sort_keys=True)
