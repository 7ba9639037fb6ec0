"""Run programs on a specification: ELF, Intel HEX, or raw bytes.

Only what the programs print goes to stdout. The exit status is 0 if each exits with code 0 or
reaches its stop, and otherwise 1. Several programs run like a suite, each alone.
"""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import ExitStack
from pathlib import Path

from aslkit.inspection import printable
from aslkit_tools.cli import options
from aslkit_tools.console import flags, output, simulations
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.listener import Console
from aslkit_tools.errors import CommandError
from aslkit_tools.loading import Workspace
from aslkit_tools.project.output import REPORT_SUFFIXES, require_writable
from aslkit_tools.sim import driver, logs
from aslkit_tools.sim.comparing import Comparison
from aslkit_tools.sim.core import Core, Status
from aslkit_tools.sim.description import Description
from aslkit_tools.sim.images import Image, expected_for, read_image
from aslkit_tools.sim.runs import Result, Run, RunSettings, signature_text

EXAMPLES = """
aslkit sim --spec aslkit:riscv hello.elf
aslkit sim --spec aslkit:riscv hello.elf --stop-at print --dump total:4 --log hello.jsonl
aslkit sim --spec aslkit:riscv hello.elf --compare spike.log --debug
aslkit sim --spec aslkit:riscv hello.elf other.elf -j 2 --junit programs.xml
"""

_FORMAT, _VERSION = "sim", 1
_FOR_ONE_PROGRAM = ("signature", "log", "compare", "gdb", "debug", "debug_at")
_TEXT_SUFFIXES = (*REPORT_SUFFIXES, ".log", ".txt", ".trace", ".sig", ".signature", ".out")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("programs", type=Path, nargs="+", metavar="PROGRAM")
    options.add(parser, *options.MODEL, *options.RUN)

    add = parser.add_argument_group("starting and stopping").add_argument
    add("--load-address", type=flags.address, metavar="A", help="of raw bytes, and their entry")
    add("--entry", metavar="PLACE", help="start at this address or symbol")
    repeated = flags.REPEATED
    add("--register", type=flags.assignment, metavar="NAME=VALUE", help="set at first", **repeated)
    add("--stop-at", metavar="PLACE", help="stop before this address or symbol", **repeated)
    add("--arrivals", type=flags.positive, default=1, metavar="N", help="stop at the Nth arrival")
    add("--max-steps", type=flags.positive, metavar="N", help="give up after this many")

    results = parser.add_argument_group("results")
    add = results.add_argument
    add("--dump", type=_region, metavar="PLACE:SIZE", help="show memory at the end", **repeated)
    add("--signature", type=Path, metavar="FILE", help="write the program's result in hexadecimal")
    add("--expect", metavar="FILE", help="its result's bytes; {} is PROGRAM without its suffix")
    add("--log", type=Path, metavar="FILE", help="write a line for each instruction")
    add("--log-format", choices=logs.FORMATS, default="jsonl", help="(default: %(default)s)")
    add("--junit", type=Path, metavar="FILE", help="also write JUnit XML")
    options.add(results, "json", "error-format")

    add = parser.add_argument_group("debugging").add_argument
    add("--compare", type=Path, metavar="LOG", help="stop at the first difference from this log")
    add("--debug", action="store_true", help="open the ASL debugger at a fault or a difference")
    add("--debug-at", type=flags.whole, metavar="STEP", help="open it at this step; the first is 0")
    add("--gdb", type=_port, metavar="PORT", help="wait for GDB on 127.0.0.1; 0 is any free port")
    options.add(parser.add_argument_group("several programs"), *options.EXECUTOR)


def run(args: Namespace) -> int:
    is_suite = len(args.programs) > 1 or args.scheduler is not None
    _refuse_conflicts(args, is_suite)
    workspace = options.open_workspace(args, stdout_is_data=True)
    console = workspace.listener
    assert isinstance(console, Console)
    with console.locating_errors():
        machine, model = driver.load_model(workspace)
        built = driver.build(machine, model)
    for note in machine.notes:
        console.note(f"note: {note}")
    if is_suite:
        return _run_several(args, workspace, machine)
    image = _image(args.programs[0], args, workspace, machine)
    return _run_one(args, workspace, Run(Core(built, workspace.options), image, _settings(args)))


