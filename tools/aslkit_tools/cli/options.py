"""Options that several commands share, so that each is spelt and explained once."""

from __future__ import annotations

import math
from argparse import ArgumentTypeError, Namespace, _ActionsContainer
from pathlib import Path

from aslkit.render import FORMATS
from aslkit_tools import shipped

DEFAULT_MEMORY_MIB = 2048

_OUTPUTS = ("json", "junit", "lcov", "cobertura", "trace")


def add_specification(parser: _ActionsContainer) -> None:
    """Gives `args.spec` and `args.settings`."""
    parser.add_argument(
        "--spec",
        type=Path,
        metavar="ROOT",
        help="the specification (default: the enclosing one, else the bundled one)",
    )
    parser.add_argument(
        "--settings", type=Path, metavar="FILE", help="use these settings, not spec/aslkit.yaml"
    )


def add_generators(parser: _ActionsContainer) -> None:
    """Gives `args.run_generators`."""
    parser.add_argument(
        "--run-generators",
        action="store_true",
        help="let the specification's own scripts generate ASL, this once",
    )


def add_variant(parser: _ActionsContainer) -> None:
    """Gives `args.patch`, a list of paths, and `args.config`, a list of names and values."""
    parser.add_argument(
        "--patch",
        type=patch,
        action="append",
        default=[],
        metavar="FILE",
        help="replace the declarations that FILE, or aslkit:pto-ieee, declares too (repeatable)",
    )
    parser.add_argument(
        "--config",
        type=assignment,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="give a `config` variable a value (repeatable)",
    )


def add_seed(parser: _ActionsContainer) -> None:
    """Gives `args.seed`."""
    parser.add_argument(
        "--seed", type=int, metavar="N", help="make ARBITRARY values random, reproducibly"
    )


def add_definedness(parser: _ActionsContainer) -> None:
    """Gives `args.definedness`, for `undefined.judge`."""
    parser.add_argument(
        "--definedness",
        choices=("warn", "error"),
        help="report each use of a value that nothing wrote; `error` also exits 1",
    )


def add_workers(parser: _ActionsContainer) -> None:
    """Gives `args.jobs`, None for every core, and `args.max_memory`."""
    parser.add_argument(
        "-j",
        "--jobs",
        type=positive,
        metavar="N",
        help="how many tests to work on at once (default: one for each core)",
    )
    parser.add_argument(
        "--max-memory",
        type=positive,
        default=DEFAULT_MEMORY_MIB,
        metavar="MIB",
        help="the memory that each worker may use (default: %(default)s)",
    )


def add_json(parser: _ActionsContainer) -> None:
    """Gives `args.json`, for `output.write_json`."""
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the result as JSON")


def add_error_format(parser: _ActionsContainer) -> None:
    """Gives `args.error_format`, which also applies to errors that the command raises."""
    parser.add_argument(
        "--error-format", choices=FORMATS, default="human", help="how diagnostics are written"
    )


def check_outputs(args: Namespace) -> None:
    """Refuses, before any work, an output that cannot be written or would replace an input."""
    for name in _OUTPUTS:
        if path := getattr(args, name, None):
            from aslkit_tools.project.output import require_writable

            require_writable(path, paths_in(args, but=name))


def paths_in(args: Namespace, but: str) -> list[Path]:
    values = (value for name, value in vars(args).items() if name != but)
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    return [item for item in items if isinstance(item, Path)]


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise ArgumentTypeError(f"expected a whole number above 0, found {text!r}")
    return int(text)


def seconds(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not number > 0:
        raise ArgumentTypeError(f"expected a number of seconds above 0, found {text!r}")
    return number


def patch(text: str) -> Path:
    try:
        return shipped.patch_path(text)
    except LookupError as error:
        raise ArgumentTypeError(str(error)) from None


def assignment(text: str) -> tuple[str, str]:
    name, _, value = (part.strip() for part in text.partition("="))
    if not name or not value:
        raise ArgumentTypeError(f"expected NAME=VALUE, found {text!r}")
    return name, value
