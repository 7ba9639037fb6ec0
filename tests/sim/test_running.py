"""Loading programs, and each way in which a run ends."""

import struct
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from aslkit_tools.cli.main import main
from tests.commands import run_main
from tests.sim.building import compiled, tool

SQUARES = struct.pack("<10I", *(n * n for n in range(1, 11)))
# li a0, 0x55; sw a0, 0x100(zero); j .
STORE_AND_SPIN = struct.pack("<3I", 0x05500513, 0x10A02023, 0x0000006F)


@pytest.mark.parametrize("backend", ["python", "auto"])
def test_a_compiled_program_prints_and_exits(sim, squares, backend):
    done = sim(squares, "--dump", "total:4", "--signature", "out.sig", backend=backend)
    assert (done.status, done.out) == (0, "right\n")
    assert (done.json["status"], done.json["exit_code"]) == ("exited", 0)
    assert done.json["dumps"][0]["bytes"] == (385).to_bytes(4, "little").hex()
    assert Path("out.sig").read_text().split() == [f"{n * n:08x}" for n in range(1, 11)]


def test_a_program_may_sit_anywhere_and_its_exit_code_is_reported(sim):
    done = sim(compiled("high.elf", status=7, address=0xFFFF_8000_0000_0000))
    assert (done.status, done.out, done.json["exit_code"]) == (1, "right\n", 7)


def test_it_stops_at_the_nth_arrival_at_a_symbol(sim, squares):
    done = sim(squares, "--stop-at", "add", "--arrivals", 4, "--dump", "total:1")
    assert (done.status, done.json["status"]) == (0, "stopped") and "<add>" in done.err
    assert done.json["dumps"][0]["bytes"] == f"{1 + 4 + 9:02x}"


def test_it_can_start_in_a_function(sim, squares):
    registers = ["--register", "a0=6", "--register", "sp=0x4000", "--register", "ra=0x20"]
    done = sim(squares, "--entry", "add", *registers, "--stop-at", "0x20", "--dump", "total:1")
    assert (done.json["pc"], done.json["dumps"][0]["bytes"]) == (0x20, f"{36:02x}")


def test_raw_bytes_run_to_the_step_limit(sim):
    Path("raw.bin").write_bytes(STORE_AND_SPIN)
    done = sim("raw.bin", "--load-address", "0x1000", "--max-steps", 100, "--dump", "0x100:2")
    assert (done.status, done.json["status"], done.json["steps"]) == (1, "unfinished", 100)
    assert done.json["dumps"] == [{"address": 0x100, "bytes": "5500"}]


@pytest.mark.parametrize("format_", ["ihex", "elf32-littleriscv"])
def test_other_formats_take_the_same_steps(sim, squares, format_):
    subprocess.run([tool("riscv64-unknown-elf-objcopy"), "-O", format_, squares, "a"], check=True)
    assert sim(squares, "--max-steps", 200, "--log", "a.jsonl").json["steps"] == 200
    assert sim("a", "--max-steps", 200, "--compare", "a.jsonl").json["status"] == "unfinished"


def test_a_trap_with_no_handler_is_a_fault(sim, traps):
    done = sim(traps)
    assert (done.status, done.out, done.json["status"]) == (1, "called\n", "faulted")
    assert "<illegal>" in done.err and "illegal instruction" in done.err and "CSRRW" in done.err


def test_a_failure_of_the_asl_is_a_fault_with_its_line(sim, squares):
    Path("bad.asl").write_text(
        "func WriteMemory(address: bits(64), size: Size, value: bits(64))\n"
        "begin assert size == 8; WritePhysical(address, size, value); end;\n"
    )
    done = sim(squares, "--patch", "bad.asl")
    assert (done.status, done.json["status"]) == (1, "faulted") and "bad.asl:2" in done.err


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda elf: elf[:40], "damaged ELF"),
        (lambda elf: elf[:0x1010], "damaged ELF"),
        (lambda elf: elf[:16] + b"\3" + elf[17:], "dynamically linked"),
        (lambda elf: elf[:16] + b"\1" + elf[17:], "not an executable"),
        (lambda elf: elf[:18] + b"\x3e" + elf[19:], "X86_64"),
        (lambda elf: elf[1:], "--load-address"),
        (lambda elf: b"", "empty"),
        (lambda elf: b":0100000013ED\n:00000001FF\n", "line 1"),
        (lambda elf: b":0100000013EC\n", "end-of-file"),
    ],
)
def test_an_unfit_program_is_refused(sim, squares, edit, message):
    Path("unfit").write_bytes(edit(squares.read_bytes()))
    done = sim("unfit")
    assert done.status == 2 and "unfit" in done.err and message in done.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--stop-at mian", "`main`"),
        ("--register a9=1", "no register `a9`"),
        ("--dump 0xffffffffffffffff:2", "fit"),
        ("--spec aslkit:tiles", "spec/machine.yaml"),
        ("--spec aslkit:arm", "aslkit:riscv"),
        ("other.elf --log out.jsonl", "one program"),
        ("--gdb 0 --debug", "--gdb cannot"),
    ],
)
def test_unfit_options_are_refused_before_the_run(sim, squares, words, message):
    done = sim(squares, *words.split())
    assert (done.status, done.out) == (2, "") and message in done.err


def test_a_log_never_replaces_the_program(sim, squares):
    assert sim(squares, "--log", squares).status == 2
    assert squares.read_bytes().startswith(b"\x7fELF")


def test_several_programs_run_like_a_suite(sim, squares):
    for name, golden in (
        ("good", SQUARES),
        ("off", SQUARES[:-4] + b"\0\0\0\0"),
        ("again", SQUARES),
    ):
        Path(f"{name}.elf").write_bytes(squares.read_bytes())
        Path(f"{name}.golden").write_bytes(golden)
    programs = ["good.elf", "off.elf", "missing.elf", "again.elf"]
    done = sim(*programs, "-j", 1, "--expect", "{}.golden", "--junit", "out.xml")
    assert (done.status, done.out) == (2, "right\n" * 3) and "byte 36" in done.err
    good, off, missing, again = done.json["programs"]
    assert [it["status"] for it in (good, off, missing)] == ["exited", "diverged", "faulted"]
    assert again["steps"] == good["steps"] and again["output"] == "right\n"
    totals = ElementTree.parse("out.xml").getroot().attrib
    assert (totals["tests"], totals["failures"], totals["errors"]) == ("4", "1", "1")


def test_a_program_that_never_ends_does_not_hold_up_the_others(sim):
    Path("spin.bin").write_bytes(STORE_AND_SPIN)
    Path("stop.bin").write_bytes(STORE_AND_SPIN[:4] * 4)
    words = "--load-address", "0x1000", "--stop-at", "0x1010", "--timeout", 4, "-j", 1
    done = sim("stop.bin", "spin.bin", *words)
    assert [it["status"] for it in done.json["programs"]] == ["stopped", "unfinished"]


def test_coverage_shows_what_programs_never_exercise(squares, traps, capfd, tmp_path):
    def never_run(*programs):
        words = ["coverage", "--spec", "aslkit:riscv", "--backend", "python", "-v", "-j", 1]
        done = run_main(main, capfd, [*words, *programs, "--json", tmp_path / "coverage.json"])
        return done.status, done.out.partition("Functions that no test runs")[2]

    status, listed = never_run(squares)
    assert status == 0 and "Execute_MRET" in listed and "Execute_MULW" not in listed
    status, listed = never_run(squares, traps)
    assert status == 1 and "Execute_MRET" not in listed and "Execute_DIVU " in listed
