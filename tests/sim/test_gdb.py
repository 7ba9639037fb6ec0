"""A real GDB, against a server that each test starts on a free port of the loopback interface."""

import re
import socket
import subprocess
import sys
from contextlib import contextmanager

from tests.sim.building import tool

MAIN = "from aslkit_tools.cli.main import main; raise SystemExit(main())"


@contextmanager
def serving(*words):
    command = [sys.executable, "-c", MAIN, "sim", "--spec", "aslkit:riscv", "--backend", "python"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--gdb", "0", *words], **pipes) as server:
        try:
            waiting = next(line for line in server.stderr if "Waiting" in line)
            yield server, int(re.search(r"127\.0\.0\.1:(\d+)", waiting)[1])
        finally:
            server.kill()


def debugged(program, *commands):
    gdb = [tool("gdb-multiarch"), "-nx", "-batch", "-iex", "set remotetimeout 60", program]
    with serving(program) as (server, port):
        lines = [f"target remote 127.0.0.1:{port}", *commands]
        words = [word for line in lines for word in ("-ex", line)]
        said = subprocess.run([*gdb, *words], capture_output=True, text=True, timeout=120)
        return said.stdout, server.stdout.read(), server.wait(60)


def test_it_breaks_steps_and_prints(squares):
    commands = ["break add if number == 4", "continue", "next", "print squares[3]", "print total"]
    said, printed, status = debugged(
        squares, *commands, "backtrace", "set var total = 0", "print $misa != 0", "continue"
    )
    assert "$1 = 16\n$2 = 14\n" in said and "in main ()" in said and "$3 = 1" in said
    assert "exited normally" in said and (printed, status) == ("wrong\n", 0)


def test_the_program_runs_on_when_it_detaches(squares):
    assert debugged(squares, "break main", "continue", "stepi", "detach")[1:] == ("right\n", 0)


def test_a_fault_is_a_signal_at_its_instruction(traps):
    said, _, status = debugged(traps, "continue", "info symbol $pc", "print $mcause", "kill")
    assert "SIGSEGV" in said and "illegal in section" in said and "$1 = 2" in said and status == 1


def test_a_running_program_can_be_interrupted(tmp_path):
    (spin := tmp_path / "spin.bin").write_bytes(bytes.fromhex("6f000000"))
    with (
        serving(spin, "--load-address", "0x1000") as (_, port),
        socket.create_connection(("127.0.0.1", port), 60) as client,
        client.makefile("rb") as replies,
    ):
        client.sendall(b"$m#00$m#6d$c#63\x03")
        assert replies.read(17) == b"-+$E01#a6+$S02#b5"
