"""The softmax of each row of a matrix, a band of rows at a time.

python examples/softmax.py [PTO_SPEC] runs it on the bundled model, or on pto-spec.
"""

import sys

import numpy as np

from aslkit_tools.tiles.kernels import (
    TASSIGN,
    TEXP,
    TLOAD,
    TROWEXPANDDIV,
    TROWEXPANDSUB,
    TROWMAX,
    TROWSUM,
    TSTORE,
    Core,
    GlobalTensor,
    Tile,
)

BAND = 16


def softmax(y: GlobalTensor, x: GlobalTensor) -> None:
    for top in range(0, x.shape[0], BAND):
        rows, columns = x[top : top + BAND].shape
        band, by_row = Tile(x.data_type, rows, columns), Tile(x.data_type, rows, 1)
        TASSIGN(band, 0)
        TASSIGN(by_row, 1)

        TLOAD(band, x[top:])
        # With the greatest taken away, no exponential can overflow.
        TROWMAX(by_row, band)
        TROWEXPANDSUB(band, band, by_row)
        TEXP(band, band)
        TROWSUM(by_row, band)
        TROWEXPANDDIV(band, band, by_row)
        TSTORE(y[top:], band)


def main(spec: str | None = None) -> None:
    x = np.random.default_rng(4).normal(100, 5, size=(20, 50)).astype(np.float32)
    y = np.empty_like(x)
    with Core(spec=spec):
        softmax(GlobalTensor(y), GlobalTensor(x))
    exact = np.exp(x.astype(np.float64))
    exact /= exact.sum(axis=1, keepdims=True)
    np.testing.assert_allclose(y, exact, rtol=1e-6)
    print(f"The greatest difference from NumPy's float64 softmax is {abs(y - exact).max():.1e}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
