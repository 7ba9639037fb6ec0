"""Samples, tolerances and batches."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from aslkit_tools.gemm import report
from aslkit_tools.gemm.sampling import select
from tests.engines.oracles import run, small


def test_a_sample_has_the_corners_then_the_ragged_edges():
    def tiles(count, seed=0):
        chosen = select((1000, 1000), count, seed).tiles
        return {(rows.start // 16, columns.start // 16) for _, (rows, columns) in chosen}

    corners = {(0, 0), (0, 62), (62, 0), (62, 62)}
    assert tiles(4) == corners
    others = tiles(32) - corners
    assert len(others) == 28 and tiles(32) == tiles(32) != tiles(32, seed=1)
    assert min(sum(62 in tile[side : side + 1] for tile in others) for side in (0, 1)) >= 3
    assert len(tiles(10**6)) == 63 * 63


def test_a_sample_finds_what_lies_in_it_and_says_how_much_that_is():
    a, b = small(2, 50, 4), small(4, 40)
    measured = a @ b
    measured[1, 49, 39] += 1
    measured[0, 20, 20] += 1
    result = run("xe", "bf16", a, b, check=measured, sample=2, compare=True)
    assert (result.check.worst(5), result.tiles) == ([(1, 49, 39)], (2, 24))
    assert_array_equal(result.d.compressed(), (a @ b)[~result.d.mask])
    assert_array_equal(result.check.values[1], measured[tuple(result.check.places.T)])
    assert not any(each.mismatches for each in result.comparisons) and result.choices

    text = "\n".join(report.lines(result))
    assert "2 of the 24 tiles of D: 272 of its 4,000 elements, or 6.8%" in text
    assert "1 of 272" in text and "D[1, 49, 39]" in text
    assert report.document([result])["problems"][0]["share"] == 0.068


@pytest.mark.parametrize(
    ("tolerance", "passing"),
    [
        ({}, []),
        ({"ulps": 0}, [0]),
        ({"ulps": 2}, [0, 1]),
        ({"rtol": 0.01}, [0, 1, 2]),
        ({"atol": 0.5}, [0, 1, 3]),
        ({"rtol": 0.005, "atol": 0.5}, [0, 1, 2, 3]),
        ({"rtol": 1e30, "ulps": 2**40}, [0, 1, 2, 3]),
    ],
)
def test_tolerances(tolerance, passing):
    model = [[0, 1, 100, 1, np.inf, 1]]
    measured = [[-0.0, 1 + 2.0**-22, 101, 1.5, 3e38, np.nan]]
    check = run("amx", "bf16", [[1]], model, check=measured, **tolerance).check
    assert np.flatnonzero(~check.differs).tolist() == passing


def test_batches_of_any_rank_broadcast():
    a, b, c = small(2, 1, 3, 4), small(3, 4, 2), small(3, 2)
    scale = 2.0 ** small(2, 3, 1, 1)
    result = run("amx", "s8", a, b, c, scale_a=scale)
    assert_array_equal(result.d, a @ b * scale + c)
    assert "2 x 3 of 3 x 4 s8" in result.description