def _run_one(args: Namespace, workspace: Workspace, run: Run) -> int:
    machine, image = run.core.machine, run.image
    expected = expected_for(args.programs[0], args.expect)
    if (args.signature or args.expect) and not run.signature:
        symbols = " and ".join(machine.signature.values())
        lack = f"it lacks {symbols}" if symbols else f"{machine.path} names no `signature`"
        raise CommandError(f"{image.name} has no result: {lack}")
    run.core.output = simulations.print_bytes
    lines = logs.Lines(machine, image, workspace.spec)
    with ExitStack() as stack:
        if args.compare:
            text = stack.enter_context(args.compare.open(encoding="utf-8-sig", errors="replace"))
            run.compare_with(Comparison(str(args.compare), text, lines, run.core.pc))
        if args.log:
            args.log.parent.mkdir(parents=True, exist_ok=True)
            stream = stack.enter_context(args.log.open("w", encoding="utf-8"))
            run.log = stream, getattr(lines, args.log_format)
        if args.debug_at is not None:
            while not run.is_over and run.core.progress.steps < args.debug_at:
                run.go(args.debug_at - run.core.progress.steps)
        elif args.gdb is None or _serve_gdb(run, args.gdb):
            with simulations.showing_progress(run):
                run.finish()
    result = run.result(expected)
    is_at_step = args.debug_at is not None and not run.is_over
    try:
        simulations.show_result(result, lines, workspace, args.compare)
        if result.is_refusal and args.gdb is None:  # What GDB changed cannot be repeated.
            with workspace.listener.working("Finding the condition behind the fault"):
                result = run.explained(result, workspace.spec.explained_globals)
            result = result.citing(workspace.spec)
            workspace.listener.diagnose(result.diagnostics)
    finally:
        _write(args, workspace, result)
    if is_at_step or (args.debug and (result.difference or result.status is Status.FAULTED)):
        from aslkit_tools.shell.debug_programs import debug_step

        if not is_at_step:
            run.rewind(result.last_step)
        debug_step(workspace, run.core, fails=bool(result.failure))
    elif args.debug_at is not None:
        output.warn(f"the run ended before step {args.debug_at:,}")
    return Exit.OK if result.succeeded or is_at_step else Exit.AT_FAULT


def _serve_gdb(run: Run, port: int) -> bool:
    from aslkit_tools.sim import gdb

    return gdb.serve(run, port, lambda it: output.remark(f"Waiting for GDB on {gdb.HOST}:{it}"))


def _write(args: Namespace, workspace: Workspace, result: Result) -> None:
    output.write_document(args.json, _FORMAT, _VERSION, **result.to_json())
    if args.signature:
        output.write_file(args.signature, signature_text(result.signature or b""))
    if args.junit:
        from aslkit_tools.sim.batches import Ended, to_junit

        output.write_file(args.junit, to_junit([Ended(result)], workspace.spec.name))


def _run_several(args: Namespace, workspace: Workspace, machine: Description) -> int:
    from aslkit_tools.sim import batches

    tasks, ended = {}, {}
    for number, path in enumerate(args.programs):
        try:
            image = _image(path, args, workspace, machine)
            tasks[number] = batches.Task(image, _settings(args), expected_for(path, args.expect))
        except (CommandError, OSError) as error:
            ended[number] = batches.refused(str(path), error)
            simulations.show_ended(ended[number], workspace)
    with options.open_executor(args) as executor:
        outcomes = batches.run_all(workspace, machine, tasks, executor)
        ended |= simulations.follow(outcomes, len(tasks), workspace)
    programs = [ended[number] for number in sorted(ended)]
    output.write_document(args.json, _FORMAT, _VERSION, programs=[it.to_json() for it in programs])
    if args.junit:
        output.write_file(args.junit, batches.to_junit(programs, workspace.spec.name))
    return simulations.sum_up(programs)


def _image(path: Path, args: Namespace, workspace: Workspace, machine: Description) -> Image:
    image, release = read_image(path, machine, args.load_address), workspace.spec.release
    if image.release and release and image.release != release:
        output.warn(printable(f"{path} was built for release {image.release}, not {release}"))
    return image


def _settings(args: Namespace) -> RunSettings:
    return flags.filled(RunSettings, vars(args))


def _refuse_conflicts(args: Namespace, is_suite: bool) -> None:
    given = [f"--{it.replace('_', '-')}" for it in _FOR_ONE_PROGRAM if _is_given(vars(args)[it])]
    if is_suite and given:
        raise CommandError(f"{given[0]} is for one program, on this machine")
    if "--gdb" in given and (clashing := {"--compare", "--debug", "--debug-at"} & set(given)):
        raise CommandError(f"--gdb cannot go with {min(clashing)}")
    for name in ("log", "signature"):
        if path := vars(args)[name]:
            require_writable(path, options.paths_in(args, but=name), _TEXT_SUFFIXES)


def _is_given(value: object) -> bool:
    return value is not None and value is not False


def _region(text: str) -> tuple[str, int]:
    place, _, size = text.rpartition(":")
    if not place:
        raise ArgumentTypeError(f"expected an address or a symbol, `:` and a size, found {text!r}")
    return place, flags.address(size)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"expected a port from 0 to 65535, found {text!r}")
    return int(text)
