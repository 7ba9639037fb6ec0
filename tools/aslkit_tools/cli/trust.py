"""Allow a specification's generator to run, from now on.

A generator is the specification's own code, and runs with all your rights. Consent is kept outside
the tree, and holds for that folder until anything in its scripts/ changes.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from aslkit_tools.cli import options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.project import trust
from aslkit_tools.project.generator import SCRIPT
from aslkit_tools.project.layouts import SCRIPTS_FOLDER

EXAMPLES = """
aslkit trust --spec ~/pto-spec
aslkit trust --always
aslkit trust --revoke
"""


def configure(parser: ArgumentParser) -> None:
    options.add(parser, *options.SPEC)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--always", action="store_true", help="even after its scripts change")
    choice.add_argument("--revoke", action="store_true", help="withdraw consent")
    options.add(parser, "json")


def run(args: Namespace) -> int:
    spec = options.open_workspace(args).spec
    if args.revoke:
        revoked = trust.revoke(spec)
        output.say("It is no longer trusted." if revoked else "It was not trusted.")
    elif not spec.has_generator:
        output.say("It has no generator, so there is nothing to trust.")
    else:
        trust.grant(spec, args.always)
        lasting = f"however {SCRIPTS_FOLDER}/ changes"
        until = lasting if args.always else f"until {SCRIPTS_FOLDER}/ changes"
        output.say(f"Trusted: aslkit may run {SCRIPT}, {until}.")
    if args.json:
        output.write_document(args.json, "trust", 1, root=str(spec.root), status=trust.status(spec))
    return Exit.OK
