"""A content-addressed store on disk. It is disposable: every failure reads as a miss."""

from __future__ import annotations

import hashlib
import marshal
import os
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import attrs

DEFAULT_SIZE_LIMIT = 2 << 30

_CHECKSUM_BYTES = 4
_TOUCH_AFTER_SECONDS = 3600
_TRIMS_PER_FILL = 16
_BLOCK_BYTES = 4096


@cache
def fingerprint_of_code(folder: Path) -> str:
    """A hash of a package's own files, for the keys of whatever that package computes."""
    digest = hashlib.sha256(sys.version.encode())
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        for name in sorted(files):
            digest.update(hashlib.sha256(Path(parent, name).read_bytes()).digest())
    return digest.hexdigest()


@attrs.frozen
class Usage:
    entries: int
    size: int


@attrs.frozen
class Cache:
    """Maps a kind and a key to anything that `marshal` can write. `Cache(None)` keeps nothing.

    The key must cover everything that the value depends on. The cache adds aslkit's own code
    and the version of Python to it.
    """

    folder: Path | None
    size_limit: int = DEFAULT_SIZE_LIMIT

    @classmethod
    def default(cls) -> Cache:
        """The folder that `ASLKIT_CACHE_DIR` names, or else the user's cache folder."""
        if chosen := os.environ.get("ASLKIT_CACHE_DIR"):
            return cls(Path(chosen).absolute())
        import platformdirs

        return cls(platformdirs.user_cache_path("aslkit", appauthor=False))

    def get(self, kind: str, key: str) -> Any:
        """The stored value, or None."""
        path = self._path(kind, key)
        if path is None:
            return None
        try:
            with open(path, "rb", buffering=0) as file:
                status = os.fstat(file.fileno())
                data = memoryview(file.readall())
        except OSError:
            return None
        payload = data[_CHECKSUM_BYTES:]
        if not _is_private(status) or data[:_CHECKSUM_BYTES] != _checksum(path, payload):
            return None
        if time.time() - status.st_mtime > _TOUCH_AFTER_SECONDS:
            with suppress(OSError):
                os.utime(path)
        return marshal.loads(payload)

    def put(self, kind: str, key: str, value: Any) -> None:
        path = self._path(kind, key)
        if path is None:
            return
        payload = marshal.dumps(value)
        partial = f"{path}.{os.urandom(6).hex()}"
        try:
            with open(partial, "xb", opener=_open_private) as file:
                file.write(_checksum(path, payload))
                file.write(payload)
            os.replace(partial, path)
        except OSError:
            with suppress(OSError):
                os.unlink(partial)
        # Trimming by chance needs no count of bytes shared between processes.
        share = max(len(payload), _BLOCK_BYTES) / self.size_limit
        if int.from_bytes(os.urandom(4)) / 2**32 < share * _TRIMS_PER_FILL:
            self.trim()

    def usage(self) -> Usage:
        sizes = [status.st_size for _, status in self._entries()]
        return Usage(len(sizes), sum(sizes))

    def trim(self) -> None:
        """Drop the least recently used entries that do not fit in the size limit."""
        room = self.size_limit
        for path, status in sorted(self._entries(), key=lambda entry: -entry[1].st_mtime):
            room -= max(status.st_size, _BLOCK_BYTES)
            if room < 0:
                with suppress(OSError):
                    path.unlink()

    def clear(self) -> None:
        """Remove every entry, and nothing else that the folder may hold."""
        for path, _ in self._entries():
            path.unlink(missing_ok=True)

    def _path(self, kind: str, key: str) -> str | None:
        if self.folder is None:
            return None
        name = hashlib.sha256(f"{_own_code()} {kind} {key}".encode("utf-8", "replace")).hexdigest()
        return f"{self.folder}{os.sep}aslkit-entries{os.sep}{name[:2]}{os.sep}{name[2:]}"

    def _entries(self) -> Iterator[tuple[Path, os.stat_result]]:
        for path in self.folder.glob("aslkit-entries/??/*") if self.folder else ():
            with suppress(OSError):
                yield path, path.stat()


@cache
def _own_code() -> str:
    return fingerprint_of_code(Path(__file__).parent)


def _checksum(path: str, payload: bytes | memoryview) -> bytes:
    """It covers the entry's name, so that a whole entry under the wrong name is damage too."""
    return zlib.crc32(payload, int(path[-8:], 16)).to_bytes(_CHECKSUM_BYTES)


def _is_private(status: os.stat_result) -> bool:
    """Entries hold code, so one that another user could have written is never loaded."""
    if sys.platform == "win32":
        return True
    return status.st_uid == os.getuid() and not status.st_mode & 0o022


def _open_private(path: str, flags: int) -> int:
    try:
        return os.open(path, flags, 0o600)
    except FileNotFoundError:
        shard = Path(path).parent
        shard.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        shard.mkdir(mode=0o700, exist_ok=True)
        return os.open(path, flags, 0o600)
