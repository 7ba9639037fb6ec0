"""Runs a command's `main` in this process, or names it for another."""

import sys

import attrs

ASLKIT = [sys.executable, "-c", "from aslkit_tools.cli.main import main; raise SystemExit(main())"]


@attrs.frozen
class Done:
    status: int
    out: str
    err: str


def run_main(main, capture, arguments):
    done = Done(main([str(argument) for argument in arguments]), *capture.readouterr())
    assert "Traceback" not in done.err and "internal error" not in done.err
    return done
