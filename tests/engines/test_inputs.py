"""What is rounded, and what is refused."""

import ml_dtypes
import numpy as np
import pytest

from aslkit_tools.gemm import Epilogue, GemmError, Options, Problem, gemm
from aslkit_tools.gemm.files import read_matrix
from tests.engines.oracles import run

ONE, ROW = [[1]], [[1, 2, 3]]


def test_rounding_is_reported():
    result = run("amx", "bf16", [[1, 1.001, 259]], np.eye(3))
    assert result.d.tolist() == [[1, 1, 260]]
    assert result.notes == ("A: rounded 2 of 3 values to bf16, by at most 1",)
    assert run("amx", "bf16", np.array(ROW, ml_dtypes.bfloat16), np.eye(3)).notes == ()


def test_raw_integers_are_bit_patterns_and_floats_still_values():
    assert run("amx", "bf16", [[0x4040]], [[2.0]], raw=True).d == 6
    assert run("amx", "bf16", np.array([[-0x4000]], np.int16), [[0x4000]], raw=True).d == -4
    assert run("amx", "s8", [[0xFF]], [[2]], raw=True).d == -2
    nameless = np.array([[3]], ml_dtypes.bfloat16).view("V2")
    assert run("amx", "bf16", nameless, nameless, raw=True).d == 9


def test_what_only_looks_like_a_mistake_is_taken():
    assert run("ppu", "e2m1", [[6.9]], np.uint8([[2]]), scale_a=0.25).d == 3
    assert run("xe", "s8", ONE, ONE, np.int8([[-3]]), raw=True).d == -2


@pytest.mark.parametrize("raw", [False, True])
def test_a_file_of_e5m2_is_read(tmp_path, raw):
    np.save(path := tmp_path / "a.npy", np.array([[1.5, -0.25]], ml_dtypes.float8_e5m2))
    a = read_matrix(path, pytest.fail, raw=raw)
    assert run("ppu", "e5m2", a, a.T, raw=raw).d == 2.3125


def test_a_nan_keeps_its_payload_on_the_way_in_and_out():
    c = np.array([[0x7F800123]], np.uint32).view(np.float32)
    assert run("amx", "bf16", ONE, ONE, c).bits == 0x7FC00123


