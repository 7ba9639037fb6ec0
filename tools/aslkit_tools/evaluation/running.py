"""What `--seed`, `--definedness` and `--trace` do to a run. A plain run imports little."""

from __future__ import annotations

import sys
from argparse import Namespace, _ActionsContainer
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from aslkit import Diagnostic, Program
from aslkit.compile.options import Options
from aslkit.run.engine import Engine
from aslkit_tools import undefined
from aslkit_tools.cli import options

if TYPE_CHECKING:
    from aslkit_tools.debugger.tracing import Tracer
    from aslkit_tools.project import Specification


def add_options(parser: _ActionsContainer) -> None:
    options.add_specification(parser)
    options.add_generators(parser)
    options.add_variant(parser)
    options.add_seed(parser)
    options.add_definedness(parser)
    parser.add_argument(
        "--trace", type=Path, metavar="FILE", help="write calls and state changes as JSON lines"
    )


def new_engine(program: Program, args: Namespace, watched: tuple[str, ...] = ()) -> Engine:
    variant = Options(
        observed=args.trace is not None,
        watched=watched,
        tracks_definedness=args.definedness is not None,
    )
    return Engine(program, seed=args.seed, output=sys.stdout, options=variant)


@contextmanager
def tracing(args: Namespace) -> Iterator[Tracer | None]:
    if args.trace is None:
        yield None
        return
    from aslkit_tools.debugger.tracing import open_trace

    with open_trace(args.trace) as tracer:
        yield tracer


def undefined_uses(engine: Engine, args: Namespace, spec: Specification | None) -> list[Diagnostic]:
    """Those since this was last asked that the settings do not waive."""
    waivers = spec.settings.allow_undefined if spec else ()
    return undefined.judge(engine.monitors.take_undefined_uses(), args.definedness, waivers)


def has_errors(diagnostics: list[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)
