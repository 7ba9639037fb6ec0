"""Builds the programs in `programs/` with a real compiler."""

import shutil
import subprocess
from pathlib import Path

import pytest

PROGRAMS = Path(__file__).with_name("programs")
FLAGS = "-g -march=rv64imac_zicsr -mabi=lp64 -mcmodel=medany -nostdlib -static -Wl,--no-relax"


def tool(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def compiled(out, source="squares.c", *, status=0, address=0x8000_0000):
    command = [tool("riscv64-unknown-elf-gcc"), *FLAGS.split(), f"-DSTATUS={status}"]
    sources = [PROGRAMS / "start.c", PROGRAMS / source]
    subprocess.run([*command, f"-Wl,-Ttext-segment={address:#x}", *sources, "-o", out], check=True)
    return out
