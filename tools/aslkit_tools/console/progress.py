"""A progress bar on the terminal. Nothing is drawn, and rich is not imported, anywhere else."""

from __future__ import annotations

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Self

from aslkit_tools.console import output
from aslkit_tools.loading import Meter

if TYPE_CHECKING:
    import rich.progress

_DELAY_SECONDS = 0.7
"""Work that ends sooner needs no bar, and should not pay for importing rich."""
_REDRAW_SECONDS = 0.125
_LOG_SECONDS = 15.0


class Progress(Meter):
    """A context manager. Without a total it shows only that work is going on.

    Work that `logs` writes a line now and then where there is no terminal for the bar.
    """

    def __init__(self, label: str, total: int | None = None, *, logs: bool = False) -> None:
        self.remark = ""
        self.label = label
        self.is_paused = False
        """Set it within `hidden`, to keep the bar off the screen."""
        self._total = total
        self._logs = logs
        self._ended = threading.Event()
        self._drawing = threading.Lock()
        self._bar: rich.progress.Progress | None = None

    def __enter__(self) -> Self:
        if output.is_terminal(sys.stderr):
            threading.Thread(target=self._animate, daemon=True).start()
        elif self._logs:
            threading.Thread(target=self._log, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        with self.hidden():
            pass

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Take the bar off the screen while something is printed."""
        with self._drawing:
            if self._bar and self._bar.live.is_started:
                with suppress(OSError):
                    self._bar.stop()
            yield

    def _log(self) -> None:
        while not self._ended.wait(_LOG_SECONDS):
            with self._drawing, suppress(OSError):
                if not self._ended.is_set():
                    share = "" if self._total is None else f": {self.done:,} of {self._total:,}"
                    output.remark(f"{self.label}{share}")

    def _animate(self) -> None:
        if self._ended.wait(_DELAY_SECONDS):
            return
        bar = self._bar = _make_bar(counted=self._total is not None)
        task = bar.add_task(self.label, total=self._total, remark="")
        while not self._ended.wait(_REDRAW_SECONDS):
            with self._drawing, suppress(OSError):
                if not (self._ended.is_set() or self.is_paused):
                    bar.update(
                        task, description=self.label, completed=self.done, remark=self.remark
                    )
                    bar.start()
                    bar.refresh()


def _make_bar(*, counted: bool) -> rich.progress.Progress:
    from rich import progress
    from rich.console import Console

    label = progress.TextColumn("{task.description}", markup=False)
    columns: list[progress.ProgressColumn] = [progress.SpinnerColumn(), label]
    if counted:
        columns += [
            progress.BarColumn(bar_width=30, complete_style="cyan"),
            progress.TextColumn("{task.completed:,}/{task.total:,}"),
            progress.TimeElapsedColumn(),
            progress.TextColumn("{task.fields[remark]}", style="bold red", markup=False),
        ]
    return progress.Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )
