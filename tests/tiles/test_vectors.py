"""The vector operations, through the kernel API: against NumPy, and against pto-spec."""

import operator
import random
import runpy
from itertools import count

import numpy as np
import pytest

from aslkit import inspection
from aslkit_tools import shipped
from aslkit_tools.tiles import kernels as pto
from aslkit_tools.tiles.kernels import Core, GlobalTensor, Tile, TileError, model

ARITHMETIC = {
    "ADD": np.add,
    "SUB": np.subtract,
    "MUL": np.multiply,
    "DIV": np.divide,
    "MAX": np.fmax,
    "MIN": np.fmin,
}
FUNCTIONS = {
    "TABS": np.abs,
    "TLOG": np.log,
    "TRECIP": np.reciprocal,
    "TSQRT": np.sqrt,
    "TRSQRT": lambda x: 1 / np.sqrt(x),
}
COMPARISONS = ["EQ", "NE", "LT", "LE", "GT", "GE"]
ROUNDINGS = ["Default", "RNE", "RTZ", "RDN", "RUP", "RNA", "RTO", "RHB"]


@pytest.fixture(scope="module")
def ours():
    return Core()


@pytest.fixture(scope="module")
def upstream(pto_spec):
    return Core(spec=pto_spec, run_generators=True)


def placed(*tiles):
    for register, tile in enumerate(tiles):
        pto.TASSIGN(tile, register)
    return tiles


def apply(name, like, *operands, **attributes):
    """Arrays become tiles, those of booleans Predicates. D has the shape and type of `like`."""
    registers = count()

    def tile_of(array):
        tile = Tile("Predicate" if array.dtype == bool else array.dtype, *array.shape)
        pto.TASSIGN(tile, next(registers))
        return tile

    def loaded(array):
        if array.dtype == bool:
            pto.TCMPS(tile := tile_of(array), loaded(array.astype(np.uint8)), 1, "EQ")
        else:
            pto.TLOAD(tile := tile_of(array), GlobalTensor(array))
        return tile

    given = [loaded(each) if isinstance(each, np.ndarray) else each for each in operands]
    getattr(pto, name)(destination := tile_of(like), *given, **attributes)
    return destination.read().data


def cases(dtype):
    """The name, the expected result and the operands. Float64 then rounds as exact values do."""
    generator = np.random.default_rng(7)
    x, y = (generator.normal(size=(2, 5, 7)) * 30).astype(dtype)
    y[y == 0] = 1
    if np.issubdtype(dtype, np.floating):
        x[0, :4], y[0, :3] = (np.nan, np.inf, -0.0, 0.0), (1, np.inf, 2)
    wide, scalar = x.astype(np.float64), y[1, 1].item()

    for name, compute in ARITHMETIC.items():
        yield f"T{name}", compute(wide, y), x, y
        yield f"T{name}S", compute(wide, scalar), x, scalar
        yield f"TROWEXPAND{name}", compute(wide, y[:, :1]), x, y[:, :1]
        yield f"TCOLEXPAND{name}", compute(wide, y[:1]), x, y[:1]
    for name, axis in ("ROW", 1), ("COL", 0):
        yield f"T{name}SUM", np.add.accumulate(x, axis, dtype).take([-1], axis), x
        yield f"T{name}MAX", np.fmax.reduce(x, axis, keepdims=True), x
        yield f"T{name}MIN", np.fmin.reduce(x, axis, keepdims=True), x
        yield f"T{name}EXPAND", np.broadcast_to(x.take([0], axis), x.shape), x.take([0], axis)
    for name, compute in FUNCTIONS.items():
        if name == "TABS" or np.issubdtype(dtype, np.floating):
            yield name, compute(wide), x
    for name in COMPARISONS:
        yield "TCMP", getattr(operator, name.lower())(x, y), x, y, name
        yield "TCMPS", getattr(operator, name.lower())(y, scalar), y, scalar, name
    yield "TSEL", np.where(x < y, x, y), x < y, x, y
    yield "TSELS", np.where(x < y, x, scalar), x < y, x, scalar
    yield "TEXPANDS", np.full(x.shape, scalar), scalar
    yield "TTRI", np.tril(np.ones(x.shape), 1), False, 1
    yield "TTRI", np.triu(np.ones(x.shape), -2), True, -2
    yield "TTRANS", x.T, x
    yield "TEXTRACT", x[1:4, 2:], x, 1, 2
    yield "TINSERT", np.block([[x[:2]], [x[2:, :3], y[:3, :4]]]), x, y[:3, :4], 2, 3


