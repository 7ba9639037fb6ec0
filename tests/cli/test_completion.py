import shutil
import subprocess

import pytest

COMPLETE = """
source "$1"; shift
COMP_WORDS=(aslkit "$@"); COMP_CWORD=$#
_shtab_aslkit
printf '%s\\n' "${COMPREPLY[@]}"
"""


@pytest.mark.skipif(not shutil.which("bash"), reason="no bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        (["re"], ["repl", "report"]),
        (["test", "--run-"], ["--run-generators"]),
        (["test", "--definedness", "w"], ["warn"]),
        (["verify", "--evidence", "ev"], ["evidence"]),
        (["test", "--patch", "eve"], ["events.txt"]),
        (["test", "eve"], ["events.txt"]),
        (["--v"], ["--version"]),
    ],
)
def test_bash_completes(aslkit, tmp_path, typed, offered):
    (script := tmp_path / "script").write_text(aslkit("completion", "bash").out)
    (tmp_path / "evidence").mkdir()
    (tmp_path / "events.txt").touch()
    command = ["bash", "-c", COMPLETE, "bash", script, *typed]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert sorted(done.stdout.split()) == offered


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_other_shells_get_every_option(aslkit, shell):
    assert "run-generators" in aslkit("completion", shell).out
