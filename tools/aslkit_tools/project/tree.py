"""The files of a specification, by root-relative POSIX path."""

from __future__ import annotations

import hashlib
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from pathlib import Path

from aslkit import Source
from aslkit.inspection import limits
from aslkit_tools.project.layouts import CHECKSUMS_NAME, DATA_FOLDER
from aslkit_tools.project.problems import ProblemCode, SpecificationError

_READ_ONLY = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_CHUNK_BYTES = 1 << 16

_NOT_PORTABLE = re.compile(r"^.:|[\\\0\ud800-\udc7f\udd00-\udfff]")
"""A drive, a backslash, or what no file name can hold."""
_OWN_FORMAT = re.compile(rb'(?:\xef\xbb\xbf)?\{\s*"format":\s*"aslkit-')


class Tree(ABC):
    """Each file is read once, so the bytes that were hashed are the bytes that are used."""

    def __init__(self) -> None:
        self._contents: dict[str, bytes] = {}
        self._hashes: dict[str, str] = {}
        self._listings: dict[str, list[str]] = {}

    def files(self, folder: str, suffix: str = "") -> list[str]:
        """The files under a folder, at any depth, sorted. Hidden ones are no part of a tree."""
        if folder not in self._listings:
            self._listings[folder] = sorted(self._list(folder))
        return [path for path in self._listings[folder] if path.endswith(suffix)]

    def data_files(self) -> list[str]:
        """The files under `spec/`, less aslkit's own output: writing it must change no hash."""
        return [
            path
            for path in self.files(DATA_FOLDER)
            if not (path.endswith(f"/{CHECKSUMS_NAME}") or is_aslkit_output(self.read(path)))
        ]

    def read(self, path: str) -> bytes:
        if path not in self._contents:
            self._contents[path] = self._read(path)
        return self._contents[path]

    def text(self, path: str) -> str:
        return Source.decode(path, self.read(path)).text

    def sha256(self, path: str) -> str:
        if path not in self._hashes:
            self._hashes[path] = hashlib.sha256(self.read(path)).hexdigest()
        return self._hashes[path]

    def digest(self, paths: Iterable[str]) -> str:
        """One hash of these files' names and contents."""
        listing = "".join(f"{self.sha256(path)} {path}\0" for path in sorted(set(paths)))
        return hashlib.sha256(listing.encode("utf-8", "surrogateescape")).hexdigest()

    def leads_outside(self, path: str) -> bool:
        """Whether the path, as written or through a symbolic link, leaves the tree."""
        return not stays_inside(path)

    @abstractmethod
    def exists(self, path: str) -> bool:
        """Whether there is a file at this path."""

    @abstractmethod
    def _list(self, folder: str) -> Iterable[str]: ...

    @abstractmethod
    def _read(self, path: str) -> bytes: ...


class Folder(Tree):
    def __init__(self, root: Path) -> None:
        super().__init__()
        self._prefix = os.path.join(root, "")
        self._folders_outside: dict[str, bool] = {}

    def leads_outside(self, path: str) -> bool:
        if not stays_inside(path):
            return True
        folder = path.rpartition("/")[0]
        if folder not in self._folders_outside:
            self._folders_outside[folder] = self._resolves_outside(folder)
        if self._folders_outside[folder]:
            return True
        return os.path.islink(self._prefix + path) and self._resolves_outside(path)

    def _resolves_outside(self, path: str) -> bool:
        target = Path(os.path.realpath(self._prefix + path))
        return not target.is_relative_to(os.path.realpath(self._prefix))

    def exists(self, path: str) -> bool:
        return os.path.isfile(self._prefix + path)

    def _list(self, folder: str) -> Iterable[str]:
        if not os.path.isdir(self._prefix + folder):
            return ()
        return self._walk(folder, (os.path.realpath(self._prefix + folder),))

    def _walk(self, folder: str, followed: tuple[str, ...]) -> Iterator[str]:
        try:
            entries = list(os.scandir(self._prefix + folder))
        except OSError as error:
            raise _unreadable(folder, error.strerror) from None
        for entry in entries:
            if is_hidden(entry.name):
                continue
            path = f"{folder}/{entry.name}"
            if entry.is_file(follow_symlinks=False):
                yield path
            elif entry.is_dir(follow_symlinks=False):
                yield from self._walk(path, followed)
            elif os.path.isdir(entry.path):
                target = os.path.realpath(entry.path)
                here = os.path.realpath(self._prefix + folder)
                if target not in followed and not Path(here).is_relative_to(target):
                    yield from self._walk(path, (*followed, target))
            elif os.path.isfile(entry.path) or not os.path.exists(entry.path):
                yield path  # A dangling link is listed, so that reading it names the fault.

    def _read(self, path: str) -> bytes:
        # Over thousands of small files, `open` costs twice as much as the bare system calls.
        chunks: list[bytes] = []
        try:
            descriptor = os.open(self._prefix + path, _READ_ONLY)
            try:
                while chunk := os.read(descriptor, _CHUNK_BYTES):
                    chunks.append(chunk)
                    if len(chunks) * _CHUNK_BYTES > limits.FILE_BYTES:
                        raise _unreadable(path, f"it is larger than {limits.FILE_BYTES:,} bytes")
            finally:
                os.close(descriptor)
        except OSError as error:
            raise _unreadable(path, error.strerror) from None
        return b"".join(chunks)


def is_hidden(name: str) -> bool:
    """Editors' lock files, macOS's `._` companions, and Python's byte code."""
    return name.startswith(".") or name == "__pycache__"


def stays_inside(path: str) -> bool:
    """Whether a path from a specification's own data is relative and never climbs."""
    if _NOT_PORTABLE.search(path):
        return False
    return {"", ".", ".."}.isdisjoint(path.split("/"))


def is_aslkit_output(data: bytes) -> bool:
    """Every JSON document that aslkit writes opens by naming its format."""
    return _OWN_FORMAT.match(data) is not None


def _unreadable(path: str, reason: str | None) -> SpecificationError:
    return SpecificationError.of(ProblemCode.UNREADABLE_FILE, f"cannot read {path}: {reason}")
