"""Words numbers for messages, and finds words in text."""

import re
from collections.abc import Iterable


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def mentions(text: str, names: Iterable[str]) -> bool:
    """Whether any of the names is in the text, as a whole word."""
    return any(name in text and re.search(rf"\b{re.escape(name)}\b", text) for name in names)
