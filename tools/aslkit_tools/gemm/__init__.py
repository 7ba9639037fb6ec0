"""Matrix products on the models of matrix engines. `gemm` is the way in.

This package rounds the inputs, and tiles, packs and moves data. All of an engine's arithmetic is
its ASL's.
"""

from aslkit_tools.gemm.records import (
    Choice,
    Comparison,
    Epilogue,
    GemmError,
    Options,
    Problem,
    Result,
)
from aslkit_tools.gemm.run import gemm

__all__ = ["Choice", "Comparison", "Epilogue", "GemmError", "Options", "Problem", "Result", "gemm"]
