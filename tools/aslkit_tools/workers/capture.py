"""What a test prints, in bounded memory."""

from __future__ import annotations

import io

KEPT_CHARACTERS = 32_768
"""How much of each end of the output is kept."""


class Capture(io.TextIOBase):
    """A stream that keeps the start and the end of what is written to it."""

    def __init__(self) -> None:
        self._head = ""
        self._tail = ""
        self._written = 0

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        room = KEPT_CHARACTERS - len(self._head)
        self._head += text[:room]
        self._tail += text[room:]
        if len(self._tail) > 2 * KEPT_CHARACTERS:
            self._tail = self._tail[-KEPT_CHARACTERS:]
        self._written += len(text)
        return len(text)

    def text(self) -> str:
        tail = self._tail[-KEPT_CHARACTERS:]
        lost = self._written - len(self._head) - len(tail)
        gap = f"\n[{lost:,} characters left out]\n" if lost > 0 else ""
        return self._head + gap + tail
