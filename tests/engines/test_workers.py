"""The processes of a long product: their results, and that none outlives the command."""

import os
import signal
import subprocess
import sys
import time

import numpy as np
import psutil
import pytest
from numpy.testing import assert_array_equal

from aslkit import DynamicError
from aslkit_tools.gemm import workers
from tests.engines.oracles import random, run

# It has no `__main__` guard, which workers from `multiprocessing` would need under `spawn`.
SCRIPT = """
import multiprocessing, sys
from aslkit_tools.cli.main import main
from aslkit_tools.gemm import workers

multiprocessing.set_start_method("spawn")
workers._WORTH_PROCESSES = 0
sys.exit(main())
"""

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture
def start(tmp_path):
    """Gives the command once it has both workers, and those. D.npy is in its way."""
    (tmp_path / "script.py").write_text(SCRIPT)
    (tmp_path / "D.npy").write_text("older")
    started = []

    def start(size):
        words = f"gemm --engine amx --type s8 --m {size} --n {size} --k {size} -j 2 --out D.npy"
        process = subprocess.Popen(
            [sys.executable, "script.py", *words.split()],
            cwd=tmp_path,
            env=os.environ | {"ASLKIT_BACKEND": "python"},  # Its only children are then workers.
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        started.append(process)
        while len(children := psutil.Process(process.pid).children()) < 2:
            assert process.poll() is None
            time.sleep(0.01)
        return process, children

    yield start
    for process in started:
        with process:
            process.kill()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["D.npy", "script.py"]


def ending(process):
    """The workers share the command's stderr, so it ends only when they have all gone."""
    errors = process.communicate(timeout=60)[1]
    return process.returncode, errors.decode()


def test_workers_give_the_same_result_and_are_gone_afterwards(monkeypatch):
    monkeypatch.setattr(workers, "_WORTH_PROCESSES", 0)
    monkeypatch.setattr(workers.Bench, "compute", None)  # Only in this process.
    before = psutil.Process().children()
    a, b = random("s8", 20, 9), random("s8", 9, 33)
    assert_array_equal(run("xe", "s8", a, b, jobs=2).d, a @ b)
    assert psutil.Process().children() == before


def test_a_failure_in_a_worker_is_the_models_own_error(monkeypatch, tmp_path):
    monkeypatch.setattr(workers, "_WORTH_PROCESSES", 0)
    patch = tmp_path / "patch.asl"
    patch.write_text("func PpuOverflowHook(sum: integer) => integer begin return 1 DIV sum; end;")
    with pytest.raises(DynamicError):
        run("ppu", "s8", np.zeros((17, 1)), [[0]], jobs=2, patch=[str(patch)])


@posix
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGKILL", -9)])
def test_a_signal_leaves_no_worker_and_the_older_file(start, tmp_path, name, status):
    process, _ = start(128)
    os.killpg(process.pid, getattr(signal, name))
    assert ending(process) == (status, "")
    assert (tmp_path / "D.npy").read_text() == "older"


@posix
def test_a_killed_worker_is_reported(start, tmp_path):
    process, children = start(128)
    # The pool replaces a worker that ends before it has taken a tile.
    while sum(children[0].cpu_times()[:2]) < 0.5:
        time.sleep(0.01)
    children[0].kill()
    assert ending(process) == (2, "aslkit: error: a worker process ended early, with status -9\n")
    assert (tmp_path / "D.npy").read_text() == "older"


@posix
def test_under_spawn_and_a_closed_pipe_the_result_is_written_whole(start, tmp_path):
    process, _ = start(20)
    process.stdout.readline()
    process.stdout.close()
    assert ending(process) == (141, "")
    generator = np.random.default_rng(0)
    a, b = (generator.integers(-128, 127, (20, 20), endpoint=True) for _ in range(2))
    assert_array_equal(np.load(tmp_path / "D.npy"), a @ b)
