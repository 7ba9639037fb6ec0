"""Runs a specification's generator. It is foreign code, so callers need consent."""

from __future__ import annotations

import os
import signal
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from aslkit.inspection import Note, limits
from aslkit_tools.project.layouts import SCRIPTS_FOLDER
from aslkit_tools.project.problems import ProblemCode, SpecificationError
from aslkit_tools.project.tree import Tree
from aslkit_tools.wording import shortened

if TYPE_CHECKING:
    import subprocess

SCRIPT = f"{SCRIPTS_FOLDER}/generate-asl-decoders"
TIME_LIMIT_SECONDS = 300.0

_POLL_SECONDS = 0.02
_ERROR_LINES = 12
_ERROR_BYTES = 1 << 14
_QUOTED_CHARACTERS = 400

_KEEPER = "import os, signal; os.read(0, 1); os.killpg(0, signal.SIGKILL)"
"""Leads the generator's group. Its input closes however we end, and it then kills the group."""


def run(tree: Tree, paths: Sequence[str]) -> bytes:
    """Its output, from a temporary copy: in place it would import from the checkout's root."""
    import tempfile

    try:
        with tempfile.TemporaryDirectory(prefix="aslkit-", ignore_cleanup_errors=True) as scratch:
            copy, output, errors = (Path(scratch, name) for name in ("tree", "out", "err"))
            _copy(tree, paths, copy)
            if complaint := _execute(copy, output, errors):
                raise failure(complaint, *_last_words(errors, copy))
            return output.read_bytes()
    except OSError as error:
        raise failure(f"could not be run in a temporary folder: {error}") from None


def failure(predicate: str, *notes: Note) -> SpecificationError:
    return SpecificationError.of(
        ProblemCode.GENERATOR_FAILED, f"{SCRIPT} {predicate}", None, *notes
    )


def quoted(line: str) -> Note:
    """A line that it printed, which may be of any length."""
    return Note(shortened(line, _QUOTED_CHARACTERS))


def _copy(tree: Tree, paths: Sequence[str], copy: Path) -> None:
    for folder in {os.path.dirname(path) for path in paths}:
        (copy / folder).mkdir(parents=True, exist_ok=True)
    for path in paths:
        (copy / path).write_bytes(tree.read(path))


def _execute(copy: Path, output: Path, errors: Path) -> str | None:
    """What went wrong, if anything. Files, unlike pipes, cannot be held open by a grandchild."""
    import subprocess

    # Releases before 0.58.1 ignore the arguments, and always print everything.
    command = [sys.executable, "-I", "-B", str(copy / SCRIPT), "--kind", "monolithic"]
    with _process_group() as group, output.open("wb") as out, errors.open("wb") as err:
        child = subprocess.Popen(
            command, cwd=copy, stdin=subprocess.DEVNULL, stdout=out, stderr=err, process_group=group
        )
        try:
            return _watch(child, output, errors)
        finally:
            child.kill()
            child.wait()


@contextmanager
def _process_group() -> Iterator[int | None]:
    """A group whose processes all end with the block, or with this process if it is killed."""
    import subprocess

    if sys.platform == "win32":
        yield None
        return
    command = [sys.executable, "-I", "-S", "-c", _KEEPER]
    with subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0) as keeper:
        try:
            yield keeper.pid
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(keeper.pid, signal.SIGKILL)


def _watch(child: subprocess.Popen[bytes], *files: Path) -> str | None:
    deadline = time.monotonic() + TIME_LIMIT_SECONDS
    while True:
        status = child.poll()
        if any(file.stat().st_size > limits.FILE_BYTES for file in files):
            return f"printed more than {limits.FILE_BYTES:,} bytes, and was stopped"
        if status is not None:
            ending = (
                f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
            )
            return ending if status else None
        if time.monotonic() > deadline:
            return f"did not finish in {TIME_LIMIT_SECONDS:g} s, and was stopped"
        time.sleep(_POLL_SECONDS)


def _last_words(errors: Path, copy: Path) -> list[Note]:
    """The end of its stderr, with the paths of the user's own files."""
    with errors.open("rb") as file:
        file.seek(max(errors.stat().st_size - _ERROR_BYTES, 0))
        text = file.read(_ERROR_BYTES).decode("utf-8", "replace")
    for prefix in (copy.resolve(), copy):
        text = text.replace(f"{prefix}{os.sep}", "")
    return [quoted(line) for line in text.splitlines()[-_ERROR_LINES:] if line.strip(" ^~")]
