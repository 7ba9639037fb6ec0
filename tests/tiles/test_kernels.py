import inspect
import runpy
from itertools import count

import ml_dtypes
import numpy as np
import pytest

from aslkit_tools import shipped
from aslkit_tools.tiles import kernels
from aslkit_tools.tiles.kernels import (
    TADD,
    TASSIGN,
    TCVT,
    TEXP,
    TGEMV,
    TLOAD,
    TMATMUL,
    TMATMUL_ACC,
    TMATMUL_MX,
    TMOV,
    TMUL,
    TSTORE,
    TSYNC,
    Core,
    GlobalTensor,
    Tile,
    TileError,
    model,
    support,
)

ROOT = shipped.bundled_root()
PRODUCTS = [name for name in kernels.__all__ if name.startswith(("TMATMUL", "TGEMV"))]


@pytest.fixture
def core():
    with Core() as core:
        yield core


@pytest.fixture
def new(core):
    """Assigns a tile, and loads it if it is given values instead of a shape."""
    registers = count(1)

    def new(data_type, contents, layout="RowMajor", **options):
        is_shape = isinstance(contents, tuple)
        tile = Tile(data_type, *(contents if is_shape else np.shape(contents)), layout, **options)
        TASSIGN(tile, next(registers))
        if not is_shape:
            TLOAD(tile, GlobalTensor(np.array(contents), data_type))
        return tile

    return new


@pytest.mark.parametrize(
    "name", ["tiled_add", "gemm_split_k", "gemm_mx", "softmax", "flash_attention"]
)
def test_the_examples_agree_with_numpy(name, capsys):
    runpy.run_path(str(ROOT / "examples" / f"{name}.py"))["main"]()
    assert "NumPy's" in capsys.readouterr().out


def test_the_manual_has_the_current_table():
    assert f"\n\n{support.markdown()}\n\n" in (ROOT / "docs/kernels.md").read_text("utf-8")


@pytest.mark.parametrize("name", PRODUCTS)
def test_every_product_equals_numpys(new, name):
    random = np.random.default_rng(4)
    m, n, k = 1 if "GEMV" in name else 3, 2, 64
    a, b, c, bias = (random.integers(-4, 5, s) for s in [(m, k), (k, n), (m, n), (1, n)])
    a_scale, b_scale = (2.0 ** random.integers(-2, 3, (lines, 2)) for lines in (m, n))
    tiles = {
        "destination": new("FP32", (m, n), "CUBE_M16"),
        "accumulator": new("FP32", c, "CUBE_M16"),
        "left": new("E4M3", a, "CUBE_M16"),
        "left_scale": new("E8M0", a_scale, "CUBE_M32"),
        "right": new("E2M1X2", b, "CUBE_N8"),
        "right_scale": new("E8M0", b_scale, "CUBE_M32"),
        "bias": new("FP32", bias),
    }
    operation = getattr(kernels, name)
    *roles, _ = inspect.signature(operation).parameters
    operation(**{r: tiles[r.replace("vector", "left").replace("matrix", "right")] for r in roles})
    if "MX" in name:
        a, b = a * a_scale.repeat(32, 1), b * b_scale.repeat(32, 1).T
    expected = a @ b + c * ("ACC" in name) + bias * ("BIAS" in name)
    assert tiles["destination"].read().tolist() == expected.tolist()


def test_element_wise_operations_equal_numpys(new):
    x, y = np.random.default_rng(5).normal(size=(2, 3, 4)).astype(np.float16)
    left, right, result = new(np.float16, x), new("fp16", y), new("FP16", (3, 4))
    TMUL(result, left, right)
    assert result.read().tolist() == (x * y).tolist()
    TEXP(result, left)
    assert result.read().tolist() == np.exp(x.astype(float)).astype(np.float16).tolist()


def test_attributes_last_for_one_operation(new):
    source, result = new("FP32", [[1.5, -2.5, 300]]), new("S8", (1, 3))
    TCVT(result, source, rounding="RNA", saturate=True)
    assert result.read().tolist() == [[2, -3, 127]]
    TCVT(result, source)
    assert result.read().tolist() == [[1, -2, 44]]


