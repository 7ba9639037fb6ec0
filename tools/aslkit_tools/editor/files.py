"""One version of one file, and the protocol's positions in it."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property
from pathlib import Path

import attrs
from lsprotocol import types as lsp
from pygls.uris import to_fs_path
from pygls.workspace import PositionCodec

from aslkit import Source
from aslkit.inspection import Analyser, Declared, Location, whole_declarations
from aslkit_tools.project.layouts import GENERATED_UNIT


def path_of(uri: str) -> Path:
    """A buffer that is no file goes by its address."""
    return Path(to_fs_path(uri) or uri)


@attrs.frozen
class Setup:
    """What all the files of one server share."""

    analyser: Analyser
    codec: PositionCodec
    scratch: Path
    """Where generated code is written, for the editor to open."""


@attrs.frozen(eq=False)
class File:
    setup: Setup
    source: Source
    path: Path
    is_editable: bool = True
    """False for generated code, and for what ships with aslkit."""
    opened_as: str | None = None
    """The editor's own spelling of its address."""
    version: int | None = None

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def text(self) -> str:
        return self.source.text

    @property
    def is_outside(self) -> bool:
        """Whether it is loose, and no file of a specification."""
        return self.name == str(self.path)

    @cached_property
    def uri(self) -> str:
        if self.name == GENERATED_UNIT and not self.path.exists():
            self.path.write_bytes(self.text.encode())
            self.path.chmod(0o400)
        return self.opened_as or self.path.as_uri()

    @cached_property
    def declared(self) -> list[Declared]:
        is_asl = self.path.suffix != ".md"
        return self.setup.analyser.outline(self.source) if is_asl else []

    def declaration_at(self, offset: int) -> Declared | None:
        around = (
            d for d in whole_declarations(self.declared) if 0 <= offset - d.start < d.summary.length
        )
        return next(around, None)

    def edited(self, change: lsp.TextDocumentContentChangeEvent, version: int) -> File:
        text = change.text
        if isinstance(change, lsp.TextDocumentContentChangePartial):
            start, end = self.offset(change.range.start), self.offset(change.range.end)
            text = self.text[:start] + text + self.text[end:]
        return attrs.evolve(self, source=Source(self.name, text), version=version)

    # ---- Positions ----

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer(r"\r\n?|\n", self.text))]

    def offset(self, position: lsp.Position) -> int:
        """A position beyond its line, or beyond the text, stands for the end of that."""
        if position.line >= len(self.line_starts):
            return len(self.text)
        start, end, *_ = *self.line_starts[position.line : position.line + 2], len(self.text)
        line, units = self.text[start:end].rstrip("\r\n"), self.setup.codec.client_num_units
        columns = range(1, len(line) + 1)
        return start + bisect_right(columns, position.character, key=lambda n: units(line[:n]))

    def position(self, offset: int) -> lsp.Position:
        line = bisect_right(self.line_starts, offset) - 1
        before = self.text[self.line_starts[line] : offset]
        units = len(before) if before.isascii() else self.setup.codec.client_num_units(before)
        return lsp.Position(line, units)

    def range(self, start: int, end: int) -> lsp.Range:
        return lsp.Range(self.position(start), self.position(end))

    def location(self, start: int, end: int) -> lsp.Location:
        return lsp.Location(self.uri, self.range(start, end))

    def span_of(self, place: Location) -> tuple[int, int]:
        """A place without an end is the rest of its line."""
        start = self._offset_at(place.line, place.column)
        if place.end_line:
            return start, self._offset_at(place.end_line, place.end_column)
        return start, start + len(self.text[start:].partition("\n")[0].rstrip("\r"))

    @cached_property
    def _line_feeds(self) -> list[int]:
        """To aslkit, unlike the protocol, a carriage return alone ends no line."""
        return [-1, *(found.start() for found in re.finditer("\n", self.text))]

    def _offset_at(self, line: int, column: int) -> int:
        index = min(max(line - self.source.first_line, 0), len(self._line_feeds) - 1)
        return min(self._line_feeds[index] + column, len(self.text))
