"""Runs git: names commits, lists uncommitted changes, and reads a commit's files."""

from __future__ import annotations

import hashlib
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self, cast

from aslkit_tools.project.problems import SpecificationError
from aslkit_tools.project.tree import Tree, is_hidden

GIT_FAILED = "git-failed"

_MAIN_BRANCHES = ("origin/HEAD", "origin/main", "origin/master", "main", "master")
_GIT = ("git", "--no-optional-locks", "-c", "core.fsmonitor=false", "-C")
"""These options stop git from writing to the tree, and from starting a monitor for it."""
_LINK, _SUBMODULE = "120000", "160000"
_MOST_LINKS = 40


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


def head_of(root: Path) -> str | None:
    """None unless git tracks the folder: it may merely lie in some other project's work tree."""
    try:
        return _git(root, "rev-parse", "HEAD", "HEAD:./").split()[0]
    except SpecificationError:
        return None


def uncommitted(root: Path) -> list[tuple[Path, bool]]:
    """The files under the folder that git sees to differ from HEAD, and whether each is new."""
    options = ("--porcelain", "-z", "--untracked-files=all", "--no-renames")
    entries, top = _git(root, "status", *options, "--", ".").split("\0"), _top(root)
    return [(top / entry[3:], entry[:2] == "??") for entry in entries if entry]


class _Entry(NamedTuple):
    """A file, link or submodule."""

    repository: Path
    mode: str
    name: str
    """The hash of its object."""


_Folder = dict[str, "_Folder | _Entry"]


class Commit(Tree):
    """The files that a clone would have at `root`, through links and submodules.

    It holds git processes open, so use it in a `with` statement.
    """

    def __init__(self, root: Path, commit: str, today: Tree) -> None:
        super().__init__()
        self.gaps: dict[str, str] = {}
        """The paths asked for whose content git does not know, each with the reason."""
        self._today = today
        self._top = _top(root)
        self._prefix = root.relative_to(self._top).parts
        self._files = _listing(self._top, commit)
        self._readers: dict[Path, subprocess.Popen[bytes]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for reader in self._readers.values():
            reader.kill()
            reader.communicate()

    def exists(self, path: str) -> bool:
        return isinstance(self._find(path), _Entry)

    def _list(self, folder: str, above: tuple[_Folder, ...] = ()) -> Iterator[str]:
        found = self._find(folder)
        if isinstance(found, dict) and not any(found is each for each in above):
            for path in (f"{folder}/{name}" for name in found if not is_hidden(name)):
                yield from [path] if self.exists(path) else self._list(path, (*above, found))

    def _read(self, path: str) -> bytes:
        entry = self._find(path)
        if not isinstance(entry, _Entry):
            raise _failure(f"that commit has no {path}")
        # Most files are as they were, and hashing one is far cheaper than asking git for it.
        if self._today.exists(path):
            data = self._today.read(path)
            blob = hashlib.sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False)
            if blob.hexdigest() == entry.name:
                return data
        return self._content(entry)

    def _find(self, path: str) -> _Folder | _Entry | None:
        """Resolves the path as the file system would."""
        trail, links, unresolved = [self._files], 0, 0
        waiting = [*self._prefix, *path.split("/")]
        while waiting:
            # The names that came from a link's target are the first of those waiting.
            name, is_linked, unresolved = waiting.pop(0), unresolved > 0, max(unresolved - 1, 0)
            found = trail[-1].get(name)
            if name == ".." and len(trail) > 1:
                trail.pop()
            elif name == "..":
                self.gaps[path] = "lies outside the repository"
                return None
            elif isinstance(found, dict):
                trail.append(found)
            elif found and found.mode == _SUBMODULE:
                try:
                    trail[-1][name] = submodule = _listing(found.repository, found.name)
                except SpecificationError:
                    self.gaps[path] = f"needs the commit {found.name[:12]} of a submodule"
                    return None
                trail.append(submodule)
            elif found and found.mode == _LINK and (links := links + 1) <= _MOST_LINKS:
                target = Path(os.fsdecode(self._content(found)))
                if target.is_absolute():
                    trail, target = [self._files], Path(os.path.relpath(target, self._top))
                waiting[:0] = target.parts
                unresolved += len(target.parts)
            elif found and found.mode != _LINK and not waiting:
                return found
            else:
                if is_linked:
                    self.gaps[path] = "is a link to something that is not committed"
                return None
        return trail[-1]

    def _content(self, entry: _Entry) -> bytes:
        if entry.repository not in self._readers:
            command, pipe = [*_GIT, str(entry.repository), "cat-file", "--batch"], subprocess.PIPE
            self._readers[entry.repository] = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
            )
        reader = self._readers[entry.repository]
        assert reader.stdin and reader.stdout
        reader.stdin.write(f"{entry.name}\n".encode())
        reader.stdin.flush()
        match reader.stdout.readline().split():
            case [_, b"blob", size]:
                return bytes(reader.stdout.read(int(size) + 1)[:-1])
        raise _failure(f"git cannot give the object {entry.name} in {entry.repository}")


def _listing(repository: Path, commit: str) -> _Folder:
    top: _Folder = {}
    for line in filter(None, _git(repository, "ls-tree", "-rz", "--full-tree", commit).split("\0")):
        description, path = line.split("\t", 1)
        mode, _, name = description.split()
        *folders, file = path.split("/")
        folder = top
        for each in folders:
            folder = cast(_Folder, folder.setdefault(each, {}))
        folder[file] = _Entry(repository / path if mode == _SUBMODULE else repository, mode, name)
    return top


def _top(root: Path) -> Path:
    return (root / _git(root, "rev-parse", "--show-cdup").strip()).resolve()


def _git(root: Path, *arguments: str) -> str:
    try:
        command = [*_GIT, str(root), *arguments]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError as error:
        raise _failure(f"cannot run git: {error.strerror}") from None
    if done.returncode:
        reason = os.fsdecode(done.stderr).strip().removeprefix("fatal: ")
        raise _failure(f"git failed in {root}: {reason}")
    return os.fsdecode(done.stdout)


def _commit(root: Path, revision: str) -> str | None:
    try:
        named = _git(root, "rev-parse", "--verify", "--end-of-options", revision).strip()
        return _git(root, "rev-parse", "--verify", f"{named}^{{commit}}").strip()
    except SpecificationError:
        return None


def _failure(message: str) -> SpecificationError:
    return SpecificationError.of(GIT_FAILED, message)
