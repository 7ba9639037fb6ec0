"""Follows another simulator's log, a step at a time, as far as the first difference."""

from __future__ import annotations

import json
import re
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import attrs

from aslkit_tools.errors import CommandError
from aslkit_tools.sim.effects import Effects, Kind
from aslkit_tools.sim.logs import FORMAT, VERSION, Lines

_STEPS_SHOWN = 8
_LONGEST_BOOT = 16
"""Spike runs a few instructions of its own before the program's first."""

_HEX = "0x[0-9a-fA-F]+"
_COMMIT = re.compile(rf"core +\d+: +(\d+) ({_HEX}) \(({_HEX})\)")
_ITEM = re.compile(rf" +(?:mem ({_HEX})(?: ({_HEX}))?|([a-z]+) ?(\d+)(?:_\S+)? +({_HEX}))")
_KINDS = {
    Kind.REGISTER: ("wb_", "registers"),
    Kind.WRITE: ("mem_wdata", "writes"),
    Kind.READ: ("mem_rdata", "reads"),
    Kind.TRAP: ("trap_",),
    Kind.TILE: ("tiles",),
    Kind.STEP: ("next_pc", "pc"),
}
"""The effects that make each field, by how its name starts."""


@attrs.frozen
class Difference:
    step: Effects
    """The one to blame."""
    field: str
    ours: str
    theirs: str
    line: int
    text: str
    """That line of the log."""
    before: tuple[Effects, ...]

    @property
    def kind(self) -> Kind | None:
        """Of our effect that differs. A wrong `next_pc` is `STEP`."""
        if self.field in ("mem_valid", "mem_addr", "mem_size"):
            return Kind.WRITE if self.step.writes else Kind.READ
        return next((k for k, starts in _KINDS.items() if self.field.startswith(starts)), None)


class _Line(NamedTuple):
    number: int
    text: str


class Comparison:
    """Its methods raise `CommandError` for a line that cannot be understood."""

    def __init__(self, name: str, text: Iterable[str], lines: Lines, entry: int) -> None:
        self.name = name
        self.boot: dict[str, int] = {}
        """What Spike's own instructions left in registers, by the likes of `x5`."""
        self._ours = lines
        self._history: deque[Effects] = deque(maxlen=_STEPS_SHOWN + 1)
        self._is_json = False
        self._last = 0
        self._lines = self._steps_in(text)
        self._next = next(self._lines, None)
        if self._next is None:
            raise CommandError(f"{name} has neither JSON lines nor Spike's --log-commits")
        if not self._is_json:
            self._skip_boot(entry)

    def check(self, step: Effects) -> Difference | None:
        line = self._next
        if step.trap and not self._is_json:
            if line and self._parsed(line)["pc"] == step.pc != step.next_pc:
                return self._differs(step, "trap_cause", _shown(step.trap.cause), "no trap")
        elif line is None:
            return self._differs(step, "the run", "another step", "the end of the log")
        elif not self._is_json and line.text == self._ours.spike(step):
            self._next = next(self._lines, None)
        elif difference := self._compared(step, line):
            return difference
        else:
            self._next = next(self._lines, None)
        self._history.append(step)
        return None

    def at_exit(self) -> Difference | None:
        """Spike's host is slow to notice an exit, so its log may go on."""
        if self._next and self._is_json and self._history:
            return self._differs(self._history.pop(), "the run", "an exit", "another step")
        return None

    def _compared(self, step: Effects, line: _Line) -> Difference | None:
        theirs = self._parsed(line)
        if self._is_json:
            ours = self._ours.fields(step)
            theirs = _relevant(theirs, ours)
        else:
            ours = self._parsed(_Line(0, self._ours.spike(step)))
            known = self._ours.machine.places.keys() | ours["registers"].keys()
            theirs["registers"] = {n: it for n, it in theirs["registers"].items() if n in known}
        if ours["pc"] != theirs["pc"] and self._history:
            return self._differs(self._history.pop(), "next_pc", *_both("pc", ours, theirs))
        field = next((key for key in ours if theirs.get(key, ours[key]) != ours[key]), None)
        return self._differs(step, field, *_both(field, ours, theirs)) if field else None

    def _differs(self, step: Effects, field: str, ours: str, theirs: str) -> Difference:
        number, text = self._next or (self._last, "")
        return Difference(step, field, ours, theirs, number, text, (*self._history,))

    # ---- Reading ----

    def _steps_in(self, text: Iterable[str]) -> Iterator[_Line]:
        """Spike writes much else to the same stream."""
        is_first = True
        for self._last, raw in enumerate(text, 1):
            if line := raw.strip():
                self._is_json |= is_first and line.startswith("{")
                is_first = False
                if self._is_json or _COMMIT.match(line):
                    yield _Line(self._last, line)

    def _skip_boot(self, entry: int) -> None:
        skipped: list[_Line] = []
        while self._next and self._parsed(self._next)["pc"] != entry:
            skipped.append(self._next)
            self._next = next(self._lines, None)
            if len(skipped) > _LONGEST_BOOT or self._next is None:
                message = f"the log does not start at the program's entry, {entry:#x}"
                raise CommandError(f"{self.name}:{skipped[0].number}: {message}")
        for line in skipped:
            self.boot |= self._parsed(line)["registers"]

    def _parsed(self, line: _Line) -> dict[str, Any]:
        try:
            return _from_json(line.text) if self._is_json else _from_spike(line.text)
        except (ValueError, RecursionError) as error:
            raise CommandError(f"{self.name}:{line.number}: {error}") from None


