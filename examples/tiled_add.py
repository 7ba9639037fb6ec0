"""C = A + B, a tile at a time, with ragged edges."""

import numpy as np

from aslkit_tools.tiles.kernels import TADD, TASSIGN, TLOAD, TSTORE, TSYNC, Core, GlobalTensor, Tile

ROWS, COLUMNS = 16, 32


def tiled_add(c: GlobalTensor, a: GlobalTensor, b: GlobalTensor) -> None:
    tiles = left, right, total = [Tile(c.data_type, ROWS, COLUMNS) for _ in range(3)]
    for register, tile in enumerate(tiles):
        TASSIGN(tile, register)

    for top in range(0, c.shape[0], ROWS):
        for start in range(0, c.shape[1], COLUMNS):
            window = np.s_[top : top + ROWS, start : start + COLUMNS]
            for tile in tiles:
                tile.set_valid(*c[window].shape)
            TLOAD(left, a[window])
            TLOAD(right, b[window])
            TSYNC(left, right)
            TADD(total, left, right)
            TSYNC(total)
            TSTORE(c[window], total)


def main() -> None:
    a, b = np.random.default_rng(1).normal(size=(2, 40, 50)).astype(np.float16)
    c = np.empty_like(a)
    with Core("A3"):
        tiled_add(GlobalTensor(c), GlobalTensor(a), GlobalTensor(b))
    np.testing.assert_array_equal(c, a + b)
    print(f"All {c.size} sums equal NumPy's.")


if __name__ == "__main__":
    main()
