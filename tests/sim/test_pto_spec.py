"""What the driver makes up for, on an unmodified pto-spec."""

import struct
from pathlib import Path

import numpy as np
import pytest

from aslkit_tools import Simulator, Spec
from aslkit_tools.cli.main import main
from tests.commands import run_main

EXAMPLE = Path(__file__).parents[2] / "examples/programs/pto_tiles.s"
BASE = 0x8000_0000
LOOP = """
        C.BSTART.STD BrType=FALL
        C.MOVI simm5=10 RegDst=a1
loop:   C.BSTART COND simm12=loop
        ADD SrcL=a0 SrcR=a1 SrcRType=3 RegDst=a0
        SUBI SrcL=a1 uimm12=1 RegDst=a1
        SETC.NE SrcL=a1 SrcR=zero SrcRType=3
        BSTART.SYS
        ADDI SrcL=zero uimm12=94 RegDst=a7
        ACRC RST_Type=1
"""
FRAME = """
        C.BSTART.STD BrType=FALL
        FENTRY SrcBegin=ra SrcEnd=ra uimm=16
        MCOPY RegSrc0=a0 RegSrc1=a1 RegSrc2=a2
"""
SHAPE = "C.B.DIMI LoopNest=LB0 imm8=4\nC.B.DIMI LoopNest=LB1 imm8=1\n"
RESULT = "L=1 PEMode=7 DstTile=0 SizeCode=1\n"
LOAD = f"TLOAD DataType=S32\n{SHAPE}B.IOR RegSrc0=a0 RegSrc1=a1\nB.IOT {RESULT}"
ADD_THE_LATEST_TWO = f"TADD DataType=S32\n{SHAPE}B.IOT SrcTile0=0 SrcTile1=1 {RESULT}"
STORE = "TSTORE DataType=S32\nB.IOR RegSrc0=a0 RegSrc1=a1\nB.IOT SrcTile0=0 L=1 PEMode=7\nC.BSTOP"
# Each kind of distance, from addresses that are and are not multiples of four.
DISTANCES = """
.org 0x100
_start:
    BSTART.CALL simm12=function uimm5=back
    C.BSTOP
    .half 0xffff
back:
    BSTART.STD DIRECT simm17=last
    SETRET imm20=function
    SD.PCR SrcL=ra simm=result + 8
    C.SETRET uimm5=last
    HL.SD.PCR SrcL=ra simm=result + 16
    C.BSTOP
    .half 0xffff
last:
    C.BSTART.STD BrType=FALL
    J simm22=cross_model_stop
    .half 0xffff
cross_model_stop:
    C.BSTOP

.org 0x200
function:
    C.BSTART.STD BrType=RET
    LD.PCR simm17=value RegDst=a0
    C.MOVI simm5=0 RegDst=a1
    SD.PCR SrcL=a0 simm=result
    C.BSTOP

.org 0x400
result: .zero 24
value:  .dword 77
"""
LATER_RELEASE = """
func ExecuteNextPTOInstruction() => PTOInstructionExecutionStatus
begin
    WriteTPC(ReadTPC() + 100);
    return PTOInstruction_Executed;
end;
"""


def opened(pto_spec, *patches):
    return Simulator(Spec(pto_spec), patches=patches, backend="python", run_generators=True)


@pytest.fixture(scope="module")
def simulator(pto_spec):
    return opened(pto_spec)


def start(simulator, text, **registers):
    code = simulator.encode(text, BASE)
    simulator.load(code, BASE)
    for name, value in registers.items():
        simulator.write_register(name, value)
    return BASE + len(code)


def test_a_loop_whose_block_ends_at_the_next_start(simulator):
    start(simulator, LOOP)
    assert (simulator.run(1000), simulator.exit_code, simulator.steps) == ("exited", 55, 45)


def test_frames_use_r1_and_a_copy_is_brief(simulator):
    end = start(simulator, FRAME, sp=0x9000, ra=0x1234, a0=0x100, a1=0x8FF8, a2=8)
    assert simulator.run(10, stop_at=end) == "stopped"
    assert simulator.read_register("sp") == 0x9000 - 16
    assert simulator.read_memory(0x100, 2) == b"\x34\x12"


def test_tile_sources_are_relative_even_once_a_hand_is_full(simulator):
    end = start(simulator, 2 * LOAD + 18 * ADD_THE_LATEST_TWO + STORE, a0=0x100, a1=16)
    simulator.write_memory(0x100, struct.pack("<4i", 1, 2, 3, -4))
    steps = []
    while simulator.pc != end:
        steps.append(simulator.step())
    fibonacci_20 = 6765
    assert simulator.read_memory(0x100, 16) == struct.pack(
        "<4i", *(fibonacci_20 * n for n in (1, 2, 3, -4))
    )
    assert [tile for step in steps for tile in step.tiles] == [*range(16), *range(4)]
    assert [it.address for it in steps[-1].writes] == [0x100, 0x104, 0x108, 0x10C]


def test_the_example_of_a_loop_and_tiles(pto_spec, sim, capfd):
    words = ["asm", "--spec", pto_spec, EXAMPLE, "--out", "tiles.elf"]
    assert run_main(main, capfd, words).status == 0
    done = sim("tiles.elf", "--run-generators", spec=pto_spec)
    a = np.arange(1, 17, dtype="<i4").reshape(4, 4)
    assert (done.status, done.json["status"]) == (0, "stopped") and "makes up for" in done.err
    assert done.json["signature"] == ((a + a) @ a).tobytes().hex()


@pytest.mark.slow
def test_coverage_does_not_count_each_byte_that_reset_clears(pto_spec, tmp_path, capfd):
    common = ["--spec", pto_spec, "--run-generators", "--backend", "python", "--timeout", 120]
    (source := tmp_path / "a.s").write_text(LOOP.replace("simm5=10", "simm5=1"))
    program = source.with_suffix(".elf")
    assert run_main(main, capfd, ["asm", *common[:2], source, "--out", program]).status == 0
    assert "exited with code 1" in run_main(main, capfd, ["coverage", *common, "-j1", program]).out


def test_labels_mean_what_the_model_takes_them_to(pto_spec, sim, capfd):
    Path("a.s").write_text(DISTANCES)
    assert run_main(main, capfd, ["asm", "--spec", pto_spec, "a.s", "--out", "a.elf"]).status == 0
    done = sim("a.elf", "--run-generators", "--max-steps=99", "--dump=0x400:24", spec=pto_spec)
    assert done.json["status"] == "stopped", done.err
    assert done.json["dumps"][0]["bytes"] == struct.pack("<3Q", 77, 0x200, 0x120).hex()


def test_a_rejected_instruction_is_a_fault(simulator):
    start(simulator, "C.BSTOP")
    assert simulator.step().trap.cause == 5
    assert simulator.status == "faulted" and "Fault_BundleControl" in simulator.fault


def test_a_later_releases_own_step_is_used(pto_spec, tmp_path):
    (patch := tmp_path / "later.asl").write_text(LATER_RELEASE)
    simulator = opened(pto_spec, patch)
    assert (simulator.run(3), simulator.pc) == ("unfinished", 300)
