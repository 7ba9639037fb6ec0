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
    "if hasattr(signal, 'SIGHUP'): signal.signal(signal.SIGHUP, signal.SIG_DFL)\n"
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


def stuck_run(start, spec, *arguments, **options):
    """A run that has passed one test and is looping in two more, and its workers."""
    spec.test("AVS-A")
    spec.test("AVS-B", LOOP)
    spec.test("AVS-C", LOOP)
    process = start("test", "-v", "-j2", *arguments, **options)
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


@pytest.mark.parametrize(
    ("command", "name", "status"),
    [("check --tests", "SIGINT", 130), ("coverage", "SIGTERM", 143), ("mutate", "SIGKILL", -9)],
)
def test_other_commands_leave_no_worker_and_no_file(start, spec, tmp_path, command, name, status):
    forever = f"pure func Forever() => integer begin {LOOP} return 1; end;"
    spec.test("AVS-A", "pass;", f"{forever} constant Never = Forever();")
    (out := tmp_path / "out").mkdir()
    process = start(*command.split(), "-j1", "--json", out / "result.json")
    assert process.stdout.readline().startswith("Specification")
    while not (workers := psutil.Process(process.pid).children()):
        assert process.poll() is None
        time.sleep(0.01)
    os.killpg(process.pid, getattr(signal, name))
    _, err = process.communicate(timeout=PATIENCE_SECONDS)
    assert (process.returncode, err) == (status, "")
    assert all(map(has_ended, workers)) and not os.listdir(out)


@pytest.mark.parametrize("module", ["main", "aslref"])
def test_ctrl_c_during_the_imports_shows_no_traceback(module):
    script = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
def interrupt(event, arguments):
    if event == "import" and arguments[0] == "attrs":
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)
from aslkit_tools.cli.{module} import main
main()
"""
    done = subprocess.run([sys.executable, "-c", script, "--help"], capture_output=True)
    assert (done.returncode, done.stderr) == (-signal.SIGINT, b"")


WITHOUT_LINUX = """
import os, psutil, shutil, signal, subprocess, sys, uuid
sys.platform = {platform!r}
sys.modules.update(resource=None, fcntl=None, ctypes=None)
del os.fork, os.killpg, os.sched_getaffinity
if sys.platform == "win32":
    subprocess.CREATE_NEW_PROCESS_GROUP = 0
    del os.getuid, os.setpgid, signal.SIGHUP, signal.SIGPIPE, signal.pthread_sigmask
"""


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_a_run_needs_nothing_that_other_systems_lack(start, spec, tmp_path, platform):
    """Both the command and its workers are deprived, and the workers must then end unaided."""
    (tmp_path / "sitecustomize.py").write_text(WITHOUT_LINUX.format(platform=platform))
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    process, workers = stuck_run(start, spec, env=os.environ | {"PYTHONPATH": path})
    process.kill()
    assert [has_ended(worker) for worker in workers] == [True, True]
    assert process.stderr.read() == ""


@pytest.mark.parametrize(
    "arguments", [["test", "-v"], ["test", "--list"], ["run", "main.asl"], ["mutate"]]
)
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


def allow_no_writing():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


@pytest.mark.parametrize(
    ("command", "result"), [("test", "1 passed"), ("coverage", "All 2 units"), ("mutate", "Score")]
)
def test_a_file_that_does_not_fit_costs_neither_the_old_one_nor_the_summary(
    start, spec, aslkit, tmp_path, command, result
):
    spec.test("AVS-A")
    aslkit("check")  # The cache is as full as the disk, so it must be warm beforehand.
    (out := tmp_path / "out").mkdir()
    (out / "result.json").write_text("old")
    process = start(command, "-j1", "--json", out / "result.json", preexec_fn=allow_no_writing)
    said, err = process.communicate(timeout=PATIENCE_SECONDS)
    assert process.returncode == 2 and result in said
    assert err.endswith("result.json: File too large\n")
    assert {file.name: file.read_text() for file in out.iterdir()} == {"result.json": "old"}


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
