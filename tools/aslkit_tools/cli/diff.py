"""Show what was added, removed and changed since a git revision, and which links are now suspect.

It compares the files as they are now, committed or not. A link is suspect when one of its ends
changed and the other did not. Differences are not faults: the exit status is 0.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from aslkit.inspection import printable
from aslkit_tools.cli import options
from aslkit_tools.console import flags, output
from aslkit_tools.console.errors import Exit
from aslkit_tools.errors import CommandError
from aslkit_tools.loading import Workspace
from aslkit_tools.project import git
from aslkit_tools.results.measurements import read_coverage, read_mutation
from aslkit_tools.trace import diff
from aslkit_tools.trace.diff import testing, wording

EXAMPLES = """
aslkit diff HEAD
aslkit diff HEAD --behaviour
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
    parser.add_argument("-v", "--verbose", action="store_true", help="list every suspect link")
    for name, command in (("coverage", "coverage"), ("mutation", "mutate")):
        explanation = f"add what `aslkit {command} --changed REV --json` wrote"
        parser.add_argument(f"--{name}", type=Path, metavar="FILE", help=explanation)
    parser.add_argument(
        "--behaviour",
        action="store_true",
        help="prove each changed subprogram the same, or find an input on which it differs",
    )
    options.add(parser, *options.MODEL, "json")
    options.add_solving(parser)


def run(args: Namespace) -> int:
    if args.revision is None and not args.merge_base:
        raise CommandError("give a revision, such as HEAD, or --merge-base")
    workspace = options.open_workspace(args, stdout_is_data=args.markdown)
    spec = workspace.spec
    resolve = git.merge_base if args.merge_base else git.commit_named
    commit = resolve(spec.root, args.revision)
    coverage = mutation = None
    if args.coverage:
        coverage = testing.require_current(
            read_coverage(args.coverage), args.coverage, spec, commit
        )
    if args.mutation:
        mutation = testing.require_current(
            read_mutation(args.mutation), args.mutation, spec, commit
        )
    difference = diff.since(spec, commit)
    for path, reason in difference.gaps.items():
        output.warn(f"{path} {reason}, so it counts as added")
    quote = wording.code_span if args.markdown else printable
    document = wording.as_json(difference, commit)
    tested = list(testing.sections(spec, coverage, mutation, quote))
    if args.behaviour:
        document["behaviour"], items = _behaviour(args, workspace, commit, quote)
        tested.insert(0, ("Behaviour", items or [wording.Item("no subprogram has changed")]))
    if args.json:
        output.write_json(args.json, document)
    if args.markdown:
        output.say(wording.as_markdown(difference, commit[:12], tested))
    else:
        output.say(wording.as_text(difference, commit[:12], tested, args.verbose))
    return Exit.OK


def _behaviour(
    args: Namespace, workspace: Workspace, commit: str, quote: wording.Quote
) -> tuple[list[dict[str, Any]], list[wording.Item]]:
    from aslkit_tools.prove import behaviour
    from aslkit_tools.prove.asking import solver_version
    from aslkit_tools.prove.verdicts import Limits

    solver_version()
    with options.open_executor(args) as executor:
        found = behaviour.compare(workspace, commit, flags.filled(Limits, vars(args)), executor)
    rows = [each.as_json(workspace.request) for each in found]
    return rows, [wording.Item(*each.as_text(workspace.request, quote)) for each in found]
