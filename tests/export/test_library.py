"""Builds aslkit:riscv as the lockstep example does, and uses it from Verilator and from C."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from aslkit_tools.cli.main import main
from tests.commands import run_main

HERE = Path(__file__).parent
EXAMPLE = HERE.parents[1] / "examples/lockstep"
STRICT = ["-Wall", "-Wextra", "-Werror"]

needs_verilator = pytest.mark.skipif(not shutil.which("verilator"), reason="needs Verilator")


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    return tmp_path_factory.mktemp("lockstep")


def make(build, *words):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    flags = [f"CFLAGS={' '.join(STRICT)}", "OPT_FAST=", "OPT_GLOBAL="]
    return subprocess.run(
        ["make", "-C", EXAMPLE, f"BUILD={build}", *flags, *words],
        env=os.environ | {"PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def assembled(source, folder):
    program = folder / f"{source.stem}.elf"
    assert main(["asm", "--spec", "aslkit:riscv", str(source), "--out", str(program)]) == 0
    return program


@needs_verilator
def test_the_design_agrees_with_the_model(build):
    done = make(build)
    assert done.returncode == 0 and "533 steps agree; exit code 0" in done.stdout, done.stdout


@needs_verilator
def test_an_instruction_that_the_design_lacks_is_found_at_once(build, tmp_path):
    (source := tmp_path / "mul.s").write_text("ADDI rd=a0 imm=5\nMUL rd=a1 rs1=a0 rs2=a0")
    done = make(build, f"PROGRAM={assembled(source, tmp_path)}")
    assert done.returncode != 0
    assert "step 2 differs\n  model  at 4: x11 = 19\n  design at 4: x11 = a\n" in done.stdout


def test_a_client_in_c(build, tmp_path):
    done = make(build, library := build / "model/libaslkit.a")
    assert done.returncode == 0, done.stdout
    command = ["cc", *STRICT, f"-I{library.parent}", HERE / "client.c", library]
    subprocess.run([*command, "-lgmp", "-pthread"], cwd=tmp_path, check=True)
    good = assembled(HERE / "device.s", tmp_path).read_bytes()
    refused = {
        "it is not an ELF file": b"text",
        "it is a damaged ELF file": good[:100],
        "it is for another machine": good[:18] + b"\x3e\0" + good[20:],
        "it is not an executable; link it first": good[:16] + b"\1\0" + good[18:],
    }
    for number, data in enumerate(refused.values()):
        (tmp_path / str(number)).write_bytes(data)
    words = ["./a.out", "device.elf", *map(str, range(len(refused) + 1))]
    done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)
    causes = enumerate([*refused, "No such file or directory"])
    assert done.stdout.splitlines() == [f"{number}: {cause}" for number, cause in causes]
    assert done.returncode == 0


def test_a_folder_of_other_files_is_left_alone(tmp_path, capfd):
    (tmp_path / "Makefile").write_text("mine")
    done = run_main(main, capfd, ["export", "--spec", "aslkit:riscv", "--out", tmp_path])
    assert done.status == 2 and "is no earlier export" in done.err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
