"""Run a matrix product, D = A x B + C, through the model of a matrix engine.

Files are .npy, CSV, FILE.npz:NAME, FILE.safetensors:NAME, or bare bits as in FILE.bin:128x64.
For a grouped product, give --a and --b once for each problem, and every
other file or number of a problem either once for each or once for all.
"""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any

import attrs
import numpy as np

from aslkit.inspection import printable
from aslkit_tools.cli import options
from aslkit_tools.console import flags, output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.progress import Progress
from aslkit_tools.errors import CommandError
from aslkit_tools.gemm import Epilogue, GemmError, Options, Problem, Result, files, report
from aslkit_tools.gemm.codec import Patterns
from aslkit_tools.gemm.distances import tolerances
from aslkit_tools.gemm.engines import ENGINES
from aslkit_tools.gemm.model import Model, find_specification
from aslkit_tools.gemm.random_factors import random_factors
from aslkit_tools.gemm.run import run_on
from aslkit_tools.loading import list_replaced
from aslkit_tools.project.output import require_writable

EXAMPLES = """
aslkit gemm --engine amx --type bf16 --a A.npy --b B.npy --out D.npy
aslkit gemm --engine xe --type bf16 --m 32 --n 32 --k 64 --compare
aslkit gemm --engine ppu --type s8 --a A.csv --b B.csv --check RESULT.csv
aslkit gemm --engine xe --type fp16 --b-type u4 --a A.npy --b Q.npy --scale-b S.npy --out D.npy
"""

_OPERANDS = ("a", "b", "c", "scale_a", "scale_b", "zero_a", "zero_b", "check")
_EPILOGUE = ("alpha", "beta", "row_bias", "column_bias")


def configure(parser: ArgumentParser) -> None:
    file: dict[str, Any] = {"type": Path, "action": "append", "default": [], "metavar": "FILE"}
    number: dict[str, Any] = {"type": float, "action": "append", "default": [], "metavar": "X"}
    count: dict[str, Any] = {"type": flags.positive, "metavar": "N"}

    add = parser.add_argument_group("engine and types").add_argument
    targets = "; ".join(f"{name}: {', '.join(each.targets)}" for name, each in ENGINES.items())
    add("--engine", type=str.lower, choices=ENGINES, required=True)
    add("--target", help=f"by default the newest. {targets}")
    add("--type", required=True, help="of A, and by default of B: s8, u8, bf16, fp16, e4m3, ...")
    add("--b-type", metavar="TYPE", help="of B")
    add("--sum-type", metavar="TYPE", help="of C and the sums (default: s32 or fp32)")
    add("--out-type", metavar="TYPE", help="of D (default: that of the sums)")

    add = parser.add_argument_group("operands").add_argument
    add("--a", **file, help="M x K, or a batch of such")
    add("--b", **file, help="K x N, or a batch of such")
    add("--c", **file, help="M x N, or a batch of such")
    add("--out", **file, help="where D goes (default: it is printed)")
    add("--transpose-a", action="store_true", help="the file of A is K x M")
    add("--transpose-b", action="store_true", help="the file of B is N x K")
    add("--raw", action="store_true", help="files of integers hold bit patterns, not values")
    add("--packed", action="store_true", help="files of integers hold 4-bit types two to a byte")
    add("--split-k", **count, default=1, help="sum K in N parts, and then add those")
    for size in "mnk":
        add(f"--{size}", **count, help=f"{size.upper()}, for random A and B, or for .bin files")
    add("--input-seed", type=_whole, metavar="N", help="for random A and B (default: 0)")

    add = parser.add_argument_group("quantised inputs").add_argument
    add("--scale-a", **file, help="one scale, one for each row, or M x groups")
    add("--scale-b", **file, help="one scale, one for each column, or groups x N")
    add("--zero-a", **file, help="zero points, shaped as scales are")
    add("--zero-b", **file, help="the same for B")
    add("--zero-type", metavar="TYPE", help="of zero points (default: that of the scales)")
    add("--scale-type", metavar="TYPE", help="fp32, to scale the sums instead of the factors")
    add("--group-size", **count, help="how many values of k share a scale")

    add = parser.add_argument_group("epilogue").add_argument
    alpha: dict[str, Any] = {**number, "type": _number_or_file, "metavar": "X|FILE"}
    add("--alpha", **alpha, help="multiplies A x B: one number, one for each column, or M x 1")
    add("--beta", **number, help="multiplies C")
    add("--row-bias", **file, help="M numbers, one to add to each row")
    add("--column-bias", **file, help="N numbers, one to add to each column")
    add("--activation", choices=("relu", "silu", "gelu"))

    add = parser.add_argument_group("comparing").add_argument
    add("--check", **file, help="a D from elsewhere; exit 1 unless it is the model's")
    add("--compare", action="store_true", help="compare the engines and exact arithmetic")
    add("--sample", **count, help="compute only N tiles: the corners, ragged edges and random ones")
    add("--sample-seed", type=_whole, default=0, metavar="N", help="for --sample (default: 0)")
    add("--ulps", type=_whole, metavar="N", help="--check allows so many steps of D's type")
    add("--rtol", type=float, metavar="X", help="or this share of the model's magnitude")
    add("--atol", type=float, metavar="X", help="plus this much")

    add = parser.add_argument
    add("--spec", type=Path, metavar="ROOT", help="an edited copy of the bundled specification")
    patch: dict[str, Any] = {**file, "type": flags.patch}
    add("--patch", **patch, help="replace the declarations, such as hooks, that FILE declares too")
    add("-j", "--jobs", **count, help="how many processes to use (default: one for each core)")
    options.add(parser, "backend", "json")


