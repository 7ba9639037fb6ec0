"""Checks a problem against an engine, and turns it into products."""

from __future__ import annotations

import attrs
import numpy as np
from numpy.typing import ArrayLike

from aslkit_tools.gemm import formats
from aslkit_tools.gemm.codec import Codec, as_numbers
from aslkit_tools.gemm.engines import ENGINES, Driver
from aslkit_tools.gemm.formats import E8M0, FACTOR_TYPES, FP32, OUTPUT_TYPES, SUM_TYPES, U32
from aslkit_tools.gemm.products import Coded, Finish, Operand, Product
from aslkit_tools.gemm.records import Codes, Epilogue, GemmError, Options, Problem
from aslkit_tools.gemm.routes import Route, Way, choose_route
from aslkit_tools.numerics.formats import NumberFormat

BLOCK = 32
"""How many values of k share an E8M0 scale."""
UNIT_SCALE = 127

_ACTIVATIONS = {None: "None", "relu": "ReLU", "silu": "SiLU", "gelu": "GELU"}


@attrs.frozen(eq=False)
class Plan:
    products: list[Product]
    """One for each entry of the batch. They differ only in their data."""
    shape: tuple[int, ...]
    """That of D."""


def plan(problem: Problem, options: Options, driver: Driver, codec: Codec) -> Plan:
    return _Planner(options, driver, codec).plan(problem)


def factor_types(options: Options) -> tuple[NumberFormat, NumberFormat]:
    a = formats.named(options.type, FACTOR_TYPES, "the type of A")
    return a, formats.named(options.b_type or options.type, FACTOR_TYPES, "the type of B")


