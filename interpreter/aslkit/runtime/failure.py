"""The two ways in which running code stops abruptly."""

from __future__ import annotations

from typing import Any, NoReturn

from aslkit.diagnostics import Code
from aslkit.fault import Span

At = Span | None
"""Where in the running declaration an operation is. None stands for the whole statement."""


class Failure(Exception):  # noqa: N818
    """A dynamic error. No ASL `catch` sees it."""

    def __init__(self, code: Code, message: str, at: At = None) -> None:
        super().__init__(code, message, at)
        self.code = code
        self.message = message
        self.at = at


class Thrown(Exception):  # noqa: N818
    """An ASL exception."""

    def __init__(self, name: str, value: list[Any], form: Any) -> None:
        self.name = name
        self.value = value
        self.form = form


def fail(code: str, message: str, at: At = None) -> NoReturn:
    raise Failure(Code(code), message, at)


def too_large(what: str, limit: int, unit: str, at: At = None) -> Failure:
    return Failure(Code.DE_LIM, f"{what} exceeds aslkit's limit of {limit:,} {unit}", at)
