"""Run the `main` of loose ASL files. The exit status is 1 unless it returns 0.

The files are a whole program, or with --spec an extension of that specification's model.
Only what the program prints goes to stdout.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from aslkit import AslError, Diagnostic, StaticError
from aslkit_tools.cli import loading, loose, options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.evaluation import running
from aslkit_tools.workers.jobs import Cause, Status
from aslkit_tools.workers.runner import describe_result

EXAMPLES = """
aslkit run hello.asl
aslkit run model.asl main.asl --config WIDTH=32 --seed 7
aslkit run --spec ~/pto-spec experiment.asl
"""

JSON_VERSION = 1


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    running.add_options(parser)
    options.add_error_format(parser)
    options.add_json(parser)


def run(args: Namespace) -> int:
    spec = loose.specification_for(args, stdout_is_data=True)
    status = Status.PASSED
    warnings: list[Diagnostic] = []
    errors: list[Diagnostic] = []
    engine = None
    try:
        if spec is None:
            program, found = loose.load_alone(args)
        else:
            program, found = loose.load_on_model(args, spec, loading.assemble(spec, args))
        warnings = loading.located(found, spec)
        output.show_diagnostics(warnings, args.error_format)
        engine = running.new_engine(program, args)
        with running.tracing(args) as tracer:
            if tracer:
                tracer.begin(engine, "main")
            result = engine.run_main()
        if result:
            status, errors = Status.FAILED, [Diagnostic(Cause.RESULT, describe_result(result))]
    except AslError as error:
        status = Status.ERROR if isinstance(error, StaticError) else Status.FAILED
        errors = loading.located(error.diagnostics, spec)
    uses = loading.located(running.undefined_uses(engine, args, spec) if engine else [], spec)
    if status is Status.PASSED and running.has_errors(uses):
        status = Status.FAILED
    errors = uses + errors
    output.show_diagnostics(errors, args.error_format)
    if args.json:
        diagnostics = [diagnostic.to_json() for diagnostic in warnings + errors]
        heading = {"format": "aslkit-run", "version": JSON_VERSION}
        output.write_json(args.json, {**heading, "status": status, "diagnostics": diagnostics})
    return Exit.OK if status is Status.PASSED else Exit.AT_FAULT
