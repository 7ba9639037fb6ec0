import re

import ml_dtypes
import numpy as np
import pytest

from aslkit_tools import TileError
from aslkit_tools.numerics.array_files import read_array
from aslkit_tools.numerics.matrix_text import from_brackets


@pytest.fixture
def read(tmp_path):
    def read(content, name="a.csv", warn=pytest.fail):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_array(tmp_path / name, warn)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "1.5,-2\n300,0.25\n",
        "\ufeff1.5,-2\r\n300,0.25",
        "1.5,-2\r300,.25\r",
        "sep=;\n1,5;-2;\n300;0,25;\n;;\n",
        "1,500;-2\n300;0,25\n",
        "1.500;-2\n300;0.25\n",
        "1.500,-2\n300,25e-2\n",
        '"1,5","\N{MINUS SIGN}2"\n"300","0,25"\n',
        "# weights, by row\n\n1.5\t-2\n3E+02\t0.25\n",
        "  1.5   -2  \n+300 2.5e-1\n",
        "1,5|-2\n300|0,25\n",
        "1.5,\t-2\n300,\t0.25\n",
        "1.5\t-2\r\n300\t0.25\r\n".encode("utf-16"),
        "# 权重\n1.5,-2\n300,0.25\n".encode("gbk"),
    ],
)
def test_the_ways_that_csv_is_saved(read, text):
    assert read(text).tolist() == [[1.5, -2], [300, 0.25]]


def test_integers_stay_exact_and_a_question_mark_is_masked(read):
    assert read(f"{2**63 - 1},?\n-0x10,007\n").tolist() == [[2**63 - 1, None], [-16, 7]]
    assert read(f"{2**64 - 1}\n1\n").tolist() == [[2**64 - 1], [1]]
    assert str(read("nan,-Inf").tolist()) == "[[nan, -inf]]"


def test_a_negative_zero_keeps_its_sign(read):
    assert str(read("-0,0,1").tolist()) == "[[-0.0, 0.0, 1.0]]"


@pytest.mark.parametrize(
    ("text", "rows", "warning"),
    [
        ("0,1\n2.5,3.5\n", [[0, 1], [2.5, 3.5]], "a.csv:1: read as data; if this row only numbers"),
        ("1,2;\n3,4;\n", [[1.2], [3.4]], "a.csv:1: read '1,2' as one number"),
        ("1,2;3,4\n", [[1.2, 3.4]], "a.csv:1: read '1,2' as one number"),
        ("1,2\n,\n3,4\n", [[1, 2], [3, 4]], "a.csv:2: skipped 1 row(s) of empty cells"),
        ('1\n""\n3\n', [[1], [3]], "a.csv:2: skipped 1 row(s) of empty cells"),
    ],
)
def test_a_doubtful_file_is_read_with_a_warning(read, text, rows, warning):
    warnings = []
    assert read(text, warn=warnings.append).tolist() == rows
    assert len(warnings) == 1 and warning in warnings[0]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("[[1,2],[3,?]]", [[1, 2], [3, None]]),
        ("[ [1, 2,], [0x3, -inf], ]", [[1, 2], [3, -np.inf]]),
        ("[[1. 2.] [ 3. -4.]]", [[1, 2], [3, -4]]),
        ("[1,234]", [[1, 234]]),
    ],
)
def test_rows_in_brackets(text, rows):
    assert from_brackets(text).tolist() == rows


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[[1, 2], [3]]", "row 2: this row has 1 value(s), but row 1 has 2"),
        ("[[1,,2]]", "row 1: column 2: '' is not a number"),
        ("[[1], 2]", "expected rows"),
        ("[[[1]]]", "expected rows"),
    ],
)
def test_bad_rows_are_explained(text, message):
    with pytest.raises(TileError, match=re.escape(message)):
        from_brackets(text)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no numbers"),
        ("x,y\n1,2\n", "a.csv:1: column 1: 'x' is not a number"),
        ("1,2\n#N/A,4\n", "a.csv:2: column 1: '#N/A' is not a number"),
        ("1,,3\n", "a.csv:1: column 2: '' is not a number"),
        ("1,2\n\n3\n", "a.csv:3: this row has 1 value(s), but line 1 has 2"),
        ("1,234;5\n", "'1,234' is ambiguous; write 1234 or 1.2340"),
        ("1;2\n1.200;5\n", "a.csv:2: '1.200' is ambiguous"),
        ("1e999\n", "too large"),
        (f"0.5,0x{'f' * 400}\n", "is not a number"),
        (f"-1,{2**63}\n", "no 64-bit type holds"),
        ("1,2\N{DEGREE SIGN}".encode("latin-1"), "a.csv:1: column 2: '2\ufffd' is not UTF-8"),
        ("权重\n1,2\n", "a.csv:1: column 1: '权重' is not a number"),
        ("1,2\n".encode("utf-16-le"), "UTF-16 with a byte-order mark"),
        (b"\x93NUMPY\x01\x00\x02\x00{(", "not a .npy file of numbers"),
    ],
)
def test_bad_files_are_explained(read, content, message):
    with pytest.raises(TileError, match=re.escape(message)):
        read(content)


def test_npy_keeps_its_type_in_either_order(tmp_path):
    np.save(tmp_path / "a.npy", np.asfortranarray(np.array([[1, 2], [3, 4]], ">f2")))
    array = read_array(tmp_path / "a.npy", pytest.fail)
    assert (array.dtype, array.tolist()) == (np.float16, [[1, 2], [3, 4]])


def test_a_second_array_in_a_file_is_not_passed_over(tmp_path):
    with (tmp_path / "a.npy").open("wb") as file:
        np.save(file, np.eye(2))
        np.save(file, np.eye(2))
    with pytest.raises(TileError, match="after its array"):
        read_array(tmp_path / "a.npy", pytest.fail)


class Unpickled:
    def __reduce__(self):
        return pytest.fail, ("a pickle was loaded",)


@pytest.mark.parametrize(
    ("array", "message"),
    [(np.array([Unpickled()]), "not a .npy file"), (np.ones(2, ml_dtypes.bfloat16), "as float32")],
)
def test_npy_must_hold_numbers(tmp_path, array, message):
    np.save(tmp_path / "a.npy", array)
    with pytest.raises(TileError, match=message):
        read_array(tmp_path / "a.npy", pytest.fail)


def test_a_missing_file(tmp_path):
    with pytest.raises(TileError, match="cannot read"):
        read_array(tmp_path / "none.csv", pytest.fail)
