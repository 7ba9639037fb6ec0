"""What every operation is given: which model to work on, and a listener for its progress."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import attrs

from aslkit import Diagnostic
from aslkit_tools.run_options import RunOptions

if TYPE_CHECKING:
    from aslkit_tools.project import Specification


@attrs.frozen
class ModelRequest:
    spec: Path | None = None
    """None for the enclosing specification, else the bundled one."""
    settings: Path | None = None
    patches: tuple[Path, ...] = ()
    files: tuple[Path, ...] = ()
    """Loose files. They extend the model of `spec`, and without one are a whole program."""
    run_generators: bool = False
    options: RunOptions = attrs.Factory(RunOptions)


class Meter:
    done = 0


class Listener:
    """Hears what an operation has to say before it returns. This one ignores it all."""

    def working(self, label: str, total: int | None = None) -> AbstractContextManager[Meter]:
        return nullcontext(Meter())

    def opened(self, spec: Specification) -> None: ...

    def patched(self, patch: str, replaced: Sequence[str], added: int) -> None: ...

    def note(self, message: str) -> None: ...

    def warn(self, message: str) -> None: ...

    def diagnose(self, diagnostics: Iterable[Diagnostic]) -> None: ...
