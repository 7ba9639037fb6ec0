"""The survey of a specification as it was at a git commit."""

from __future__ import annotations

import hashlib
import subprocess
from pathlib import Path

from aslkit_tools.project import Settings, Specification, assemble
from aslkit_tools.project.discovery import layout_of, own_settings
from aslkit_tools.suite.impact.ledger import Ledger
from aslkit_tools.suite.impact.survey import Survey, survey
from aslkit_tools.suite.schedule import Conditions
from aslkit_tools.trace.diff.git import Snapshot


def survey_commit(
    today: Specification, commit: str, settings: Settings | None, ledger: Ledger, consent: bool
) -> Survey:
    """With the commit's own settings, unless others are given. Raises `SpecificationError`."""
    key = f"{commit} {today.root} {settings!r}"
    if stored := ledger.get("commit", key):
        known = Survey(*stored)
        if all(map(ledger.model, {model for _, model in known.tests.values() if model})):
            return known
    with _NearSnapshot(today, commit) as tree:
        spec = Specification(today.root, layout_of(tree), settings or own_settings(tree), tree)
        made = survey(spec, assemble(spec, ledger.cache, consent), Conditions(), ledger, consent)
    ledger.put("commit", key, tuple(made))
    return made


def head_of(root: Path) -> str | None:
    """None unless git tracks the folder: it may merely lie in some other project's work tree."""
    command = ["git", "-C", str(root), "rev-parse", "HEAD", "HEAD:./"]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return None
    return done.stdout.split()[0].decode() if done.returncode == 0 else None


class _NearSnapshot(Snapshot):
    """Most files are as they were, and hashing one is far cheaper than asking git for it."""

    def __init__(self, today: Specification, commit: str) -> None:
        super().__init__(today.root, commit)
        self._today = today.tree

    def _read(self, path: str) -> bytes:
        if self._today.exists(path):
            data = self._today.read(path)
            blob = hashlib.sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False)
            if blob.hexdigest() == self.object_name(path):
                return data
        return super()._read(path)
