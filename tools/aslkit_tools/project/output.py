"""Writes files whole or not at all."""

from __future__ import annotations

import errno
import os
import signal
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from aslkit_tools.project.problems import Code, SpecificationError

_INTERRUPTIONS = [it for it in signal.Signals if it.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def write_atomically(path: Path, data: bytes) -> None:
    write_together({path: data})


def write_together(files: Mapping[Path, bytes]) -> None:
    """No file is replaced until all are on the disk. Missing folders are made."""
    partials = {path: path.with_name(f".{path.name}.{os.urandom(6).hex()}") for path in files}
    try:
        for path, partial in partials.items():
            with writing(path):
                _make_folder(path.parent)
                partial.write_bytes(files[path])
        with uninterrupted():
            for path, partial in partials.items():
                with writing(path):
                    partial.replace(path)
    finally:
        for partial in partials.values():
            with suppress(OSError):
                partial.unlink()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Names the path in a failure: the system would name a temporary file, or none."""
    try:
        yield
    except OSError as error:
        message = f"cannot write {path}: {error.strerror}"
        raise SpecificationError.of(Code.UNWRITABLE_FILE, message) from None


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C and its like take effect after the block. A mask would hold one thread only."""
    postponed: list[int] = []
    try:
        with ExitStack() as restoring:
            for number in _INTERRUPTIONS:
                with suppress(ValueError):  # Only the main thread handles signals.
                    usual = signal.signal(number, lambda caught, _: postponed.append(caught))
                    restoring.callback(signal.signal, number, usual)
            yield
    finally:
        for caught in postponed:
            signal.raise_signal(caught)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise OSError(errno.ENOTDIR, f"{folder} is not a folder") from None
