"""Finds a C compiler, builds shared libraries through the cache, and loads them."""

from __future__ import annotations

import ctypes
import os
import platform
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from threading import Timer

from aslkit.build.context import digest
from aslkit.cache import Cache
from aslkit.options import BackendError

RUNTIME = Path(__file__).with_name("runtime")

_FLAGS = [
    "-shared",
    "-fPIC",
    "-w",
    "-g0",
    *["-undefined", "dynamic_lookup"] * (sys.platform == "darwin"),
]
_QUIET_SECONDS = 2.0
_TETHER = 'exec 3<&0; (read _ <&3; kill -9 0) >/dev/null 2>&1 & exec "$@" </dev/null'


def compiler() -> list[str]:
    """`CC`, or else the machine's own, or else Zig's. Raises `BackendError` if there is none."""
    if sys.platform == "win32":
        raise BackendError("the native back end needs Linux or macOS")
    if chosen := os.environ.get("CC"):
        return shlex.split(chosen)
    if found := next(filter(None, map(shutil.which, ("cc", "gcc", "clang"))), None):
        return [found]
    if find_spec("ziglang"):
        return [sys.executable, "-m", "ziglang", "cc", "-fno-sanitize=undefined"]
    raise BackendError(
        "there is no C compiler: install gcc or clang, or run `pip install 'aslkit[native]'`"
    )


def flavour() -> str:
    """Libraries of one flavour work together."""
    return f"{platform.machine()} {os.environ.get('CC', '')}"


def binary_key(source: str, flags: Sequence[str]) -> str:
    return digest(flavour(), source, *flags)


def built(cache: Cache, source: str, flags: Sequence[str], what: str) -> bytes:
    key = binary_key(source, flags)
    binary: bytes | None = cache.get("binary", key)
    if binary is None:
        with _progress(f"Compiling {what} to native code..."):
            binary = _compiled(source, flags)
        cache.put("binary", key, binary)
    return binary


def loaded(binary: bytes, mode: int = ctypes.RTLD_LOCAL) -> ctypes.CDLL:
    """Each load has a file, and so variables, of its own."""
    try:
        with tempfile.NamedTemporaryFile(prefix="aslkit-", suffix=".so") as file:
            file.write(binary)
            file.flush()
            return ctypes.CDLL(file.name, mode)
    except OSError as error:
        advice = "set TMPDIR to a folder from which programs may run"
        raise BackendError(f"native code cannot be loaded ({error}): {advice}") from None


def _compiled(source: str, flags: Sequence[str]) -> bytes:
    command = compiler()
    try:
        with tempfile.TemporaryDirectory(prefix="aslkit-") as folder:
            Path(folder, "code.c").write_text(source, "ascii")
            arguments = [*command, *_FLAGS, *flags, f"-I{RUNTIME}", "code.c", "-o", "code.so"]
            done = _tethered(arguments, folder)
            if done.returncode == 0:
                return Path(folder, "code.so").read_bytes()
    except OSError as error:
        raise BackendError(f"the C compiler `{shlex.join(command)}` cannot run: {error}") from None
    complaint = next((line for line in done.stderr.splitlines() if "error" in line), done.stderr)
    cause = complaint.strip()[:500] or f"its exit status is {done.returncode}"
    raise BackendError(f"the C compiler `{shlex.join(command)}` failed: {cause}")


def _tethered(arguments: Sequence[str], folder: str) -> subprocess.CompletedProcess[str]:
    """Runs a command that ends with this call, even if this process is killed."""
    reading, writing = os.pipe()
    with open(reading) as tether, open(writing, "w"):
        return subprocess.run(
            ["/bin/sh", "-c", _TETHER, "sh", *arguments],
            cwd=folder,
            stdin=tether,
            capture_output=True,
            text=True,
            errors="replace",
            process_group=0,
        )


@contextmanager
def _progress(message: str) -> Iterator[None]:
    """On a terminal, a line that appears if the wait is long, and goes again."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield
        return
    timer = Timer(_QUIET_SECONDS, lambda: print(message, end="", file=sys.stderr, flush=True))
    timer.start()
    try:
        yield
    finally:
        was_shown = timer.finished.is_set()
        timer.cancel()
        if was_shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
