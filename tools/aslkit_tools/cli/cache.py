"""Show where the cache is and how much it holds, or clear it.

ASLKIT_CACHE_DIR moves the cache. Clearing it is always safe: the next run is only slower.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from aslkit import Cache
from aslkit_tools.cli import options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit

EXAMPLES = """
aslkit cache
aslkit cache --clear
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--clear", action="store_true", help="remove every entry")
    options.add(parser, "json")


def run(args: Namespace) -> int:
    cache = Cache.default()
    output.say(f"Cache: {cache.folder}")
    if args.clear:
        before = cache.usage()
        cache.clear()
        output.say(f"Removed: {before.entries:,} ({_megabytes(before.size)})")
    usage = cache.usage()
    output.say(f"Entries: {usage.entries:,}")
    output.say(f"Size: {_megabytes(usage.size)} of at most {_megabytes(cache.size_limit)}")
    sizes = {"entries": usage.entries, "size": usage.size, "size_limit": cache.size_limit}
    output.write_document(args.json, "cache", 1, folder=str(cache.folder), **sizes)
    return Exit.OK


def _megabytes(size: int) -> str:
    return f"{size / 2**20:,.1f} MiB"
