"""Inputs, and expected values that owe nothing to the models."""

import ml_dtypes
import numpy as np

from aslkit_tools.gemm import Options, Problem, gemm

DTYPES = {
    "fp32": np.float32,
    "fp16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "e4m3": ml_dtypes.float8_e4m3fn,
    "e5m2": ml_dtypes.float8_e5m2,
    "e2m1": ml_dtypes.float4_e2m1fn,
}
RANGES = {"s8": (-128, 127), "u8": (0, 255), "s4": (-8, 7), "u4": (0, 15), "s16": (-32768, 32767)}


def rounded(values, name):
    return np.asarray(values).astype(DTYPES["fp16" if name == "tf32" else name]).astype(np.float64)


def random(name, *shape, seed=0):
    generator = np.random.default_rng([seed, *shape])
    if name in RANGES:
        return generator.integers(*RANGES[name], shape, endpoint=True)
    return rounded(generator.standard_normal(shape), name)


def small(*shape, seed=0):
    """Whole numbers that every signed type holds, and whose sums are exact in any order."""
    return np.random.default_rng([seed, *shape]).integers(-4, 5, shape).astype(np.float64)


def run(engine, type, a, b, c=None, **others):
    """Sorts the other arguments into the problem's and the options."""
    operands = {name: others.pop(name) for name in list(others) if hasattr(Problem, name)}
    return gemm(Problem(a, b, c, **operands), Options(engine=engine, type=type, **others))
