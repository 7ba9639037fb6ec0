"""The variants in which a declaration can be compiled. Each is cached under its own key.

`lower.probes` adds what a variant needs, so a variant that is off costs nothing.
"""

import os
from typing import Literal, cast, get_args

import attrs

BackendChoice = Literal["auto", "python", "native"]
BACKENDS: tuple[str, ...] = get_args(BackendChoice)


class BackendError(RuntimeError):
    """The chosen back end cannot run this, through no fault of the program's."""


@attrs.frozen(cache_hash=True)
class Options:
    optimise: bool = True
    """Off, no pass runs and the library's own ASL does all its work. Tests compare the two."""
    counts_steps: bool = False
    """Each call and each turn of a loop takes one step from a budget."""
    covers: bool = False
    """Statements and branches record that they ran."""
    observed: bool = False
    """An observer hears of each call, statement and write to a global."""
    watched: tuple[str, ...] = ()
    """Writes to these globals are reported, even without an observer."""
    tracks_definedness: bool = False
    taps: tuple[tuple[str, str], ...] = ()
    """Pairs of symbols: on entry, the first calls the second, a procedure of the same arguments."""
    recorded: tuple[str, ...] | None = None
    """Every function, and each procedure of these names, reports its values to `run.replay`."""


STANDARD = Options()


def chosen_backend(given: str | None) -> BackendChoice:
    """What was given, or else what `ASLKIT_BACKEND` says. Raises `BackendError` for other names."""
    name = given or os.environ.get("ASLKIT_BACKEND") or "auto"
    if name not in BACKENDS:
        source = "the back end" if given else "ASLKIT_BACKEND"
        raise BackendError(f"{source} must be `auto`, `python` or `native`, not `{name}`")
    return cast(BackendChoice, name)
