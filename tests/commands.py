"""Runs a command's `main` in this process."""

import attrs


@attrs.frozen
class Done:
    status: int
    out: str
    err: str


def run_main(main, capture, arguments):
    done = Done(main([str(argument) for argument in arguments]), *capture.readouterr())
    assert "Traceback" not in done.err and "internal error" not in done.err
    return done