def test_a_products_controls(new):
    left = new("FP16", [[1, -2], [3, 4]], "CUBE_M16")
    right = new("FP16", [[1, 1], [0, 2], [-1, 0]], shared=True)
    result, maxima = new("BF16", (2, 3), "CUBE_M16"), new("FP32", (2, 1))
    controls = {"conversion": "Cast", "activation": "ReLU", "row_maxima": maxima}
    TMATMUL(result, left, right, transpose_right=True, **controls)
    assert result.read().tolist() == [[0, 0, 0], [7, 8, 0]]
    assert maxima.read().tolist() == [[-1], [8]]
    with pytest.raises(TileError, match="needs `slope_words`"):
        TMATMUL(result, left, right, activation="LeakyReLU")
    with pytest.raises(TypeError, match="no control `relu`"):
        TMATMUL(result, left, right, relu=True)
    with pytest.raises(TileError, match="`up` is not a choice of rounding; the choices are"):
        TMATMUL(result, left, right, rounding="up")


def test_a_scale_may_be_left_out_only_where_the_model_ignores_it(new):
    left, right = new("FP16", [[2]], "CUBE_M16"), new("E5M2", [[3]], "CUBE_N8")
    result = new("FP32", (1, 1), "CUBE_M16")
    TMATMUL_MX(result, left, None, right, new("E8M0", [[4]], "CUBE_M32"))
    assert result.read().tolist() == [[24]]
    with pytest.raises(TileError, match="needs a `right_scale`"):
        TMATMUL_MX(result, left, None, right, None)


def test_padding_and_definedness(new):
    tile, copy = new("S8", (2, 3)), new("S8", (2, 3), "NZ")
    tile.set_valid(1, 2)
    TLOAD(tile, GlobalTensor(np.array([5, 6], np.int8)), padding="Max")
    tile.set_valid(2, 3)
    assert tile.read().tolist() == [[5, 6, 127], [127, 127, 127]]
    tile.set_valid(1, 2)
    TLOAD(tile, GlobalTensor(np.array([7, 8], np.int8)))
    tile.set_valid(2, 3)
    TMOV(copy, tile)
    assert copy.read().tolist() == [[7, 8, None], [None, None, None]]
    assert "4 undefined" in str(copy)


@pytest.mark.parametrize("dtype", [np.float16, np.int64, ml_dtypes.int4, ml_dtypes.bfloat16])
def test_transfers_follow_strides_and_touch_only_their_window(new, dtype):
    source = (np.arange(20).reshape(4, 5) % 15 - 7).astype(dtype)
    target, tile = np.zeros((4, 6), dtype), new(dtype, (2, 3))
    TLOAD(tile, GlobalTensor(source.T)[::-1, 1:])
    TSTORE(GlobalTensor(target)[1:, ::2], tile)
    expected = np.zeros((4, 6))
    expected[1:3, ::2] = source.astype(float).T[::-1, 1:][:2]
    assert target.astype(float).tolist() == expected.tolist()


@pytest.mark.parametrize(
    ("data_type", "patterns", "values"),
    [
        ("BF16", np.array([[0x3F80, 0xC020, 0x7F81]], np.uint16), [1, -2.5, np.nan]),
        ("BF16", np.array([[0x3F80, -0x3FE0, 0x7F81]], np.int16), [1, -2.5, np.nan]),
        ("E2M1X2", np.array([[1, 15, 7]]), [0.5, -6, 6]),
        ("S64", np.array([[1, 2**64 - 1, 7]], np.uint64), [1, -1, 7]),
    ],
)
def test_a_raw_tensor_holds_bit_patterns(new, data_type, patterns, values):
    tile, stored = new(data_type, (1, 3)), np.zeros_like(patterns)
    TLOAD(tile, GlobalTensor(patterns, data_type, raw=True)[:, 0:])
    TSTORE(GlobalTensor(stored, data_type, raw=True), tile)
    np.testing.assert_array_equal(tile.read().data[0], values)
    np.testing.assert_array_equal(stored, patterns)


def test_a_raw_tensor_holds_nothing_else(new):
    for array in np.ones((1, 1), np.float32), np.ones((1, 1), np.uint8):
        with pytest.raises(TileError, match="cannot hold the bits of BF16"):
            GlobalTensor(array, "BF16", raw=True)
    with pytest.raises(TileError, match="65536 is no pattern of BF16"):
        TLOAD(new("BF16", (1, 1)), GlobalTensor(np.array([65536]), "BF16", raw=True))


def test_the_host_never_rounds(new):
    with pytest.raises(TileError, match=r"BF16 cannot hold 0\.1 exactly"):
        new("BF16", [[0.1]])
    target = np.zeros((1, 2), np.int8)
    with pytest.raises(TileError, match=r"an array of int8 cannot hold 0\.5"):
        TSTORE(GlobalTensor(target, "TF32"), new("TF32", [[1, 0.5]]))
    assert not target.any()


