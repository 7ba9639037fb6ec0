"""Write the specification as a site that a browser opens from a folder, with no network.

DIR must be new, empty, or an earlier report. The report shows findings and failures, and exits 0
whatever they are. A result counts only if its run had the same --patch, --config and --seed.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from aslkit.inspection import printable
from aslkit_tools import report
from aslkit_tools.cli import options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.progress import Progress
from aslkit_tools.project.layouts import DATA_FOLDER
from aslkit_tools.project.revision import revision_of
from aslkit_tools.trace import storage

EXAMPLES = """
aslkit report --out site
aslkit report --out site --results shard-1.json shard-2.json
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="write the site in DIR"
    )
    options.add(parser, *options.RESULTS, "json")


def run(args: Namespace) -> int:
    workspace = options.open_workspace(args)
    spec = workspace.spec
    storage.require_outside(args.out, spec, DATA_FOLDER)
    with Progress("Writing the report"):
        site = report.Site(options.analyse(workspace, args), revision_of(spec))
        contents = report.folder.write(args.out, report.files(site))
    if args.json:
        output.write_json(args.json, contents)
    pages = sum(name.endswith(".html") for name in contents["files"])
    output.say(printable(f"Report: {args.out / 'index.html'} ({output.count(pages, 'page')})"))
    return Exit.OK
