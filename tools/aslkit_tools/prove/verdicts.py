"""What a question is answered with. All of it is plain data."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from typing import TYPE_CHECKING

import attrs

from aslkit import Diagnostic
from aslkit.inspection import Location

if TYPE_CHECKING:
    from aslkit.inspection import Change, Value

DEFAULT_SECONDS = 60.0
DEFAULT_UNROLL = 256


@attrs.frozen
class Limits:
    timeout: float = DEFAULT_SECONDS
    unroll: int = DEFAULT_UNROLL


class Status(StrEnum):
    PROVED = "proved"
    REFUTED = "refuted"
    UNKNOWN = "unknown"


@attrs.frozen
class Example:
    """One call, from the initial state with some changes."""

    arguments: Mapping[str, Value]
    """Each scalar, by its name or its path. Parts that are left out have their base values."""
    state: Mapping[str, Value]
    """By the path of each scalar that the solver chose."""
    declarations: tuple[str, ...]
    """Of the arguments that no literal can give."""
    call: str
    has_result: bool
    conversions: Mapping[str, str]
    """What must follow the literal for a path whose type depends on a `config`."""
    seed: int | None = None
    choices: tuple[Value, ...] = ()
    """What each `ARBITRARY` must give, if no seed that was tried does."""


@attrs.frozen
class Observed:
    """What an example did on the ordinary back end."""

    declared: Mapping[str, Value]
    """The arguments that are aggregates, whole."""
    failure: Diagnostic | None
    result: Value | None
    changes: tuple[Change, ...]
    printed: str
    hits: Mapping[str, bytes]
    """The coverage slots that it set, where the claim is about those."""


@attrs.frozen
class Verdict:
    status: Status
    reason: str = ""
    """Why it is unknown."""
    location: Location | None = None
    example: Example | None = None
    observed: tuple[Observed, ...] = ()
    """For each program that the question is about."""
