"""Checks what is to become of a product's sums, and turns it into codes."""

from __future__ import annotations

from numbers import Real

import numpy as np

from aslkit_tools.gemm.codec import Codec
from aslkit_tools.gemm.engines import Driver
from aslkit_tools.gemm.formats import FP32
from aslkit_tools.gemm.products import Finish, Route
from aslkit_tools.gemm.records import Codes, Epilogue, GemmError, Problem
from aslkit_tools.numerics.formats import NumberFormat

_ACTIVATIONS = {None: "None", "relu": "ReLU", "silu": "SiLU", "gelu": "GELU"}


def plan_finish(
    problem: Problem,
    route: Route,
    output: NumberFormat,
    shape: tuple[int, int],
    driver: Driver,
    codec: Codec,
) -> Finish | None:
    """None if the sums are D. The caller adds C, which may differ over a batch."""
    # Scaled sums cannot start from C.
    adds_c = problem.c is not None and route.scales_sums
    if problem.epilogue is None and output == route.totals and not adds_c:
        return None
    epilogue = problem.epilogue or Epilogue(beta=float(adds_c))
    if epilogue.activation not in _ACTIVATIONS:
        known = ", ".join(filter(None, _ACTIVATIONS))
        raise GemmError(f"there is no activation {epilogue.activation!r}; there are {known}")
    if epilogue.activation == "gelu" and not driver.has_erf:
        raise GemmError(f"{driver} has no error function, and so no GELU")
    if epilogue.row_bias is not None and epilogue.column_bias is not None:
        raise GemmError("an epilogue has a bias for rows or for columns, not both")
    if epilogue.beta and problem.c is None:
        raise GemmError("beta multiplies C, but there is no C")

    beta = np.array(float(problem.c is not None if epilogue.beta is None else epilogue.beta))
    # One number is a value, even if integers in files are bit patterns.
    alpha = np.array(float(epilogue.alpha)) if isinstance(epilogue.alpha, Real) else epilogue.alpha
    per_row = epilogue.row_bias is not None
    given_bias = epilogue.row_bias if per_row else epilogue.column_bias
    numbers = [beta, codec.values(alpha, "alpha")]
    numbers += [] if given_bias is None else [codec.values(given_bias, "the bias")]
    # FP32 would lose the low bits of large integer sums.
    stays_whole = (
        route.totals.is_integer
        and output.is_integer
        and epilogue.activation in (None, "relu")
        and all(each is None or (each == np.rint(each)).all() for each in numbers)
    )
    compute = route.totals if stays_whole else FP32

    alphas = _alphas(codec.read(alpha, compute, "alpha"), shape)
    beta_code = int(codec.encode(beta, compute, "beta")) if beta else 0
    bias = None
    if given_bias is not None:
        bias = codec.read(given_bias, compute, "the bias")
        length, lines = (shape[0], "rows") if per_row else (shape[1], "columns")
        if bias.size != length or bias.squeeze().ndim > 1:
            raise GemmError(f"the bias has shape {bias.shape}, but D has {length} {lines}")
        bias = np.broadcast_to(bias.reshape((-1, 1) if per_row else -1), shape)
    return Finish(compute, alphas, beta_code, _ACTIVATIONS[epilogue.activation], bias)


def _alphas(codes: Codes, shape: tuple[int, int]) -> Codes:
    m, n = shape
    if codes.size == 1 or codes.shape in ((n,), (1, n)):
        return np.broadcast_to(codes.ravel(), shape)
    if codes.shape in ((m,), (m, 1), (1, m)):
        return np.broadcast_to(codes.reshape(m, 1), shape)
    raise GemmError(
        f"alpha has shape {codes.shape}, but must be one number, "
        f"{n} for the columns of D, or {m} x 1 for its rows"
    )