@attrs.define
class _Planner:
    options: Options
    driver: Driver
    codec: Codec
    batch: tuple[str, int] | None = None
    """The first array that had three dimensions, and its entries."""

    def plan(self, problem: Problem) -> Plan:
        options = self.options
        a_type, b_type = factor_types(options)
        route, output = self._types(problem, a_type, b_type)
        a = self._matrices(problem.a, a_type, "A", options.transpose_a)
        b = self._matrices(problem.b, b_type, "B", not options.transpose_b)
        (_, m, k), (_, n, b_depth) = a.shape, b.shape
        if k != b_depth:
            turned = " after transposing" if options.transpose_a or options.transpose_b else ""
            raise GemmError(f"A is {m} x {k} and B is {b_depth} x {n}{turned}: their K must agree")

        lefts = self._operands("A", Coded(a_type, a), problem.scale_a, problem.zero_a, route)
        rights = self._operands("B", Coded(b_type, b), problem.scale_b, problem.zero_b, route)
        c = np.zeros((1, m, n), np.uint64)
        if problem.c is not None:
            c = self._matrices(problem.c, route.sums, "C")
        if c.shape[1:] != (m, n):
            raise GemmError(f"C is {c.shape[1]} x {c.shape[2]}, but A x B is {m} x {n}")
        finish = self._finish(problem, route.sums, output, m, n)

        products = []
        for entry in range(self.batch[1] if self.batch else 1):
            start, ending = c[entry % len(c)], finish
            if problem.epilogue and finish:
                start, ending = np.zeros_like(start), attrs.evolve(finish, c=start)
            factors = lefts[entry % len(lefts)], rights[entry % len(rights)]
            engine = self.driver.name, self.driver.target
            products.append(
                Product(*engine, route, *factors, start, options.split_k, ending, output)
            )
        return Plan(products, (len(products), m, n) if self.batch else (m, n))

    def _types(
        self, problem: Problem, a: NumberFormat, b: NumberFormat
    ) -> tuple[Route, NumberFormat]:
        options = self.options
        sums = output = None
        if options.out_type:
            output = formats.named(options.out_type, OUTPUT_TYPES, "the type of D")
        if options.sum_type:
            sums = formats.named(options.sum_type, SUM_TYPES, "the type of the sums")
        elif output == U32 and a.is_unsigned and b.is_unsigned:
            sums = U32
        quantizers = problem.scale_a, problem.scale_b, problem.zero_a, problem.zero_b
        scaled = any(each is not None for each in quantizers)
        if options.group_size is not None and not scaled:
            raise GemmError("there is a group size, but there are no scales")
        if options.zero_type and problem.zero_a is None and problem.zero_b is None:
            raise GemmError("there is a type of zero points, but there are none")
        route = choose_route(self.driver, a, b, sums, scaled)
        return route, output or route.sums

    def _matrices(
        self, given: ArrayLike, format: NumberFormat, name: str, turn: bool = False
    ) -> Codes:
        """By batch entry, row and column."""
        codes = self.codec.read(given, format, name)
        if codes.ndim not in (2, 3):
            raise GemmError(
                f"{name} must be a matrix or a batch of them, not of shape {codes.shape}"
            )
        codes = self._batched(codes, name)
        return codes.swapaxes(1, 2) if turn else codes

    def _batched(self, codes: Codes, name: str) -> Codes:
        if codes.ndim < 3:
            return np.atleast_2d(codes)[np.newaxis]
        if self.batch is None or self.batch[1] == 1:
            self.batch = name, len(codes)
        first, entries = self.batch
        if len(codes) not in (1, entries):
            raise GemmError(f"{first} is a batch of {entries}, but {name} of {len(codes)}")
        return codes

    def _operands(
        self,
        side: str,
        stored: Coded,
        given_scales: ArrayLike | None,
        given_zeros: ArrayLike | None,
        route: Route,
    ) -> list[Operand]:
        """One for each entry of the batch, or one for them all."""
        _, lines, depth = stored.codes.shape
        is_narrow = stored.format.stored_width < 16
        if given_zeros is not None and (given_scales is None or route.way is not Way.WIDENED):
            raise GemmError(f"zero points for {side} need scales too, and a factor that is widened")
        if given_scales is not None and not is_narrow:
            raise GemmError(f"{side} is {stored.format}, and only a narrower type takes scales")

        group = self._group(route, depth)
        shape = lines, -(-depth // group)
        scales = zeros = None
        if given_scales is not None:
            scale_type = E8M0 if route.way is Way.BLOCK_SCALED else route.a
            scales = self._table(given_scales, scale_type, f"scale_{side.lower()}", shape)
        elif route.way is Way.BLOCK_SCALED and is_narrow:
            scales = Coded(E8M0, np.full((1, *shape), UNIT_SCALE, np.uint64))
        if given_zeros is not None:
            role = f"the type of zero points for {stored.format} on {self.driver}"
            allowed = self.driver.zero_types(route.a) if stored.format.is_integer else (route.a,)
            zero_type = formats.named(self.options.zero_type or str(route.a), allowed, role)
            zeros = self._table(given_zeros, zero_type, f"zero_{side.lower()}", shape)

        def entry_of(batch: Coded, entry: int) -> Coded:
            return Coded(batch.format, batch.codes[entry % len(batch.codes)])

        entries = max(len(each.codes) for each in (stored, scales, zeros) if each)
        return [
            Operand(
                entry_of(stored, entry),
                group,
                scales and entry_of(scales, entry),
                zeros and entry_of(zeros, entry),
            )
            for entry in range(entries)
        ]

    def _group(self, route: Route, depth: int) -> int:
        group = self.options.group_size
        if route.way is Way.BLOCK_SCALED:
            if group not in (None, BLOCK):
                raise GemmError(
                    f"{self.driver} has a scale for each {BLOCK} values of k, not {group}"
                )
            return BLOCK
        if group is not None and not self.driver.call("EngineIsGroupSize", group):
            step = self.driver.depth(route.a, route.b)
            raise GemmError(f"the group size must be a positive multiple of {step}, not {group}")
        return group or depth

    def _table(
        self, given: ArrayLike, format: NumberFormat, name: str, shape: tuple[int, int]
    ) -> Coded:
        """Scales or zero points, by batch entry, line and group."""
        codes = self.codec.read(given, format, name, is_scale=name.startswith("scale"))
        lines, groups = shape
        of_b = name.endswith("b")
        if codes.ndim <= 3:
            table = self._batched(codes, name)
            table = table.swapaxes(1, 2) if of_b else table
            if table.shape[1:] == (1, lines):
                table = table if table.shape[1:] == shape else table.swapaxes(1, 2)
            if table.shape[1:] in (shape, (lines, 1), (1, 1)):
                return Coded(format, np.broadcast_to(table, (len(table), *shape)))
        matrix = f"{groups} x {lines}" if of_b else f"{lines} x {groups}"
        by_group = f"{matrix} for groups of k" if groups > 1 else "a matrix with --group-size"
        raise GemmError(
            f"{name} has shape {codes.shape}, but must be one number, "
            f"{lines} for the {'columns of B' if of_b else 'rows of A'}, or {by_group}"
        )

    def _finish(
        self, problem: Problem, sums: NumberFormat, output: NumberFormat, m: int, n: int
    ) -> Finish | None:
        if problem.epilogue is None and output == sums:
            return None
        if not self.driver.has_epilogue:
            able = " and ".join(name for name, driver in ENGINES.items() if driver.has_epilogue)
            raise GemmError(
                f"{self.driver} has no epilogue, so no alpha, beta, bias, activation or "
                f"conversion of its {sums} sums; {able} have one"
            )
        epilogue = problem.epilogue or Epilogue(beta=0)
        if epilogue.activation not in _ACTIVATIONS:
            known = ", ".join(filter(None, _ACTIVATIONS))
            raise GemmError(f"there is no activation {epilogue.activation!r}; there are {known}")
        if epilogue.row_bias is not None and epilogue.column_bias is not None:
            raise GemmError("an epilogue has a bias for rows or for columns, not both")
        if epilogue.beta and problem.c is None:
            raise GemmError("beta multiplies C, but there is no C")

        beta = float(problem.c is not None) if epilogue.beta is None else epilogue.beta
        per_row = epilogue.row_bias is not None
        given_bias = epilogue.row_bias if per_row else epilogue.column_bias
        numbers = [np.array([epilogue.alpha, beta], np.float64)]
        if given_bias is not None:
            given_bias = as_numbers(given_bias, "the bias", raw=self.options.raw)
            numbers += [] if given_bias.dtype.type is np.void else [given_bias]
        # FP32 would lose the low bits of large integer sums.
        stays_whole = (
            sums.is_integer
            and output.is_integer
            and epilogue.activation in (None, "relu")
            and all((each == np.rint(each)).all() for each in numbers)
        )
        compute = sums if stays_whole else FP32
        alpha_code = int(self.codec.encode(np.array(float(epilogue.alpha)), compute, "alpha"))
        beta_code = int(self.codec.encode(np.array(float(beta)), compute, "beta"))
        finish = Finish(compute, alpha_code, beta_code, _ACTIVATIONS[epilogue.activation])
        if given_bias is None:
            return finish

        bias = self.codec.read(given_bias, compute, "the bias")
        length, lines = (m, "rows") if per_row else (n, "columns")
        if bias.size != length or bias.squeeze().ndim > 1:
            raise GemmError(f"the bias has shape {bias.shape}, but D has {length} {lines}")
        return attrs.evolve(
            finish, bias_kind="PerRow" if per_row else "PerColumn", bias=bias.ravel()
        )
