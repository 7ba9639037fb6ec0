"""Inputs from a person: editing, highlighting, history and completion."""

from __future__ import annotations

import os
import sys
import textwrap
from itertools import count
from typing import TYPE_CHECKING

from prompt_toolkit import PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import has_focus
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.lexers import PygmentsLexer
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from aslkit import Source
from aslkit_tools.console import output
from aslkit_tools.console.errors import Terminated
from aslkit_tools.highlight import AslLexer
from aslkit_tools.project.trust import config_folder
from aslkit_tools.shell import commands
from aslkit_tools.shell.completion import ShellCompleter
from aslkit_tools.shell.script import Script, is_command

if TYPE_CHECKING:
    from aslkit_tools.shell.repl import Shell

_INDENT = "    "
_OPENERS = ("begin", "then", "else", "do", "of", "repeat", "try", "catch", "=>", "{", "(")
_CLOSERS = ("end", "else", "elsif", "until", "catch", "}", ")")
_REPEATED = ("step", "next", "out", "back")

# The terminal's own colours suit its background, whether that is light or dark.
_STYLE = {
    "prompt": "bold",
    "bottom-toolbar": "noreverse fg:ansibrightblack",
    "pygments.comment": "noitalic fg:ansibrightblack",
    "pygments.keyword": "fg:ansiblue",
    "pygments.keyword.constant": "fg:ansimagenta",
    "pygments.keyword.type": "fg:ansicyan",
    "pygments.literal.number": "fg:ansimagenta",
    "pygments.literal.string": "fg:ansiyellow",
    "pygments.name.class": "fg:ansigreen",
    "pygments.name.function": "fg:ansigreen",
    "pygments.operator.word": "fg:ansiblue",
}


class Terminal:
    is_interactive = True

    def __init__(self) -> None:
        self._numbers = count(1)
        self._pasted = Script((), "")
        self._last_motion = ""
        self._prompt: PromptSession[str] = PromptSession(
            history=_history(),
            lexer=PygmentsLexer(AslLexer),
            style=Style.from_dict(_STYLE),
            include_default_pygments_style=False,
            color_depth=None if output.has_colour(sys.stdout) else ColorDepth.MONOCHROME,
            multiline=True,
            prompt_continuation=lambda width, *_: "... ".rjust(width),
            enable_history_search=True,
            complete_while_typing=False,
            reserve_space_for_menu=6,
        )

    def read(self, shell: Shell) -> Source | None:
        """Pasted text can hold several inputs."""
        while (source := self._pasted.read(shell)) is None:
            try:
                text = self._ask(shell)
            except Terminated:
                raise
            except KeyboardInterrupt:
                continue
            except EOFError:
                return None
            if not text.strip() and shell.pause:
                text = self._last_motion
            self._last_motion = text if _is_motion(text) else self._last_motion * bool(shell.pause)
            name, lines = f"<input {next(self._numbers)}>", text.splitlines(keepends=True)
            if text.strip() and not any(map(is_command, lines)):
                return Source(name, text)
            self._pasted = Script(lines, name)
        return source

    def _ask(self, shell: Shell) -> str:
        completer = ShellCompleter(shell)
        text = self._prompt.prompt(
            [("class:prompt", "debug> " if shell.pause else "asl> ")],
            completer=completer,
            key_bindings=_keys(shell),
            bottom_toolbar=lambda: textwrap.fill(
                completer.hint(self._prompt.default_buffer.document),
                self._prompt.output.get_size().columns or 80,
                subsequent_indent=_INDENT,
            ),
        )
        return text.expandtabs(len(_INDENT))


def _is_motion(text: str) -> bool:
    found = commands.find(text.strip()[1:]) if is_command(text) else None
    return found is not None and found.name in _REPEATED


def _keys(shell: Shell) -> KeyBindings:
    keys, is_editing = KeyBindings(), has_focus("DEFAULT_BUFFER")

    @keys.add("enter", filter=is_editing)
    def enter(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        if buffer.complete_state and buffer.complete_state.current_completion:
            buffer.complete_state = None
            return
        _outdent_closer(buffer)
        has_given_up = buffer.text.rstrip(" ").endswith("\n\n")
        if has_given_up or is_command(buffer.text) or not shell.session.is_unfinished(buffer.text):
            buffer.validate_and_handle()
        else:
            _new_line(buffer)

    @keys.add("escape", "enter", filter=is_editing)
    def new_line(event: KeyPressEvent) -> None:
        _new_line(event.current_buffer)

    @keys.add("tab", filter=is_editing)
    def tab(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        if buffer.complete_state:
            buffer.complete_next()
        elif buffer.document.current_line_before_cursor.strip():
            buffer.start_completion(insert_common_part=True)
        else:
            buffer.insert_text(_INDENT)

    return keys


def _new_line(buffer: Buffer) -> None:
    line = buffer.document.current_line_before_cursor
    if not line.strip():
        buffer.delete_before_cursor(len(line))
    last_word = "".join(line.split()[-1:])
    opens = last_word in _OPENERS or last_word.endswith(("{", "("))
    buffer.insert_text("\n" + line[: len(line) - len(line.lstrip())] + _INDENT * opens)


def _outdent_closer(buffer: Buffer) -> None:
    """Only where the line still has the indentation that `_new_line` gave it."""
    document = buffer.document
    if document.on_first_line or not document.is_cursor_at_the_end_of_line:
        return
    line, above = document.current_line, document.lines[document.cursor_position_row - 1]
    first_word = "".join(line.replace(";", " ").split()[:1])
    given = len(above) - len(above.lstrip()) + len(_INDENT) * above.endswith(_OPENERS)
    if (
        first_word in _CLOSERS
        and line.startswith(_INDENT)
        and len(line) - len(line.lstrip()) >= given
    ):
        buffer.delete_before_cursor(len(line))
        buffer.insert_text(line.removeprefix(_INDENT))


def _history() -> History:
    """A folder that cannot be written costs the history, and no more."""
    path = config_folder() / "history"
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
    except OSError:
        return InMemoryHistory()
    return FileHistory(path)
