"""Which commit a specification is at, for the record of a run."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path

from aslkit_tools.project.tree import is_aslkit_output
from aslkit_tools.suite import results
from aslkit_tools.suite.results import Revision


def revision_of(root: Path) -> Revision | None:
    """None unless git tracks the folder. Earlier results lying in it leave it clean."""
    # `HEAD:./` fails for a folder that merely lies inside some other project's work tree.
    described = _git(root, "rev-parse", "--show-cdup", "HEAD", "HEAD:./")
    changes = _git(root, "status", "--porcelain", "-z", "--untracked-files=all", "--", ".")
    if described is None or changes is None:
        return None
    top, commit = described.split("\n")[:2]
    entries = filter(None, changes.split("\0"))
    clean = all(entry[:2] == "??" and _is_our_output(root / top / entry[3:]) for entry in entries)
    return Revision(commit, clean)


def _is_our_output(path: Path) -> bool:
    if path.suffix not in (".json", ".xml"):
        return False
    try:
        with path.open("rb") as file:
            opening = file.read(100)
    except OSError:
        return False
    return is_aslkit_output(opening) or f'"{results.FORMAT}"'.encode() in opening


def _git(folder: Path, *arguments: str) -> str | None:
    """These options stop git from writing to the tree, and from starting a monitor for it."""
    command = ["git", "--no-optional-locks", "-c", "core.fsmonitor=false", "-C", str(folder)]
    try:
        done = subprocess.run([*command, *arguments], stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return None
    return os.fsdecode(done.stdout) if done.returncode == 0 else None
