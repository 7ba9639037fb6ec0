"""The ASL text of a model and of its tests, in the order in which upstream concatenates it."""

from __future__ import annotations

import hashlib

import attrs

from aslkit import Cache, Diagnostic, Source
from aslkit.inspection import Note
from aslkit_tools.project.generated import Generated, Outline, keyed_by_our_code
from aslkit_tools.project.layouts import GENERATED_UNIT
from aslkit_tools.project.partition import validators_named
from aslkit_tools.project.problems import SpecificationError, wrong_line_endings
from aslkit_tools.project.records import Test
from aslkit_tools.project.specification import Specification
from aslkit_tools.project.units import concatenation_order


@attrs.frozen(eq=False)
class Assembly:
    model: tuple[Source, ...] = attrs.field(repr=False)
    """Generated text is several sources of one name, which differ in `first_line`."""
    digest: str
    """The specification's `model_digest`, unless the model is stale."""
    stale: Diagnostic | None = None
    """A warning that says why the last good output of the generator is in use."""
    _generated: tuple[Generated, Outline] | None = attrs.field(default=None, repr=False)

    def sources_for(self, test: Test | Source) -> tuple[Source, ...]:
        """What follows the model: the generated validators that the test reaches, then the test.

        Raises `SpecificationError` if one has left the cache and the generator cannot run.
        """
        source = test if isinstance(test, Source) else test.source
        if self._generated is None:
            return (source,)
        generated, outline = self._generated
        reached = generated.validators(outline, validators_named(source.text))
        for line in generated.validators(outline, outline.needed_by_model):
            reached.pop(line, None)
        return (*reached.values(), source)


def assemble(
    spec: Specification, cache: Cache, run_generators: bool, allow_stale: bool = False
) -> Assembly:
    """`run_generators` is consent for this run. A verdict must never pass `allow_stale`."""
    _require_line_feeds(spec)
    if not spec.has_generator:
        return Assembly(model_sources(spec, [], cache), spec.model_digest)
    generated = Generated(spec, cache, run_generators)
    outline, stale = _outline(generated, allow_stale)
    runs = {line: Source(GENERATED_UNIT, text, line) for line, text in outline.model}
    runs |= generated.validators(outline, outline.needed_by_model)
    digest = spec.model_digest
    if stale:
        digest = hashlib.sha256(f"{digest} {outline.output}".encode()).hexdigest()
    model = model_sources(spec, [runs[line] for line in sorted(runs)], cache)
    return Assembly(model, digest, stale, (generated, outline))


def _require_line_feeds(spec: Specification) -> None:
    """Without them a unit is one long comment, and would drop out of the model unnoticed."""
    doubtful = (path for path in spec.unit_files if b"\r" in spec.tree.read(path))
    problems = (wrong_line_endings(path, spec.tree.text(path)) for path in doubtful)
    if found := list(filter(None, problems)):
        raise SpecificationError(found)


def _outline(generated: Generated, allow_stale: bool) -> tuple[Outline, Diagnostic | None]:
    try:
        return generated.current(), None
    except SpecificationError as error:
        outline = generated.last_good() if allow_stale else None
        if outline is None:
            raise
        cause = error.diagnostics[0]
        note = Note("going on with the generator's last good output, which may be stale")
        return outline, attrs.evolve(cause, severity="warning", notes=(*cause.notes, note))


def model_sources(spec: Specification, generated: list[Source], cache: Cache) -> tuple[Source, ...]:
    parts = {path: [Source(path, spec.tree.text(path))] for path in spec.unit_files}
    parts[GENERATED_UNIT] = generated
    own = (source for path in _order(spec, cache) for source in parts[path])
    return (*(unit.source for unit in spec.included_units), *own)


def _order(spec: Specification, cache: Cache) -> list[str]:
    """Keeping it spares a warm start from parsing every unit's header."""
    key = keyed_by_our_code(spec.files_digest)
    order: list[str] | None = cache.get("unit order", key)
    if order is None:
        order = concatenation_order(spec.units)
        cache.put("unit order", key, order)
    return order
