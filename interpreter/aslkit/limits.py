"""How large a program and its values may grow. `docs/language.md` states these to users."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

FILE_BYTES = 1 << 28
NESTING = 10_000
TYPE_DEPTH = 32
TYPE_PARTS = 1 << 16
SYMBOLIC_TERMS = 1_000
CONSTRAINTS = 1 << 20
CONSTRAINT_BITS = 1 << 31
"""Of all the numbers that one operator may give its result as constraints."""
BIT_WIDTH = 1 << 23
INTEGER_BITS = 1 << 24
ARRAY_LENGTH = 1 << 32
RANDOM_ARRAY_LENGTH = 1 << 24
STRING_LENGTH = 1 << 26
CALL_DEPTH = 250_000
REPORTED_ERRORS = 100


@contextmanager
def deep_recursion() -> Iterator[None]:
    """Let Python recurse as deep as ASL may. Python-to-Python calls use no C stack."""
    previous = sys.getrecursionlimit()
    sys.setrecursionlimit(max(previous, CALL_DEPTH + 1_000))
    try:
        yield
    finally:
        sys.setrecursionlimit(previous)
