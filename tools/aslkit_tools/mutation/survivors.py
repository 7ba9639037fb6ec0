"""Remembers in the cache which mutants the last run left alive, so that they can be retried."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from aslkit.inspection import digest
from aslkit_tools.errors import CommandError
from aslkit_tools.loading import Workspace
from aslkit_tools.project import Test

_KIND = "survivors"


class Survivors(NamedTuple):
    mutants: dict[str, str]
    """The path of each one's unit, by its id."""
    model: str
    irrelevant: frozenset[str]
    """The keys of the tests that reached none of them on that model."""

    def tests_to_run(self, workspace: Workspace, tests: Sequence[Test]) -> list[Test]:
        known = self.irrelevant if self.model == _model_key(workspace) else ()
        return [test for test in tests if _test_key(test) not in known]


def recall(workspace: Workspace) -> Survivors:
    stored = workspace.cache.get(_KIND, str(workspace.spec.root))
    if stored is None:
        raise CommandError("--survivors: no earlier run of `mutate` here is remembered")
    return Survivors(*stored)


def remember(workspace: Workspace, mutants: dict[str, str], relevant: Collection[str]) -> None:
    """`relevant` holds the ids of the tests that reach them, or may."""
    others = (test for test in workspace.spec.tests if test.id not in relevant)
    _store(workspace, Survivors(mutants, _model_key(workspace), frozenset(map(_test_key, others))))


def forget(workspace: Workspace, survivors: Survivors, killed: Collection[str]) -> None:
    alive = {id: path for id, path in survivors.mutants.items() if id not in killed}
    _store(workspace, survivors._replace(mutants=alive))


def _store(workspace: Workspace, survivors: Survivors) -> None:
    workspace.cache.put(_KIND, str(workspace.spec.root), tuple(survivors))


def _model_key(workspace: Workspace) -> str:
    options = workspace.options
    return digest(
        workspace.assembly.digest, repr((workspace.patch_hashes, options.config, options.seed))
    )


def _test_key(test: Test) -> str:
    return digest(test.sha256, *(patch.digest for patch in test.patches))