@pytest.mark.parametrize(
    ("engine", "type", "changes", "message"),
    [
        ("tpu", "s8", {}, "the engines are pto, amx, xe, ppu"),
        ("amx", "s7", {}, "'s7' cannot be the type of A; the types are fp32"),
        ("ppu", "s8", {"target": "2"}, "its targets are 1.0, 1.5"),
        ("amx", "fp16", {"target": "avx512spr"}, r"(?s)not multiply fp16.*bf16 x bf16 into fp32"),
        ("ppu", "e4m3", {"target": "1.0"}, r"ppu \(1.0\) does not multiply e4m3 x e4m3"),
        ("ppu", "fp16", {"target": "1.0", "sum_type": "fp16"}, "fp16 x fp16 into fp16"),
        ("pto", "hif4", {"target": "a3"}, "e1m2 x e1m2 with scales"),
        ("pto", "s8", {"b_type": "u8"}, "does not multiply s8 x u8"),
        ("amx", "bf16", {"scale_a": 2}, "bf16 x bf16 with scales"),
        ("pto", "bf16", {"epilogue": Epilogue(activation="gelu")}, "no error function"),
        ("amx", "bf16", {"epilogue": Epilogue(alpha=[1, 2])}, r"alpha has shape \(2,\)"),
        ("amx", "s8", {"scale_type": "fp32"}, "there are no scales"),
        ("amx", "s8", {"scale_a": 1, "zero_a": 1}, "s8 x s8 with scales"),
        ("amx", "s8", {"ulps": 1}, "no result to check"),
        ("amx", "s8", {"check": ONE, "rtol": -1}, "rtol must be a finite number"),
        ("amx", "s8", {"sample": 0}, "at least 1"),
        ("amx", "s8", {"a": np.ones((2, 3, 1, 1)), "b": np.ones((2, 1, 1))}, "2 x 3, but B of 2"),
        ("xe", "bf16", {"epilogue": Epilogue(beta=2)}, "there is no C"),
        ("xe", "bf16", {"epilogue": Epilogue(activation="tanh")}, "there are relu, silu, gelu"),
        ("xe", "bf16", {"epilogue": Epilogue(row_bias=[1, 2])}, "D has 1 rows"),
        ("xe", "bf16", {"epilogue": Epilogue(row_bias=1, column_bias=1)}, "not both"),
        ("xe", "bf16", {"a": ROW}, "A is 1 x 3 and B is 1 x 1"),
        ("xe", "bf16", {"c": ROW}, "C is 1 x 3, but A x B is 1 x 1"),
        ("xe", "bf16", {"a": [1]}, "A must be a matrix"),
        ("xe", "bf16", {"a": [[]]}, "A is empty"),
        ("xe", "bf16", {"a": [[1], [1, 2]]}, "rows differ"),
        ("xe", "bf16", {"a": [["1"]]}, "real numbers"),
        ("xe", "bf16", {"a": np.ma.masked_all((1, 1))}, "A has masked elements"),
        ("xe", "bf16", {"a": [[1j]]}, "real numbers"),
        ("xe", "bf16", {"a": np.zeros((1, 1), "V2")}, "use --raw"),
        ("xe", "bf16", {"a": [ONE] * 2, "b": [ONE] * 3}, "A is a batch of 2, but B of 3"),
        ("xe", "s8", {"b": [[0, 128]]}, r"B\[0, 1\] is 128, which is outside s8's -128 to 127"),
        ("xe", "s8", {"a": [[np.nan]]}, "is nan"),
        ("xe", "fp16", {"a": [[1e6]]}, "1000000, which fp16 cannot hold"),
        ("ppu", "e2m1", {"a": [[np.inf]]}, "e2m1 cannot hold"),
        ("ppu", "e2m1", {"scale_a": 0}, "e8m0 cannot hold"),
        ("ppu", "e2m1", {"a": [[-7]]}, "is -7, which e2m1 cannot hold"),
        ("pto", "e2m1", {"scale_a": 0.3}, "0.3, but e8m0 holds only powers of two"),
        ("pto", "e4m3", {"scale_a": np.uint8(128)}, "may be e8m0 codes; if they are, use --raw"),
        ("amx", "bf16", {"a": np.uint16([[0x3F81]])}, "A holds uint16, and so may be bf16 codes"),
        ("xe", "fp16", {"b_type": "s8", "scale_b": 1e-9}, "fp16 would round to zero"),
        ("xe", "fp16", {"a": np.uint8(ONE), "raw": True}, "1 byte.*a pattern of fp16 has 2"),
        ("xe", "s8", {"a": np.zeros((1, 1), "V2"), "raw": True}, "2 byte.*of s8 has 1"),
        ("ppu", "e2m1", {"scale_a": 1, "group_size": 64}, "each 32 values of k, not 64"),
        ("ppu", "e2m1", {"scale_a": 1, "zero_a": 1}, "a factor that is widened"),
        ("xe", "s8", {"a": [[256]], "raw": True}, "no pattern of s8's 8 bits"),
        ("xe", "fp16", {"b_type": "s8", "scale_a": 2}, "only a narrower type takes scales"),
        ("xe", "fp16", {"b_type": "s8", "scale_b": ROW}, r"scale_b has shape \(1, 3\)"),
        ("xe", "fp16", {"b_type": "s8", "scale_b": 1, "group_size": 24}, "multiple of 16"),
        ("xe", "fp16", {"b_type": "s8", "zero_b": 1}, "need scales too"),
        ("xe", "fp16", {"group_size": 16}, "no scales"),
        ("ppu", "fp16", {"b_type": "s8", "scale_b": 1, "zero_b": 1, "zero_type": "s8"}, "are fp16"),
        ("xe", "fp16", {"check": ROW}, r"has shape \(1, 3\), but D has \(1, 1\)"),
        ("xe", "fp16", {"split_k": 0}, "at least 1"),
    ],
)
def test_refusals(engine, type, changes, message):
    with pytest.raises(GemmError, match=message):
        run(engine, type, **{"a": ONE, "b": ONE, **changes})


def test_a_refusal_names_the_problem_of_a_group():
    with pytest.raises(GemmError, match="problem 2: A is 1 x 3"):
        gemm([Problem(ONE, ONE), Problem(ROW, ONE)], Options(engine="xe", type="s8"))
