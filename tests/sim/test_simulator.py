"""The Python API."""

import doctest
from pathlib import Path

import pytest

from aslkit_tools import Simulator, Spec


@pytest.fixture(params=["python", "native"])
def simulator(request):
    return Simulator(Spec("aslkit:riscv"), backend=request.param)


def test_the_manuals_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ASLKIT_BACKEND", "python")
    text = (Path(__file__).parents[2] / "docs/sim.md").read_text("utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(text, {}, "sim.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted and not failed


def test_a_checkpoint_brings_back_everything(simulator, squares, tmp_path):
    simulator.load(squares)
    assert simulator.run(stop_at="add") == simulator.run(stop_at="add") == "stopped"
    checkpoint, steps = simulator.checkpoint(), simulator.steps
    simulator.save(tmp_path / "state.json")
    assert (simulator.run(), simulator.exit_code, simulator.output) == ("exited", 0, b"right\n")
    total = simulator.steps
    with pytest.raises(ValueError, match="has exited"):
        simulator.step()

    other = Simulator(Spec("aslkit:riscv"), backend="python")
    for machine, saved in ((simulator, checkpoint), (other, tmp_path / "state.json")):
        machine.restore(saved)
        assert (machine.steps, machine.read_register("a0")) == (steps, 2)
        assert machine.read_memory(simulator.symbols["total"], 4) == b"\1\0\0\0"
        assert (machine.run(), machine.steps) == ("exited", total)


def test_devices_answer_loads_and_hear_stores_within_their_range(simulator):
    heard = []
    simulator.add_device(
        0x100, 4, read=lambda address, size: -2, write=lambda *it: heard.append(it)
    )
    simulator.add_device(0x200, 4)
    code = "LH rd=a0 rs1=zero imm=0x102\nSB rs2=a0 rs1=zero imm=0x101\nSB rs2=a0 rs1=zero imm=0x104"
    simulator.load(simulator.encode(code, 0x1000), 0x1000)
    assert simulator.run(3) == "unfinished"
    assert simulator.read_register("x10") == 2**64 - 2 and heard == [(0x101, 1, 0xFE)]
    assert simulator.read_memory(0x104, 1) == b"\xfe"


def test_memory_crosses_in_bulk_at_any_alignment(simulator):
    data = bytes(range(251)) * 20
    simulator.write_memory(2**64 - len(data), data)
    assert simulator.read_memory(2**64 - len(data) - 1, len(data) + 1) == b"\0" + data


def test_what_does_not_fit_is_a_value_error(tmp_path):
    simulator = Simulator(Spec("aslkit:riscv"), backend="python")
    other = Simulator(Spec("aslkit:riscv"), backend="python", config={"HasZicntr": False})
    (tmp_path / "empty.json").write_text('{"format": "aslkit-state", "version": 1, "globals": {}}')
    for attempt in (
        lambda: simulator.read_register("x32"),
        lambda: simulator.write_register("a0", 2**64),
        lambda: simulator.read_memory(2**64 - 1, 2),
        lambda: simulator.load(b"\0"),
        lambda: simulator.run(stop_at="main"),
        lambda: simulator.encode("ADDI rd=a0 imm=4096"),
        lambda: simulator.restore(other.checkpoint()),
        lambda: simulator.restore(tmp_path / "empty.json"),
        lambda: Simulator(Spec("aslkit:tiles")),
    ):
        with pytest.raises(ValueError):
            attempt()
