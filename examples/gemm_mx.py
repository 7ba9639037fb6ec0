"""An MX GEMM: FP8 by FP4, where each 32 values along K share a power-of-two scale."""

import ml_dtypes
import numpy as np

from aslkit_tools.tiles.kernels import (
    TASSIGN,
    TLOAD,
    TMATMUL_MX,
    TSTORE,
    TSYNC,
    Core,
    GlobalTensor,
    Tile,
)

GROUP = 32


def gemm_mx(
    c: GlobalTensor,
    a: GlobalTensor,
    a_scales: GlobalTensor,
    b: GlobalTensor,
    b_scales: GlobalTensor,
) -> None:
    """The scales have a row for each row of A, and a row for each column of B."""
    sources = [(a, "CUBE_M16"), (a_scales, "CUBE_M32"), (b, "CUBE_N8"), (b_scales, "CUBE_M32")]
    tiles = [Tile(tensor.data_type, *tensor.shape, layout) for tensor, layout in sources]
    left, left_scale, right, right_scale = tiles
    product = Tile("FP32", *c.shape, "CUBE_M16")
    for register, tile in enumerate([*tiles, product]):
        TASSIGN(tile, register)

    for tile, (tensor, _) in zip(tiles, sources, strict=True):
        TLOAD(tile, tensor)
    TSYNC(*tiles)
    TMATMUL_MX(product, left, left_scale, right, right_scale)
    TSYNC(product)
    TSTORE(c, product)


def quantise(values: np.ndarray, dtype: type) -> tuple[np.ndarray, np.ndarray]:
    """Along each row: elements, and the least scales under which none overflows."""
    groups = values.reshape(len(values), -1, GROUP)
    scales = 2.0 ** np.ceil(np.log2(abs(groups).max(axis=2) / float(ml_dtypes.finfo(dtype).max)))
    elements = (groups / scales[:, :, None]).reshape(values.shape)
    return elements.astype(dtype), scales.astype(ml_dtypes.float8_e8m0fnu)


def dequantise(elements: np.ndarray, scales: np.ndarray) -> np.ndarray:
    return elements.astype(np.float64) * scales.astype(np.float64).repeat(GROUP, axis=1)


def main() -> None:
    random = np.random.default_rng(3)
    a, a_scales = quantise(random.normal(size=(16, 96)), ml_dtypes.float8_e4m3fn)
    b_t, b_scales = quantise(random.normal(size=(24, 96)), ml_dtypes.float4_e2m1fn)
    c = np.empty((16, 24), np.float32)
    with Core("A5"):
        gemm_mx(*map(GlobalTensor, (c, a, a_scales, b_t.T, b_scales)))
    exact = dequantise(a, a_scales) @ dequantise(b_t, b_scales).T
    np.testing.assert_allclose(c, exact, atol=1e-4)
    print(f"The greatest difference from NumPy's float64 product is {abs(c - exact).max():.1e}.")


if __name__ == "__main__":
    main()
