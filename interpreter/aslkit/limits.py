"""How large a program and its values may grow. `docs/language.md` states these to users."""

import sys
import threading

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


class _DeepRecursion:
    """Python's limit belongs to the process, so it stays raised until the last thread leaves."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users = self._previous = 0

    def __enter__(self) -> None:
        with self._lock:
            self._users += 1
            if self._users == 1:
                self._previous = sys.getrecursionlimit()
                sys.setrecursionlimit(max(self._previous, CALL_DEPTH + 1_000))

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                sys.setrecursionlimit(self._previous)


_DEEP_RECURSION = _DeepRecursion()


def deep_recursion() -> _DeepRecursion:
    """Within this, Python recurses as deep as ASL may. Python-to-Python calls use no C stack."""
    return _DEEP_RECURSION
