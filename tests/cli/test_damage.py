"""Seeded damage to the files that commands read gives a verdict or a message, and never a crash."""

import random
import re
import resource
from pathlib import Path

import numpy as np
import psutil
import pytest
from intelhex import IntelHex

from aslkit_tools.cli.main import main
from aslkit_tools.sim.images import read_image
from tests.commands import run_main
from tests.engines.test_command import safetensors

SIM = "sim --spec toy --backend python --max-steps 100"
GEMM = "gemm --engine amx --type bf16 --backend python -j 1 --b b.npy --a"
COMMANDS = {
    "a.elf": f"{SIM} a.elf --log out.jsonl",
    "b.elf": "disasm --spec toy b.elf",
    "a.hex": f"{SIM} a.hex",
    "a.jsonl": f"{SIM} a.elf --compare a.jsonl",
    "a.log": f"{SIM} a.elf --compare a.log",
    "toy/programs/count.s": "asm --spec toy toy/programs/count.s --out out.elf",
    "toy/spec/machine.yaml": f"{SIM} a.elf --log out.jsonl",
    "toy/spec/assembler.yaml": "disasm --spec toy a.elf",
    "a.npz": f"{GEMM} a.npz",
    "a.safetensors": f"{GEMM} a.safetensors",
}
WORDS = b"", b"-1", b"0", b"9" * 30, b"1e999", b"null", b"[]", b"{}", b'""', b"2**2**40", b"\xff\0"
ROOM = 1 << 30


def damaged(data, chance):
    start = chance.randrange(len(data))
    end = start + chance.choice([1, 1, 2, 4, 8, 40])
    if chance.random() < 0.4:
        start, end = chance.choice(list(re.finditer(rb"\w+", data))).span()
        return data[:start] + chance.choice(WORDS) + data[end:]
    old = data[start:end]
    new = chance.choice([b"", old * 2, b"\xff" * len(old), chance.randbytes(len(old)), None])
    return data[:start] if new is None else data[:start] + new + data[end:]


@pytest.fixture
def aslkit(tmp_path, monkeypatch, capfd):
    """In a folder of sound files, and with a cap on memory."""

    def run(command):
        return run_main(main, capfd, command.split())

    monkeypatch.chdir(tmp_path)
    run("init --machine toy")
    for name in "a.elf", "b.elf":
        run(f"asm --spec toy toy/programs/count.s --out {name}")
    run(f"{SIM} a.elf --log a.jsonl")
    run(f"{SIM} a.elf --log a.log --log-format spike")
    [segment] = read_image(Path("a.elf"), None).segments
    IntelHex(dict(enumerate(segment.data, segment.address))).write_hex_file("a.hex")
    np.save("b.npy", factor := np.ones((2, 2), np.float32))
    np.savez("a.npz", factor)
    safetensors("a.safetensors", w=("F32", [2, 2], factor.tobytes()))

    before = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + ROOM, before[1]))
    yield run
    resource.setrlimit(resource.RLIMIT_AS, before)


@pytest.mark.parametrize("count", [25, pytest.param(1000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", COMMANDS)
def test_damage(aslkit, name, count):
    assert aslkit(COMMANDS[name]).status == 0
    sound, refusals = Path(name).read_bytes(), 0
    for seed in range(count):
        Path(name).write_bytes(damaged(sound, random.Random(seed)))
        done = aslkit(COMMANDS[name])
        assert "out of memory" not in done.err
        if done.status == 2:
            assert Path(name).name in done.err, done.err
        refusals += bool(done.status)
    assert refusals
