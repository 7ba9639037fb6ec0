"""Checks a problem against an engine, and turns it into products."""

from __future__ import annotations

import attrs
import numpy as np

from aslkit_tools.gemm import formats
from aslkit_tools.gemm.codec import Codec, Given
from aslkit_tools.gemm.engines import BLOCK, UNIT_SCALE, Driver
from aslkit_tools.gemm.epilogues import plan_finish
from aslkit_tools.gemm.formats import (
    E4M3,
    E5M2,
    E8M0,
    FACTOR_TYPES,
    FP32,
    HIF4,
    OUTPUT_TYPES,
    SUM_TYPES,
    U32,
)
from aslkit_tools.gemm.products import Coded, Operand, Product, Route, Way
from aslkit_tools.gemm.records import Codes, GemmError, Options, Problem
from aslkit_tools.gemm.routes import choose_route
from aslkit_tools.numerics.formats import NumberFormat

_HIF4_BLOCK, _HIF4_UNIT_SCALE = 64, 48 << 2


@attrs.frozen(eq=False)
class Plan:
    products: list[Product]
    """One for each entry of the batch, in the order of rows. They differ only in their data."""
    shape: tuple[int, ...]
    """That of D."""


def plan(problem: Problem, options: Options, driver: Driver, codec: Codec) -> Plan:
    return _Planner(options, driver, codec).plan(problem)


def factor_types(options: Options) -> tuple[NumberFormat, NumberFormat]:
    a, b = ("e1m2" if name == HIF4 else name for name in _type_names(options))
    return (
        formats.named(a, FACTOR_TYPES, "the type of A"),
        formats.named(b, FACTOR_TYPES, "the type of B"),
    )


def _type_names(options: Options) -> list[str]:
    names = options.type, options.b_type or options.type
    return [HIF4 if str(name).lower() == HIF4 else name for name in names]


