"""A checked program, and cheap extensions of it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property

import attrs

from aslkit.build import overriding
from aslkit.build.context import Context, Dialect, building, digest
from aslkit.build.layer import Layer, Tables
from aslkit.build.linker import link
from aslkit.build.outline import Declared, outline
from aslkit.cache import Cache
from aslkit.diagnostics import Diagnostic
from aslkit.source import Source
from aslkit.stdlib import PRIMITIVES, library_sources


@attrs.frozen
class Recipe:
    """Everything that a program is made from."""

    sources: tuple[Source, ...]
    patches: tuple[Source, ...] = ()
    config: tuple[tuple[str, str], ...] = ()
    additions: tuple[int, ...] = ()
    """Positions in `patches` of ordinary files, which follow a patch and replace nothing."""


class Program:
    """A whole ASL program that has passed the type checker. It holds no state: a `Machine` does."""

    def __init__(
        self, recipe: Recipe, layer: Layer, model: Layer, added: tuple[Source, ...] = ()
    ) -> None:
        """Not public: use `load`. The tools reach these through `aslkit.inspection`."""
        self._base, self._added = recipe, added
        """Kept apart, so that an extension costs nothing for each source of the model."""
        self._layer = layer
        self._model = model
        """The layer that all extensions of one model share."""

    @classmethod
    def load(
        cls,
        sources: Iterable[Source],
        *,
        patches: Iterable[Source] = (),
        config: Mapping[str, str | int] | None = None,
        cache: Cache | None = None,
    ) -> Program:
        """Check the sources as one program. Raises `StaticError`.

        Each patch replaces the declarations that have the same names as its own. `config` maps
        the name of a `config` to an integer, a boolean or an ASL expression. Without `cache`, the
        user's is used.
        """
        values = sorted((name, as_asl(value)) for name, value in (config or {}).items())
        recipe = Recipe(_only_sources(sources), _only_sources(patches), tuple(values))
        return build(Context(cache or Cache.default(), Dialect()), recipe)

    @cached_property
    def _recipe(self) -> Recipe:
        return attrs.evolve(self._base, sources=self._base.sources + self._added)

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        layers = reversed(list(self._layer.chain()))
        return tuple(warning for layer in layers for warning in layer.warnings)

    def extend(self, sources: Iterable[Source]) -> Program:
        """The program that these sources would make after this one's. Raises `StaticError`.

        This one's declarations are not looked at again unless the new ones could affect them.
        """
        sources, context = _only_sources(sources), self._layer.context
        with building():
            try:
                dropped = dropped_names(context, outline(context, self._base.patches))
                declared = overriding.without_names(outline(context, sources), dropped)
                if not could_affect(declared, self._layer):
                    layer = link(context, self._layer, declared)
                    if not layer.tables.is_order_sensitive:
                        return Program(self._base, layer, self._model, self._added + sources)
                whole = attrs.evolve(self._recipe, sources=self._recipe.sources + sources)
                return build(context, whole)
            finally:
                context.trees.clear()


def _only_sources(given: Iterable[Source]) -> tuple[Source, ...]:
    sources = tuple(given)
    if wrong := [each for each in sources if not isinstance(each, Source)]:
        raise TypeError(f"expected a list of `Source`, such as `Source.read(path)`: {wrong[0]!r}")
    return sources


def as_asl(value: str | int) -> str:
    return str(value).upper() if isinstance(value, bool) else str(value)


def build(context: Context, recipe: Recipe) -> Program:
    def declarations() -> list[Declared]:
        declared = overriding.patched(context, recipe.sources, recipe.patches, recipe.additions)
        overriding.configure(context, declared, dict(recipe.config))
        return overriding.without_names(declared, dropped_names(context, []))

    inputs = [*recipe.sources, *recipe.patches]
    key = repr((context.dialect, len(recipe.patches), recipe.additions, recipe.config))
    parent = library(context.cache, context.dialect.library)
    layer = _cached_layer(context, parent, inputs, key, declarations)
    return Program(recipe, layer, layer)


@cache
def library(cache: Cache, is_present: bool) -> Layer:
    context, sources = Context(cache, Dialect()), library_sources() if is_present else ()
    return _cached_layer(context, None, sources, "library", lambda: outline(context, sources))


def _cached_layer(
    context: Context,
    parent: Layer | None,
    inputs: Sequence[Source],
    settings: str,
    declarations: Callable[[], list[Declared]],
) -> Layer:
    """One entry for a whole layer spares a warm start the thousands for its declarations."""
    key = digest(settings, *[f"{s.digest} {s.first_line} {s.name}" for s in inputs])
    if stored := context.cache.get("layer", key):
        origins, tables = stored
        sources = [inputs[o] if isinstance(o, int) else Source(*o) for o in origins]
        return Layer(context, parent, sources, Tables(*tables))
    with building():
        try:
            layer = link(context, parent, declarations())
        finally:
            context.trees.clear()
    positions = {id(source): position for position, source in enumerate(inputs)}
    origins = [positions.get(id(source), (source.name, source.text)) for source in layer.sources]
    context.cache.put("layer", key, (origins, attrs.astuple(layer.tables, recurse=False)))
    return layer


def dropped_names(context: Context, patches: Sequence[Declared]) -> frozenset[str]:
    has_primitives = context.dialect.library and context.dialect.primitives
    return overriding.names_of(patches) | (PRIMITIVES if has_primitives else frozenset())


def could_affect(declared: Sequence[Declared], layer: Layer) -> bool:
    """Whether the whole program could mean anything but `layer` with `declared` on top."""
    values = {name for d in declared for name, _ in d.value_names}
    subprograms = {d.summary.name for d in declared if d.summary.kind == "subprogram"}
    # An argument that is never used clashes with a global only if that happens to come first.
    unused = {
        n for d in declared for n in d.summary.mentions.bound if n not in d.summary.mentions.values
    }
    return any(d.summary.override == "implementation" for d in declared) or any(
        tables.is_order_sensitive
        or not values.isdisjoint(tables.mentioned_values)
        or any(name in tables.values for name in values | unused)
        or any(
            name in tables.overloads or name in tables.mentioned_subprograms for name in subprograms
        )
        for tables in [each.tables for each in layer.chain() if not each.is_library]
    )
