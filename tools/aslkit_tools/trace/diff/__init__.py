"""What has changed in a specification since a git revision, and which links that puts in doubt."""

from __future__ import annotations

from aslkit_tools.project import Settings, Specification
from aslkit_tools.project.discovery import layout_of
from aslkit_tools.trace.diff import git
from aslkit_tools.trace.diff.changes import Change, Difference, FieldChange, Suspect, compare
from aslkit_tools.trace.graph import Graph

__all__ = ["Change", "Difference", "FieldChange", "Suspect", "compare", "git", "since"]


def since(spec: Specification, commit: str) -> Difference:
    """Compares the files as they are now, committed or not, with those of a commit."""
    with git.Snapshot(spec.root, commit) as tree:
        before = Graph(Specification(spec.root, layout_of(tree), Settings(), tree))
    return compare(before, Graph(spec))