@pytest.mark.parametrize("dtype", [np.float32, np.float16, np.int16])
def test_each_operation_is_numpys_rounded_once(ours, dtype):
    with ours, np.errstate(all="ignore"):
        for name, exact, *operands in cases(dtype):
            expected = exact if exact.dtype == bool else exact.astype(dtype)
            np.testing.assert_array_equal(apply(name, expected, *operands), expected, name)


@pytest.mark.parametrize(("rounding", "whole"), [("RNE", np.rint), ("RDN", np.floor)])
def test_quantising_is_numpys_rounded_once(ours, rounding, whole):
    x = np.random.default_rng(8).normal(size=(4, 9)).astype(np.float32)
    scale = float(np.float32(77.7))
    q = whole(x.astype(np.float64) * scale + 100).clip(0, 255).astype(np.uint8)
    back = ((q - 100.0) * scale).astype(np.float32)
    with ours:
        assert (apply("TQUANT", q, x, 77.7, 100, rounding=rounding, saturate=True) == q).all()
        assert (apply("TDEQUANT", x, q, 77.7, 100) == back).all()


def test_a_scalar_is_rounded_but_must_fit(ours):
    with ours:
        assert apply("TEXPANDS", np.ones((1, 1), np.float16), 0.1) == np.float16(0.1)
        for dtype, scalar in (np.float16, 1e6), (np.int8, 128), (np.int8, 0.5):
            with pytest.raises(TileError, match=f"cannot hold the scalar {scalar}"):
                apply("TEXPANDS", np.ones((1, 1), dtype), scalar)
        with pytest.raises(TypeError, match="a scalar is a number"):
            apply("TEXPANDS", np.ones((1, 1)), "1")


# ---- The same on pto-spec ----

# A letter for each operand: m is a matrix, t one transposed and h a small one; r and c are vectors
# for the rows and the columns; p is a Predicate; f and q are FP32 and bytes; the rest are no tiles.
SIGNATURES = {
    **{f"T{name}": "mmm" for name in ARITHMETIC if name not in ("ADD", "MUL")},
    **{f"T{name}S": "mms" for name in ARITHMETIC},
    **{f"TROWEXPAND{name}": "mmr" for name in ARITHMETIC},
    **{f"TCOLEXPAND{name}": "mmc" for name in ARITHMETIC},
    **dict.fromkeys(FUNCTIONS, "mm"),
    **dict.fromkeys(["TROWSUM", "TROWMAX", "TROWMIN"], "rm"),
    **dict.fromkeys(["TCOLSUM", "TCOLMAX", "TCOLMIN"], "cm"),
    "TROWEXPAND": "mr",
    "TCOLEXPAND": "mc",
    "TEXPANDS": "ms",
    "TTRI": "mbo",
    "TCMP": "pmm=",
    "TCMPS": "pms=",
    "TSEL": "mpmm",
    "TSELS": "mpms",
    "TTRANS": "tm",
    "TEXTRACT": "hmoo",
    "TINSERT": "mmhoo",
    "TQUANT": "qfkz",
    "TDEQUANT": "fqkz",
}
SHAPES = {"r": (4, 1), "c": (1, 4)}
VALID = {"r": (3, 1), "c": (1, 2), "t": (2, 3), "h": (2, 1)}
ALL_TYPES = [label.partition("_")[2] for label in model.description().data_types][:-1]
COMMON_TYPES = "FP64 FP32 TF32 HF32 FP16 BF16 E4M3 E5M2 S8 S16 S32 S64 U8 U16 U32 U64".split()  # noqa: SIM905
DEFECTS = ["type", "layout", "region", "undefined", "alias"]


def format_of(data_type):
    return model.description().data_types[f"TileDataType_{data_type}"]


