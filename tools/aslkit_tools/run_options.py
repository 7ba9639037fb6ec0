"""The options of a run of ASL, as one value that reaches workers, the shell and every front."""

from __future__ import annotations

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, TextIO

import attrs

from aslkit import Diagnostic, Program, inspection
from aslkit.inspection import Options, chosen_backend

if TYPE_CHECKING:
    from aslkit.inspection import UndefinedUse
    from aslkit_tools.project import Specification
    from aslkit_tools.project.settings import UndefinedWaiver

DEFAULT_TIMEOUT_SECONDS = 300.0
REPLAY_SECONDS = 25.0
"""The most that running something again may take, to explain a fault."""


@attrs.frozen
class RunOptions:
    """Plain data. `console.flags` fills each field from the flag of the same name."""

    config: tuple[tuple[str, str], ...] = ()
    seed: int | None = None
    definedness: str | None = None
    """`warn` or `error`, to report the uses of values that nothing wrote."""
    timeout: float = DEFAULT_TIMEOUT_SECONDS
    """For each test that a worker runs."""
    backend: str = attrs.field(default=None, converter=chosen_backend)

    def engine(
        self,
        program: Program,
        variant: Options,
        output: TextIO | None = None,
        *,
        notes_calls: bool = False,
    ) -> inspection.Engine:
        """Every engine that the tools run is made here."""
        return inspection.Engine(
            program,
            seed=self.seed,
            output=output,
            options=variant,
            backend=self.backend,
            notes_calls=notes_calls,
        )

    def judge(self, uses: Iterable[UndefinedUse], spec: Specification | None) -> list[Diagnostic]:
        """The uses of undefined values that no waiver accepts, as errors or as warnings."""
        waivers = spec.settings.allow_undefined if spec else ()
        found = [use.diagnostic for use in uses if not any(_accepts(w, use) for w in waivers)]
        if self.definedness == "error":
            return [attrs.evolve(each, severity="error") for each in found]
        return found


def _accepts(waiver: UndefinedWaiver, use: UndefinedUse) -> bool:
    return fnmatchcase(use.stack[0].function, waiver.function or "*") and fnmatchcase(
        use.origin, waiver.origin or "*"
    )
