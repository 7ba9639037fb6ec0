"""The shell as a process that reads a pipe: how it decodes, and how it ends."""

import json
import os
import signal
import subprocess
import sys

import pytest

REPL = [sys.executable, "-c", "from aslkit_tools.cli.main import main; exit(main())", "repl"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), (None, 141)])
def test_a_signal_or_a_closed_pipe_leaves_a_whole_trace(workshop, tmp_path, name, status):
    trace = tmp_path / "out" / "trace.jsonl"
    with subprocess.Popen([*REPL, "--trace", trace], **PIPES, bufsize=0) as process:
        process.stdin.write(b"while TRUE do - = Add(1); end;\n")
        assert process.stdout.readline() == b"adding 1\n"
        if name:
            process.send_signal(getattr(signal, name))
        else:
            process.stdout.close()
        errors = process.communicate(timeout=60)[1].splitlines()
    assert (process.returncode, errors[1:]) == (status, [])
    assert list(trace.parent.iterdir()) == [trace]
    assert [json.loads(line) for line in trace.read_text().splitlines()][2]["function"] == "Add"


@pytest.mark.skipif(sys.platform != "linux", reason="file names are Unicode elsewhere")
def test_a_pipe_is_utf_8_even_in_an_ascii_locale(workshop):
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    text = "\ufeff// 注释\r\n6 * 7\r\n:save 表.json"
    ran = subprocess.run(REPL, input=text.encode(), env=os.environ | locale, capture_output=True)
    assert ran.stdout == b"42\n"
    assert ran.stderr.splitlines()[1:] == [
        rb"<stdin>:3: error: \u8868.json cannot name a file in this locale; set PYTHONUTF8=1"
    ]