def _from_json(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        raise ValueError(f"this is not JSON: {error.msg}") from None
    if not isinstance(fields, dict) or "pc" not in fields:
        raise ValueError("expected an object that has `pc`")
    if fields.get("format") == FORMAT and fields.get("version") != VERSION:
        raise ValueError(f"this aslkit reads version {VERSION}, not {fields.get('version')!r}")
    for key, value in fields.items():
        if isinstance(value, str):
            with suppress(ValueError):
                fields[key] = int(value, 0)
    return fields


def _relevant(theirs: dict[str, Any], ours: dict[str, Any]) -> dict[str, Any]:
    """A design's trace holds anything in the fields that its valid flags do not vouch for."""
    ignored = ["cycle"]
    if theirs.get("wb_rd") == 0 and not ours["wb_valid"]:
        ignored.append("wb_valid")
    for is_used, keys in (
        (ours["wb_valid"], ("wb_rd", "wb_data")),
        (ours["mem_valid"], ("mem_addr", "mem_size")),
        (ours["trap_valid"], ("trap_cause", "trap_value")),
        (ours["writes"], ("mem_wdata",)),
        (ours["reads"], ("mem_rdata",)),
    ):
        ignored += () if is_used else keys
    kept = {key: value for key, value in theirs.items() if key not in ignored}
    for key in ("mem_wdata", "mem_rdata"):
        if isinstance(kept.get(key), int):
            kept[key] %= 256 ** ours["mem_size"]
    return kept


def _from_spike(text: str) -> dict[str, Any]:
    head = _COMMIT.match(text)
    assert head
    registers, reads, writes, at = {}, [], [], head.end()
    while item := _ITEM.match(text, at):
        address, stored, file, number, value = item.groups()
        if file:
            registers[f"{file}{number}"] = int(value, 16)
        elif stored:
            writes.append([int(address, 16), len(stored) // 2 - 1, int(stored, 16)])
        else:
            reads.append(int(address, 16))
        at = item.end()
    if at < len(text):
        raise ValueError(f"cannot understand `{text[at:].strip()[:40]}`")
    fields = {"pc": int(head[2], 16), "insn": int(head[3], 16), "mode": int(head[1])}
    return {**fields, "reads": reads, "writes": writes, "registers": registers}


def _both(field: str, ours: dict[str, Any], theirs: dict[str, Any]) -> tuple[str, str]:
    return _shown(ours[field]), _shown(theirs[field])


def _shown(value: object) -> str:
    match value:
        case int():
            return hex(value)
        case dict():
            return " ".join(f"{name}={_shown(it)}" for name, it in value.items()) or "none"
        case list():
            return f"[{', '.join(map(_shown, value))}]" if value else "none"
        case _:
            return str(value)
