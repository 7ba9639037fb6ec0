"""Messages between a pool and its workers. Both ends are the same aslkit on the same Python.

    ("model", number, texts, sources, patches, options)          answered by ("ready",)
    ("job", model's number, texts, sources, check only, probes, mutant)    by ("outcome", outcome)
    ("task", model's number, texts, sources, task)                         by ("outcome", outcome)
    ("call", 0, texts, sources, function)                                  by ("outcome", outcome)

`texts` holds only what the worker has not been sent before. A worker whose input closes answers
("stopped", output so far, the test's call stack), and one that cannot go on ("exhausted", output),
("unable", why) if its back end cannot run, or ("broken", why).
"""

from __future__ import annotations

import pickle
from typing import IO, Any

Message = tuple[Any, ...]

_LENGTH_BYTES = 8


def send(stream: IO[bytes], message: Message) -> None:
    payload = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    stream.write(len(payload).to_bytes(_LENGTH_BYTES) + payload)
    stream.flush()


def receive(stream: IO[bytes]) -> Message | None:
    """The next message, or None once the other end has gone."""
    header = stream.read(_LENGTH_BYTES)
    if len(header) < _LENGTH_BYTES:
        return None
    length = int.from_bytes(header)
    payload = stream.read(length)
    return pickle.loads(payload) if len(payload) == length else None
