"""The commands `:help` and `:quit`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from aslkit_tools.console import output
from aslkit_tools.shell.commands.registry import COMMANDS, command, require

if TYPE_CHECKING:
    from aslkit_tools.shell.repl import Shell

_GROUPS = {
    "browsing": "The specification",
    "state": "State",
    "tiles": "Tiles",
    "instructions": "Instructions",
    "debugging": "Debugging",
    "general": "The shell",
}
_USAGE_WIDTH = 26


@command("help [COMMAND]", short="h")
def show_help(shell: Shell, text: str) -> None:
    """List the commands, or explain one."""
    if text:
        found = require(text.removeprefix(":"))
        short = f"   (or :{found.short})" if found.short else ""
        output.say(f"{output.paint(found.usage, output.BOLD)}{short}\n{found.help}")
        return
    output.say("Type an expression, statements or declarations. A failed input changes nothing.")
    for group, title in _GROUPS.items():
        output.say(output.paint(title, output.BOLD))
        for each in [each for each in COMMANDS.values() if each.group == group]:
            gap = "" if len(each.usage) < _USAGE_WIDTH else "\n" + " " * (_USAGE_WIDTH + 2)
            output.say(f"  {each.usage:<{_USAGE_WIDTH}}{gap}{each.summary}")


@command("quit", short="q")
def leave(shell: Shell, _: str) -> None:
    """Leave the shell."""
    shell.is_leaving = True
