"""Print a script that teaches a shell to complete aslkit's commands, options and file names.

The script is static, so completing never waits for Python. Print it again after an upgrade.
"""

from __future__ import annotations

import importlib
from argparse import ArgumentParser, Namespace
from pathlib import Path

import shtab

from aslkit_tools.cli.main import COMMANDS
from aslkit_tools.console.errors import Exit

EXAMPLES = """
aslkit completion bash > ~/.local/share/bash-completion/completions/aslkit
aslkit completion zsh > ~/.zfunc/_aslkit
aslkit completion fish > ~/.config/fish/completions/aslkit.fish
"""

_MAY_BE_A_FILE = ("FILE", "SELECTOR", "UNIT", "ID", "ROOT")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=shtab.SUPPORTED_SHELLS)


def run(args: Namespace) -> int:
    whole = ArgumentParser(prog="aslkit")
    whole.add_argument("--version", action="store_true", help="print the version")
    commands = whole.add_subparsers()
    for name, summary in COMMANDS.items():
        parser = commands.add_parser(name, help=summary)
        importlib.import_module(f"{__package__}.{name}").configure(parser)
        for action in parser._actions:
            if action.type is Path or action.metavar in _MAY_BE_A_FILE:
                is_folder = action.metavar in ("DIR", "ROOT")
                vars(action)["complete"] = shtab.DIRECTORY if is_folder else shtab.FILE
    print(shtab.complete(whole, args.shell))
    return Exit.OK
