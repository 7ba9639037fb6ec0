"""The commands that start with a colon. `registry` says how one is declared."""

from aslkit_tools.shell.commands import browsing, debugging, general, instructions, state, tiles
from aslkit_tools.shell.commands.registry import COMMANDS, dispatch, find
