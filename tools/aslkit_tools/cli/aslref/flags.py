"""ASLRef's command line. The order of files and patches matters, which `argparse` would lose."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal

import attrs

from aslkit.inspection import Dialect, did_you_mean
from aslkit_tools.cli.aslref.messages import Style
from aslkit_tools.errors import CommandError

EXAMPLES = """
aslkit-aslref hello.asl
aslkit-aslref --no-exec --gnu-errors model.asl
aslkit-aslref model.asl --patch big-memory.asl test.asl
"""


@attrs.frozen
class File:
    path: str
    is_patch: bool = False


@attrs.frozen
class Request:
    files: tuple[File, ...]
    dialect: Dialect
    opn: str = ""
    executes: bool = True
    checking: Literal["strict", "no-warn", "warn", "none"] = "strict"
    style: Style = "human"
    prints: bool = False
    shows_version: bool = False
    shows_help: bool = False


_FILE_FLAGS = {
    "-1": "an ASL1 file, as without the flag",
    "--patch": "replace the declarations of earlier files that FILE declares too",
    "--opn": "take the statements in FILE as the body of `main`",
}

# Each flag's help, and the fields of `Request` or of `Dialect` that it sets.
_SWITCHES: dict[str, tuple[str, dict[str, Any]]] = {
    "--exec": ("run `main` (default)", {"executes": True}),
    "--no-exec": ("only check the program", {"executes": False}),
    "--type-check-strict": ("check, and show warnings (default)", {"checking": "strict"}),
    "--type-check-no-warn": ("check, and hide warnings", {"checking": "no-warn"}),
    "--type-check-warn": ("as --type-check-strict", {"checking": "warn"}),
    "--no-type-check": ("as --type-check-no-warn", {"checking": "none"}),
    "--overriding-permissive": (
        "an `implementation` replaces its `impdef` (default)",
        {"overriding": "permissive"},
    ),
    "--overriding-warn-implementations": (
        "warn of each `implementation`, and ignore it",
        {"overriding": "no-implementations"},
    ),
    "--overriding-warn-all-impdefs-overridden": (
        "warn of each `impdef` that is not replaced, and ignore it",
        {"overriding": "all-overridden"},
    ),
    "--no-primitives": ("treat `UInt` and the like as any library name", {"primitives": False}),
    "--no-stdlib": ("leave out the standard library", {"library": False}),
    "--no-stdlib0": ("leave out ASL0's library (always so)", {}),
    "--version-eac1": ("allow `[:n]`, `[i*:n]` and elided parameters", {"eac1": True}),
    "--gnu-errors": ("write each diagnostic on one line", {"style": "gnu"}),
    "--format-csv": ("write diagnostics as CSV", {"style": "csv"}),
    "--print": ("print the parsed program first", {"prints": True}),
    "--version": ("print the version", {"shows_version": True}),
    "--help": ("print this list", {"shows_help": True}),
}

_REFUSALS = {
    "aslkit reads ASL1 only, not ASL0": (
        "-0",
        "--patch0",
        "--v0-use-chunks",
        "--v0-use-field-getter-extension",
    ),
    "aslkit has none of ASLRef's extensions to the language": (
        "--use-fine-grained-side-effects-extension",
        "--use-conflicting-side-effects-extension",
    ),
    "it shows ASLRef's own data structures, which aslkit does not have": (
        "--print-typed",
        "--print-lisp",
        "--print-lisp-compact",
        "--serialize",
        "--serialize-typed",
        "--show-rules",
    ),
}


def parse_flags(words: Sequence[str]) -> Request:
    """Of flags that contradict each other, the last holds. Raises `CommandError`."""
    files = []
    settings: dict[str, Any] = {}
    remaining = iter(words)
    for word in remaining:
        flag, has_value, value = ("--help" if word == "-help" else word).partition("=")
        if not word.startswith("-"):
            files.append(File(word))
        elif flag in _FILE_FLAGS:
            path = value if has_value else next(remaining, None)
            if path is None:
                raise CommandError(f"{flag} needs a file")
            if flag == "--opn":
                settings["opn"] = path
            else:
                files.append(File(path, is_patch=flag == "--patch"))
        elif flag not in _SWITCHES:
            raise _refusal(flag)
        elif has_value:
            raise CommandError(f"{flag} takes no value")
        else:
            settings |= _SWITCHES[flag][1]
    dialect = {name: settings.pop(name) for name in attrs.fields_dict(Dialect) if name in settings}
    return Request(tuple(files), Dialect(**dialect), **settings)


def usage() -> str:
    flags = {f"{flag} FILE": text for flag, text in _FILE_FLAGS.items()}
    flags |= {flag: text for flag, (text, _) in _SWITCHES.items()}
    width = max(map(len, flags))
    return "\n".join(
        [
            "usage: aslkit-aslref [OPTION...] FILE...",
            "",
            "Check and run the files as one ASL1 program, in ASLRef's place. The exit status is",
            "the result of `main` modulo 256, 1 after an error, and 2 after a bad option.",
            "",
            *[f"  {flag:<{width}}  {text}" for flag, text in flags.items()],
            "",
            "examples:",
            *[f"  {example}" for example in EXAMPLES.strip().splitlines()],
        ]
    )


def _refusal(flag: str) -> CommandError:
    for reason, flags in _REFUSALS.items():
        if flag in flags:
            return CommandError(f"{flag} is not supported: {reason}")
    near = [note.message for note in did_you_mean(flag, [*_FILE_FLAGS, *_SWITCHES])]
    return CommandError(f"unknown option {flag!r}; {(near or ['see `aslkit-aslref --help`'])[0]}")
