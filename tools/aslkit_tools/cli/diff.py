"""Show what was added, removed and changed since a git revision, and which links are now suspect.

It compares the files as they are now, committed or not. A link is suspect when one of its ends
changed and the other did not. Differences are not faults: the exit status is 0.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from aslkit_tools.cli import options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.errors import CommandError
from aslkit_tools.project import git
from aslkit_tools.trace import diff
from aslkit_tools.trace.diff import wording

EXAMPLES = """
aslkit diff HEAD
aslkit diff v0.58.2 --json changes.json
aslkit diff --merge-base origin/main --markdown > review.md
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("revision", metavar="REV", nargs="?", help="a commit, tag or branch")
    parser.add_argument(
        "--merge-base",
        action="store_true",
        help="compare with where HEAD parted from REV (default: the main branch)",
    )
    parser.add_argument(
        "--markdown", action="store_true", help="write Markdown, for a pull request"
    )
    options.add(parser, *options.SPEC, "json")


def run(args: Namespace) -> int:
    if args.revision is None and not args.merge_base:
        raise CommandError("give a revision, such as HEAD, or --merge-base")
    spec = options.open_workspace(args, stdout_is_data=args.markdown).spec
    resolve = git.merge_base if args.merge_base else git.commit_named
    commit = resolve(spec.root, args.revision)
    difference = diff.since(spec, commit)
    for path, reason in difference.gaps.items():
        output.warn(f"{path} {reason}, so it counts as added")
    if args.json:
        output.write_json(args.json, wording.as_json(difference, commit))
    word = wording.as_markdown if args.markdown else wording.as_text
    output.say(word(difference, commit[:12]))
    return Exit.OK
