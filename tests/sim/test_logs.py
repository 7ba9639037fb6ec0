"""Logs, comparing with them, and going from a difference into the ASL."""

import io
import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.sim.building import tool

WRONG_PRODUCT = """func Execute_MULW(rd: Register, rs1: Register, rs2: Register)
begin
    let product: integer = UInt(X(rs1)) * UInt(X(rs2));
    X(rd) = (if product == 49 then 50 else product)[63:0];
end;
"""
WRONG_RETURN = """func Execute_MRET()
begin
    NextPC = mepc + 4;
    WriteCSR(CSR_MSTATUS, (0x2_0000_0080)[63:0]);
end;
"""
BOOT = "core   0: 3 0x0000000000001000 (0x00000297) x31 0x0000000000001000\n"


def steps_in(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


@pytest.mark.parametrize("backend", ["python", "native"])
def test_the_log_has_each_step_and_its_effects(sim, traps, backend):
    done = sim(traps, "--log", "a.jsonl", backend=backend)
    steps = steps_in("a.jsonl")
    assert [it["cycle"] for it in steps] == list(range(done.json["steps"]))
    assert [it["pc"] for it in steps[1:]] == [it["next_pc"] for it in steps[:-1]]
    call = next(it for it in steps if it["asm"] == "ECALL")
    assert (call["trap_valid"], call["trap_cause"], call["insn"], call["len"]) == (1, 11, 0x73, 4)
    assert ["mepc", call["pc"]] in call["registers"] and not call["wb_valid"]
    assert steps[call["cycle"] + 1]["symbol"] == "handler"
    store = [it for it in steps if it["writes"]][-1]
    assert store["writes"] == [[store["mem_addr"], 8, store["mem_wdata"]]]


def test_a_write_of_the_same_value_and_a_read_are_logged_as_spike_does(sim):
    # li a0, 0; sh a0, 0x100(zero); c.lwsp a1, 0; csrw mscratch, a0
    Path("a.bin").write_bytes(bytes.fromhex("13050000 2310a010 8245 73100534"))
    words = "--load-address", "0x2000", "--max-steps", 4, "--log-format", "spike"
    sim("a.bin", *words, "--log", "a.log")
    assert Path("a.log").read_text().splitlines() == [
        "core   0: 3 0x0000000000002000 (0x00000513) x10 0x0000000000000000",
        "core   0: 3 0x0000000000002004 (0x10a01023) mem 0x0000000000000100 0x0000",
        "core   0: 3 0x0000000000002008 (0x4582) x11 0x0000000000000000 mem 0x0000000000000000",
        "core   0: 3 0x000000000000200a (0x34051073) c832_mscratch 0x0000000000000000",
    ]


def test_every_register_agrees_with_qemu_at_each_step(sim, squares):
    """QEMU's user mode has no host, so this goes as far as the first character."""
    sim(squares, "--stop-at", "print", "--log", "a.jsonl")
    steps = steps_in("a.jsonl")
    command = [tool("qemu-riscv64"), "-d", "cpu,nochain", "-D", "/dev/stdout", squares]
    environment = {"QEMU_SINGLESTEP": "1", "QEMU_ONE_INSN_PER_TB": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as qemu:
        states = qemu.stdout.read(1500 * len(steps)).split(" pc ")[2:]
        qemu.kill()
    assert len(states) > len(steps) > 300
    for step, state in zip(steps, states, strict=False):
        registers = dict(re.findall(r"x(\d+)/\w+ +(\w+)", state))
        assert step["next_pc"] == int(state.split()[0], 16)
        assert step["wb_data"] == int(registers[str(step["wb_rd"])], 16)


@pytest.mark.parametrize("format_", ["jsonl", "spike"])
def test_a_planted_error_is_found_at_its_first_instruction(sim, squares, format_):
    sim(squares, "--log", "right.log", "--log-format", format_)
    sim(squares, "--log", "right.jsonl")
    assert sim(squares, "--compare", "right.log").status == 0
    Path("wrong.asl").write_text(WRONG_PRODUCT)
    done = sim(squares, "--compare", "right.log", "--patch", "wrong.asl", "--dump", "total:1")
    first = next(
        it for it in steps_in("right.jsonl") if "MULW" in it["asm"] and it["wb_data"] == 49
    )
    assert (done.status, done.json["status"]) == (1, "diverged")
    assert (done.json["pc"], done.json["steps"]) == (first["pc"], first["cycle"] + 1)
    assert done.json["dumps"][0]["bytes"] == f"{sum(n * n for n in range(7)):02x}"
    assert all(it in done.err for it in ("0x32", "0x31", "wrong.asl:4", f":{first['cycle'] + 1}:"))


@pytest.mark.parametrize("format_", ["jsonl", "spike"])
def test_a_wrong_jump_is_blamed_on_the_instruction_that_jumped(sim, traps, format_):
    sim(traps, "--log", "right.log", "--log-format", format_)
    Path("wrong.asl").write_text(WRONG_RETURN)
    done = sim(traps, "--compare", "right.log", "--patch", "wrong.asl")
    assert done.json["difference"]["field"] == "next_pc"
    assert done.json["difference"]["stack"][0] == {
        "function": "Execute_MRET",
        "file": "wrong.asl",
        "line": 3,
    }


def test_spikes_boot_and_chatter_are_passed_over(sim, squares):
    sim(squares, "--log", "a.log", "--log-format", "spike")
    text = Path("a.log").read_text().replace("\n", " c1957_tcontrol 0x00\n", 1)
    Path("b.log").write_text(f"warning: no tty\n{BOOT}{text}{text[-200:]}", newline="\r\n")
    assert sim(squares, "--compare", "b.log").status == 0


def test_a_designs_trace_needs_only_some_fields(sim, squares):
    sim(squares, "--log", "a.jsonl")
    with open("design.jsonl", "w") as file:
        for step in steps_in("a.jsonl"):
            junk = {} if step["wb_valid"] else {"wb_rd": 9, "wb_data": "0xdead"}
            kept = {key: hex(step[key]) for key in ("pc", "wb_valid", "wb_rd", "wb_data")}
            print(json.dumps(kept | junk | {"cycle": 3 * step["cycle"]}), file=file)
    assert sim(squares, "--compare", "design.jsonl").status == 0


@pytest.mark.parametrize(
    ("edit", "status", "message"),
    [
        (lambda lines: lines[:50], 1, "the end of the log"),
        (lambda lines: [*lines, lines[-1]], 1, "an exit"),
        (lambda lines: [*lines[:9], lines[9][:30]], 2, "b.jsonl:10: this is not JSON"),
        (lambda lines: [], 2, "neither"),
    ],
)
def test_a_log_of_another_length_does_not_pass(sim, squares, edit, status, message):
    sim(squares, "--log", "a.jsonl")
    Path("b.jsonl").write_text("\n".join(edit(Path("a.jsonl").read_text().splitlines())))
    done = sim(squares, "--compare", "b.jsonl")
    assert done.status == status and message in done.err


def test_the_debugger_opens_on_the_instruction_that_differs(sim, squares, monkeypatch):
    sim(squares, "--log", "right.jsonl")
    Path("wrong.asl").write_text(WRONG_PRODUCT)
    monkeypatch.setattr("sys.stdin", io.StringIO(":break Execute_MULW\n:continue\nUInt(X(rs1))\n"))
    done = sim(squares, "--compare", "right.jsonl", "--patch", "wrong.asl", "--debug")
    assert done.status == 1 and done.out.splitlines()[-1] == "7"


def test_the_debugger_opens_on_a_chosen_step(sim, squares, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("UInt(minstret)\n"))
    done = sim(squares, "--debug-at", 123)
    assert done.status == 0 and done.out.splitlines()[-1] == "123"