def random_codes(dice, data_type, shape):
    """Any bits, or bits near a zero, one or infinity. Now and then unused bits are set."""
    format = format_of(data_type)
    top = 1 << format.width - 1
    unused = getattr(format, "unused_bits", 0) * (dice.random() < 0.8)

    def code():
        high = dice.getrandbits(format.width) >> format.width * 2 // 3 << format.width * 2 // 3
        edges = [0, top, top - 1, 2 * top - 1, 1, top // 2, high]
        bits = dice.choice(edges) if dice.random() < 0.3 else dice.getrandbits(format.width)
        return bits >> unused << unused

    return np.array([[code() for _ in range(shape[1])] for _ in range(shape[0])], np.uint64)


def random_tile(dice, letter, data_type, register, defect):
    data_type = {"p": "Predicate", "f": "FP32", "q": dice.choice(["S8", "U8"])}.get(
        letter, data_type
    )
    data_type = dice.choice(ALL_TYPES) if defect == "type" else data_type
    layouts = ["ColumnMajor"] + ["CUBE_M32"] * (format_of(data_type).width < 64)
    has_layout = defect == "layout" and data_type not in ("Predicate", "HiF4X2")
    tile = Tile(
        data_type, *SHAPES.get(letter, (4, 4)), dice.choice(layouts) if has_layout else "RowMajor"
    )
    pto.TASSIGN(tile, register)
    tile.set_valid(*(tile.shape if defect == "region" else VALID.get(letter, (3, 2))))
    if defect == "undefined":
        return tile
    if data_type == "Predicate":
        pto.TCMPS(
            tile, random_tile(dice, "m", "S8", 9, "region" if defect == "region" else None), 0, "LT"
        )
    else:
        pto.TLOAD(
            tile, GlobalTensor(random_codes(dice, data_type, tile.shape), data_type, raw=True)
        )
    return tile


def trial(core, name, seed):
    """What becomes of one seeded call: a refusal, or the bits and the padding of D."""
    dice, letters = random.Random(f"{name} {seed}"), SIGNATURES[name]
    data_type = dice.choice(COMMON_TYPES if dice.random() < 0.85 else ALL_TYPES)
    tiles = [letter for letter in letters if letter in "mthrcpfq"]
    spoilt, defect = dice.randrange(len(tiles)), dice.choice(DEFECTS) if seed % 3 == 2 else None
    with core:
        operands = [
            random_tile(dice, letter, data_type, place, defect if place == spoilt else None)
            for place, letter in enumerate(tiles)
        ]
    if defect == "alias":
        operands[0] = operands[spoilt]
    others = {
        "s": lambda: (
            format_of(operands[-1].data_type)
            .decode(random_codes(dice, operands[-1].data_type, (1, 1)))
            .item()
        ),
        "=": lambda: dice.choice(COMPARISONS),
        "b": lambda: dice.random() < 0.5,
        "o": lambda: dice.choice([0, 0, 1, 1, 1, 2]),
        "k": lambda: dice.choice([0.5, 0.1, 3e-44, 3e38, 1e-3, 7.3, 0.0, -1.0]),
        "z": lambda: dice.choice([0, 3, 127, 100, -5, 200]),
    }
    values = [others[letter]() for letter in letters[len(tiles) :]]
    attributes = {"padding": dice.choice([None, "Zero", "Max", "Min"])}
    if "QUANT" in name:
        attributes = {"rounding": dice.choice(ROUNDINGS)}
        attributes |= {"saturate": dice.random() < 0.5} if name == "TQUANT" else {}
    elif name in ("TTRANS", "TINSERT", "TTRI") or data_type not in COMMON_TYPES:
        attributes = {}
    try:
        getattr(pto, name)(*operands, *values, **attributes)
    except TileError:
        return "refused"

    d = operands[0]
    bits = np.zeros(d.valid_shape, np.uint64)
    if d.data_type != "Predicate":
        pto.TSTORE(GlobalTensor(bits, d.data_type, raw=True), d)
    d.set_valid(*d.shape)
    return bits.tolist(), str(d.read().tolist())


@pytest.mark.parametrize("name", SIGNATURES)
@pytest.mark.parametrize("trials", [9, pytest.param(150, marks=pytest.mark.slow)])
def test_pto_spec_gives_the_same_results_and_refusals(ours, upstream, name, trials, monkeypatch):
    # Explaining the refusals would take most of the time.
    monkeypatch.setattr(inspection, "explain_result", lambda *_: ())
    outcomes = [trial(ours, name, seed) for seed in range(trials)]
    assert 0 < outcomes.count("refused") < trials
    for seed, outcome in enumerate(outcomes):
        assert trial(upstream, name, seed) == outcome, seed


@pytest.mark.parametrize(
    ("tokens", "head"), [(35, 5), pytest.param(256, 64, marks=pytest.mark.slow)]
)
def test_attention_has_the_same_bits_on_both_models(ours, upstream, tokens, head):
    run = runpy.run_path(str(shipped.bundled_root() / "examples/flash_attention.py"))["run"]
    assert run(ours, tokens, head)[0].tobytes() == run(upstream, tokens, head)[0].tobytes()


def test_products_and_conversions_have_the_same_bits_on_both_models(ours, upstream):
    x = np.random.default_rng(9).normal(size=(5, 5)).astype(np.float32)

    def kernel():
        a, c, d = (Tile(data_type, 5, 5, "CUBE_M16") for data_type in ("FP32", "FP32", "BF16"))
        b, bias, maxima = Tile("FP32", 5, 5, "CUBE_N8"), Tile("FP32", 1, 5), Tile("FP32", 5, 1)
        plain, turned = Tile("FP32", 5, 5), Tile("E4M3", 5, 5, "ColumnMajor")
        placed(a, b, c, d, bias, maxima, plain, turned)
        for tile in a, b, bias, plain:
            pto.TLOAD(tile, GlobalTensor(x))
        a.set_valid(5, 3)
        b.set_valid(3, 5)
        pto.TMATMUL_BIAS(c, a, b, bias, rounding="RTZ")
        pto.TMATMUL_ACC(d, c, a, b, conversion="Cast", activation="ReLU", row_maxima=maxima)
        pto.TCVT(turned, plain, rounding="RUP", saturate=True)
        return [tile.read().tolist() for tile in (c, d, maxima, turned)]

    with ours:
        expected = kernel()
    with upstream:
        assert kernel() == expected


def test_the_models_differ_where_the_decision_says(ours, upstream):
    def padding(data_type, kind):
        (tile,) = placed(Tile(data_type, 1, 2, "CUBE_M16"))
        tile.set_valid(1, 1)
        pto.TLOAD(tile, GlobalTensor(np.zeros((1, 1), int), data_type, raw=True), padding=kind)
        tile.set_valid(1, 2)
        pto.TSTORE(GlobalTensor(bits := np.zeros((1, 2), int), data_type, raw=True), tile)
        return bits[0, 1]

    def differing(kind):
        for data_type in ALL_TYPES:
            if format_of(data_type).width < 64 and data_type != "HiF4X2":
                with ours:
                    own = padding(data_type, kind)
                with upstream:
                    if padding(data_type, kind) != own:
                        yield data_type

    listed = {"HiF8", "E3M2", "E2M3", "E2M1X2", "E1M2X2", "E8M0", "S4X2"}
    assert (set(differing("Max")), set(differing("Min"))) == (listed, listed - {"E8M0"})

    for operation in pto.TMOV, pto.TCVT:
        with ours:
            rows, cube = placed(Tile("FP32", 2, 2), Tile("FP32", 2, 2, "CUBE_M16"))
            pto.TEXPANDS(rows, 1)
            operation(cube, rows)
        with upstream, pytest.raises(TileError, match="TileLayoutIsCube"):
            placed(rows, cube)
            pto.TEXPANDS(rows, 1)
            operation(cube, rows)


def test_pto_spec_says_which_condition_refused_a_kernel(upstream):
    with upstream:
        x, wide, cube = placed(Tile("S8", 4, 4), Tile("S8", 64, 8), Tile("S8", 4, 4, "CUBE_M16"))
        wide.set_valid(4, 4)
        pto.TEXPANDS(x, 0)
        for operation, *operands, condition in [
            (pto.TADD, wide, x, x, r"(?s)layout.asl:\d+: `_Tiles\[\[left.*s is 8.*s is 4"),
            (pto.TMOV, cube, x, r"`TileLayoutIsCube\(tile.layout\)` is TRUE"),
            (pto.TDIV, x, x, x, r"`IsZero\(.*` is TRUE\n.*\n  where element is 0"),
            (pto.TABS, x, wide, r"`_Tiles\[\[index\]\].contents_defined` is FALSE"),
            (pto.TASSIGN, Tile("FP32", 200, 200), 5, r"PTO_TILE_MAX_ALLOCATION_BYTES` is FALSE"),
            (pto.TASSIGN, Tile("FP32", 2, 2, shared=True), 5, "cannot use Shared"),
            (pto.TLOAD, x, GlobalTensor(np.ones((4, 4))), "cannot move between S8 and FP64"),
        ]:
            with pytest.raises(TileError, match=condition):
                operation(*operands)
        assert (x.read() == 0).all()


def test_a_core_needs_a_model_of_tiles():
    with pytest.raises(TileError, match="neither pto-spec nor a copy"):
        Core(spec=shipped.bundled_root() / "examples/riscv")
