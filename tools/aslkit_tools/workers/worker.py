"""The child process of a `pool`. It answers the messages in `wire` until its input closes."""

from __future__ import annotations

import gc
import io
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, NoReturn, TextIO, cast

import attrs

from aslkit import Cache, Program
from aslkit.inspection import BackendError, Frame
from aslkit_tools.errors import describe_bug
from aslkit_tools.workers import confinement, wire
from aslkit_tools.workers.jobs import Outcome, Status, Texts
from aslkit_tools.workers.runner import Runner

# ASL values hold no cycles, so frequent collections would find nothing.
_ALLOCATIONS_PER_COLLECTION = 200_000
KEPT_CHARACTERS = 32_768
"""How much of each end of the output is kept."""


def main(cache_folder: str, cache_size_limit: int, memory_limit: int) -> NoReturn:
    confinement.end_with_parent()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # There is a worker for each core already.
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A stray print must not pass for a reply.
    cache = Cache(Path(cache_folder) if cache_folder else None, cache_size_limit)
    _Server(sys.stdin.buffer, replies, cache).serve(memory_limit)


class _Server:
    def __init__(self, requests: IO[bytes], replies: IO[bytes], cache: Cache) -> None:
        self._requests = requests
        self._replies = replies
        self._replying = threading.RLock()
        self._inbox: SimpleQueue[wire.Message] = SimpleQueue()
        self._cache = cache
        self._texts = Texts()
        self._runners: dict[int, Runner] = {}
        self._output = Capture()

    def serve(self, memory_limit: int) -> NoReturn:
        threading.Thread(target=self._listen, daemon=True).start()
        try:
            confinement.cap_memory(memory_limit, self._give_up)
            while True:
                self._reply(self._answer(self._inbox.get()))
        except BackendError as error:
            self._leave("unable", str(error))
        except Exception as error:
            if not confinement.is_exhaustion(error):
                self._leave("broken", describe_bug(error))
        self._give_up()  # Only out here are the frames that hold the memory freed.

    def _listen(self) -> NoReturn:
        """Runs beside the tests, to hear the input close even while one of them loops."""
        try:
            while request := wire.receive(self._requests):
                self._inbox.put(request)
        except MemoryError:
            self._give_up()
        finally:
            self._leave("stopped", self._output.text(), self._stack())

    def _stack(self) -> tuple[Frame, ...]:
        """The test runs on meanwhile and may even end, so its stack is not always to be had."""
        with suppress(Exception):
            for runner in self._runners.values():
                if stack := runner.stack():
                    return stack
        return ()

    def _answer(self, request: wire.Message) -> wire.Message:
        kind, number, texts, sources, *options = request
        self._texts.by_digest.update(texts)
        sources = self._texts.sources(sources)
        if kind == "model":
            patches, run_options = options
            patches = self._texts.sources(patches)
            config = dict(run_options.config)
            program = Program.load(sources, patches=patches, config=config, cache=self._cache)
            self._runners[number] = Runner(program, run_options)
            gc.freeze()
            return ("ready",)
        if kind == "call":
            return ("outcome", Outcome(Status.PASSED, value=options[0](sources)))
        if kind == "task":
            value = self._runners[number].perform(options[0], sources)
            return ("outcome", Outcome(Status.PASSED, value=value))
        outcome = self._runners[number].run(sources, cast(TextIO, self._output), *options)
        output, self._output = self._output.text(), Capture()
        return ("outcome", attrs.evolve(outcome, output=output))

    def _reply(self, message: wire.Message) -> None:
        with self._replying:
            wire.send(self._replies, message)

    def _give_up(self) -> NoReturn:
        self._leave("exhausted", self._output.text())

    def _leave(self, *reason: object) -> NoReturn:
        """Say why, if anyone is listening, and end at once: a worker has nothing to save."""
        with self._replying:
            try:
                self._reply(reason)
            finally:
                os._exit(0)


class Capture(io.TextIOBase):
    """A stream that keeps the start and the end of what is written to it."""

    def __init__(self) -> None:
        self._head = ""
        self._tail = ""
        self._written = 0

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        room = KEPT_CHARACTERS - len(self._head)
        self._head += text[:room]
        self._tail += text[room:]
        if len(self._tail) > 2 * KEPT_CHARACTERS:
            self._tail = self._tail[-KEPT_CHARACTERS:]
        self._written += len(text)
        return len(text)

    def text(self) -> str:
        tail = self._tail[-KEPT_CHARACTERS:]
        lost = self._written - len(self._head) - len(tail)
        gap = f"\n[{lost:,} characters left out]\n" if lost > 0 else ""
        return self._head + gap + tail
