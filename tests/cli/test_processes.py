"""The command as a real process: signals, pipes, locales and terminals."""

import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.suite.specs import LOOP, program

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

# A shell's background jobs ignore Ctrl-C, and so would whatever they start.
ASLKIT = [
    sys.executable,
    "-c",
    "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    "signal.signal(signal.SIGHUP, signal.SIG_DFL)\n"
    "from aslkit_tools.cli.main import main; sys.exit(main())",
]
PATIENCE_SECONDS = 60


@pytest.fixture
def start():
    started = []

    def launch(*arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
        started.append(subprocess.Popen([*ASLKIT, *arguments], process_group=0, **options))
        return started[-1]

    yield launch
    for process in started:
        with process:
            process.kill()


def stuck_run(start, spec, *arguments):
    """A run that has passed one test and is looping in two more, and its workers."""
    spec.test("AVS-A")
    spec.test("AVS-B", LOOP)
    spec.test("AVS-C", LOOP)
    process = start("test", "-v", "-j2", *arguments)
    assert any(line.startswith("PASSED AVS-A") for line in process.stdout)
    workers = psutil.Process(process.pid).children()
    assert len(workers) == 2
    return process, workers


def has_ended(worker):
    deadline = time.monotonic() + PATIENCE_SECONDS
    try:
        while worker.status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                worker.kill()
                return False
            time.sleep(0.02)
    except psutil.NoSuchProcess:
        pass
    return True


@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 143)])
def test_a_signal_stops_the_workers_and_reports_so_far(start, spec, tmp_path, name, status):
    process, workers = stuck_run(start, spec, "--json", tmp_path / "run.json")
    os.killpg(process.pid, getattr(signal, name))
    out, err = process.communicate(timeout=PATIENCE_SECONDS)
    assert (process.returncode, err) == (status, "")
    assert "Interrupted: 1 passed, 2 not run" in out
    assert json.loads((tmp_path / "run.json").read_text())["not_run"] == ["AVS-B", "AVS-C"]
    assert not any(worker.is_running() for worker in workers)


def test_no_worker_outlives_a_killed_parent(start, spec, tmp_path):
    process, workers = stuck_run(start, spec, "--json", tmp_path / "run.json")
    process.kill()
    assert [has_ended(worker) for worker in workers] == [True, True]
    assert not (tmp_path / "run.json").exists()


@pytest.mark.parametrize("arguments", [["test", "-v"], ["test", "--list"], ["run", "main.asl"]])
def test_a_closed_pipe_ends_the_command_quietly(start, spec, arguments):
    spec.test("AVS-A")
    spec.write("main.asl", program("for i = 1 to 1000000000 do println i; end;"))
    reading, writing = os.pipe()
    os.close(reading)
    process = start(*arguments, stdout=writing)
    os.close(writing)
    _, err = process.communicate(timeout=PATIENCE_SECONDS)
    assert process.returncode == 141
    assert all(line.startswith("Specification") for line in err.splitlines())


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_no_success(start, spec):
    spec.write("main.asl", program("println 1;"))
    with open("/dev/full", "w") as full:
        process = start("run", "main.asl", stdout=full)
    _, err = process.communicate(timeout=PATIENCE_SECONDS)
    assert process.returncode == 2 and "No space left" in err and "Exception" not in err


def test_text_that_the_locale_lacks_is_escaped(start, spec):
    spec.test("AVS-A", "assert Count == 1;", pass_condition="矩阵\x1b[2J")
    process = start("test", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    _, err = process.communicate(timeout=PATIENCE_SECONDS)
    assert process.returncode == 1 and "pass condition: \\u77e9\\u9635?[2J" in err


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_shows_progress_and_gets_its_cursor_back(start, spec, no_color):
    spec.test("AVS-A", "assert Count == 1;")
    spec.test("AVS-B", LOOP)
    screen, terminal = os.openpty()
    settings = {"TERM": "xterm", "COLUMNS": "100", "NO_COLOR": no_color}
    process = start(
        "test", "--timeout", "30", stdout=terminal, stderr=terminal, env=os.environ | settings
    )
    os.close(terminal)
    shown = read_until(screen, b"1/2")
    process.send_signal(signal.SIGINT)
    shown += read_until(screen, b"Interrupted")
    os.close(screen)
    assert shown.rindex(b"\x1b[?25h") > shown.rindex(b"\x1b[?25l")
    assert (b"\x1b[1;31m" in shown) == (not no_color)


def read_until(screen, wanted):
    shown = b""
    while wanted not in shown:
        chunk = os.read(screen, 65536)
        assert chunk
        shown += chunk
    return shown
