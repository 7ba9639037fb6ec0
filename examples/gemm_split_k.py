"""C = A x B + bias, with K split into steps that accumulate in FP32."""

import numpy as np

from aslkit_tools.tiles.kernels import (
    TASSIGN,
    TLOAD,
    TMATMUL_ACC,
    TMATMUL_BIAS,
    TSTORE,
    TSYNC,
    Core,
    GlobalTensor,
    Tile,
)

M, N, K = 16, 16, 32


def gemm(c: GlobalTensor, a: GlobalTensor, b: GlobalTensor, bias: GlobalTensor) -> None:
    for m in range(0, c.shape[0], M):
        for n in range(0, c.shape[1], N):
            block(c[m : m + M, n : n + N], a[m : m + M], b[:, n : n + N], bias[:, n : n + N])


def block(c: GlobalTensor, a: GlobalTensor, b: GlobalTensor, bias: GlobalTensor) -> None:
    rows, columns = c.shape
    left = Tile(a.data_type, rows, K, "CUBE_M16")
    right = Tile(b.data_type, K, columns, "CUBE_N8")
    bias_row = Tile(c.data_type, 1, columns)
    # A product may not write to its own accumulator, so two tiles take turns.
    sums, spare = (Tile(c.data_type, rows, columns, "CUBE_M16") for _ in range(2))
    for register, tile in enumerate([left, right, bias_row, sums, spare]):
        TASSIGN(tile, register)

    TLOAD(bias_row, bias)
    for k in range(0, a.shape[1], K):
        left.set_valid(*a[:, k : k + K].shape)
        right.set_valid(*b[k : k + K].shape)
        TLOAD(left, a[:, k:])
        TLOAD(right, b[k:])
        TSYNC(left, right)
        if k == 0:
            TMATMUL_BIAS(sums, left, right, bias_row)
        else:
            TMATMUL_ACC(spare, sums, left, right)
            sums, spare = spare, sums
    TSYNC(sums)
    TSTORE(c, sums)


def main() -> None:
    random = np.random.default_rng(2)
    a = random.normal(size=(20, 80)).astype(np.float16)
    b = random.normal(size=(80, 24)).astype(np.float16)
    bias = random.normal(size=24).astype(np.float32)
    c = np.empty((20, 24), np.float32)
    with Core("A3"):
        gemm(*map(GlobalTensor, (c, a, b, bias)))
    exact = a.astype(np.float64) @ b.astype(np.float64) + bias
    np.testing.assert_allclose(c, exact, atol=1e-4)
    print(f"The greatest difference from NumPy's float64 product is {abs(c - exact).max():.1e}.")


if __name__ == "__main__":
    main()
