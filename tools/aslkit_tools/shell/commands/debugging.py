"""The debugger's commands. One that moves a paused run returns the goal to move to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from aslkit import Source
from aslkit_tools.console import output
from aslkit_tools.debugger import stops
from aslkit_tools.debugger.debugger import (
    CONTINUE,
    STEP,
    Goal,
    Leave,
    Onward,
    Pause,
    ToEnd,
    ToLastStop,
    ToStatement,
)
from aslkit_tools.errors import CommandError
from aslkit_tools.shell import listing
from aslkit_tools.shell.commands.registry import UsageError, When, command, count

if TYPE_CHECKING:
    from aslkit_tools.shell.repl import Shell

_LINES_OF_CONTEXT = 5
_MOST_FRAMES = 40


@command("break [PLACE [if CONDITION]]", short="b")
def set_breakpoint(shell: Shell, text: str) -> None:
    """Stop in a function or at FILE:LINE. Alone, list the stops.

    Any ending of a path names a file. The condition is an ASL expression in that frame.
    """
    if text:
        _add(shell, stops.breakpoint_at(shell.session.engine.program, text))
        return
    listed = [f"{number}: {stop}" for number, stop in shell.debugger.stops.items()]
    shell.say(listed or ["There are no breakpoints or watchpoints."])


@command("watch EXPRESSION")
def set_watchpoint(shell: Shell, text: str) -> None:
    """Stop at each write that changes an expression of the state."""
    _add(shell, stops.watchpoint_on(shell.session, text))


@command("delete [NUMBER]")
def delete(shell: Shell, text: str) -> None:
    """Remove a breakpoint or watchpoint, or all of them."""
    if not text:
        shell.debugger.stops.clear()
    elif shell.debugger.stops.pop(count(text), None) is None:
        raise CommandError(f"there is no stop {text}; `:break` lists them")


@command("debug [CODE]", When.IDLE)
def debug(shell: Shell, text: str) -> None:
    """Run code, or the last input again, paused at its start."""
    if text:
        shell.evaluate(Source("<debug>", text), STEP)
    else:
        shell.revisit(STEP)


@command("step", When.PAUSED, short="s")
def step_in(shell: Shell, _: str) -> Goal:
    """Go to the next statement, into calls."""
    return STEP


@command("next", When.PAUSED, short="n")
def step_over(shell: Shell, _: str) -> Goal:
    """Go to the frame's next statement, over calls."""
    return Onward(_paused(shell).depth - shell.frame_number)


@command("out", When.PAUSED, short="o")
def step_out(shell: Shell, _: str) -> Goal:
    """Run until the frame returns, and show its result."""
    return Onward(_paused(shell).depth - shell.frame_number - 1, shows_result=True)


@command("continue", When.PAUSED, short="c")
def go_on(shell: Shell, _: str) -> Goal:
    """Run to the next stop, or to the end."""
    return CONTINUE


@command("back [COUNT]")
def step_back(shell: Shell, text: str) -> Goal | None:
    """Go back a statement, with the state as it was then.

    When nothing is paused, this goes into the last input: to its failure, or to its last statement.
    """
    if not shell.pause:
        shell.revisit(ToEnd(count(text) - 1))
        return None
    if shell.pause.statements_begun == 0:
        raise CommandError("this is the start of the run")
    return ToStatement(max(shell.pause.statements_begun + 1 - count(text), 1))


@command("reverse", short="r")
def reverse(shell: Shell, _: str) -> Goal | None:
    """Go back to the previous stop, or else to the start.

    When nothing is paused, this goes into the last input. So `:watch X` and then `:reverse` find
    the last write that changed X.
    """
    if shell.pause:
        return ToLastStop(shell.pause.event)
    shell.revisit(ToLastStop())
    return None


@command("abort", When.PAUSED)
def abort(shell: Shell, _: str) -> None:
    """Give up the paused input, which then changes nothing."""
    raise Leave


@command("stack", When.PAUSED)
def show_stack(shell: Shell, _: str) -> None:
    """Show the calls that lead here, innermost first."""
    stack = _paused(shell).stack
    first = max(shell.frame_number - _MOST_FRAMES // 2, 0)
    for number, frame in enumerate(stack[first : first + _MOST_FRAMES], first):
        mark = ">" if number == shell.frame_number else " "
        output.say(f"{mark}{number:>2}  {listing.describe_frame(frame)}")
    if (rest := len(stack) - first - _MOST_FRAMES) > 0:
        output.say(f"and {output.count(rest, 'more call')}")


@command("frame [NUMBER]", When.PAUSED, short="f")
def choose_frame(shell: Shell, text: str) -> None:
    """Choose a frame of the stack, and show the lines around it."""
    if text:
        if not text.isdecimal() or len(text) > 18:
            raise UsageError
        if int(text) >= len(_paused(shell).stack):
            raise CommandError(f"there is no frame {text}; `:stack` lists them")
        shell.frame_number = int(text)
    listing.show_place(shell, _LINES_OF_CONTEXT)


def _add(shell: Shell, stop: stops.Stop) -> None:
    number = max(shell.debugger.stops, default=0) + 1
    shell.debugger.stops[number] = stop
    shell.say([f"{number}: {stop}"])


def _paused(shell: Shell) -> Pause:
    assert shell.pause is not None
    return shell.pause
