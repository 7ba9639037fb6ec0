"""Check that evidence is about exactly these files, and name each changed, missing or added one.

It reads what `aslkit trace --out` wrote. In a pto-spec checkout that has no such evidence, it
checks pto-spec's own release manifest and the documents that it lists.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

import attrs

from aslkit.inspection import printable
from aslkit_tools.cli import options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.trace.verify import Mismatch, Verification, verify

EXAMPLES = """
aslkit verify
aslkit verify --spec ~/pto-spec
aslkit verify --evidence release-1.2/evidence --json verified.json
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--evidence", type=Path, metavar="DIR", help="default: the specification's evidence/"
    )
    options.add(parser, *options.SPEC, "json")


def run(args: Namespace) -> int:
    verification = verify(options.open_workspace(args).spec, args.evidence)
    output.write_document(args.json, "verification", 1, **attrs.asdict(verification))
    output.say(printable(f"Manifest: {verification.manifest}"))
    for each in verification.discrepancies:
        detail = (
            "it leads outside the specification" if each.fault is Mismatch.OUTSIDE else each.detail
        )
        named = printable(f"{each.path} ({detail})" if detail else each.path)
        output.say(f"{output.paint(f'{each.fault}:', output.RED)} {named}")
    output.say(_conclusion(verification))
    return Exit.AT_FAULT if verification.discrepancies else Exit.OK


def _conclusion(verification: Verification) -> str:
    files = output.count(verification.files, "file")
    if not verification.discrepancies:
        return f"{output.paint('Verified', output.GREEN)}: {files}"
    counts = Counter(each.fault for each in verification.discrepancies)
    faults = ", ".join(f"{counts[fault]:,} {fault}" for fault in Mismatch if counts[fault])
    return f"{output.paint('Not verified', output.RED)}: {faults} ({files} listed)"
