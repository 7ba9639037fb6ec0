import re

import numpy as np
import pytest

from aslkit import DynamicError, Machine, Source
from aslkit_tools import Spec, TileError, project, shipped, tiles
from tests.project.building import OURS, PTO, load, unit, write
from tests.tiles.conftest import SELECT_S8_PRODUCT, Bench, bench_of

A = np.array([[1, -2, 3], [4, 5, -6]], np.int8)
B = np.array([[7, 8], [-9, 10], [11, 12]], np.int8)
LAYOUTS = ["RowMajor", "ColumnMajor", "ZN", "NZ", "CUBE_M16", "CUBE_M32", "CUBE_N8"]


def load_product(bench):
    return [
        bench.load(0, A, None, "CUBE_M16"),
        bench.load(1, B, None, "cube_n8"),
        bench.load(2, np.ma.masked_all((2, 2)), "S32", "TileLayout_CUBE_M16"),
    ]


def test_the_bundled_model_multiplies_and_then_refuses_an_undefined_element(ours):
    load_product(ours)
    ours.machine.call("TMATMUL", 2, 0, 1)
    assert ours.view(2).array.tolist() == (A.astype(int) @ B).tolist()
    ours.undefine(1, 2, 0)
    ours.machine.call("TMATMUL", 2, 0, 1)
    assert ours.machine.read("_TileFault") == {"cause": "TileFault_Undefined", "tile": 1}


def test_pto_spec_multiplies_and_then_refuses_an_undefined_element(upstream):
    load_product(upstream)
    upstream.machine.evaluate(SELECT_S8_PRODUCT)
    assert upstream.machine.call("TileOperandsLegal_TMATMUL", 2, 0, 1)
    upstream.machine.call("TMATMUL", 2, 0, 1)
    assert upstream.view(2).array.tolist() == (A.astype(int) @ B).tolist()
    upstream.undefine(1, 2, 0)
    upstream.undefine(1, 2, 0)
    assert upstream.machine.read("_Tiles[[1]].defined_valid_elements") == 5
    assert not upstream.machine.call("TileOperandsLegal_TMATMUL", 2, 0, 1)
    with pytest.raises(DynamicError, match=r"right_tile\.contents_defined"):
        upstream.machine.call("TMATMUL", 2, 0, 1)


def test_the_shipped_patch_gives_pto_spec_real_sums(pto_spec):
    bench = bench_of(Spec(pto_spec), patches=["aslkit:pto-ieee"])
    bench.load(0, [[0.5, -1.25]], "FP16", "CUBE_M16")
    bench.load(1, [[3], [0.5]], "FP16", "CUBE_N8")
    bench.load(2, np.ma.masked_all((1, 1)), "FP32", "CUBE_M16")
    bench.machine.evaluate(SELECT_S8_PRODUCT.replace("_S8", "_FP16") + "TMATMUL(2, 0, 1);")
    assert bench.view(2).array.tolist() == [[0.875]]


def test_pto_specs_predicates_are_bits(upstream):
    upstream.load(0, A)
    upstream.machine.evaluate(
        """ConfigurePredicateTile(1, 128, 1, 4, 1, 3);
        WriteTilePredicateBit(1, 0, 0, FALSE); WriteTilePredicateBit(1, 0, 1, TRUE);"""
    )
    assert upstream.view(1).array.tolist() == [[0, 1, None]]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("data_type", "shape"), [("S16", (3, 5)), ("S4X2", (9, 19))])
def test_every_layout_reads_back_by_logical_position(bench, layout, data_type, shape):
    random = np.random.default_rng(0)
    given = np.ma.MaskedArray(random.integers(-8, 8, shape), random.random(shape) < 0.2)
    bench.load(5, given, data_type, layout)
    seen = bench.view(5)
    assert (seen.data_type, seen.layout) == (data_type, layout)
    assert seen.array.tolist() == given.tolist()


