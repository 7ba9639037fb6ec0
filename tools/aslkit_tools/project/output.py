"""Writes files whole or not at all, and never over an input."""

from __future__ import annotations

import errno
import os
import re
import signal
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from aslkit_tools.project.discovery import is_specification_file
from aslkit_tools.project.layouts import CHECKSUMS_NAME
from aslkit_tools.project.problems import ProblemCode, SpecificationError
from aslkit_tools.project.tree import is_aslkit_output

REPORT_SUFFIXES = (".json", ".jsonl", ".xml", ".info", ".lcov")

_OTHER_REPORTS = re.compile(rb"TN:\nSF:|<\?xml.*\n<(?:testsuites|coverage) |core   0: ")
"""How our LCOV, JUnit and Cobertura files and commit logs open."""
_INTERRUPTIONS = [it for it in signal.Signals if it.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def require_writable(
    path: Path, others: Iterable[Path] = (), suffixes: Collection[str] = REPORT_SUFFIXES
) -> None:
    """Raises `OSError` now for a file that cannot or must not be written after the work.

    `others` are the command's other files, and `suffixes` those of this kind of output.
    """
    try:
        if path.is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if not is_stream(path):
            place = Path(os.path.realpath(path))
            if reason := _reason_to_keep(path, place, others, suffixes):
                raise OSError(errno.EEXIST, f"{reason}; choose another name for the output")
            # Replacing a file needs its folder. Only a trial gives the true reason on every system.
            trial = next(filter(Path.exists, place.parents), Path()) / f".{os.urandom(6).hex()}"
            try:
                trial.touch(exist_ok=False)
            finally:
                with suppress(OSError):
                    trial.unlink()
        if path.exists() and not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _reason_to_keep(
    path: Path, place: Path, others: Iterable[Path], suffixes: Collection[str]
) -> str | None:
    """A loose file can have any name, so only what looks like an earlier output is replaced."""
    if str(place) in map(os.path.realpath, others):
        return "it would be overwritten, but is an input or another output"
    if ".asl" in (path.suffix.lower(), place.suffix.lower()):
        return "this is the name of an ASL source"
    if not place.exists():
        return None
    checksums = place.with_name(CHECKSUMS_NAME)
    if checksums.is_file() and os.fsencode(place.name) in checksums.read_bytes().split():
        return f"it would be overwritten, but {CHECKSUMS_NAME} lists it as evidence"
    with place.open("rb") as file:
        opening = file.read(200)
    if is_aslkit_output(opening) or _OTHER_REPORTS.match(opening):
        return None
    if any(map(is_specification_file, (path.absolute(), place))):
        return "it would be overwritten, but is one of a specification's files"
    if opening and place.suffix.lower() not in suffixes:
        return "it would be overwritten, but does not look like an earlier output"
    return None


def write_file(path: Path, data: bytes) -> None:
    """Replace the file whole, or leave it as it was. A stream is added to."""
    if is_stream(path):
        with path.open("ab") as stream:
            stream.write(data)
    else:
        write_atomically(Path(os.path.realpath(path)), data)


def is_stream(path: Path) -> bool:
    """A pipe, a device or our own log, none of which can be replaced."""
    if not path.is_file():
        return path.exists()
    with suppress(OSError):
        return any(os.path.samestat(path.stat(), os.fstat(descriptor)) for descriptor in (1, 2))
    return False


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
        raise SpecificationError.of(ProblemCode.UNWRITABLE_FILE, message) from None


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