def run(args: Namespace) -> int:
    try:
        spec = find_specification(args.spec)
        output.say(printable(f"Specification: {spec.name} ({spec.root})"))
        settings = Options(**{name: getattr(args, name) for name in attrs.fields_dict(Options)})
        model = attrs.evolve(Model.of(spec, args.patch), backend=args.backend)
        list_replaced(model.sources, model.patches, options.console(args))
        problems = _problems(args, settings)
        _require_outputs(args, problems)
        results = _with_progress(model, problems, settings)
    except GemmError as error:
        raise CommandError(str(error)) from None

    for path, result in zip(args.out, results, strict=False):
        files.write_matrix(path, result.d)
    if args.json:
        output.write_json(args.json, report.document(results, tolerances(settings)))
    for number, result in enumerate(results):
        _show(result, settings, args.out[number] if args.out else None)
    differs = any(result.check and result.check.mismatches for result in results)
    return Exit.AT_FAULT if differs else Exit.OK


def _problems(args: Namespace, settings: Options) -> list[Problem]:
    count = max(len(args.a), len(args.b), 1)
    shape = m, n, k = args.m, args.n, args.k
    shapes = {
        "a": (m, k)[:: -1 if args.transpose_a else 1],
        "b": (k, n)[:: -1 if args.transpose_b else 1],
    }
    shapes = {**shapes, "c": (m, n), "check": (m, n)} if all(shape) else {}
    given: dict[str, list[Any]] = {}
    for name in _OPERANDS + _EPILOGUE:
        items = getattr(args, name)
        if len(items) not in (0, 1, count):
            flag = f"--{name.replace('_', '-')}"
            raise CommandError(f"{len(items)} of {flag} for {output.count(count, 'problem')}")
        if items:
            given[name] = [
                files.read_matrix(item, output.warn, raw=args.raw, shape=shapes.get(name))
                if isinstance(item, Path)
                else item
                for item in items
            ]

    sizes_bits = all(shape) and any(path.suffix.lower() == ".bin" for path in args.a + args.b)
    if all(shape) and not args.a and not args.b:
        a, b = random_factors(settings, shape, args.input_seed or 0)
        given |= {"a": [a], "b": [b]}
    elif (any(shape) and not sizes_bits) or args.input_seed is not None or not (args.a and args.b):
        raise CommandError("give either --a and --b, or --m, --n and --k for random ones")

    def pick(names: tuple[str, ...], number: int) -> dict[str, Any]:
        return {name: given[name][number % len(given[name])] for name in names if name in given}

    problems = []
    for number in range(count):
        steps = pick(_EPILOGUE, number)
        epilogue = Epilogue(**steps, activation=args.activation)
        wanted = steps or args.activation
        problems.append(Problem(**pick(_OPERANDS, number), epilogue=epilogue if wanted else None))
    return problems


def _require_outputs(args: Namespace, problems: list[Problem]) -> None:
    if args.sample and (args.out or not (args.check or args.compare)):
        raise CommandError(
            "--sample computes only part of D: use --check or --compare, and no --out"
        )
    if args.out and len(args.out) != len(problems):
        raise CommandError(f"{len(args.out)} of --out for {output.count(len(problems), 'problem')}")
    for path, problem in zip(args.out, problems, strict=False):
        arrays = [getattr(problem, name) for name in _OPERANDS]
        arrays = [each.codes if isinstance(each, Patterns) else each for each in arrays]
        files.require_format(path, is_batch=any(np.ndim(array) > 2 for array in arrays))

    for number, path in enumerate(args.out):
        others = [*options.paths_in(args, but="out"), *args.out[:number]]
        require_writable(path, others, files.SUFFIXES)


def _with_progress(model: Model, problems: list[Problem], settings: Options) -> list[Result]:
    with Progress("Multiplying, % of tiles", 100) as bar:

        def advance(done: int, total: int) -> None:
            bar.done = 100 * done // max(total, 1)

        return run_on(model, problems, settings, advance)


def _show(result: Result, settings: Options, path: Path | None) -> None:
    output.say(result.description)
    for note in result.notes:
        output.remark(f"aslkit: note: {note}")
    for line in report.lines(result, tolerances(settings)):
        output.say(line)
    if path:
        output.say(printable(f"Wrote {path}"))
    elif not (result.check or result.comparisons):
        output.say(np.array2string(result.d, max_line_width=100, floatmode="unique"))


def _number_or_file(text: str) -> float | Path:
    try:
        return float(text)
    except ValueError:
        return Path(text)


def _whole(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"expected a whole number from 0 up, found {text!r}")
    return int(text)
