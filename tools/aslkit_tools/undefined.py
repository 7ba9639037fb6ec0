"""Decides what the uses of undefined values that a run met amount to."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING

import attrs

from aslkit import Diagnostic

if TYPE_CHECKING:
    from aslkit.run.monitors import UndefinedUse
    from aslkit_tools.project.settings import UndefinedWaiver


def judge(
    uses: Iterable[UndefinedUse], mode: str, waivers: Sequence[UndefinedWaiver] = ()
) -> list[Diagnostic]:
    """Those that no waiver accepts: errors if the mode is `error`, otherwise warnings."""
    reported = [use.diagnostic for use in uses if not any(_accepts(w, use) for w in waivers)]
    return [attrs.evolve(each, severity="error") if mode == "error" else each for each in reported]


def _accepts(waiver: UndefinedWaiver, use: UndefinedUse) -> bool:
    return fnmatchcase(use.stack[0].function, waiver.function or "*") and fnmatchcase(
        use.origin, waiver.origin or "*"
    )
