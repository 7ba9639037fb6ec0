"""What has changed in a specification since a git revision, and which links that puts in doubt."""

from __future__ import annotations

import attrs

from aslkit_tools.project import Settings, Specification, git
from aslkit_tools.project.layouts import layout_of
from aslkit_tools.trace.diff.changes import Difference, compare
from aslkit_tools.trace.graph import Graph


def since(spec: Specification, commit: str) -> Difference:
    """Compares the files as they are now, committed or not, with those of a commit."""
    with git.Commit(spec.root, commit, spec.tree) as tree:
        before = Graph(Specification(spec.root, layout_of(tree), Settings(), tree))
    return attrs.evolve(compare(before, Graph(spec)), gaps=tree.gaps)
