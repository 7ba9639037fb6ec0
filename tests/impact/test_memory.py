"""What runs remember for `--changed` and `--failed`, in a cache that is shared or broken."""

from pathlib import Path

import pytest

from aslkit import Cache
from aslkit_tools.impact.ledger import Ledger
from tests.impact.conftest import TESTS, commit, edit

ARITHMETIC = "asl/arithmetic.asl"


@pytest.mark.parametrize("in_git", [False, True])
def test_damaged_entries_hide_no_failure(spec, verdicts, aslkit, monkeypatch, in_git):
    written, put = set(), Cache.put

    def spy(self, kind, key, value):
        put(self, kind, key, value)
        if kind.startswith(("impact", "failures")):
            written.add(Path(self._path(kind, key)))

    monkeypatch.setattr(Cache, "put", spy)
    if in_git:
        commit(spec)
    verdicts()
    verdicts("--changed")
    for path in written:
        path.write_bytes(path.read_bytes()[:-1])
    assert "no earlier run" in aslkit("test", "--failed").err
    edit(spec, ARITHMETIC, "x * 2", "x * 3")
    selected = verdicts("--changed")
    assert selected["DOUBLE"] == "failed" and len(selected) == (1 if in_git else len(TESTS))
    assert verdicts("--failed") == {"DOUBLE": "failed"}


def test_a_cache_that_cannot_be_written_hides_no_failure(spec, verdicts, aslkit, monkeypatch):
    verdicts()
    monkeypatch.setattr(Cache, "put", lambda *_: None)
    assert aslkit("test").err == ""
    edit(spec, ARITHMETIC, "x * 2", "x * 3")
    assert "--failed will go by an earlier run" in aslkit("test").err
    assert verdicts("--changed") == {"DOUBLE": "failed"}


def test_two_runs_at_once_keep_each_others_failures(tmp_path):
    one, other, later = (Ledger(Cache(tmp_path), tmp_path, None) for _ in range(3))
    one.update_failing(["a", "b"], [])
    other.update_failing(["c"], ["b", "c"])
    assert later.failing() == {"a", "c"}
