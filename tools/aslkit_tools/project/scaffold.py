"""Starts a specification in aslkit's layout, from the files in `starter/` or `machine_starter/`."""

from __future__ import annotations

import json
import os
from pathlib import Path

from aslkit.inspection import Note, printable
from aslkit_tools.project.layouts import SETTINGS_FILE, markers
from aslkit_tools.project.output import write_together
from aslkit_tools.project.problems import ProblemCode, SpecificationError
from aslkit_tools.project.tree import Folder


def create(root: Path, *, is_machine: bool = False) -> list[str]:
    """The paths of the new files. Nothing is written if anything is in the way."""
    files = _starter_files("machine_starter" if is_machine else "starter", root.resolve().name)
    if taken := [path for path in (*markers()[1:], *files) if os.path.lexists(root / path)]:
        message = f"{root} already has {', '.join(taken)}"
        note = Note("nothing was written; choose another folder")
        raise SpecificationError.of(ProblemCode.UNWRITABLE_FILE, message, None, note)
    write_together({root / path: data for path, data in files.items()})
    return list(files)


def _starter_files(starter: str, name: str) -> dict[str, bytes]:
    package = Folder(Path(__file__).parent)
    files = {
        path.removeprefix(f"{starter}/"): package.read(path) for path in package.files(starter)
    }
    # A JSON string is a YAML string too, whatever the folder's name holds.
    quoted = json.dumps(printable(name), ensure_ascii=False)
    files[SETTINGS_FILE] = files[SETTINGS_FILE].replace(b"NAME", quoted.encode(), 1)
    return files
