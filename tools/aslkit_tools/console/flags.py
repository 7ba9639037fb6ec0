"""Turns the words of a command line into typed values, for the commands and for pytest."""

from __future__ import annotations

import math
from argparse import ArgumentTypeError
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

import attrs

from aslkit_tools import shipped
from aslkit_tools.loading.request import ModelRequest
from aslkit_tools.run_options import RunOptions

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


def seconds(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not number > 0:
        raise ArgumentTypeError(f"expected a number of seconds above 0, found {text!r}")
    return number


def patch(text: str) -> Path:
    try:
        return shipped.patch_path(text)
    except LookupError as error:
        raise ArgumentTypeError(str(error)) from None


def assignment(text: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in text.partition("="))
    if not name or not value:
        raise ArgumentTypeError(f"expected NAME=VALUE, found {text!r}")
    return name, value
