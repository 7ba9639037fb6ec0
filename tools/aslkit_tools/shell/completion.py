"""What could come next at the cursor, and the signature of the call that it is in."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from aslkit import AslError, Source, inspection
from aslkit.inspection import (
    KEYWORDS,
    EnumerationType,
    NamedType,
    Type,
    printable,
    show_type,
)
from aslkit_tools.errors import CommandError
from aslkit_tools.introspection import names
from aslkit_tools.project import SpecificationError
from aslkit_tools.project.comments import without_comments
from aslkit_tools.shell import commands
from aslkit_tools.shell.script import is_command

if TYPE_CHECKING:
    from aslkit_tools.shell.repl import Shell

_MOST_OFFERED = 500
_CLOSING = {")": "(", "]": "[", "}": "{"}
_WORD = re.compile(r"\w*$", re.ASCII)
_CALLEE = re.compile(r"(\w+)\s*(?:\{[^{}]*\})?\s*$", re.ASCII)
_COMPARISON = re.compile(r"\s*(?:[=!]=|(?<![<>])=)\s*$")


class ShellCompleter(Completer):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._program = shell.session.engine.program

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        try:
            yield from self._in_command(text.lstrip()) if is_command(text) else self._in_asl(text)
        except (AslError, CommandError, SpecificationError):
            return

    def hint(self, document: Document) -> str:
        """The usage of the command, or the signature of the innermost open call."""
        text = document.text_before_cursor
        if (opening := _open_bracket(text)) and opening[0] == "(":
            return self._describe(opening[1])
        found = commands.find("".join(text.split()[:1])[1:]) if is_command(text) else None
        return f"{found.usage}   {found.summary}" if found else ""

    # ---- Commands ----

    def _in_command(self, text: str) -> Iterator[Completion]:
        name, *given = re.sub(r" \[.*\]", " rows", text[1:]).split(" ")
        if not given:
            summaries = {each.name: each.summary for each in commands.COMMANDS.values()}
            yield from _offer(name, summaries, summaries.__getitem__)
            return
        if not (found := commands.find(name)):
            return
        word, given = given[-1], [each for each in given[:-1] if each]
        operands = re.findall(r"[A-Za-z=]+", found.operands)
        spec = self._shell.model.spec
        match operands[min(len(given), len(operands) - 1)] if operands else None:
            case "FILE":
                paths = PathCompleter(expanduser=True)
                yield from paths.get_completions(Document(word), CompleteEvent())
            case "COMMAND":
                yield from _offer(word, commands.COMMANDS)
            case "UNIT":
                mnemonics = [unit.mnemonic for unit in spec.units if unit.mnemonic]
                yield from _offer(word, [*mnemonics, *(unit.id for unit in spec.units)])
            case "CLAUSE":
                yield from _offer(word, [clause.id for clause in spec.clauses])
            case "TEST":
                yield from _offer(word, [test.id for test in spec.tests])
            case "MNEMONIC":
                syntax = {form.mnemonic: form.syntax for form in self._shell.model.encodings.forms}
                yield from _offer(word, syntax, syntax.__getitem__)
            case "FIELD=VALUE":
                forms = self._shell.model.encodings.named(given[0])
                yield from _offer(word, {f"{each.name}=": 0 for f in forms for each in f.fields})
            case "TYPE" | "LAYOUT" as kind:
                yield from _offer(word, self._tile_labels(kind))
            case "PLACE":
                yield from _offer(word, sorted(names.subprograms(self._program)), self._describe)
            case "NAME" | "SUMMARY" if found.name == "export":
                return
            case str():
                yield from self._in_asl(text.partition(" ")[2])

    def _tile_labels(self, kind: str) -> list[str]:
        from aslkit_tools.errors import TileError
        from aslkit_tools.tiles.description import short

        try:
            tiles = self._shell.model.tiles
        except TileError:
            return []
        labels = tiles and (tiles.data_types if kind == "TYPE" else tiles.allocators)
        return [short(label) for label in labels or ()]

    # ---- ASL ----

    def _in_asl(self, text: str) -> Iterator[Completion]:
        word = "".join(_WORD.findall(text[-200:])[:1])
        before = text.removesuffix(word)
        if before.endswith(".") and not before.endswith(".."):
            fields = names.fields_of(self._type_of(_operand_ending(before[:-1])))
            yield from _offer(word, fields, lambda name: show_type(fields[name]))
            return
        if fields := self._fields_to_give(before):
            yield from _offer(word, fields, lambda name: show_type(fields[name]))
            return
        labels = list(_offer(word, self._labels_expected(before), self._describe))
        if labels or not word:
            yield from labels
            return
        known = names.subprograms(self._program) | names.values(self._program) | KEYWORDS
        frame = self._shell.frame
        own = frame.variables() if frame else self._shell.session.declared
        yield from _offer(word, [*own, *sorted(known)], self._describe)

    def _type_of(self, expression: str) -> Type | None:
        try:
            return self._shell.session.checked_type(Source("", expression), self._shell.frame)
        except AslError:
            return None

    def _fields_to_give(self, before: str) -> dict[str, Type]:
        """Within the braces that construct a record."""
        opening = _open_bracket(before)
        if not opening or opening[0] != "{" or not before.rstrip().endswith(("{", ",")):
            return {}
        meaning = inspection.environment(self._program).lookup(opening[1])
        return names.fields_of(meaning) if isinstance(meaning, NamedType) else {}

    def _labels_expected(self, before: str) -> list[str]:
        """After `x ==` or `x =`, and as an argument."""
        types: list[Type | None] = []
        if comparison := _COMPARISON.search(before[-200:]):
            types = [self._type_of(_operand_ending(before.removesuffix(comparison[0])))]
        elif (opening := _open_bracket(before)) and before.rstrip().endswith(("(", ",")):
            _, callee, position = opening
            overloads = inspection.environment(self._program).overloads(callee)
            types = [s.arguments[position][1] for s in overloads if position < len(s.arguments)]
        meanings = [each.underlying for each in types if each]
        return [label for m in meanings if isinstance(m, EnumerationType) for label in m.labels]

    def _describe(self, name: str) -> str:
        declared = names.declarations_of(self._program, name)
        if not declared:
            return ""
        first = declared[0].member
        if first.kind == "type" and first.name != name:
            return first.name
        more = f"  (and {len(declared) - 1} more)" if len(declared) > 1 else ""
        return printable(names.headline(declared[0])) + more


def _offer(
    word: str, candidates: Iterable[str], describe: Callable[[str], str] = lambda _: ""
) -> Iterator[Completion]:
    """Those that start with the word; failing that whatever its case; failing that, contain it."""
    every, folded = list(dict.fromkeys(candidates)), word.lower()
    chosen = (
        [each for each in every if each.startswith(word)]
        or [each for each in every if each.lower().startswith(folded)]
        or [each for each in every if folded in each.lower()]
    )
    for each in chosen[:_MOST_OFFERED]:
        yield Completion(printable(each), -len(word), display_meta=partial(describe, each))


def _operand_ending(text: str) -> str:
    """The name, with its fields, indices and arguments, with which the text ends."""
    depth = 0
    for position in reversed(range(len(text))):
        character = text[position]
        depth += (character in _CLOSING) - (character in _CLOSING.values())
        is_part = character.isalnum() or character in "_.([{"
        if depth < 0 or (depth == 0 and not is_part):
            return text[position + 1 :]
    return text


def _open_bracket(text: str) -> tuple[str, str, int] | None:
    """The innermost that is not closed, the name before it, and how many commas follow it."""
    text, depth, commas = without_comments(text), 0, 0
    for position in reversed(range(len(text))):
        character = text[position]
        depth += (character in _CLOSING) - (character in _CLOSING.values())
        commas += depth == 0 and character == ","
        if depth < 0:
            if name := _CALLEE.search(text[max(position - 200, 0) : position]):
                return character, name[1], commas
            depth = commas = 0
    return None
