"""ASL text, and how offsets in it become the positions that users see."""

from __future__ import annotations

import codecs
import hashlib
import os
from functools import cached_property
from pathlib import Path

import attrs

from aslkit import limits
from aslkit.diagnostics import Code, Diagnostic, Location, StaticError


@attrs.frozen
class Source:
    """A file of ASL, or with `first_line` a run of whole lines from one."""

    name: str
    text: str = attrs.field(repr=False)
    first_line: int = 1

    @classmethod
    def read(cls, path: str | os.PathLike[str], name: str | None = None) -> Source:
        """Raises `OSError` if the file cannot be read, and `StaticError` if it is too large."""
        name = os.fspath(path) if name is None else name
        with Path(path).open("rb") as file:
            # A pipe or device has no size, so only a bounded read can refuse it.
            size = os.fstat(file.fileno()).st_size
            data = file.read(min(size or limits.FILE_BYTES, limits.FILE_BYTES) + 1)
        if len(data) > limits.FILE_BYTES:
            message = f"the file is larger than aslkit's limit of {limits.FILE_BYTES:,} bytes"
            raise StaticError([Diagnostic(Code.BE_LIM, message, Location(name, 1))])
        return cls.decode(name, data)

    @classmethod
    def decode(cls, name: str, data: bytes) -> Source:
        """ASL is ASCII. Anything else is kept, with its byte-order mark, for the lexer to name."""
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return cls(name, "\ufeff" + data.decode("utf-16", "replace"))
        return cls(name, data.decode("utf-8", "replace"))

    @cached_property
    def digest(self) -> str:
        """The SHA-256 of the text."""
        return hashlib.sha256(self.text.encode("utf-8", "replace")).hexdigest()

    def locate(self, start: int, end: int) -> Location:
        text = self.text
        line = self.first_line + text.count("\n", 0, start)
        line_start = text.rfind("\n", 0, start) + 1
        line_end = text.find("\n", start)
        return Location(
            self.name,
            line,
            start - line_start + 1,
            line + text.count("\n", start, end),
            end - text.rfind("\n", 0, end),
            text[line_start : line_end if line_end >= 0 else len(text)].rstrip("\r"),
        )