def test_rows_that_are_masked_arrays_keep_their_masks(ours):
    ours.load(0, [np.ma.masked_equal([1, 2], 2), np.ma.masked_equal([3, 4], 3)])
    assert ours.view(0).array.tolist() == [[1, None], [None, 4]]


def test_positions_are_the_models_own(ours):
    ours.load(0, np.arange(6, dtype=np.uint8).reshape(2, 3), None, "ColumnMajor")
    assert ours.machine.read("_Tiles[[0]].elements")[:6] == [0, 3, 1, 4, 2, 5]


def test_every_data_type_is_described_and_reads_back(bench):
    labels = bench.machine._session.read("TileDataType_U8").form[1]
    assert set(labels) == set(bench.description.data_types)
    for label in labels:
        bench.load(0, [[1, 1]], label)
        assert bench.view(0).array.tolist() == [[1, 1]], label


def test_the_statements_repeat_in_a_test(bench):
    large = np.ma.masked_equal(np.arange(100).reshape(10, 10) % 7, 3)
    ran = [*load_product(bench), bench.load(3, large, "FP16"), bench.undefine(0, 1, 1)]
    body = "\n".join([*ran, *ran])
    main = Source("test.asl", f"func main() => integer begin\n{body}\nreturn 0; end;")
    again = Bench(Machine(bench.machine._engine.program.extend([main])), bench.description)
    assert again.machine.run_main() == 0
    for index in range(4):
        assert tiles.grid(again.view(index)) == tiles.grid(bench.view(index))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((64, A), "no tile 64: they are numbered 0 to 63"),
        (("0); TileRelease(0", A), "no tile"),
        ((0, A, "FP17"), "`FP17` is not a data type; the choices are FP64"),
        ((0, A, None, "Diagonal"), "`Diagonal` is not a layout"),
        ((0, A, "U8"), r"U8 cannot hold -2, at \[0, 1\]"),
        ((0, [[0.5]], "S8"), "S8 cannot hold 0.5"),
        ((0, np.zeros((2, 2, 2))), "two dimensions"),
        ((0, [[1, 2], [3]]), "the same length"),
        ((0, [["a"]], "S8"), "real numbers"),
        ((0, [[True]]), "NumPy's bool: name one"),
        ((0, np.zeros((0, 3))), "cannot make tile 0 a 0 x 3"),
        ((0, np.zeros((17, 2)), "FP16", "CUBE_M16"), "cannot make tile 0 a 17 x 2 FP16 CUBE_M16"),
    ],
)
def test_a_refused_load_changes_nothing(bench, arguments, message):
    bench.load(0, B)
    before = bench.machine._session.snapshot()
    with pytest.raises(TileError, match=message):
        bench.load(*arguments)
    assert list(bench.machine._session.changes_since(before)) == []


def test_a_recorded_fault_is_explained_by_its_clause(ours):
    with pytest.raises(TileError, match="at most 16 rows in CUBE_M16") as caught:
        ours.load(0, np.zeros((17, 2)), "FP16", "CUBE_M16")
    assert caught.value.clause == "PTO-TILE-ALLOCATE-LIMITS-001"


def test_only_what_exists_can_be_seen_or_undefined(bench):
    with pytest.raises(TileError, match="tile 3 is not allocated"):
        bench.view(3)
    bench.load(3, A)
    for row, column in [(2, 0), (0, -1)]:
        with pytest.raises(TileError, match="outside the 2 x 3 valid region"):
            bench.undefine(3, row, column)


def test_looking_leaves_no_trace(ours):
    machine = Machine(ours.machine._engine.program, definedness=True)
    session = machine._session
    tiles.load(session, ours.description, 0, np.ma.masked_equal(A, 5))
    machine.evaluate("let aslkit_row = 1;")
    before = session.snapshot()
    assert tiles.view(session, ours.description, 0).array.tolist() == [[1, -2, 3], [4, None, -6]]
    assert list(session.changes_since(before)) == machine.undefined_uses() == []
    assert list(session.variables()) == ["aslkit_row"]


