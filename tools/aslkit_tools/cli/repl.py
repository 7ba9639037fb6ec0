"""Explore a specification: type ASL, look at state and tiles, debug, and export a test.

`:help` lists the commands. With --script or a pipe, the exit status is 1 if any input failed.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from aslkit import AslError
from aslkit_tools.cli import options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.evaluation import running
from aslkit_tools.evaluation.model import LoadedModel
from aslkit_tools.loading import Workspace
from aslkit_tools.shell import script
from aslkit_tools.shell.commands import browsing
from aslkit_tools.shell.repl import Shell

EXAMPLES = """
aslkit repl PTO-TILE-MODEL-EXECUTION-CUBE
aslkit repl --spec ~/pto-spec --run-generators TMATMUL
aslkit repl --definedness warn --script walk.txt
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("unit", nargs="?", metavar="UNIT", help="an id, a mnemonic or a path")
    parser.add_argument("--script", type=Path, metavar="FILE", help="read the inputs from FILE")
    options.add(parser, *options.EVALUATION)


def run(args: Namespace) -> int:
    reader = script.reader_for_file(args.script) if args.script else script.reader_for_stdin()
    console = options.console(args, stdout_is_data=not reader.is_interactive)
    workspace = Workspace.open(options.model_request(args), console, allow_stale=True)
    unit = browsing.unit_named(workspace.spec, args.unit) if args.unit else None
    with running.tracing(args.trace) as tracer:
        try:
            shell = Shell(LoadedModel.load(workspace), reader, tracer)
        except AslError as error:
            console.diagnose(error.diagnostics)
            return Exit.AT_FAULT
        if unit:
            browsing.open_unit(shell, unit)
        if reader.is_interactive:
            output.say("Type ASL, or :help for the commands. Tab completes, and Ctrl-D leaves.")
        shell.interact()
    return Exit.AT_FAULT if shell.has_failed and not reader.is_interactive else Exit.OK
