"""The `aslkit-aslref` command: aslkit behind ASLRef's flags, output and exit statuses.

`aslref_flags` reads the command line, `aslref_serving` does what it asks, and `aslref_messages`
words diagnostics.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence

from aslkit_tools.cli import process


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        process.claim()
    from aslkit_tools.cli import errors
    from aslkit_tools.cli.aslref_flags import parse_flags
    from aslkit_tools.cli.aslref_serving import serve

    words = sys.argv[1:] if argv is None else argv
    return errors.guard(lambda: serve(parse_flags(words)))