MODEL = """
type Kind of enumeration {Kind_Byte};
var _Bytes: array [[4]] of bits(8);
"""
DESCRIPTION = """\
version: 1
count: 1
allocated: TRUE
data_type: Kind_Byte
layout: '"Backwards"'
shape: (2, 2)
valid_shape: (2, 2)
defined: $row <= $column  // The upper triangle.
code: UInt(_Bytes[[3 - (2 * $row + $column)]])
data_types: {Kind_Byte: S8}
"""


def toy(root, description):
    files = {"asl/toy.asl": unit("TOY", MODEL), "spec/tiles.yaml": description}
    return bench_of(Spec(write(root, OURS | files)))


def test_another_specification_can_describe_its_own_tiles(tmp_path):
    bench = toy(tmp_path, DESCRIPTION)
    bench.machine.write("_Bytes", [1, 2, 3, 255])
    assert bench.view(0).array.tolist() == [[-1, 3], [None, 1]]
    with pytest.raises(TileError, match="has no `allocate`"):
        bench.load(0, A)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_description_as_windows_saves_it(tmp_path, encoding):
    write(tmp_path, OURS | {"asl/toy.asl": unit("TOY", MODEL)})
    (tmp_path / "spec/tiles.yaml").write_text(f"# 注释\n{DESCRIPTION}", encoding, newline="\r\n")
    assert bench_of(Spec(tmp_path)).view(0).array.tolist() == [[0, 0], [None, 0]]


def test_loading_lists_what_a_patch_replaces_and_takes_integers_for_config(tmp_path, capsys):
    model = "config Size: integer = 1; func Twice() => integer begin return 0; end;"
    patch = "func Twice() => integer begin return 2 * Size; end;"
    write(tmp_path, OURS | {"asl/toy.asl": unit("TOY", model), "p.asl": patch})
    program = Spec(tmp_path).load(patches=[tmp_path / "p.asl"], config={"Size": 21})
    assert Machine(program).call("Twice") == 42
    assert capsys.readouterr().err.endswith("p.asl replaces 1 declaration\n    Twice\n")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "version: 1",
            "version: 2",
            "tiles.yaml:1:10: error[bad-settings]: this file is version 2",
        ),
        ("count: 1\n", "", "needs `count`"),
        ("count:", "cuont:", "did you mean `count`"),
        ("count: 1", "count: $tile", "tiles.yaml:2:8: error[bad-settings]: `count` has an unknown"),
        ("count: 1", "count: 1\nfault: Kind_Byte", "go together"),
        ("S8}", "S9}", "a number format"),
        ("{Kind_Byte: S8}", "[S8]", "must be a mapping"),
        ("{Kind_Byte: S8}", "{Kind_Word: S8}", "tile 0 is Kind_Byte, which `data_types`"),
        ("allocated: TRUE", "allocated: 1", "tiles.yaml:3:12: `allocated` gives a value of the"),
        ("valid_shape: (2, 2)", "valid_shape: (2, 2, 2)", "must give (rows, columns)"),
        ("_Bytes", "_Words", "tiles.yaml:8:10: `defined` or `code` does not fit this model"),
        ("3 - (", "4 - (", "cannot read tile 0: index 4"),
    ],
)
def test_a_bad_description_is_explained(tmp_path, old, new, message):
    with pytest.raises(TileError, match=re.escape(message)):
        toy(tmp_path, DESCRIPTION.replace(old, new)).view(0)


def test_a_specifications_own_description_comes_first(tmp_path):
    assert tiles.describe(load(tmp_path / "none", OURS)) is None
    assert tiles.describe(load(tmp_path / "pto", PTO)).path.endswith("pto_spec.yaml")
    own = load(tmp_path / "pto", {"spec/tiles.yaml": DESCRIPTION})
    assert tiles.describe(own).path == tiles.describe(project.find(shipped.bundled_root())).path
