"""The entry point: plan, compute, compare."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, repeat
from typing import overload

import attrs
import numpy as np

from aslkit_tools.gemm import kernel
from aslkit_tools.gemm.codec import Codec, to_numpy
from aslkit_tools.gemm.distances import EXACT, compare, tolerances, tolerated
from aslkit_tools.gemm.engines import ENGINES, open_driver
from aslkit_tools.gemm.exact import exact_result
from aslkit_tools.gemm.formats import code_type
from aslkit_tools.gemm.model import Model, find_specification
from aslkit_tools.gemm.planning import Plan, plan
from aslkit_tools.gemm.products import Product, Way
from aslkit_tools.gemm.records import (
    Codes,
    Comparison,
    GemmError,
    Options,
    Problem,
    Result,
    Values,
)
from aslkit_tools.gemm.sampling import Selection, select
from aslkit_tools.gemm.sensitivity import Computed, try_choices
from aslkit_tools.gemm.workers import Bench, Progress, Workers


@overload
def gemm(problem: Problem, options: Options, progress: Progress | None = None) -> Result: ...
@overload
def gemm(
    problem: Sequence[Problem], options: Options, progress: Progress | None = None
) -> list[Result]: ...
def gemm(
    problem: Problem | Sequence[Problem], options: Options, progress: Progress | None = None
) -> Result | list[Result]:
    """Run a product on an engine's model. A sequence of problems is a grouped product.

    `progress` is told how many tiles are done, and how many are known of. Raises `GemmError`.
    """
    if isinstance(problem, Problem):
        return gemm([problem], options, progress)[0]
    model = Model.of(find_specification(options.spec), options.patch)
    return run_on(model, problem, options, progress)


def run_on(
    model: Model, problems: Sequence[Problem], options: Options, progress: Progress | None
) -> list[Result]:
    """For a caller that has read the options' specification and patches itself."""
    for name, least in ("split_k", 1), ("jobs", 1), ("sample", 1), ("sample_seed", 0):
        if (count := getattr(options, name)) is not None and count < least:
            raise GemmError(f"{name} must be at least {least}, not {count}")

    bench = Bench(model)
    prepared = []
    for number, each in enumerate(problems, 1):
        try:
            prepared.append(_prepare(each, options, bench))
        except GemmError as error:
            raise GemmError(f"problem {number}: {error}" if len(problems) > 1 else error) from None
    with Workers(bench, options.jobs, progress) as workers:
        # All the tiles are worked on together.
        tasks = [(tile, None) for each in prepared for p in each.plans for tile in each.tiles(p)]
        results = iter(workers.compute(tasks))
        return [
            _conclude(
                each,
                [[next(results) for _ in each.selection.tiles] for _ in each.plans],
                options,
                workers,
            )
            for each in prepared
        ]


@attrs.frozen(eq=False)
class _Prepared:
    plans: list[Plan]
    """That of the chosen engine, then those of the engines that it is compared with."""
    selection: Selection
    measured: list[Codes] | None
    """The result to check, tile by tile."""
    codec: Codec

    def tiles(self, plan: Plan) -> list[Product]:
        return [plan.products[entry][window] for entry, window in self.selection.tiles]


def _prepare(problem: Problem, options: Options, bench: Bench) -> _Prepared:
    """Everything that can be refused is, before any long work starts."""
    if tolerances(options) and problem.check is None:
        raise GemmError("there is a tolerance, but no result to check")
    machine = bench.machine()
    codec = Codec(machine, raw=options.raw, packed=options.packed)
    driver = open_driver(machine, options.engine, options.target)
    own = plan(problem, options, driver, codec)
    product = own.products[0]
    if (parts := len(kernel.shares(driver, product))) < options.split_k:
        codec.notes.append(f"K has too few steps for {options.split_k} parts, so it has {parts}")

    selection, measured = select(own.shape, options.sample, options.sample_seed), None
    if problem.check is not None:
        codes = codec.read(problem.check, product.output, "the result to check")
        if codes.shape != own.shape:
            raise GemmError(f"the result to check has shape {codes.shape}, but D has {own.shape}")
        measured = list(selection.parts(codes))

    plans = [own]
    for engine in [name for name in ENGINES if options.compare and name != options.engine]:
        try:
            quiet = Codec(machine, raw=options.raw, packed=options.packed)
            other = plan(problem, options, open_driver(machine, engine), quiet)
            _require_same_meaning(product, other.products[0])
            plans.append(other)
        except GemmError as error:
            codec.notes.append(f"left out {engine}: {str(error).partition('. It ')[0]}")
    return _Prepared(plans, selection, measured, codec)


