"""Writes a file whole or not at all."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from aslkit_tools.project.problems import Code, SpecificationError


def write_atomically(path: Path, data: bytes) -> None:
    partial = path.with_name(f".{path.name}.{os.urandom(6).hex()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        message = f"cannot write {path}: {error.strerror}"
        raise SpecificationError.of(Code.UNWRITABLE_FILE, message) from None
    finally:
        with suppress(OSError):
            partial.unlink()
