"""`aslkit gemm`, its files and its manual."""

import json
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from aslkit_tools.cli.main import main
from aslkit_tools.gemm import GemmError, files, table

ROOT = Path(__file__).parents[2]

read_matrix = partial(files.read_matrix, warn=pytest.fail)


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs in a folder with A.npy and B.csv, whose product is [[19, 22], [43, 50]]."""
    monkeypatch.chdir(tmp_path)
    np.save("A.npy", np.array([[1, 2], [3, 4]], np.float32))
    Path("B.csv").write_text("5,6\n7,8\n")

    def command(words):
        status = main(["gemm", *words.split()])
        return status, *capsys.readouterr()

    return command


def test_files_in_and_out(command):
    status, out, err = command("--engine amx --type s8 --a A.npy --b B.csv --out D.npy")
    assert (status, err) == (0, "")
    assert "amx (avx10.2dmr): 2 x 2 s8 by 2 x 2 s8, summed in s32" in out
    assert np.load("D.npy").dtype == np.int32 and np.load("D.npy").tolist() == [[19, 22], [43, 50]]


def test_a_group_shares_what_is_given_once(command):
    words = "--a A.npy --a B.csv --b B.csv --alpha 1 --alpha -0.5 --out 1.csv --out 2.csv"
    assert command(f"--engine xe --type bf16 {words}")[0] == 0
    assert Path("1.csv").read_text() == "19.0,22.0\n43.0,50.0\n"
    assert Path("2.csv").read_text() == "-33.5,-39.0\n-45.5,-53.0\n"


def test_random_inputs_are_those_that_the_manual_describes(command):
    command("--engine ppu --type s8 --m 2 --n 3 --k 5 --input-seed 7 --transpose-b --out D.npy")
    generator = np.random.default_rng(7)
    a, b = (generator.integers(-128, 127, shape, endpoint=True) for shape in ((2, 5), (5, 3)))
    assert_array_equal(np.load("D.npy"), a @ b)


def test_check_decides_the_exit_status(command):
    words = "--engine amx --type s8 --a A.npy --b B.csv --check R.csv --json r.json"
    Path("R.csv").write_text("19,22\n43,50\n")
    assert command(words)[0] == 0
    Path("R.csv").write_text("19,22\n40,50\n")
    assert command(words)[0] == 1
    (comparison,) = json.loads(Path("r.json").read_text())["problems"][0]["comparisons"]
    assert comparison["worst"] == [{"index": [1, 0], "values": [43, 40], "ulps": 3}]


def test_rounding_is_said(command):
    Path("B.csv").write_text("5.001,6\n7,8\n")
    status, out, err = command("--engine pto --type bf16 --a A.npy --b B.csv")
    assert status == 0 and "[[19. 22.]" in out and "B: rounded 1 of 4 values to bf16" in err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--a A.npy", "give either --a and --b, or --m"),
        ("--a A.npy --b B.csv --m 2", "give either"),
        ("--m 2 --n 2", "give either"),
        ("--m 99999999999 --n 2 --k 2", "too large"),
        ("--a none.npy --b B.csv", "none.npy: No such file"),
        ("--a A.npy --b B.csv --out A.npy", "would be overwritten"),
        ("--a A.npy --b B.csv --out 1.npy --out 2.npy", "2 of --out for 1 problem"),
        ("--a A.npy --b B.csv --alpha 1 --alpha 2", "2 of --alpha for 1 problem"),
        ("--a A.npy --b B.csv --out D.txt", "written as .npy or .csv"),
        ("--a A.npy --b B.csv --patch aslkit:none", "there is aslkit:pto-ieee"),
        ("--a batch.npy --b B.csv --out D.csv", "CSV cannot hold a batch"),
        ("--a A.npy --b B.csv --b-type fp32", "It multiplies:\n  tf32 x tf32 into fp32"),
    ],
)
def test_refusals(command, words, message):
    np.save("batch.npy", np.ones((2, 2, 2)))
    status, _, err = command(f"--engine xe --type bf16 {words}")
    assert status == 2 and message in err


def test_a_row_that_may_be_a_heading_is_pointed_out(command):
    Path("P.csv").write_text("0,1\n1.0,2.0\n")
    status, _, err = command("--engine amx --type s8 --a P.csv --b B.csv")
    assert status == 0 and "warning: P.csv:1: read as data" in err


def test_a_patch_is_listed_and_applied(command):
    Path("p.asl").write_text("func PpuOverflowHook(sum: integer) => integer begin return 7; end;")
    status, out, err = command("--engine ppu --type s8 --a A.npy --b B.csv --patch p.asl")
    assert (status, err) == (0, "Patch: p.asl replaces 1 declaration\n    PpuOverflowHook\n")
    assert "[[7 7]" in out


def test_a_specification_without_engines_is_passed_over_unless_it_is_named(command):
    assert main(["init", "."]) == 0
    assert command("--engine xe --type s8 --m 1 --n 1 --k 1")[0] == 0
    assert "no models of engines" in command("--engine xe --type s8 --m 1 --n 1 --k 1 --spec .")[2]


@pytest.mark.parametrize(
    "data",
    [
        b"1.5,-2\n3e1,inf",
        b'\xef\xbb\xbf"1.5", "-2",\r\n\r\n30,inf,\r\n,,\r\n',
        b"sep=;\n1.5;-2\n30;inf\n",
        b"# A, by rows\n 1.5  -2\n30 inf\n",
        "1.5\t\N{MINUS SIGN}2\n30\tinf\n".encode("utf-16"),
    ],
)
def test_forms_of_csv(tmp_path, data):
    (tmp_path / "m.csv").write_bytes(data)
    assert read_matrix(tmp_path / "m.csv").tolist() == [[1.5, -2], [30, np.inf]]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("m.csv", b"x,y\n1,2\n", "m.csv:1: column 1: 'x' is not a value.*without headings"),
        ("m.csv", b"0x3F80\n", "'0x3F80' is not a value"),
        ("m.csv", b"1,?\n", "column 2: '.' is not a value"),
        ("m.csv", b"1,,2\n", "column 2: '' is not a value"),
        ("m.csv", b"1e999\n", "too large"),
        ("m.csv", b"\n", "no numbers"),
        ("m.csv", b"PK\x03\x04\x14\x00", "neither"),
        ("m.npy", b"\x93NUMPY\x01\x00\xff", "not a .npy file of numbers"),
    ],
)
def test_bad_files(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(GemmError, match=message):
        read_matrix(tmp_path / name)


def test_a_file_of_objects_is_not_unpickled(tmp_path):
    np.save(tmp_path / "m.npy", np.array([[1]], object))
    with pytest.raises(GemmError, match="npy file of numbers"):
        read_matrix(tmp_path / "m.npy")


def test_csv_holds_bit_patterns_and_exact_values(tmp_path):
    path = tmp_path / "m.csv"
    path.write_text("0x3F80,010\n")
    assert read_matrix(path, raw=True).tolist() == [[0x3F80, 10]]
    path.write_text("-0,1.5\n")
    assert np.signbit(read_matrix(path)).tolist() == [[True, False]]
    with pytest.raises(GemmError, match=r"column 2: '1[.]5' is not a bit pattern"):
        read_matrix(path, raw=True)
    values = np.array([[0.1, -0.0, np.nan, 1e-45]], np.float32)
    files.write_matrix(path, values)
    assert read_matrix(path).tobytes() == values.astype(np.float64).tobytes()


def test_the_manuals_table_is_the_models(machine):
    assert table.markdown(machine) in (ROOT / "docs" / "engines.md").read_text()


def safetensors(path, **tensors):
    header, data = {"__metadata__": {"format": "pt"}}, b""
    for name, (dtype, shape, contents) in tensors.items():
        offsets = [len(data), len(data := data + contents)]
        header[name] = {"dtype": dtype, "shape": shape, "data_offsets": offsets}
    text = json.dumps(header).encode()
    Path(path).write_bytes(len(text).to_bytes(8, "little") + text + data)


@pytest.fixture
def containers(command):
    """A, which is [[1, 2], [3, 4]], in many forms."""
    a, bf16 = np.load("A.npy"), bytes.fromhex("803f 0040 4040 8040")
    np.savez_compressed("two.npz", a=a, other=a.T)
    np.savez("one.npz", a)
    np.savez("objects.npz", np.array([{}]))
    fp8, fp4 = bytes.fromhex("3840 4448"), bytes.fromhex("42 65")
    tensors = {"BF16": bf16, "F8_E4M3": fp8, "F4": fp4, "F32": a.tobytes(), "C64": bytes(32)}
    safetensors("m.safetensors", **{f"w.{t}": (t, [2, 2], data) for t, data in tensors.items()})
    Path("cut.safetensors").write_bytes(Path("m.safetensors").read_bytes()[:-40])
    for name, data in {"bf16.bin": bf16, "fp4.bin": fp4, "fp32.bin": a.tobytes()}.items():
        Path(name).write_bytes(data)
    np.save("packed.npy", np.array([[0x21], [0x43]], np.uint8))
    for name in "text.npz", "text.safetensors", "w.pt":
        Path(name).write_text("hello")


@pytest.mark.usefixtures("containers")
@pytest.mark.parametrize(
    "words",
    [
        *(f"bf16 --a m.safetensors:w.{dtype}" for dtype in ("BF16", "F8_E4M3", "F4", "F32")),
        "e4m3 --a m.safetensors:w.F8_E4M3 --b-type bf16",
        "bf16 --a two.npz:a",
        "bf16 --a one.npz",
        "bf16 --a bf16.bin:2x2",
        "bf16 --a bf16.bin --m 2 --n 2 --k 2",
        "bf16 --a fp32.bin:2x2:float32",
        "e2m1 --a fp4.bin:2x2 --b-type bf16",
        "s4 --a packed.npy --packed --b-type s8",
    ],
)
def test_files_as_they_come(command, words):
    assert command(f"--engine pto --b B.csv --out D.npy --type {words}")[::2] == (0, "")
    assert np.load("D.npy").tolist() == [[19, 22], [43, 50]]


@pytest.mark.usefixtures("containers")
@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("two.npz", "needs a name, as in two.npz:NAME; its arrays are a, other"),
        ("m.safetensors:w", "has no `w`; its arrays are w.BF16,"),
        ("m.safetensors:w.C64", "holds C64, which aslkit cannot read"),
        ("cut.safetensors:w.F32", "it ends before `w.F32` does"),
        ("objects.npz", "allow_pickle"),
        ("text.npz", "not a whole .npz file"),
        ("text.safetensors", "not a whole safetensors file"),
        ("none.npz:a", "cannot read none.npz: No such file"),
        ("w.pt:a", "safetensors.torch.save_file(tensors, 'w.safetensors')"),
        ("bf16.bin", "needs a shape, as in bf16.bin:128x64"),
        ("bf16.bin:3x2", "has 8 bytes, which is not the size of 3 x 2 elements"),
        ("fp32.bin:2x2", "have 32 bits each, but a pattern of bf16 has 16"),
        ("A.npy --sample 1", "use --check or --compare"),
    ],
)
def test_files_that_cannot_be_used(command, words, message):
    status, _, err = command(f"--engine pto --type bf16 --b B.csv --a {words}")
    assert status == 2 and message in err


def test_alpha_may_be_a_file_and_a_tolerance_decides_the_exit_status(command):
    Path("alpha.csv").write_text("1,0.5\n")
    Path("R.csv").write_text("19,11\n43,25.01\n")
    words = "--engine amx --type bf16 --a A.npy --b B.csv --alpha alpha.csv --check R.csv"
    assert [command(f"{words} --atol {atol}")[0] for atol in (0.02, 0.005)] == [0, 1]
