"""A real Dask scheduler and workers, each a process of its own, on loopback only."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from tests.commands import ASLKIT

# Dask finds a machine's address by pointing a socket at a public one, unless it is given a host.
STAY_ON_LOOPBACK = """
import sys

def guard(event, arguments):
    if event in ("socket.connect", "socket.bind") and isinstance(arguments[1], tuple):
        if arguments[1][0] not in ("127.0.0.1", "::1"):
            raise RuntimeError(f"not on loopback: {arguments[1]}")

sys.addaudithook(guard)
"""
LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
PATIENCE_SECONDS = 180


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


class Site:
    def __init__(self, folder):
        self.folder = folder
        self.processes = []
        (folder / "sitecustomize.py").write_text(STAY_ON_LOOPBACK)

    def start_scheduler(self):
        file = self.folder / "scheduler.json"
        arguments = ["scheduler", *LOCAL, "--port", "0", "--scheduler-file", file]
        self.scheduler = self._dask(*arguments)

        def address():
            with suppress(OSError, ValueError):
                return json.loads(file.read_text())["address"]

        self.address = eventually(address)

    def start_worker(self):
        """Under a nanny, which makes it a daemon process, and with a cache of its own."""
        return self._dask("worker", self.address, *LOCAL, "--nthreads", "1")

    def start_aslkit(self, *arguments, prelude=""):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return self._start(["-c", prelude + ASLKIT[-1], *arguments], **pipes)

    def kill(self, process):
        """As when its machine is lost. The nanny goes first, or it would start another worker."""
        with suppress(psutil.NoSuchProcess):
            top = psutil.Process(process.pid)
            for each in [top, *top.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    each.kill()
        process.communicate()

    def close(self):
        for process in self.processes:
            if process.poll() is None:
                self.kill(process)

    def _dask(self, *arguments):
        home = self.folder / f"machine-{len(self.processes)}"
        home.mkdir()
        with (home / "log").open("w") as log:
            own = {"ASLKIT_CACHE_DIR": str(home), "DASK_TEMPORARY_DIRECTORY": str(home)}
            return self._start(["-m", "dask", *arguments], own, cwd=home, stdout=log, stderr=log)

    def _start(self, arguments, variables=(), **options):
        path = os.pathsep.join(filter(None, [str(self.folder), os.environ.get("PYTHONPATH")]))
        environment = os.environ | {"PYTHONPATH": path} | dict(variables)
        command = [sys.executable, *map(str, arguments)]
        self.processes.append(subprocess.Popen(command, env=environment, **options))
        return self.processes[-1]


def pool_processes(worker):
    """The processes in which a Dask worker runs tests."""
    found = []
    for child in psutil.Process(worker.pid).children(recursive=True):
        with suppress(psutil.Error):
            if any("workers.worker" in word for word in child.cmdline()):
                found.append(child)
    return found


@pytest.fixture
def site(tmp_path_factory):
    pytest.importorskip("distributed", reason="needs the `cluster` extra")
    made = Site(tmp_path_factory.mktemp("cluster"))
    yield made
    made.close()
