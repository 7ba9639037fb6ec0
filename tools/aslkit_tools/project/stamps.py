"""Notices edits without reading any file. Notifications would not cross network mounts."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from aslkit_tools.project.layouts import input_folders, markers
from aslkit_tools.project.problems import SpecificationError
from aslkit_tools.project.tree import Folder

Stamps = dict[str, tuple[int, ...]]


def stamps_of(paths: Iterable[str]) -> Stamps:
    stamps: Stamps = {}
    for path in paths:
        with suppress(OSError):
            status = os.stat(path)
            stamps[path] = status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return stamps


def input_files(root: Path, *more_folders: str) -> Iterator[str]:
    """Those that a verdict can depend on, as they are now."""
    prefix = os.path.join(root, "")
    yield from (prefix + marker for marker in markers())
    for folder in (*input_folders(), *more_folders):
        with suppress(SpecificationError):
            yield from (os.path.normpath(prefix + path) for path in Folder(root).files(folder))
