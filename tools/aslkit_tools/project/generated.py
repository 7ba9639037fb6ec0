"""The generator's output, kept in the cache in pieces so that a test loads only what it reaches.

The hash of the inputs leads to the hash of the output, that to an outline, and the outline to
each function's text by its own hash. So an edit that leaves the output alone adds one small entry.
"""

from __future__ import annotations

import hashlib
import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import attrs

from aslkit import Cache, Diagnostic, Source
from aslkit.inspection import Note, fingerprint_of_code
from aslkit_tools.project import generator, partition, trust
from aslkit_tools.project.layouts import GENERATED_UNIT, SCRIPTS_FOLDER
from aslkit_tools.project.problems import ProblemCode, SpecificationError
from aslkit_tools.project.specification import Specification

_PACKAGE = Path(__file__).parent

Validator = tuple[int, str, tuple[str, ...]]
"""A function's first line, the hash of its text, and the other validators that it names."""


@attrs.frozen
class Outline:
    output: str
    """The hash of the generator's whole output."""
    model: list[tuple[int, str]]
    """Runs of declarations, each with its first line."""
    validators: dict[str, list[Validator]]
    """By name, which overloads share."""
    needed_by_model: tuple[str, ...]


@attrs.define
class Generated:
    spec: Specification
    cache: Cache
    consent: bool
    _texts: dict[str, str] = attrs.field(init=False, factory=dict, repr=False)

    def current(self) -> Outline:
        """The output for the files as they are now."""
        output = self._get("generator output", self.spec.files_digest)
        outline = self._outline(output) or self._generate(reuse=True)
        if self._get("last generator output", str(self.spec.root)) != outline.output:
            self._put("last generator output", str(self.spec.root), outline.output)
        return outline

    def last_good(self) -> Outline | None:
        return self._outline(self._get("last generator output", str(self.spec.root)))

    def validators(self, outline: Outline, names: Iterable[str]) -> dict[int, Source]:
        """The named functions and all that they reach, by first line."""
        sources = {}
        waiting, seen = list(names), set()
        while waiting:
            if (name := waiting.pop()) not in seen:
                seen.add(name)
                for line, digest, named in outline.validators.get(name, ()):
                    sources[line] = Source(GENERATED_UNIT, self._text(digest), line)
                    waiting += named
        return dict(sorted(sources.items()))

    def _outline(self, output: str | None) -> Outline | None:
        stored = self._get("generated outline", output) if output else None
        return Outline(*stored) if stored else None

    def _text(self, digest: str) -> str:
        text: str | None = self._texts.get(digest) or self._get("generated function", digest)
        if text is None:
            self._generate(reuse=False)
            text = self._texts.get(digest)
        if text is None:
            raise generator.failure("no longer prints a function that has left the cache")
        return text

    def _generate(self, reuse: bool) -> Outline:
        self._require_consent()
        printed = generator.run(self.spec.tree, self.spec.model_files)
        output = hashlib.sha256(printed).hexdigest()
        outline = (self._outline(output) if reuse else None) or self._store(output, printed)
        self._put("generator output", self.spec.files_digest, output)
        return outline

    def _store(self, output: str, printed: bytes) -> Outline:
        model, needed = [], set()
        validators: dict[str, list[Validator]] = {}
        for name, line, piece in _pieces(printed):
            if name is None:
                model.append((line, piece))
                needed |= partition.validators_named(piece)
                continue
            digest = Source(name, piece).digest
            named = partition.validators_named(piece.partition("(")[2])
            validators.setdefault(name, []).append((line, digest, tuple(sorted(named))))
            self._texts[digest] = piece
            self._put("generated function", digest, piece)
        outline = Outline(output, model, validators, tuple(sorted(needed)))
        self._put("generated outline", output, attrs.astuple(outline, recurse=False))
        return outline

    def _require_consent(self) -> None:
        if not self.spec.tree.exists(generator.SCRIPT):
            raise generator.failure(f"is missing, but units depend on `{GENERATED_UNIT}`")
        if not self.consent:
            status = trust.status(self.spec)
            if not status.allows:
                raise SpecificationError([_refusal(self.spec.root, status)])

    def _get(self, kind: str, key: str) -> Any:
        return self.cache.get(kind, keyed_by_our_code(key))

    def _put(self, kind: str, key: str, value: Any) -> None:
        self.cache.put(kind, keyed_by_our_code(key), value)


def _pieces(printed: bytes) -> list[partition.Piece]:
    """What is plainly not ASL is the script's failure, and must not become its last good output."""
    pieces = list(partition.pieces(printed.decode("utf-8", "replace")))
    if not pieces:
        raise generator.failure("printed no ASL")
    for number, line in filter(None, map(partition.stray_line, pieces)):
        predicate = f"printed something that is not ASL, on line {number:,} of its output"
        raise generator.failure(predicate, generator.quoted(line))
    return pieces


def keyed_by_our_code(key: str) -> str:
    return f"{fingerprint_of_code(_PACKAGE)} {key}"


def _refusal(root: Path, status: trust.Status) -> Diagnostic:
    command = f"aslkit trust --spec {shlex.quote(str(root))}"
    notes = [
        Note("to allow it for this run, add `--run-generators`"),
        Note(f"to allow it until {SCRIPTS_FOLDER}/ changes, run `{command}`"),
    ]
    if status is trust.Status.SCRIPTS_CHANGED:
        notes.insert(0, Note(f"{SCRIPTS_FOLDER}/ has changed since you trusted it"))
    message = (
        f"part of this model is printed by {generator.SCRIPT}, which is the "
        "specification's own code and runs only with your consent"
    )
    return Diagnostic(ProblemCode.NO_CONSENT, message, notes=tuple(notes))
