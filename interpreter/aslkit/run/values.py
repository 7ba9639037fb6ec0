"""Run-time values with their forms, for whatever shows, compares or converts them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import attrs

from aslkit.values import arrays, text
from aslkit.values.definedness import Marked, unmarked
from aslkit.values.exchange import to_python
from aslkit.values.forms import Form, show


@attrs.frozen(eq=False)
class Value:
    raw: Any
    form: Form

    @property
    def python(self) -> Any:
        return to_python(self.raw, self.form)

    @property
    def printed(self) -> str:
        """What `print` would write. An aggregate, which it cannot, is shown in full."""
        raw = unmarked(self.raw)
        match self.form:
            case ("bits", width):
                return text.bits_text(raw, width)
            case ("real",):
                return text.scalar_text(raw)
            case ("string",):
                return str(raw)
            case _:
                return show(raw, self.form, in_full=True)

    def __str__(self) -> str:
        return show(self.raw, self.form)


@attrs.frozen
class Change:
    path: str
    """An ASL expression for the part that changed, such as `_Tiles[[3]].rows`."""
    before: Value
    after: Value


def changes(path: str, before: Any, after: Any, form: Form) -> Iterator[Change]:
    """The scalars that differ. Parts that are still shared are not looked into."""
    if before is after:
        return
    match form:
        case ("tuple", forms):
            for position, inner in enumerate(forms):
                yield from changes(
                    f"{path}.item{position}", before[position], after[position], inner
                )
        case ("record", _, fields):
            for name, position, inner in fields:
                yield from changes(f"{path}.{name}", before[position], after[position], inner)
        case ("array", _, element):
            for index, old, new in arrays.differences(before, after):
                yield from changes(f"{path}[[{index}]]", old, new, element)
        case _:
            was_marked, is_marked = type(before) is Marked, type(after) is Marked
            if unmarked(before) != unmarked(after) or was_marked != is_marked:
                yield Change(path, Value(before, form), Value(after, form))
