"""Hands steps to running code a few at a time, so that the engine regains control now and then."""

from __future__ import annotations

import sys
import time

from aslkit.diagnostics import Code
from aslkit.values.failures import Failure

UNLIMITED = sys.maxsize

_INTERVAL = 0.01
"""Seconds. Ctrl-C waits about this long for native code."""
_LEAST_GRANT, _GREATEST_GRANT = 16, 1 << 18


class Budget:
    def __init__(self) -> None:
        self.left = UNLIMITED
        """The steps that no back end has been given."""
        self._grant = _LEAST_GRANT
        self._granted_at = 0.0

    def begin(self, steps: int) -> None:
        self.left, self._grant = steps, _LEAST_GRANT

    def refuel(self, fuel: int) -> int:
        """Gives what remains after the steps that made `fuel` negative."""
        if self.left + fuel < 0:
            raise Failure(Code.DE_STEPS, "the budget of steps is used up")
        then, self._granted_at = self._granted_at, time.monotonic()
        wanted = self._grant * 4 if self._granted_at - then < _INTERVAL else self._grant // 4
        self._grant = min(max(wanted, _LEAST_GRANT), _GREATEST_GRANT)
        granted = min(self._grant - fuel, self.left)
        self.left -= granted
        return granted + fuel
