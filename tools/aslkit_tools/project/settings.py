"""`aslkit.yaml` as data. `settings_file` reads it."""

from __future__ import annotations

import attrs

from aslkit.inspection import Location

VERSION = 1
LIBRARIES = ("numerics",)
GRADES = ("declared", "passed", "executed", "sensitive")


@attrs.frozen
class Waiver:
    """Accepts the findings of one code, where they match the globs `id` and `path`."""

    code: str
    id: str | None
    path: str | None
    reason: str
    location: Location


@attrs.frozen
class UndefinedWaiver:
    """Accepts the uses of undefined values that match the globs `function` and `origin`."""

    function: str | None
    origin: str | None
    reason: str


@attrs.frozen
class Settings:
    path: str | None = None
    """The file that they came from, as diagnostics name it."""
    name: str | None = None
    release: str | None = None
    waivers: tuple[Waiver, ...] = ()
    include: tuple[str, ...] = ()
    """Libraries that ship with aslkit."""
    explain: tuple[str, ...] | None = None
    """The globals whose last write a failed test's report shows. None for the layout's own."""
    required_grade: str | None = None
    allow_undefined: tuple[UndefinedWaiver, ...] = ()
