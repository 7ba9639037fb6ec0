"""Names the cause when a file was saved in a form that cannot be read as its author meant."""

from __future__ import annotations

from aslkit import Diagnostic, Source
from aslkit.inspection import Location
from aslkit_tools.project.problems import Code

BYTE_ORDER_MARK = "\ufeff"


def is_legible(path: str, text: str, problems: list[Diagnostic]) -> bool:
    problem = _wrong_encoding(path, text) or wrong_line_endings(path, text)
    if problem:
        problems.append(problem)
    return problem is None


def wrong_line_endings(path: str, text: str) -> Diagnostic | None:
    if "\n" in text or "\r" not in text.rstrip():
        return None
    message = "the file's lines end in CR alone: save it with LF or CRLF"
    return Diagnostic(Code.MALFORMED_METADATA, message, Location(path, 1))


def _wrong_encoding(path: str, text: str) -> Diagnostic | None:
    """Decoding replaces bad bytes with U+FFFD, and UTF-16 without its mark is full of NULs."""
    for sign in "\0\ufffd":
        if (offset := text.find(sign)) >= 0:
            location = Source(path, text).locate(offset, offset + 1)
            message = "this is not UTF-8: save the file as UTF-8"
            return Diagnostic(Code.MALFORMED_METADATA, message, location)
    return None
