"""The machine that `aslkit init --machine` starts, and mistakes in its description."""

from pathlib import Path

import pytest

from aslkit_tools.cli.main import main
from tests.commands import run_main


def test_the_starter_is_clean_and_runs_its_program(toy, sim, capfd):
    for command in ("test", "trace"):
        done = run_main(main, capfd, [command, "--spec", toy])
        assert done.status == 0 and "warning[" not in done.err
    words = ["asm", "--spec", toy, toy / "programs/count.s", "--out", "count.elf"]
    assert run_main(main, capfd, words).status == 0
    done = sim("count.elf", "--log", "a.log", "--log-format", "spike", spec=toy)
    assert (done.status, done.out, done.json["steps"]) == (0, "9876543210\n", 36)
    assert Path("a.log").read_text().startswith("core   0: 0 0x0000 (0x113a) r1  0x003a\n")


@pytest.mark.parametrize(
    ("old", "new", "status", "message"),
    [
        ("version: 1", "version: 2", 2, "upgrade aslkit"),
        ("step: Step();", "stpe: Step();", 2, "`step`"),
        ("step: Step();", "step: Stpe();", 1, "`Stpe`"),
        ("pc: PC", "pc: PC + $nothing", 2, "placeholder"),
        ("refusal: Illegal", "refusal: Ilegal", 2, "no subprograms named `Ilegal`"),
        (
            "  r:\n    names: ra",
            "  r: {names: rc, read: PC}\n  s:\n    names: ra",
            2,
            "has names for",
        ),
        ("bits: 16", "bits: many", 2, "whole number"),
        ("bits: 16", "sources: [../../secret.asl]", 2, "no such file"),
        ("  Load:", "  Laod:", 2, "no subprograms named `Laod`"),
        ("(address), 1)", "(address))", 1, "SimReadsMemory"),
    ],
)
def test_a_mistake_is_reported_at_its_line(toy, sim, old, new, status, message):
    file = toy / "spec/machine.yaml"
    text = file.read_text()
    file.write_text(text.replace(old, new))
    done = sim("any.elf", spec=toy)
    line = text[: text.index(old)].count("\n") + 1
    assert done.status == status and f"machine.yaml:{line}:" in done.err and message in done.err
