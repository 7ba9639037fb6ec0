"""Prove that each function of FILE whose name starts with `Property` always returns TRUE.

Each is proved, refuted by an example, or unknown. FILE is a whole program, or with --spec an
extension of that specification's model. It exits 1 unless all are proved.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

import attrs

from aslkit.inspection import printable
from aslkit_tools.cli import options
from aslkit_tools.console import flags, output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.listener import path_from_here
from aslkit_tools.errors import CommandError
from aslkit_tools.project import Specification
from aslkit_tools.prove import wording
from aslkit_tools.prove.asking import solver_version
from aslkit_tools.prove.properties import Proof, ProofRequest, prove
from aslkit_tools.prove.verdicts import Limits, Status

EXAMPLES = """
aslkit prove properties.asl
aslkit prove --spec ~/my-spec properties.asl 'PropertyOrder*' --json proofs.json
aslkit prove --spec ~/my-spec --safe DotProduct
"""

_COLOURS = {Status.PROVED: output.GREEN, Status.REFUTED: output.RED, Status.UNKNOWN: output.YELLOW}


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, nargs="?", metavar="FILE")
    add("names", nargs="*", metavar="NAME", help="a property's name, or a glob (default: all)")
    add(
        "--safe",
        action="append",
        default=[],
        metavar="FUNCTION",
        help="look for arguments that make FUNCTION fail a check (repeatable)",
    )
    options.add(parser, *options.MODEL, "patch", "config", "error-format", "json")
    options.add_solving(parser)


def run(args: Namespace) -> int:
    if not args.file and (args.names or not args.safe):
        raise CommandError("give a file of properties, or --safe FUNCTION")
    solver_version()
    model = attrs.evolve(options.model_request(args), files=(args.file,) if args.file else ())
    limits, console = flags.filled(Limits, vars(args)), options.console(args)
    request = ProofRequest(model, tuple(args.names), tuple(args.safe), limits)
    with options.open_executor(args) as executor, console.locating_errors():
        proofs = prove(request, executor, console)
    rows = []
    for proof in proofs:
        verdict, kind = proof.verdict, "safety" if proof.is_safety else "property"
        repeat = wording.command(verdict.example, model, is_property=not proof.is_safety)
        _say(proof, repeat, console.spec)
        details = wording.as_json(verdict, repeat, ["outcome"])
        rows.append({"name": proof.name, "kind": kind, "status": verdict.status, **details})
    counts = Counter(proof.verdict.status for proof in proofs)
    output.say("\n" + ", ".join(f"{counts[status]:,} {status}" for status in Status))
    output.write_document(args.json, "prove", 1, properties=rows)
    return Exit.OK if counts[Status.PROVED] == len(proofs) else Exit.AT_FAULT


def _say(proof: Proof, repeat: str | None, spec: Specification | None) -> None:
    verdict, place = proof.verdict, proof.verdict.location
    name = f"{proof.name} fails no check" if proof.is_safety else proof.name
    output.say(f"{output.paint(verdict.status.ljust(7), _COLOURS[verdict.status])}  {name}")
    lines: list[str] = []
    if verdict.example:
        lines += wording.example_lines(verdict.example, str)
        lines.append(f"it {wording.outcome(verdict.observed[0], str)}")
        lines += [f"to repeat: {repeat}"] if repeat else []
    elif place:
        lines.append(f"{path_from_here(place.file, spec)}:{place.line}: {verdict.reason}")
    for line in lines:
        output.say(printable(f"         {line}"))