ONES = np.ones((2, 2), np.float16)
REFUSALS = {
    "TileFault_CubeRows": lambda new: new("FP16", (17, 4), "CUBE_M16"),
    "TileFault_Capacity": lambda new: new("FP16", (128, 128)),
    "TileFault_ValidRegion": lambda new: new("FP16", (2, 2)).set_valid(3, 1),
    "TileFault_Unallocated": lambda new: TSYNC(Tile("FP16", 2, 2)),
    "TileFault_Window": lambda new: TLOAD(new("FP16", (3, 2)), GlobalTensor(ONES)),
    "TileFault_TypeMismatch": lambda new: TLOAD(new("FP32", (2, 2)), GlobalTensor(ONES)),
    "TileFault_Undefined": lambda new: TSTORE(GlobalTensor(ONES), new("FP16", (2, 2))),
    "TileFault_RegionMismatch": lambda new: TMOV(new("FP16", (1, 2)), new("FP16", ONES)),
    "TileFault_ElementType": lambda new: TEXP(new("S8", (2, 2)), new("S8", ONES)),
    "TileFault_ElementLayout": lambda new: TADD(*[new("FP16", ONES, "ZN")] * 3),
    "TileFault_ConversionPair": lambda new: TCVT(new("E8M0", (2, 2)), new("S8", ONES)),
    "TileFault_NotVector": lambda new: TGEMV(*[new("FP16", ONES, "CUBE_M16")] * 3),
    "TileFault_MatrixAlias": lambda new: TMATMUL_ACC(
        *[new("FP32", ONES, "CUBE_M16")] * 3, new("FP32", ONES, "CUBE_N8")
    ),
}


@pytest.mark.parametrize("fault", REFUSALS)
def test_a_refusal_quotes_the_clause_that_names_it(new, fault):
    with pytest.raises(TileError) as caught:
        REFUSALS[fault](new)
    assert caught.value.fault == fault
    assert f"  {caught.value.clause} (asl/" in str(caught.value)
    assert f"({fault})" in str(caught.value)
    assert (ONES == 1).all()


def test_every_fault_has_exactly_one_clause_to_quote(core):
    clauses = model.description().spec.clauses
    for fault in set(core._model.labels_like("_TileFault.cause")) - {"TileFault_None"}:
        assert sum(f"({fault})" in clause.text for clause in clauses) == 1, fault


def test_a_refusal_names_the_operand(new):
    with pytest.raises(TileError, match="TMATMUL refuses its `right`") as caught:
        TMATMUL(new("FP32", (2, 2), "CUBE_M16"), new("FP16", ONES, "CUBE_M16"), new("FP16", ONES))
    assert caught.value.clause == "PTO-CUBE-OPERAND-LAYOUTS-001"
    assert "  right = <Tile FP16, RowMajor, 2 x 2, register 3>" in caught.value.__notes__


@pytest.mark.parametrize("target", ["A2", "A3"])
def test_older_targets_refuse_mx(target):
    tile = Tile("FP16", 1, 1)
    with Core(target), pytest.raises(TileError, match="PTO-TILE-TARGETS-001"):
        TASSIGN(tile, 0)
        TMATMUL_MX(tile, tile, None, tile, None)


def test_a_tile_belongs_to_one_register_of_one_core(new):
    first, second = new("FP16", ONES), Tile("FP16", 2, 2)
    with Core():
        TASSIGN(second, 1)
    with pytest.raises(TileError, match="different cores"):
        TMOV(second, first)
    TASSIGN(second, 1)
    assert second.read().mask.all()
    with pytest.raises(TileError, match="has not bound or has displaced"):
        first.read()


def test_tassign_needs_a_core():
    with pytest.raises(TileError, match="with Core"):
        TASSIGN(Tile("FP16", 1, 1), 0)


def test_a_patch_changes_the_arithmetic_and_a_config_the_capacity(tmp_path):
    (tmp_path / "halve.asl").write_text(
        """func TileExponentialHook(value: NumValue, data_type: TileDataType) => NumValue
        begin return NumScale(value, -1); end;"""
    )
    small, large = Tile("FP16", 2, 2), Tile("S64", 65, 128)
    values = np.arange(65 * 128).reshape(65, 128)
    with Core(patches=[tmp_path / "halve.asl"], config={"TILE_CAPACITY": "16384"}):
        TASSIGN(small, 0)
        TASSIGN(large, 1)
    TLOAD(small, GlobalTensor(ONES))
    TEXP(small, small)
    TLOAD(large, GlobalTensor(values))
    assert (small.read() == 0.5).all() and (large.read() == values).all()
