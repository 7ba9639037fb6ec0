"""The commands that start with a colon. `registry` says how one is declared."""

from aslkit_tools.shell.commands import debugging, general, instructions, looking, state, tiles
from aslkit_tools.shell.commands.registry import COMMANDS, dispatch, find

__all__ = [
    "COMMANDS",
    "debugging",
    "dispatch",
    "find",
    "general",
    "instructions",
    "looking",
    "state",
    "tiles",
]
