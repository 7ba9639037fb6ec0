"""Shows programs as they run, and how they ended. All but their own output goes to stderr."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from aslkit import Diagnostic
from aslkit.inspection import printable
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.progress import Progress
from aslkit_tools.loading import Workspace
from aslkit_tools.sim.logs import Lines
from aslkit_tools.sim.runs import Result, Run

if TYPE_CHECKING:
    from aslkit_tools.sim.batches import Ended

_DUMP_ROW = 16
_LONGEST_QUOTE = 400


def print_bytes(printed: bytes) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(printed)
    sys.stdout.flush()


@contextmanager
def showing_progress(run: Run) -> Iterator[None]:
    """The bar would overwrite an unfinished line, so it waits for the end of one."""
    with Progress("Running", logs=True) as progress:

        def show(printed: bytes) -> None:
            with progress.hidden():
                print_bytes(printed)
                progress.is_paused = not printed.endswith(b"\n") and sys.stdout.isatty()

        def count(steps: int) -> None:
            progress.label = f"Running: {steps:,} steps"

        run.core.output, run.on_progress = show, count
        yield


def show_result(result: Result, lines: Lines, workspace: Workspace, log: Path | None) -> None:
    rate = ""
    if result.seconds >= 1 and not result.difference:
        rate = f" ({result.seconds:.1f} s, {result.steps / result.seconds:,.0f} a second)"
    _remark(f"{result.headline}{rate}")
    if result.instruction:
        bits, length = result.instruction
        _remark(f"  {bits:0{2 * length}x}  {lines.disassemble(bits, length, result.pc)}".rstrip())
    if found := result.difference:
        for step in found.before:
            _remark(f" {lines.for_people(step)}")
        _remark(f">{lines.for_people(found.step)}")
        _remark(f"{log}:{found.line}: {found.text[:_LONGEST_QUOTE]}".rstrip())
        _remark(f"They differ in {found.field}:")
        _remark(f"  the specification: {found.ours[:_LONGEST_QUOTE]}")
        _remark(f"  the log:           {found.theirs[:_LONGEST_QUOTE]}")
    if result.origin:
        message, place = "this is what the specification did", result.origin[0].location
        workspace.listener.diagnose(
            [Diagnostic("SIM_DIVERGED", message, place, stack=result.origin)]
        )
    _show_state(result, workspace)


def follow(
    outcomes: Iterable[tuple[int, Ended]], total: int, workspace: Workspace
) -> dict[int, Ended]:
    ended = {}
    with Progress("Running", total, logs=True) as progress:
        for number, ended[number] in outcomes:
            progress.done += 1
            with progress.hidden():
                show_ended(ended[number], workspace)
    return ended


def show_ended(ended: Ended, workspace: Workspace) -> None:
    result = ended.result
    print_bytes(ended.output.encode())
    word, colour = ("PASS", output.GREEN) if result.succeeded else ("FAIL", output.RED)
    label = output.paint(word if ended.could_run else "ERROR", colour, sys.stderr)
    output.remark(f"{label} {printable(result.headline)}")
    _show_state(result, workspace)


def sum_up(programs: Sequence[Ended]) -> Exit:
    counts = Counter(
        "passed" if it.result.succeeded else "failed" if it.could_run else "could not run"
        for it in programs
    )
    words = [word for word in ("passed", "failed", "could not run") if counts[word]]
    output.remark(", ".join(f"{counts[word]:,} {word}" for word in words))
    if counts["could not run"]:
        return Exit.COULD_NOT_RUN
    return Exit.AT_FAULT if counts["failed"] else Exit.OK


def _show_state(result: Result, workspace: Workspace) -> None:
    workspace.listener.diagnose(result.diagnostics)
    for address, data in result.dumps:
        for at in range(0, len(data), _DUMP_ROW):
            _remark(f"{address + at:#010x}: {data[at : at + _DUMP_ROW].hex(' ')}")


def _remark(text: str) -> None:
    output.remark(printable(text))
