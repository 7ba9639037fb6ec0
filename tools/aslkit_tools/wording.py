"""Words numbers and long lines for messages, and finds words in text."""

import re
from collections.abc import Iterable


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def shortened(line: str, most: int) -> str:
    return line if len(line) <= most else f"{line[:most]}..."


def mentions(text: str, names: Iterable[str]) -> bool:
    """Whether any of the names is in the text, as a whole word."""
    return any(name in text and re.search(rf"\b{re.escape(name)}\b", text) for name in names)
