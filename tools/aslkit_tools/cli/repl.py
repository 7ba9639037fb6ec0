"""Explore a specification: type ASL, look at state and tiles, debug, and export a test.

`:help` lists the commands. With --script or a pipe, the exit status is 1 if any input failed.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from aslkit import AslError
from aslkit_tools.cli import loading, output
from aslkit_tools.cli.errors import Exit
from aslkit_tools.shell import running, script
from aslkit_tools.shell.commands import looking
from aslkit_tools.shell.loop import Shell
from aslkit_tools.shell.model import Model

EXAMPLES = """
aslkit repl PTO-TILE-MODEL-EXECUTION-CUBE
aslkit repl --spec ~/pto-spec --run-generators TMATMUL
aslkit repl --definedness warn --script walk.txt
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("unit", nargs="?", metavar="UNIT", help="an id, a mnemonic or a path")
    parser.add_argument("--script", type=Path, metavar="FILE", help="read the inputs from FILE")
    running.add_options(parser)


def run(args: Namespace) -> int:
    reader = script.reader_for_file(args.script) if args.script else script.reader_for_stdin()
    spec = loading.open_specification(args, stdout_is_data=not reader.is_interactive)
    unit = looking.unit_named(spec, args.unit) if args.unit else None
    with running.tracing(args) as tracer:
        try:
            shell = Shell(args, Model.load(spec, args, allow_stale=True), reader, tracer)
        except AslError as error:
            output.show_diagnostics(loading.located(error.diagnostics, spec))
            return Exit.AT_FAULT
        if unit:
            looking.open_unit(shell, unit)
        if reader.is_interactive:
            output.say("Type ASL, or :help for the commands. Tab completes, and Ctrl-D leaves.")
        shell.interact()
    return Exit.AT_FAULT if shell.has_failed and not reader.is_interactive else Exit.OK
