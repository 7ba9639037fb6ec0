"""A pool's handle on one `worker` process."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import IO

import aslkit
import aslkit_tools
from aslkit import Cache
from aslkit_tools.errors import wants_tracebacks
from aslkit_tools.workers import wire
from aslkit_tools.workers.jobs import Call, Job, ModelRef, SourceRef, Texts

_BOOTSTRAP = """\
import sys
folder, size_limit, memory_limit, *sys.path[:] = sys.argv[1:]
from aslkit_tools.workers.worker import main
main(folder, int(size_limit), int(memory_limit))
"""
_Deliver = Callable[["Child", wire.Message | None], None]


class Child:
    """Replies reach `deliver` on a thread of their own, and None follows the last of them."""

    def __init__(
        self, cache: Cache, memory_limit: int, shares_stderr: bool, deliver: _Deliver
    ) -> None:
        settings = [str(cache.folder or ""), str(cache.size_limit), str(memory_limit)]
        command = [sys.executable, "-P", "-c", _BOOTSTRAP, *settings, *_import_path()]
        self._process = _start(command, shares_stderr or wants_tracebacks())
        assert self._process.stdin and self._process.stdout
        self._requests = self._process.stdin
        self._sent: set[str] = set()
        self._models: dict[ModelRef, int] = {}
        # Windows cannot wait on several pipes at once, so each has a thread.
        arguments = (self._process.stdout, deliver)
        threading.Thread(target=self._listen, args=arguments, daemon=True).start()

    def is_ready_for(self, job: Job | Call) -> bool:
        return isinstance(job, Call) or job.model in self._models

    def send_model(self, model: ModelRef, texts: Texts) -> None:
        number = self._models[model] = len(self._models)
        unsent = self._unsent((*model.sources, *model.patches), texts)
        self._send(("model", number, unsent, model.sources, model.patches, model.options))

    def send_job(self, job: Job | Call, texts: Texts) -> None:
        unsent = self._unsent(job.sources, texts)
        if isinstance(job, Call):
            self._send(("call", 0, unsent, job.sources, job.function))
            return
        number = self._models[job.model]
        if job.task:
            self._send(("task", number, unsent, job.sources, job.task))
            return
        self._send(("job", number, unsent, job.sources, job.check_only, job.probes, job.mutant))

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask_to_stop(self) -> None:
        with suppress(OSError):
            self._requests.close()

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()
        self.ask_to_stop()

    def exit_status(self) -> int:
        return self._process.wait()

    def cause_of_death(self) -> str:
        if (status := self.exit_status()) >= 0:
            return f"exit status {status}"
        return f"signal {-status}, {signal.strsignal(-status)}"

    def _unsent(self, refs: Iterable[SourceRef], texts: Texts) -> dict[str, str]:
        digests = {ref.digest for ref in refs} - self._sent
        self._sent |= digests
        return {digest: texts.by_digest[digest] for digest in digests}

    def _send(self, message: wire.Message) -> None:
        with suppress(OSError):  # If the worker has died, `_listen` says so.
            wire.send(self._requests, message)

    def _listen(self, replies: IO[bytes], deliver: _Deliver) -> None:
        try:
            with replies, suppress(OSError, ValueError, EOFError, MemoryError):
                while reply := wire.receive(replies):
                    deliver(self, reply)
        finally:
            deliver(self, None)


def _start(command: list[str], shares_stderr: bool) -> subprocess.Popen[bytes]:
    """In a process group of its own, so that Ctrl-C reaches only the parent."""
    pipe = subprocess.PIPE
    errors = None if shares_stderr else subprocess.DEVNULL
    if sys.platform == "win32":
        apart = subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=errors, creationflags=apart
        )
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=errors, process_group=0)


def _import_path() -> list[str]:
    """Ours, less the current folder: that may be a specification, whose code must not run."""
    homes = {os.path.dirname(package.__path__[0]) for package in (aslkit, aslkit_tools)}
    here = os.path.realpath(os.curdir)
    folders = map(os.path.abspath, sys.path)
    return [folder for folder in folders if folder in homes or os.path.realpath(folder) != here]
