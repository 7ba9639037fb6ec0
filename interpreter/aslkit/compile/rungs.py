"""Coverage of a long run of `if ... then ... return; end;`, as in a generated decoder.

Probes on each `if` that is passed would cost more than its test. Such a run is left only once,
so that is where it records how far it came: its slots are consecutive, and one copy sets them.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

import attrs

from aslkit.check import typed
from aslkit.compile import branches, probes, reads, statements
from aslkit.compile.emitter import Emitter

_SHORTEST_RUN = 8


@attrs.frozen(eq=False)
class Rung(typed.If):
    slots: range
    """Those of the whole run: one for each rung, and one for passing the last."""
    position: int
    ones: str


def marked(out: Emitter, block: Sequence[typed.Statement]) -> list[typed.Statement]:
    result: list[typed.Statement] = []
    for are_rungs, group in groupby(block, branches.is_rung):
        run = list(group)
        if not are_rungs or len(run) < _SHORTEST_RUN:
            result += run
            continue
        slots = range(out.slots, out.slots + len(run) + 1)
        out.slots, ones = slots.stop, out.table(f"b'\\1' * {len(slots)}")
        ifs = (node for node in run if isinstance(node, typed.If))
        result += [Rung(node.span, node.arms, (), slots, n, ones) for n, node in enumerate(ifs)]
    return result


def emit(out: Emitter, rung: Rung) -> None:
    (arm,), position = rung.arms, rung.position
    out.sites.append(("statement", rung.span, rung.span, rung.slots[position]))
    out.begin_statement(arm.span)
    impure_calls, condition = out.impure_calls, reads.condition(out, arm.condition)
    if out.impure_calls != impure_calls:  # It may throw, which also leaves the run.
        _record(out, rung, position + 1)
    with out.block(f"if {condition}"):
        _record(out, rung, position + 1)
        probes.branch(out, arm.span, arm.span)
        statements.block(out, arm.body)
    out.sites.append(("branch", arm.span, rung.span, rung.slots[position + 1]))
    if position + 2 == len(rung.slots):
        _record(out, rung, len(rung.slots))
    out.slot = None


def _record(out: Emitter, rung: Rung, count: int) -> None:
    first = rung.slots.start
    out.line(f"{out.symbol}_hits[{first}:{first + count}] = {rung.ones}[:{count}]")
