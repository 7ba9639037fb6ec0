"""Describes the flags that the commands and pytest share, and turns them into typed values."""

from __future__ import annotations

from argparse import ArgumentTypeError
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import attrs

from aslkit.inspection import BACKENDS, FORMATS
from aslkit_tools import shipped
from aslkit_tools.loading import ModelRequest
from aslkit_tools.run_options import DEFAULT_TIMEOUT_SECONDS, RunOptions
from aslkit_tools.workers.executors import DEFAULT_MEMORY_MIB

_T = TypeVar("_T", bound=attrs.AttrsInstance)


def model_request(flags: Mapping[str, Any]) -> ModelRequest:
    patches, options = flags.get("patch", ()), filled(RunOptions, flags)
    return filled(ModelRequest, {**flags, "patches": patches, "options": options})


def filled(record: type[_T], flags: Mapping[str, Any]) -> _T:
    """Each field takes the flag of its name, or keeps its default if the command has none."""
    given = {name: flags[name] for name in attrs.fields_dict(record) if name in flags}
    return record(**{name: tuple(it) if isinstance(it, list) else it for name, it in given.items()})


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise ArgumentTypeError(f"expected a whole number above 0, found {text!r}")
    return int(text)


def whole(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"expected a whole number, found {text!r}")
    return int(text)


def address(text: str) -> int:
    with suppress(ValueError):
        if 0 <= (number := int(text, 0)) < 1 << 64:
            return number
    raise ArgumentTypeError(f"expected an address, such as 0x1000, found {text!r}")


def seconds(text: str) -> float:
    with suppress(ValueError):
        if (number := float(text)) > 0:
            return number
    raise ArgumentTypeError(f"expected a number of seconds above 0, found {text!r}")


def _shipped(find: Callable[[str], Path], text: str) -> Path:
    try:
        return find(text)
    except LookupError as error:
        raise ArgumentTypeError(str(error)) from None


patch = partial(_shipped, shipped.patch_path)
specification = partial(_shipped, shipped.specification_root)


def assignment(text: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in text.partition("="))
    if not name or not value:
        raise ArgumentTypeError(f"expected NAME=VALUE, found {text!r}")
    return name, value


def percent(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (number := float(text.removesuffix("%"))) <= 100:
            return number
    raise ArgumentTypeError(f"expected a percentage from 0 to 100, found {text!r}")


def _flag(metavar: str, convert: Any, explanation: str, **more: Any) -> dict[str, Any]:
    return {"metavar": metavar, "type": convert, "help": explanation, **more}


REPEATED: dict[str, Any] = {"action": "append", "default": []}
_SEVERAL: dict[str, Any] = {"nargs": "+", "action": "extend", "default": []}

SHARED: dict[str, dict[str, Any]] = {
    "spec": _flag(
        "ROOT",
        specification,
        "a folder, aslkit:tiles or aslkit:riscv (default: the enclosing one, else aslkit:tiles)",
    ),
    "settings": _flag("FILE", Path, "use these settings, not spec/aslkit.yaml"),
    "run-generators": {
        "action": "store_true",
        "help": "let the specification's own scripts generate ASL, this once",
    },
    "patch": _flag(
        "FILE",
        patch,
        "replace the declarations that FILE, or aslkit:pto-ieee, declares too (repeatable)",
        **REPEATED,
    ),
    "config": _flag(
        "NAME=VALUE", assignment, "give a `config` variable a value (repeatable)", **REPEATED
    ),
    "seed": _flag("N", int, "make ARBITRARY values random, reproducibly"),
    "backend": {
        "choices": BACKENDS,
        "help": "run ASL as Python or as native code (default: ASLKIT_BACKEND, or else auto)",
    },
    "definedness": {
        "choices": ("warn", "error"),
        "help": "report each use of a value that nothing wrote; `error` also exits 1",
    },
    "trace": _flag("FILE", Path, "write calls and state changes as JSON lines"),
    "timeout": _flag(
        "SECONDS",
        seconds,
        "the time that each test may take (default: %(default)g)",
        default=DEFAULT_TIMEOUT_SECONDS,
    ),
    "jobs": _flag("N", positive, "how many tests to work on at once (default: one for each core)"),
    "max-memory": _flag(
        "MIB",
        positive,
        "the memory that each worker may use (default: %(default)s)",
        default=DEFAULT_MEMORY_MIB,
    ),
    "scheduler": _flag("ADDRESS", str, "run on the Dask cluster at ADDRESS, which you must trust"),
    "results": _flag("FILE", Path, "join runs that `aslkit test --json` wrote", **_SEVERAL),
    "coverage": _flag("FILE", Path, "grade links by what `aslkit coverage --json` wrote"),
    "mutation": _flag("FILE", Path, "grade links by what `aslkit mutate --json` wrote", **_SEVERAL),
    "json": _flag("FILE", Path, "also write the result as JSON"),
    "error-format": {"choices": FORMATS, "default": "human", "help": "how diagnostics are written"},
}
"""argparse's description of each flag that several commands have."""