def _require_same_meaning(own: Product, other: Product) -> None:
    for ours, theirs in (own.a, other.a), (own.b, other.b):
        if ours.zeros:
            raise GemmError("its zero points follow another formula")
        if ours.scales and theirs.scales and ours.scales.format != theirs.scales.format:
            raise GemmError(f"its scales are {theirs.scales.format}, not {ours.scales.format}")


def _conclude(
    prepared: _Prepared, codes: Sequence[list[Codes]], options: Options, workers: Workers
) -> Result:
    """`codes` has the tiles of each plan."""
    own, codec, selection = prepared.plans[0], prepared.codec, prepared.selection
    output = own.products[0].output
    values = [to_numpy(tile, output) for tile in codes[0]]
    result = Result(
        selection.spread(values, values[0].dtype),
        selection.spread(codes[0], code_type(output)),
        _describe(own),
        tuple(codec.notes),
        tiles=(len(selection.tiles), selection.total),
    )
    if prepared.measured is None and not options.compare:
        return result

    def judged(names: tuple[str, str], left: Values, right: Values) -> Comparison:
        comparison = compare(names, (left, right), output)
        return tolerated(comparison, options) if "check" in names else comparison

    def count_mismatches(ours: Codes, theirs: Codes) -> int:
        both = (codec.decode(each, output) for each in (ours, theirs))
        return judged((options.engine, "check"), *both).mismatches

    results = {
        each.products[0].engine: codec.decode(selection.joined(tiles), output)
        for each, tiles in zip(prepared.plans, codes, strict=True)
    }
    pairs = []
    if options.compare:
        pairs += [*((engine, EXACT) for engine in results), *combinations(results, 2)]
        results[EXACT] = _exact(prepared)
    if prepared.measured is not None:
        pairs.append((options.engine, "check"))
        results["check"] = codec.decode(selection.joined(prepared.measured), output)
    places = selection.places()
    found = [attrs.evolve(judged((x, y), results[x], results[y]), places=places) for x, y in pairs]
    check = None if prepared.measured is None else found.pop()
    result = attrs.evolve(result, check=check, comparisons=tuple(found))

    guide = check or found[0]
    if not selection.is_whole and not guide.mismatches:
        return result
    counts = (int(each.sum()) for each in selection.split(guide.differs))
    tiles = map(Computed, prepared.tiles(own), codes[0], counts, prepared.measured or repeat(None))
    return attrs.evolve(result, choices=tuple(try_choices(list(tiles), workers, count_mismatches)))


def _exact(prepared: _Prepared) -> Values:
    own, selection = prepared.plans[0], prepared.selection
    if selection.is_whole:  # Each operand is then read once, and not for every tile.
        return np.reshape([exact_result(each, prepared.codec) for each in own.products], own.shape)
    return selection.joined(exact_result(tile, prepared.codec) for tile in prepared.tiles(own))


def _describe(plan: Plan) -> str:
    product = plan.products[0]
    a, b, route = product.a, product.b, product.route
    *batch, m, n = plan.shape
    entries = f"{' x '.join(map(str, batch))} of " if batch else ""
    steps = [
        f"{product.engine} ({product.target}): {entries}"
        f"{m} x {product.depth} {a.type_name} by {product.depth} x {n} {b.type_name}",
        f"widened to {route.a}" if route.way is Way.WIDENED else "",
        f"summed in {route.sums}",
        "scaled in fp32" if route.scales_sums else "",
        f"converted to {product.output}" if product.output != route.totals else "",
    ]
    return ", ".join(filter(None, steps))
