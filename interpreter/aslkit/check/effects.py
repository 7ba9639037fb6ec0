"""What evaluating something may do, and what each context forbids: the chapter on side effects."""

from __future__ import annotations

import attrs

READS_LOCAL = 1
READS_GLOBAL = 2
VARIES = 4
"""Evaluating it twice may give two values."""
IMPURE = 8

OF_GLOBAL = {"let": READS_GLOBAL, "config": READS_GLOBAL, "var": READS_GLOBAL | VARIES}
OF_LOCAL = {"let": READS_LOCAL, "var": READS_LOCAL | VARIES}
OF_CALL = {
    "pure": 0,
    "readonly": READS_GLOBAL | VARIES,
    "noreturn": IMPURE | VARIES,
    None: IMPURE | VARIES,
}


@attrs.frozen
class Demand:
    adjective: str
    forbidden: int


READONLY = Demand("readonly", IMPURE)
SYMBOLIC = Demand("symbolically evaluable", IMPURE | VARIES)
PURE = Demand("pure", IMPURE | READS_GLOBAL | READS_LOCAL)
PURE_SUBPROGRAM = Demand("pure", IMPURE | READS_GLOBAL)
