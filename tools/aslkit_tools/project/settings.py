"""`aslkit.yaml` as data. `settings_file` reads it."""

from __future__ import annotations

import attrs

from aslkit.diagnostics import Location

VERSION = 1


@attrs.frozen
class Waiver:
    """Accepts the findings of one code, where they match the globs `id` and `path`."""

    code: str
    id: str | None
    path: str | None
    reason: str
    location: Location


@attrs.frozen
class Settings:
    path: str | None = None
    """The file that they came from, as diagnostics name it."""
    name: str | None = None
    release: str | None = None
    waivers: tuple[Waiver, ...] = ()
