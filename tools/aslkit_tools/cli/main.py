"""The `aslkit` command.

A command is a line in `JOBS` and a module of that name, imported only when it is chosen:

    EXAMPLES: str                                       for `--help`, one a line
    def configure(parser: ArgumentParser) -> None       adds its arguments; see `options`
    def run(args: Namespace) -> int                     returns an `Exit`

The module's docstring is its description. It prints through `console.output`, and gives up by
raising; `console.errors` words the message and chooses the exit status.
"""

from __future__ import annotations

import argparse
import importlib
import sys
import textwrap
from collections.abc import Sequence
from typing import Any

from aslkit_tools.cli import process

JOBS = {
    "check and run ASL": {
        "test": "Run AVS tests",
        "check": "Type-check a specification or loose files",
        "run": "Run the `main` of loose files",
        "eval": "Evaluate an expression or statements",
        "call": "Call one subprogram",
        "repl": "Explore a specification interactively",
    },
    "strengthen a suite": {
        "impact": "Show what an edit can affect",
        "coverage": "Measure what the tests execute",
        "mutate": "Measure which faults the tests would notice",
        "prove": "Prove properties that are written in ASL",
        "generate": "Write tests for what the suite misses",
    },
    "trace and publish": {
        "trace": "Check links, and write the release evidence",
        "verify": "Check that evidence is about exactly these files",
        "show": "Show a unit, clause, test or decision, with its links",
        "diff": "Show what changed since a git revision",
        "report": "Write the specification as a site to read offline",
    },
    "run programs and kernels": {
        "sim": "Run programs on a specification",
        "asm": "Assemble a program, by the specification's encodings",
        "disasm": "List a program's instructions",
        "stimuli": "Write random programs, with the logs that they must give",
        "export": "Write the machine as a C library, with DPI-C",
        "gemm": "Run a matrix product through an engine's model",
    },
    "set up": {
        "init": "Start a specification",
        "trust": "Allow a specification's generator to run",
        "lsp": "Serve an editor, as a language server",
        "cache": "Inspect or clear the cache",
        "completion": "Print a completion script for a shell",
    },
}
COMMANDS = {name: summary for commands in JOBS.values() for name, summary in commands.items()}

EXAMPLES = """
aslkit test
aslkit test --spec ~/pto-spec --run-generators
aslkit run hello.asl
aslkit test --help
"""


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        process.claim()
    from aslkit_tools.cli import options
    from aslkit_tools.console import errors, output

    words = list(sys.argv[1:] if argv is None else argv)

    def parse_and_run() -> int:
        if not words or words[0] not in COMMANDS:
            return _without_command(words)
        command = importlib.import_module(f"{__package__}.{words[0]}")
        parser = _parser(f"aslkit {words[0]}", command.__doc__, command.EXAMPLES)
        command.configure(parser)
        args = argparse.Namespace()
        _parse(parser, words[1:], args)

        def run() -> int:
            options.check_outputs(args)
            status: int = command.run(args)
            return status

        style = vars(args).get("error_format", "human")
        with output.logging_for(style):
            return errors.explained(run, style)

    return errors.guard(parse_and_run)


def _without_command(words: list[str]) -> int:
    from aslkit import __version__
    from aslkit_tools.console.errors import Exit

    lines = ["Check, run and trace executable specifications written in ASL1."]
    for job, commands in JOBS.items():
        lines += ["", f"{job}:", *(f"  {name:<11} {about}" for name, about in commands.items())]
    usage = "%(prog)s COMMAND [OPTION...]"
    parser = _parser("aslkit", "\n".join(lines), EXAMPLES, usage=usage)
    parser.add_argument("--version", action="version", version=f"aslkit {__version__}")
    if words and words[0] in ("-h", "--help", "--version"):
        parser.parse_args(words[:1])
    if words:
        parser.error(_not_a_command(words[0]))
    parser.print_help(sys.stderr)
    return Exit.COULD_NOT_RUN


def _not_a_command(word: str) -> str:
    from aslkit.inspection import did_you_mean

    if word.startswith("-"):
        return f"give a command first, before {word}"
    advice = [note.message for note in did_you_mean(word, COMMANDS)] or ["see `aslkit --help`"]
    return f"there is no command {word!r}; {advice[0]}"


def _parser(
    name: str, description: str | None, examples: str, **options: Any
) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        prog=name,
        description=description,
        epilog="examples:\n" + textwrap.indent(examples.strip(), "  "),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        # An abbreviation that works today would stop a later release from adding a flag.
        allow_abbrev=False,
        **options,
    )


def _parse(parser: argparse.ArgumentParser, words: list[str], args: argparse.Namespace) -> None:
    """Options may stand between operands, except that argparse then loses the meaning of `--`."""
    (parser.parse_args if "--" in words else parser.parse_intermixed_args)(words, args)
