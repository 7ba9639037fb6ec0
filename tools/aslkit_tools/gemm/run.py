"""The entry point: plan, compute, compare."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import overload

import attrs
import numpy as np

from aslkit_tools.gemm import kernel
from aslkit_tools.gemm.codec import Codec, to_bits
from aslkit_tools.gemm.distances import EXACT, compare
from aslkit_tools.gemm.engines import ENGINES, open_driver
from aslkit_tools.gemm.exact import exact_result
from aslkit_tools.gemm.model import Model, find_specification
from aslkit_tools.gemm.planning import Plan, plan
from aslkit_tools.gemm.products import Product
from aslkit_tools.gemm.records import Codes, GemmError, Options, Problem, Result, Values
from aslkit_tools.gemm.sensitivity import try_choices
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
    for name, count in ("split_k", options.split_k), ("jobs", options.jobs):
        if count is not None and count < 1:
            raise GemmError(f"{name} must be at least 1, not {count}")

    bench = Bench(model)
    prepared = []
    for number, each in enumerate(problems, 1):
        try:
            prepared.append(_prepare(each, options, bench))
        except GemmError as error:
            raise GemmError(f"problem {number}: {error}" if len(problems) > 1 else error) from None
    with Workers(bench, options.jobs, progress) as workers:
        results = _compute([plan for each in prepared for plan in each.plans], workers)
        return [
            _conclude(each, [next(results) for _ in each.plans], options, workers)
            for each in prepared
        ]


@attrs.frozen(eq=False)
class _Prepared:
    plans: list[Plan]
    """That of the chosen engine, then those of the engines that it is compared with."""
    measured: Values | None
    codec: Codec


def _prepare(problem: Problem, options: Options, bench: Bench) -> _Prepared:
    """Everything that can be refused is, before any long work starts."""
    machine = bench.machine()
    codec = Codec(machine, raw=options.raw)
    driver = open_driver(machine, options.engine, options.target)
    own = plan(problem, options, driver, codec)
    product = own.products[0]
    if (parts := len(kernel.shares(driver, product))) < options.split_k:
        codec.notes.append(f"K has too few steps for {options.split_k} parts, so it has {parts}")

    measured = None
    if problem.check is not None:
        codes = codec.read(problem.check, product.output, "the result to check")
        if codes.shape != own.shape:
            raise GemmError(f"the result to check has shape {codes.shape}, but D has {own.shape}")
        measured = codec.decode(codes, product.output)

    plans = [own]
    for engine in [name for name in ENGINES if options.compare and name != options.engine]:
        try:
            quiet = Codec(machine, raw=options.raw)
            other = plan(problem, options, open_driver(machine, engine), quiet)
            _require_same_meaning(product, other.products[0])
            plans.append(other)
        except GemmError as error:
            codec.notes.append(f"left out {engine}: {str(error).partition('. It ')[0]}")
    return _Prepared(plans, measured, codec)


def _require_same_meaning(own: Product, other: Product) -> None:
    for ours, theirs in (own.a, other.a), (own.b, other.b):
        if ours.zeros:
            raise GemmError("its zero points follow another formula")
        if ours.scales and theirs.scales and ours.scales.format != theirs.scales.format:
            raise GemmError(f"its scales are {theirs.scales.format}, not {ours.scales.format}")


def _compute(plans: Sequence[Plan], workers: Workers) -> Iterator[Codes]:
    """The D of each plan. All their tiles are worked on together."""
    products = [product for each in plans for product in each.products]
    tiles = iter(workers.compute([(p[window], None) for p in products for window in p.windows()]))
    for each in plans:
        d = np.empty((len(each.products), *each.shape[-2:]), np.uint64)
        for entry, product in enumerate(each.products):
            for window in product.windows():
                d[entry][window] = next(tiles)
        yield d.reshape(each.shape)


def _conclude(
    prepared: _Prepared, codes: Sequence[Codes], options: Options, workers: Workers
) -> Result:
    own, codec = prepared.plans[0], prepared.codec
    output = own.products[0].output
    d = codec.to_numpy(codes[0], output)
    result = Result(d, to_bits(codes[0], output), _describe(own), tuple(codec.notes))
    if prepared.measured is None and not options.compare:
        return result

    values = {
        each.products[0].engine: codec.decode(its_codes, output)
        for each, its_codes in zip(prepared.plans, codes, strict=True)
    }
    if options.compare:
        pairs = [*((engine, EXACT) for engine in values), *combinations(values, 2)]
        values[EXACT] = np.reshape([exact_result(p, codec) for p in own.products], own.shape)
        comparisons = [compare((x, y), (values[x], values[y]), output, codec) for x, y in pairs]
        result = attrs.evolve(result, comparisons=tuple(comparisons))
    if prepared.measured is not None:
        both = values[options.engine], prepared.measured
        result = attrs.evolve(result, check=compare((options.engine, "check"), both, output, codec))
    guide = result.check or result.comparisons[0]
    return attrs.evolve(result, choices=tuple(try_choices(own, codes[0], guide, workers, codec)))


def _describe(plan: Plan) -> str:
    product = plan.products[0]
    a, b, route = product.a.elements.format, product.b.elements.format, product.route
    *batch, m, n = plan.shape
    steps = [
        f"{product.engine} ({product.target}): {f'{batch[0]} of ' if batch else ''}"
        f"{m} x {product.depth} {a} by {product.depth} x {n} {b}",
        f"widened to {route.a}" if (a, b) != (route.a, route.b) else "",
        f"summed in {route.sums}",
        f"converted to {product.output}" if product.output != route.sums else "",
    ]
    return ", ".join(filter(None, steps))
