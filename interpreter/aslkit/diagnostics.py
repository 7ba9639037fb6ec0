"""Diagnostics as values, and the exceptions that carry them. `render` turns them into text."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, Literal

import attrs


class Code(StrEnum):
    """The ASL Reference's error codes. Those for limits, steps and warnings are our own."""

    BE_LE = "BE_LE"
    BE_PE = "BE_PE"
    BE_RI = "BE_RI"
    BE_BOP = "BE_BOP"
    BE_BD = "BE_BD"
    BE_LIM = "BE_LIM"

    TE_UI = "TE_UI"
    TE_IAD = "TE_IAD"
    TE_AIM = "TE_AIM"
    TE_TSF = "TE_TSF"
    TE_LCA = "TE_LCA"
    TE_NBV = "TE_NBV"
    TE_TAF = "TE_TAF"
    TE_SEF = "TE_SEF"
    TE_BO = "TE_BO"
    TE_UT = "TE_UT"
    TE_BTI = "TE_BTI"
    TE_BS = "TE_BS"
    TE_BF = "TE_BF"
    TE_BSPD = "TE_BSPD"
    TE_BD = "TE_BD"
    TE_BC = "TE_BC"
    TE_SEV = "TE_SEV"
    TE_OE = "TE_OE"
    TE_PLD = "TE_PLD"
    TE_LIM = "TE_LIM"

    DE_UNR = "DE_UNR"
    DE_DAF = "DE_DAF"
    DE_TAF = "DE_TAF"
    DE_AET = "DE_AET"
    DE_BO = "DE_BO"
    DE_LE = "DE_LE"
    DE_UE = "DE_UE"
    DE_BI = "DE_BI"
    DE_OSA = "DE_OSA"
    DE_NAL = "DE_NAL"
    DE_NEP = "DE_NEP"
    DE_LIM = "DE_LIM"
    DE_STEPS = "DE_STEPS"

    W_LOOP = "W_LOOP"
    W_RECURSION = "W_RECURSION"
    W_OPERAND = "W_OPERAND"
    W_ARRAY = "W_ARRAY"
    W_PRAGMA = "W_PRAGMA"
    W_OVERRIDE = "W_OVERRIDE"
    W_UNDEFINED = "W_UNDEFINED"


@attrs.frozen
class Location:
    """A stretch of a user's file. Lines and columns count from 1, and the end is exclusive."""

    file: str
    line: int
    column: int = 1
    end_line: int = 0
    end_column: int = 0
    text: str = ""
    """The whole of the first line, so that a diagnostic can be shown without its file."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@attrs.frozen
class Note:
    """Advice, or a second place that matters."""

    message: str
    location: Location | None = None


@attrs.frozen
class Operand:
    """The value that part of a failed assertion had."""

    expression: str
    value: str


@attrs.frozen
class Frame:
    """A subprogram on the ASL call stack, and the place that it had reached."""

    function: str
    location: Location | None


@attrs.frozen
class Condition:
    """One step in the explanation of why a statement ran."""

    function: str
    claim: str
    """Such as "`size == 0` is TRUE"."""
    location: Location
    operands: tuple[Operand, ...] = ()


@attrs.frozen
class Diagnostic:
    code: str
    message: str
    location: Location | None = None
    notes: tuple[Note, ...] = ()
    operands: tuple[Operand, ...] = ()
    stack: tuple[Frame, ...] = ()
    """Innermost first. A frame without a location stands for frames that were left out."""
    severity: Literal["error", "warning"] = "error"

    def to_json(self) -> dict[str, Any]:
        return attrs.asdict(self) | {"code": str(self.code)}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Diagnostic:
        def place(item: Mapping[str, Any]) -> Location | None:
            return Location(**item["location"]) if item["location"] else None

        return cls(
            data["code"],
            data["message"],
            place(data),
            tuple(Note(note["message"], place(note)) for note in data["notes"]),
            tuple(Operand(**operand) for operand in data["operands"]),
            tuple(Frame(frame["function"], place(frame)) for frame in data["stack"]),
            data["severity"],
        )


class AslError(Exception):
    """The ASL program is at fault. Any other exception from aslkit is not the program's."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        from aslkit.render import render

        return "\n".join(map(render, self.diagnostics))


class StaticError(AslError):
    """The program does not parse or does not type-check."""


class DynamicError(AslError):
    """The program failed while it ran."""


def did_you_mean(name: str, candidates: Iterable[str]) -> tuple[Note, ...]:
    """A note that offers the candidates nearest to `name`, if any is near."""
    import difflib

    by_folded = {candidate.lower(): candidate for candidate in sorted(candidates)}
    by_folded = {key: value for key, value in by_folded.items() if value != name}
    near = difflib.get_close_matches(name.lower(), by_folded, n=3, cutoff=0.7)
    if not near:
        return ()
    return (Note("did you mean " + " or ".join(f"`{by_folded[key]}`" for key in near) + "?"),)
