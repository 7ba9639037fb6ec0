"""The `aslkit-aslref` command: aslkit behind ASLRef's flags, output and exit statuses.

`flags` reads the command line, `actions` does what it asks, and `messages` words diagnostics.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence

from aslkit_tools.cli import process


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        process.claim()
    from aslkit_tools.cli.aslref.actions import serve
    from aslkit_tools.cli.aslref.flags import parse_flags
    from aslkit_tools.console import errors

    words = sys.argv[1:] if argv is None else argv
    return errors.guard(lambda: serve(parse_flags(words)))
