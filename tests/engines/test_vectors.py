"""Results recorded from the Bochs emulator and from x86 hardware."""

import json
import struct

import numpy as np
import pytest

from aslkit import Machine, Program, Source
from tests.engines.oracles import run

HARNESS = """
func ProbeFault() => AmxFault begin return _AmxFault; end;
func ProbeConfig() => AmxConfig begin return _AmxConfig; end;
func ProbeTile(tile: integer) => AmxTile begin return _AmxTiles[[tile]]; end;
func ProbePoint(base: integer, stride: integer, absent: bits(16))
begin
    _AmxRegisters[[0]] = base;
    _AmxRegisters[[1]] = stride;
    _AmxAbsentPages = absent;
end;
"""
PAGE_END = 0x2000
# The implied prefix and the opcode.
ENCODINGS = {
    "ldtilecfg": (0, 0x49),
    "tilerelease": (0, 0x49),
    "tilezero": (3, 0x49),
    "tileloadd": (3, 0x4B),
    "tileloaddt1": (1, 0x4B),
    "tilestored": (2, 0x4B),
    "tdpbssd": (3, 0x5E),
    "tdpbsud": (2, 0x5E),
    "tdpbusd": (1, 0x5E),
    "tdpbuud": (0, 0x5E),
    "tdpbf16ps": (2, 0x5C),
    "tdpfp16ps": (3, 0x5C),
}


@pytest.fixture(scope="module")
def amx(model):
    return Machine(Program.load(model.sources).extend([Source("harness.asl", HARNESS)]))


def cases(shared, name):
    return json.loads((shared / "engines" / "vectors" / f"{name}.json").read_text())["cases"]


def assemble(step):
    """Memory is at [rax], with a stride of rcx."""
    prefix, opcode = ENCODINGS[step["op"]]
    if "dst" in step:
        operands = [0xC0 | step["dst"] << 3 | step["src1"]]
    elif opcode == 0x4B:
        operands = [step["tile"] << 3 | 4, 0x08]
    else:
        operands = [0 if "config" in step else 0xC0 | step.get("tile", 0) << 3]
    vvvv = 15 - step.get("src2", 0)
    return int.from_bytes(bytes([0xC4, 0xE2, vvvv << 3 | prefix, opcode, *operands]), "big")


def execute(amx, step):
    """Gives the fault, and the memory afterwards."""
    memory = bytes.fromhex(step.get("config") or step.get("memory", ""))
    base = PAGE_END - len(memory)
    amx.call("EngineWrite", base, len(memory), int.from_bytes(memory, "little"))
    amx.call("ProbePoint", base, step.get("stride", 0), 4 * step.get("unmapped_after_memory", 0))
    amx.call("AmxExecute", assemble(step))
    fault = amx.call("ProbeFault").removeprefix("AmxFault_")
    after = amx.call("EngineRead", base, len(memory)).to_bytes(len(memory), "little")
    return None if fault == "None" else f"#{fault}", after


def test_amx_state(shared, amx):
    every = cases(shared, "amx_state_bochs")
    assert len(every) == 39
    for case in every:
        amx.call("TILERELEASE")
        for step in case["steps"]:
            fault, after = execute(amx, step)
            assert fault == step["fault"], (case["name"], step)
            if "memory_after" in step:
                assert after.hex() == step["memory_after"], (case["name"], step)

        config = amx.call("ProbeConfig")
        assert config["palette"] == case["final_palette"], case["name"]
        assert config["start_row"] == case["final_start_row"], case["name"]
        for tile in range(8):
            rows = [*case["final_tiles"].get(str(tile), []), *[""] * 8][:8]
            expected = [int.from_bytes(bytes.fromhex(row), "little") for row in rows]
            assert amx.call("ProbeTile", tile)[:8] == expected, (case["name"], tile)


def little_endian(rows):
    return b"".join(bytes.fromhex(word)[::-1] for row in rows for word in row.split())


def test_amx_dot_products(shared, amx):
    every = cases(shared, "amx_dot_bochs")
    assert len(every) == 41
    for case in every:
        m, k, n = case["m"], case["k_dwords"], case["n"]
        config = struct.pack("<B15x3H26x3B13x", 1, 4 * n, 4 * k, 4 * n, m, m, k)
        execute(amx, {"op": "ldtilecfg", "config": config.hex()})
        for tile, (name, dwords) in enumerate([("c", n), ("a", k), ("b", n)]):
            memory = little_endian(case[name]).hex()
            execute(amx, {"op": "tileloadd", "tile": tile, "stride": 4 * dwords, "memory": memory})
        execute(amx, {"op": case["op"], "dst": 0, "src1": 1, "src2": 2})
        store = {"op": "tilestored", "tile": 0, "stride": 4 * n, "memory": "00" * 4 * m * n}
        fault, stored = execute(amx, store)

        found, expected = (np.frombuffer(d, "<u4") for d in (stored, little_endian(case["result"])))
        same = found == expected
        if case["op"].endswith("ps"):
            same |= np.isnan(found.view("<f4")) & np.isnan(expected.view("<f4"))
        assert fault is None and same.all(), (case["op"], case["name"])


@pytest.mark.parametrize("engine", ["amx", "xe", "ppu", "pto"])
def test_int8_steps_of_x86_hardware(shared, engine):
    """Each lane is an element on the diagonal. PTO has no mixed signs, so it is given S16."""
    every = cases(shared, "int8_dot_x86_hardware")
    assert len(every) == 20
    for case in every:
        types = ["s8" if case[f"{side}_signed"] else "u8" for side in "ab"]
        a, b = (
            np.frombuffer(little_endian([case[side]]), "i1" if type == "s8" else "u1")
            for side, type in zip("ab", types, strict=True)
        )
        c, expected = (np.frombuffer(little_endian([case[x]]), "<i4") for x in ("c", "result"))
        if engine == "pto" and types[0] != types[1]:
            types = ["s16", "s16"]
        result = run(
            engine, types[0], a.reshape(16, 4), b.reshape(16, 4).T, np.diag(c), b_type=types[1]
        )
        assert np.diag(result.d).tolist() == expected.tolist()
