"""Keeps the verdict of each test on each mutant in the cache, so that a run can resume."""

from __future__ import annotations

import time
from functools import cache
from pathlib import Path

import attrs

from aslkit import Cache
from aslkit.inspection import digest, fingerprint_of_code
from aslkit_tools.workers.jobs import Job, ModelRef, Mutant

_KIND = "trials"
_SAVE_SECONDS = 2.0


class VerdictStore:
    """A verdict is filed under all that its job holds, so a new test costs only its own trials."""

    def __init__(self, cache: Cache, *, resumes: bool) -> None:
        self.reused = 0
        self._cache = cache
        self._resumes = resumes
        self._entries: dict[str, dict[str, str]] = {}
        self._unsaved: set[str] = set()
        self._saved_at = time.monotonic()

    def recall(self, job: Job) -> str | None:
        verdict = self._entry(job).get(_trial_key(job))
        self.reused += verdict is not None
        return verdict

    def note(self, job: Job, verdict: str) -> None:
        self._entry(job)[_trial_key(job)] = str(verdict)
        self._unsaved.add(_entry_key(job.model, job.mutant))
        if time.monotonic() - self._saved_at > _SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        for key in self._unsaved:
            self._cache.put(_KIND, key, self._entries[key])
        self._unsaved.clear()
        self._saved_at = time.monotonic()

    def _entry(self, job: Job) -> dict[str, str]:
        key = _entry_key(job.model, job.mutant)
        if key not in self._entries:
            self._entries[key] = (self._cache.get(_KIND, key) if self._resumes else None) or {}
        return self._entries[key]


def _trial_key(job: Job) -> str:
    return digest(*(source.digest for source in job.sources))


@cache
def _entry_key(model: ModelRef, mutant: Mutant | None) -> str:
    return digest(_model_key(model), repr(mutant))


@cache
def _model_key(model: ModelRef) -> str:
    """No verdict that a timeout decided is kept, so the timeout is no part of the key."""
    timeless = attrs.evolve(model, options=attrs.evolve(model.options, timeout=0))
    return digest(fingerprint_of_code(Path(__file__).parents[1]), repr(timeless))
