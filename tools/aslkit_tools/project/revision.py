"""Relates a specification's files to git's commits."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import attrs

from aslkit import Source
from aslkit_tools import shipped
from aslkit_tools.project import git
from aslkit_tools.project.discovery import own_settings, settings_in
from aslkit_tools.project.layouts import layout_of
from aslkit_tools.project.problems import SpecificationError
from aslkit_tools.project.specification import Specification, specification_files
from aslkit_tools.project.tree import Tree, is_aslkit_output

UNCERTAIN = "uncertain-baseline"


@attrs.frozen
class Revision:
    commit: str
    clean: bool


def revision_of(spec: Specification, patches: Iterable[Path] = ()) -> Revision | None:
    """None unless git tracks the folder. It is clean if every file read is the commit's."""
    if (commit := git.head_of(spec.root)) is None:
        return None
    named = [
        *filter(None, [spec.settings_file]),
        *(p for p in patches if not shipped.patch_name(p)),
    ]
    try:
        # Earlier results may lie in the folder.
        if not all(is_new and _is_result(path) for path, is_new in git.uncommitted(spec.root)):
            return Revision(commit, clean=False)
        # Git overlooks ignored files, what links lead to, and whatever it was told to assume.
        with as_of(spec, commit) as then:
            paths = specification_files(spec)
            are_same = paths == specification_files(then) and all(
                _lines(spec.tree, path) == _lines(then.tree, path)
                for path in (*paths, *(_from_root(spec, path) for path in named))
            )
    except (OSError, SpecificationError):
        return Revision(commit, clean=False)
    return Revision(commit, are_same)


@contextmanager
def as_of(spec: Specification, commit: str) -> Iterator[Specification]:
    """The specification at a commit. Raises `SpecificationError` if git lacks any of it."""
    with git.Commit(spec.root, commit, spec.tree) as tree:
        try:
            if spec.settings_file is None:
                settings = own_settings(tree)
            else:
                path = _from_root(spec, spec.settings_file)
                settings = settings_in(Source(str(spec.settings_file), tree.text(path)))
            yield Specification(spec.root, layout_of(tree), settings, tree)
        finally:
            for path, reason in tree.gaps.items():
                message = f"{path} {reason}, so git cannot say what it held at {commit[:12]}"
                raise SpecificationError.of(UNCERTAIN, message)


def removed_tests(spec: Specification, commit: str) -> list[str]:
    """The commit's test files that are gone. None are known if git lacks the commit."""
    try:
        with git.Commit(spec.root, git.commit_named(spec.root, commit), spec.tree) as tree:
            return sorted({*tree.files(spec.layout.tests_folder, ".asl")} - {*spec.test_files})
    except SpecificationError:
        return []


def _from_root(spec: Specification, path: Path) -> str:
    return Path(os.path.relpath(path.resolve(), spec.root)).as_posix()


def _lines(tree: Tree, path: str) -> bytes:
    """Git may convert line endings as it checks files out."""
    return tree.read(path).replace(b"\r\n", b"\n")


def _is_result(path: Path) -> bool:
    if path.suffix not in (".json", ".xml") or not path.is_file():
        return False
    with path.open("rb") as file:
        opening = file.read(100)
    return is_aslkit_output(opening) or b'"aslkit-test-results"' in opening
