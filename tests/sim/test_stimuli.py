"""Random programs, and the logs that they must give."""

import json
from pathlib import Path

import pytest

from aslkit_tools.cli.main import main
from tests.commands import run_main

FRAME = ".org 0x1000\nrandom_data: .zero 64\n_start:\nADDI rd=a0 imm=5\nrandom_code:\n"


@pytest.fixture
def stimuli(sim, capfd):
    def run(*words, spec="aslkit:riscv", out="out", length=60):
        common = ["stimuli", "--spec", spec, "--out", out, "--length", length]
        return run_main(main, capfd, [*common, *words])

    return run


def steps_of(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def mnemonics(steps):
    return {step["asm"].split()[0] for step in steps if step["symbol"].startswith("random_code")}


def test_a_program_is_legal_and_gives_its_log(stimuli, sim):
    assert stimuli(length=300).status == 0
    steps = steps_of("out/0.jsonl")
    assert len(mnemonics(steps)) > 80 and not any(step["trap_valid"] for step in steps)
    distances = [step["next_pc"] - step["pc"] for step in steps]
    assert min(distances) < 0 and max(distances) > 4
    done = sim("out/0.elf", "--compare", "out/0.jsonl")
    assert (done.json["status"], done.json["exit_code"]) == ("exited", 0)


def test_the_seed_decides_the_files(stimuli):
    assert (
        stimuli("--seed", 3, "--count", 2).status == stimuli("--seed", 4, out="again").status == 0
    )
    for name in ("4.elf", "4.jsonl"):
        assert Path("out", name).read_bytes() == Path("again", name).read_bytes()
    assert Path("out/3.elf").read_bytes() != Path("out/4.elf").read_bytes()


def test_instructions_and_the_frame_can_be_chosen(stimuli):
    Path("frame.s").write_text(FRAME)
    done = stimuli("--only", "mul*", "--only", "C.MV", "--without", "MULH*", "--frame", "frame.s")
    steps = steps_of("out/0.jsonl")
    assert (done.status, len(steps), steps[0]["pc"]) == (0, 61, 0x1040)
    assert mnemonics(steps) == {"MUL", "MULW", "C.MV"}


@pytest.mark.parametrize(
    ("body", "warns"), [("Illegal();", False), ("assert rd == rs1 && rd != rs1;", True)]
)
def test_the_asl_decides_what_is_legal(stimuli, body, warns):
    header = "func Execute_SUB(rd: Register, rs1: Register, rs2: Register)"
    Path("frame.s").write_text(FRAME)
    Path("patch.asl").write_text(f"{header} begin {body} end;")
    done = stimuli("--only=SUB", "--only=XOR", "--patch=patch.asl", "--frame=frame.s", length=5)
    assert done.status == 0 and mnemonics(steps_of("out/0.jsonl")) == {"XOR"}
    assert done.err.count("this left out SUB") == warns


@pytest.mark.parametrize(
    ("words", "frame", "message"),
    [
        ("--only ADDD", FRAME, "`ADD`"),
        ("--only ADD --without A*", FRAME, "no instruction is left"),
        ("--only ECALL", FRAME, "no legal instruction at 0x1044"),
        ("", "random_code: ECALL", "needs the label `random_data`"),
        ("", FRAME.replace("ADDI rd=a0 imm=5", "ECALL"), "does not get as far"),
        ("", FRAME + "ECALL", "neither exits"),
    ],
)
def test_what_cannot_give_a_program_is_refused(stimuli, words, frame, message):
    Path("frame.s").write_text(frame)
    done = stimuli("--frame", "frame.s", *words.split())
    assert done.status == 2 and message in done.err and not Path("out").exists()


def test_a_machine_needs_no_frame(toy, stimuli, sim):
    assert stimuli(spec=toy).status == 0
    done = sim("out/0.elf", "--stop-at", "random_end", "--compare", "out/0.jsonl", spec=toy)
    assert (done.json["status"], done.json["steps"]) == ("stopped", 60)


def test_pto_spec_gets_scalar_and_tile_instructions(pto_spec, stimuli, sim):
    only = "TLOAD", "TSTORE", "TXOR", "B.IO?", "C.B.DIMI", "C.BSTART.STD", "SDI", "MAXU"
    words = [f"--only={each}" for each in only]
    assert stimuli("--run-generators", *words, spec=pto_spec, length=100).status == 0
    assert {"TXOR", "SDI", "MAXU"} < mnemonics(steps_of("out/0.jsonl"))
    done = sim("out/0.elf", "--run-generators", "--compare", "out/0.jsonl", spec=pto_spec)
    assert done.json["status"] == "stopped"