@attrs.define
class _Planner:
    options: Options
    driver: Driver
    codec: Codec
    batch: tuple[int, ...] = ()
    batch_owner: str = ""
    """The array that last made the batch grow."""

    def plan(self, problem: Problem) -> Plan:
        options = self.options
        a_type, b_type = factor_types(options)
        route, output = self._types(problem, a_type, b_type)
        a = self._matrices(problem.a, a_type, "A", options.transpose_a)
        b = self._matrices(problem.b, b_type, "B", not options.transpose_b)
        (m, k), (n, b_depth) = a.shape[-2:], b.shape[-2:]
        if k != b_depth:
            turned = " after transposing" if options.transpose_a or options.transpose_b else ""
            raise GemmError(f"A is {m} x {k} and B is {b_depth} x {n}{turned}: their K must agree")

        left = self._operand("A", Coded(a_type, a), problem.scale_a, problem.zero_a, route)
        right = self._operand("B", Coded(b_type, b), problem.scale_b, problem.zero_b, route)
        c = zeros = np.broadcast_to(np.uint32(0), (m, n))
        if problem.c is not None:
            c = self._matrices(problem.c, route.totals, "C")
        if c.shape[-2:] != (m, n):
            raise GemmError(f"C is {c.shape[-2]} x {c.shape[-1]}, but A x B is {m} x {n}")
        finish = plan_finish(problem, route, output, (m, n), self.driver, self.codec)

        products = []
        for entry in np.ndindex(self.batch):
            start, ending = self._entry(c, entry), finish
            if finish and (problem.epilogue or route.scales_sums):
                start, ending = zeros, attrs.evolve(finish, c=start if finish.beta else None)
            factors = (self._entry_of(left, entry), self._entry_of(right, entry))
            engine = self.driver.name, self.driver.target
            products.append(
                Product(*engine, route, *factors, start, options.split_k, ending, output)
            )
        return Plan(products, (*self.batch, m, n))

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
        if options.zero_type and problem.zero_a is None and problem.zero_b is None:
            raise GemmError("there is a type of zero points, but there are none")
        route = choose_route(self.driver, a, b, sums, self._kind_of_scales(problem, a, b))
        return route, output or route.totals

    def _kind_of_scales(self, problem: Problem, a: NumberFormat, b: NumberFormat) -> str | None:
        options = self.options
        scales = [each for each in (problem.scale_a, problem.scale_b) if each is not None]
        if HIF4 in _type_names(options) or problem.zero_a is not None or problem.zero_b is not None:
            if options.scale_type:
                raise GemmError("zero points and hif4 need the engine's own type of scales")
            return "own"
        if not scales:
            if options.group_size is not None or options.scale_type:
                given = "type of scales" if options.scale_type else "group size"
                raise GemmError(f"there is a {given}, but there are no scales")
            return None
        if options.scale_type:
            return str(formats.named(options.scale_type, (FP32,), "the type of the scales"))

        if {a, b} <= {E4M3, E5M2} and self.driver.takes_scaled(a, b, FP32):
            values = [self.codec.values(each, "a scale") for each in scales]
            # Whole numbers are left for E8M0 to refuse, since they are probably its codes.
            if options.group_size not in (None, BLOCK) or any(
                (each != np.rint(each)).any() and (np.frexp(each[~np.isnan(each)])[0] != 0.5).any()
                for each in values
                if each is not None
            ):
                return "fp32"
        return "any"

    def _matrices(self, given: Given, format: NumberFormat, name: str, turn: bool = False) -> Codes:
        codes = self.codec.read(given, format, name)
        if codes.ndim < 2:
            raise GemmError(
                f"{name} must be a matrix or a batch of them, not of shape {codes.shape}"
            )
        self._join_batch(codes, name)
        return codes.swapaxes(-1, -2) if turn else codes

    def _join_batch(self, codes: Codes, name: str) -> None:
        try:
            batch = np.broadcast_shapes(self.batch, codes.shape[:-2])
        except ValueError:
            theirs, ours = (" x ".join(map(str, each)) for each in (self.batch, codes.shape[:-2]))
            message = f"{self.batch_owner} is a batch of {theirs}, but {name} of {ours}"
            raise GemmError(message) from None
        if batch != self.batch:
            self.batch, self.batch_owner = batch, name

    def _entry(self, codes: Codes, entry: tuple[int, ...]) -> Codes:
        return np.asarray(np.broadcast_to(codes, (*self.batch, *codes.shape[-2:]))[entry])

    def _entry_of(self, operand: Operand, entry: tuple[int, ...]) -> Operand:
        def of(batch: Coded) -> Coded:
            return Coded(batch.format, self._entry(batch.codes, entry))

        scales, zeros = (each and of(each) for each in (operand.scales, operand.zeros))
        return Operand(of(operand.elements), operand.group, scales, zeros)

    def _operand(
        self,
        side: str,
        stored: Coded,
        given_scales: Given | None,
        given_zeros: Given | None,
        route: Route,
    ) -> Operand:
        """Its arrays still have the dimensions of their batches."""
        lines, depth = stored.codes.shape[-2:]
        is_narrow = stored.format.width < 16
        if given_zeros is not None and (given_scales is None or route.way is not Way.WIDENED):
            raise GemmError(f"zero points for {side} need scales too, and a factor that is widened")
        if given_scales is not None and not is_narrow:
            raise GemmError(f"{side} is {stored.format}, and only a narrower type takes scales")

        scale_type, unit, block = FP32 if route.scales_sums else route.a, None, None
        if _type_names(self.options)["AB".index(side)] == HIF4:
            scale_type, unit, block = U32, _HIF4_UNIT_SCALE, _HIF4_BLOCK
        elif route.way is Way.BLOCK_SCALED and is_narrow:
            scale_type, unit, block = E8M0, UNIT_SCALE, BLOCK
        elif route.way is Way.BLOCK_SCALED:
            return Operand(stored, BLOCK)
        group = self._group(block) or depth
        shape = lines, -(-depth // group)

        scales = zeros = None
        if given_scales is not None:
            scales = self._table(given_scales, scale_type, f"scale_{side.lower()}", shape)
        elif unit is not None:
            scales = Coded(scale_type, np.broadcast_to(np.uint8(unit), shape))
        if given_zeros is not None:
            role = f"the type of zero points for {stored.format} on {self.driver}"
            allowed = self.driver.zero_types(route.a) if stored.format.is_integer else (route.a,)
            zero_type = formats.named(self.options.zero_type or str(route.a), allowed, role)
            zeros = self._table(given_zeros, zero_type, f"zero_{side.lower()}", shape)
        return Operand(stored, group, scales, zeros)

    def _group(self, block: int | None) -> int | None:
        """`block` is the size that the instruction has, if it has one."""
        group = self.options.group_size
        if block and group not in (None, block):
            raise GemmError(f"{self.driver} has a scale for each {block} values of k, not {group}")
        if group is not None and not self.driver.call("EngineIsGroupSize", group):
            raise GemmError(f"the group size must be a positive multiple of 16, not {group}")
        return block or group

    def _table(
        self, given: Given, format: NumberFormat, name: str, shape: tuple[int, int]
    ) -> Coded:
        """Scales or zero points, by line and group."""
        codes = self.codec.read(given, format, name, is_scale=name.startswith("scale"))
        self._join_batch(codes, name)
        (lines, groups), size, of_b = shape, self.options.group_size, name.endswith("b")
        table = np.atleast_2d(codes).swapaxes(-1, -2) if of_b else np.atleast_2d(codes)
        if table.shape[-2:] != shape:
            if size and table.shape[-2:] == (-(-lines // size), groups) and codes.ndim > 1:
                table = table[..., np.arange(lines) // size, :]
            elif table.shape[-2:] == (1, lines):
                table = table.swapaxes(-1, -2)
        if table.shape[-2:] in (shape, (lines, 1), (1, 1)):
            return Coded(format, np.broadcast_to(table, (*table.shape[:-2], *shape)))

        def matrix(lines: int) -> str:
            return f"{groups} x {lines}" if of_b else f"{lines} x {groups}"

        by_group = (
            f"{matrix(lines)} for groups of k" if groups > 1 else "a matrix with --group-size"
        )
        by_block = f", or {matrix(-(-lines // size))} for square blocks" if size else ""
        raise GemmError(
            f"{name} has shape {codes.shape}, but must be one number, "
            f"{lines} for the {'columns of B' if of_b else 'rows of A'}, or {by_group}{by_block}"
        )
