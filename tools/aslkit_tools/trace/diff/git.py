"""Reads a specification's files as they were at a commit, without checking it out."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from aslkit_tools.project import SpecificationError
from aslkit_tools.project.tree import Tree, is_hidden

GIT_FAILED = "git-failed"

_MAIN_BRANCHES = ("origin/HEAD", "origin/main", "origin/master", "main", "master")


def commit_named(root: Path, revision: str) -> str:
    _git(root, "rev-parse", "--git-dir")  # Outside a repository, git says so best.
    commit = _commit(root, revision)
    if commit is None:
        raise _failure(f"`{revision}` names no commit in the repository of {root}")
    return commit


def merge_base(root: Path, revision: str | None) -> str:
    """Where HEAD parted from a revision, by default the main branch."""
    head = commit_named(root, "HEAD")
    revision = revision or next((name for name in _MAIN_BRANCHES if _commit(root, name)), None)
    if revision is None:
        raise _failure(f"there is no {', '.join(_MAIN_BRANCHES)}: name the revision")
    other = commit_named(root, revision)
    try:
        return _git(root, "merge-base", head, other).strip()
    except SpecificationError:
        message = f"HEAD and `{revision}` share no history; in a shallow clone, fetch more of it"
        raise _failure(message) from None


class Snapshot(Tree):
    """Holds a git process open, so use it in a `with` statement."""

    def __init__(self, root: Path, commit: str) -> None:
        super().__init__()
        self._objects: dict[str, str] = {}
        prefix = _git(root, "rev-parse", "--show-prefix").removesuffix("\n")
        for entry in filter(None, _git(root, "ls-tree", "-r", "-z", commit).split("\0")):
            description, path = entry.split("\t", 1)
            mode, kind, name = description.split()
            if kind == "blob":
                # Only a link that is asked for by its path is followed.
                self._objects[path] = f"{commit}:{prefix}{path}" if mode == "120000" else name
        self._reader = subprocess.Popen(
            ["git", "-C", root, "cat-file", "--batch", "--follow-symlinks"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._reader.kill()
        self._reader.communicate()

    def exists(self, path: str) -> bool:
        return path in self._objects

    def object_name(self, path: str) -> str:
        """What git calls the file's content: the hash of its blob, unless it is a link."""
        return self._objects[path]

    def _list(self, folder: str) -> Iterable[str]:
        below = (path for path in self._objects if path.startswith(f"{folder}/"))
        return (path for path in below if not any(map(is_hidden, path.split("/"))))

    def _read(self, path: str) -> bytes:
        requests, answers = self._reader.stdin, self._reader.stdout
        assert requests is not None and answers is not None
        requests.write(os.fsencode(self.object_name(path)) + b"\n")
        requests.flush()
        match answers.readline().split():
            case [_, b"blob", size]:
                return bytes(answers.read(int(size) + 1)[:-1])
        raise _failure(f"git cannot give {path} as it was at that commit")


def _commit(root: Path, revision: str) -> str | None:
    try:
        named = _git(root, "rev-parse", "--verify", "--end-of-options", revision).strip()
        return _git(root, "rev-parse", "--verify", f"{named}^{{commit}}").strip()
    except SpecificationError:
        return None


def _git(root: Path, *arguments: str) -> str:
    try:
        command = ["git", "-C", str(root), *arguments]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError as error:
        raise _failure(f"cannot run git: {error.strerror}") from None
    if done.returncode:
        reason = os.fsdecode(done.stderr).strip().removeprefix("fatal: ")
        raise _failure(f"git failed in {root}: {reason}")
    return os.fsdecode(done.stdout)


def _failure(message: str) -> SpecificationError:
    return SpecificationError.of(GIT_FAILED, message)
