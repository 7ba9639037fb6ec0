"""Builds and loads the run-time in `runtime/`, and declares what Python uses of it."""

from __future__ import annotations

import ctypes
import enum
import threading
from ctypes import c_bool, c_char_p, c_int, c_int64, c_size_t, c_uint32, c_uint64, c_void_p
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from aslkit.backends.c import toolchain
from aslkit.cache import Cache
from aslkit.options import BackendError

Request = enum.IntEnum("Request", "RETURNED UNWOUND EXHAUSTED SERVE REFUEL TOO_DEEP", start=0)

_OBJECT: list[tuple[str, Any]] = [("references", c_uint64), ("kind", c_uint64)]


class Object(ctypes.Structure):
    _fields_ = _OBJECT


class Big(ctypes.Structure):
    _fields_ = (*_OBJECT, ("capacity", c_int), ("size", c_int), ("limbs", c_void_p))


class String(ctypes.Structure):
    _fields_ = (*_OBJECT, ("length", c_uint64))


class Node(ctypes.Structure):
    _fields_ = (
        *(*_OBJECT, ("length", c_uint64)),
        *[(name, c_uint32) for name in ("depth", "step", "count", "stride")],
        ("pattern", c_void_p),
    )


class Machine(ctypes.Structure):
    _fields_ = (
        *[(name, c_int64) for name in ("fuel", "reserve")],
        *[
            (name, c_uint64)
            for name in ("sites", "top", "operands", "result", "exception", "thrown")
        ],
    )


class Library(ctypes.Structure):
    _fields_ = (
        *[(name, ctypes.POINTER(c_void_p)) for name in ("slots", "exports")],
        ("sites", c_void_p),
        ("open", ctypes.CFUNCTYPE(None, c_void_p)),
        ("close", ctypes.CFUNCTYPE(None)),
    )


_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "asl_new_machine": (c_void_p, c_uint64),
    "asl_free_machine": (None, c_void_p),
    "asl_prepare": (None, c_void_p, c_void_p, c_void_p),
    "asl_resume": (c_int, c_void_p, c_bool),
    "asl_retain": (None, c_uint64),
    "asl_release": (None, c_uint64),
    "asl_count_objects": (c_int64,),
    "asl_of_bytes": (c_uint64, c_char_p, c_size_t, c_bool),
    "asl_string": (c_uint64, c_char_p, c_uint64),
    "asl_pattern": (c_void_p, c_char_p),
    "asl_node": (c_uint64, *[c_uint64] * 5, c_void_p),
}
"""The result, and then the arguments."""

_lock = threading.Lock()
_loaded: list[ctypes.CDLL] = []


def load(cache: Cache) -> ctypes.CDLL:
    """Once for the process. Generated code finds its functions by name."""
    with _lock:
        if not _loaded:
            _loaded.append(_load(cache))
    return _loaded[0]


def _load(cache: Cache) -> ctypes.CDLL:
    # gmpy2 has GMP's header, and loading its extension makes GMP's functions known.
    package = find_spec("gmpy2")
    if not (package and package.origin):
        raise BackendError("native code needs GMP, which the package gmpy2 provides")
    folder = Path(package.origin).parent
    for extension in folder.glob("gmpy2*.so"):
        ctypes.CDLL(str(extension), ctypes.RTLD_GLOBAL)
    source = "".join(f'#include "{name}.c"\n' for name in ("crashes", "objects", "numbers"))
    flags = ["-O2", f"-I{folder}", "-fno-semantic-interposition", "-ftls-model=initial-exec"]
    library = toolchain.loaded(
        toolchain.built(cache, source, flags, "the run-time"), ctypes.RTLD_GLOBAL
    )
    for name, (result, *arguments) in _FUNCTIONS.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library
