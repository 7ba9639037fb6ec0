"""Registers the shell's commands. Each is a function, whose docstring is its help."""

from __future__ import annotations

import inspect
import os
import shlex
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import attrs

from aslkit import Source
from aslkit.inspection import did_you_mean
from aslkit_tools.errors import CommandError

if TYPE_CHECKING:
    from aslkit_tools.debugger.debugger import Goal
    from aslkit_tools.shell.repl import Shell

Handler = Callable[["Shell", str], "Goal | None"]
SomeHandler = TypeVar("SomeHandler", bound=Handler)


class When(Enum):
    ALWAYS = auto()
    IDLE = auto()
    """It changes the state, which a replay of a paused run would not repeat."""
    PAUSED = auto()


class UsageError(Exception):
    """The rest of the line is not what the command's usage says."""


@attrs.frozen
class Command:
    name: str
    operands: str
    """As the help shows them. Completion goes by these words too."""
    handler: Handler
    when: When
    short: str | None

    @property
    def usage(self) -> str:
        return f":{self.name} {self.operands}".rstrip()

    @property
    def help(self) -> str:
        return inspect.getdoc(self.handler) or ""

    @property
    def summary(self) -> str:
        return self.help.partition("\n")[0]

    @property
    def group(self) -> str:
        return self.handler.__module__.rpartition(".")[2]


COMMANDS: dict[str, Command] = {}


def command(
    usage: str, when: When = When.ALWAYS, short: str | None = None
) -> Callable[[SomeHandler], SomeHandler]:
    def register(handler: SomeHandler) -> SomeHandler:
        name, _, operands = usage.partition(" ")
        COMMANDS[name] = Command(name, operands, handler, when, short)
        return handler

    return register


def find(name: str) -> Command | None:
    return COMMANDS.get(name) or next((c for c in COMMANDS.values() if c.short == name), None)


def require(name: str) -> Command:
    if found := find(name):
        return found
    near = did_you_mean(f":{name}", [f":{each}" for each in COMMANDS])
    advice = near[0].message if near else "`:help` lists them"
    raise CommandError(f"there is no command `:{name}`; {advice}")


def dispatch(shell: Shell, text: str) -> Goal | None:
    name, rest = [*text.strip()[1:].split(maxsplit=1), "", ""][:2]
    found = require(name)
    if found.when is When.IDLE and shell.pause:
        raise CommandError(f"a run is paused: `:continue` or `:abort` it before `:{found.name}`")
    if found.when is When.PAUSED and not shell.pause:
        advice = "`:debug CODE` starts one, and `:back` goes into the last"
        raise CommandError(f"no run is paused; {advice}")
    is_optional = not found.operands or found.operands.startswith("[")
    try:
        if (rest and not found.operands) or not (rest or is_optional):
            raise UsageError
        return found.handler(shell, rest)
    except UsageError:
        raise CommandError(f"usage: {found.usage}") from None


# ---- Operands ----


def words(text: str, least: int, most: int) -> list[str]:
    """Padded with empty strings to `most`. Double quotes keep spaces in a word."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.quotes, lexer.escape, lexer.commenters = True, '"', "", ""
    try:
        found = list(lexer)
    except ValueError:
        raise CommandError("a quotation mark is never closed") from None
    if not least <= len(found) <= most:
        raise UsageError
    return found + [""] * (most - len(found))


def path(word: str) -> Path:
    try:
        os.fsencode(word)
        return Path(word).expanduser()
    except UnicodeEncodeError:
        raise CommandError(f"{word} cannot name a file in this locale; set PYTHONUTF8=1") from None
    except RuntimeError:
        raise CommandError(f"{word} names no user's home folder") from None


def number(shell: Shell, expression: str) -> int:
    """An ASL expression for an integer, or for a bitvector."""
    value = shell.inspect(Source("<operand>", expression))
    if value is None or value.form[0] not in ("integer", "bits"):
        raise CommandError(f"expected a number, found `{expression}`")
    return int(value.python)


def count(text: str) -> int:
    """One, if it is left out."""
    if not text:
        return 1
    if not text.isdecimal() or len(text) > 18 or int(text) == 0:
        raise UsageError
    return int(text)
