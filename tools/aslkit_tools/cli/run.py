"""Run the `main` of loose ASL files. The exit status is 1 unless it returns 0.

The files are a whole program, or with --spec an extension of that specification's model.
Only what the program prints goes to stdout.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from aslkit_tools.cli import options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.listener import located
from aslkit_tools.evaluation.running import run_files
from aslkit_tools.workers.jobs import Status

EXAMPLES = """
aslkit run hello.asl
aslkit run model.asl main.asl --config WIDTH=32 --seed 7
aslkit run --spec ~/pto-spec experiment.asl
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    options.add(parser, *options.EVALUATION, "error-format", "json")


def run(args: Namespace) -> int:
    console = options.console(args, stdout_is_data=True)
    warnings, ending = run_files(options.model_request(args), console, args.trace)
    console.diagnose(ending.diagnostics)
    found = [it.to_json() for it in located([*warnings, *ending.diagnostics], console.spec)]
    output.write_document(args.json, "run", 1, status=ending.status, diagnostics=found)
    return Exit.OK if ending.status is Status.PASSED else Exit.AT_FAULT
