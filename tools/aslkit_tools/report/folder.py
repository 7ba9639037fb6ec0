"""Puts a report in a folder. It replaces and removes only what an earlier report listed."""

from __future__ import annotations

import errno
import json
import os
import shutil
import tempfile
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from aslkit.inspection import Note
from aslkit_tools.project import SpecificationError
from aslkit_tools.project.output import uninterrupted, write_atomically, writing
from aslkit_tools.project.tree import stays_inside
from aslkit_tools.trace.storage import FOREIGN_FOLDER

FORMAT = "aslkit-report"
VERSION = 1
CONTENTS_NAME = "aslkit-report.json"

_ENTRANCE = "index.html"
_STAGE_PREFIX = ".aslkit-partial-"


def write(folder: Path, files: Iterable[tuple[str, bytes]]) -> dict[str, Any]:
    """Gives the list of contents. An earlier report stays whole until every file is ready."""
    with writing(folder):
        earlier = _earlier_files(folder)
        folder.mkdir(parents=True, exist_ok=True)
        for abandoned in folder.glob(f"{_STAGE_PREFIX}*"):  # By a run that was killed.
            shutil.rmtree(abandoned, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=_STAGE_PREFIX, dir=folder) as stage:
            staged = {}
            for number, (name, data) in enumerate(files):
                staged[name] = Path(stage, str(number))
                staged[name].write_bytes(data)
            _require_free(folder, staged, earlier)
            with uninterrupted():
                return _replace(folder, earlier, staged)


def _earlier_files(folder: Path) -> set[str]:
    if not os.path.lexists(folder):
        return set()
    if not folder.is_dir():
        raise _refusal(f"{folder} is not a folder")
    if (folder / CONTENTS_NAME).exists():
        return _read_contents(folder / CONTENTS_NAME)
    # A fresh checkout for publishing has `.git`. No file of a report is hidden.
    if not all(name.startswith(".") for name in os.listdir(folder)):
        raise _refusal(f"{folder} is not empty, and holds no report that aslkit wrote")
    return set()


def _read_contents(path: Path) -> set[str]:
    try:
        contents = json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        contents = None
    match contents:
        case {"format": format, "version": version} if format == FORMAT and version != VERSION:
            raise _refusal(f"{path} is of version {version!r}; this aslkit reads {VERSION}")
        case {"format": format, "version": _, "files": [*names]} if format == FORMAT:
            if all(map(_could_be_ours, names)):
                return set(names)
    raise _refusal(f"{path} is damaged, so aslkit cannot tell which files are its own")


def _could_be_ours(name: object) -> bool:
    if not isinstance(name, str) or not stays_inside(name):
        return False
    return name.count("/") <= 1 and not name.startswith(".")


def _require_free(folder: Path, names: Collection[str], earlier: set[str]) -> None:
    for subfolder in _subfolders([*names, *earlier]):
        place = folder / subfolder
        if place.is_symlink() or place.is_file():
            raise _refusal(f"{place} is in the way of the report's folder of that name")
        if place.exists() and not os.access(place, os.W_OK):
            raise OSError(errno.EACCES, f"{place} is read-only")
    for name in sorted({*names, *earlier}):
        place = folder / name
        if place.is_dir() or (name not in earlier and os.path.lexists(place)):
            raise _refusal(f"{place} is in the way, and aslkit did not write it")


def _replace(folder: Path, earlier: set[str], staged: Mapping[str, Path]) -> dict[str, Any]:
    """The entrance goes first and comes last, so that a report that has one is whole."""
    # If the moves are cut short, the next run must still know every file to be a report's.
    _list_contents(folder, earlier | staged.keys())
    # Renaming over a file can make the system wait for the disk, once for every page.
    _remove(folder, sorted(earlier, key=lambda name: name != _ENTRANCE))
    for subfolder in _subfolders(staged):
        (folder / subfolder).mkdir(exist_ok=True)
    for name in sorted(staged, key=lambda name: name == _ENTRANCE):
        staged[name].replace(folder / name)
    return _list_contents(folder, staged)


def _remove(folder: Path, names: Collection[str]) -> None:
    for name in names:
        (folder / name).unlink(missing_ok=True)
    for subfolder in _subfolders(names):
        with suppress(OSError):  # It holds something still.
            (folder / subfolder).rmdir()


def _subfolders(names: Iterable[str]) -> list[str]:
    return sorted({name.partition("/")[0] for name in names if "/" in name})


def _list_contents(folder: Path, names: Iterable[str]) -> dict[str, Any]:
    contents = {"format": FORMAT, "version": VERSION, "files": sorted(names)}
    write_atomically(folder / CONTENTS_NAME, json.dumps(contents, indent=2).encode() + b"\n")
    return contents


def _refusal(message: str) -> SpecificationError:
    note = Note("nothing was written; choose a new or empty folder")
    return SpecificationError.of(FOREIGN_FOLDER, message, None, note)
