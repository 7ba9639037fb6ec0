import errno
import os
import subprocess
import sys

import pytest

from aslkit import Cache, __version__
from aslkit_tools.cli import main
from aslkit_tools.console import output


def test_without_a_command(aslkit):
    assert aslkit("--version").out == f"aslkit {__version__}\n"
    assert all(name in aslkit("--help").out for name in main.COMMANDS)
    assert aslkit().status == 2


def test_help_groups_the_commands_by_job(aslkit):
    assert "\n\nrun programs and kernels:\n  sim  " in aslkit("--help").out


def test_a_missing_extra_is_named_with_its_command(aslkit, monkeypatch):
    monkeypatch.setitem(sys.modules, "pygls", None)
    done = aslkit("lsp")
    assert done.status == 2 and " -m pip install 'aslkit[editor]'`" in done.err


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("tset", "did you mean `test`"),
        ("--spec . test", "give a command first"),
        ("test --time 1", "unrecognized"),
        ("test -j 0", "above 0"),
        ("test --timeout nan", "above 0"),
        ("test --shard 0/2", "from 1 to N"),
        ("test --shard 3/2", "from 1 to N"),
        ("test --config Stride", "NAME=VALUE"),
        ("test --spec absent", "there is no folder"),
        ("test --json .", "directory"),
        ("run absent.asl", "absent.asl: No such file"),
        ("check a.asl --tests", "takes no files"),
    ],
)
def test_a_command_that_cannot_run_says_why(aslkit, tmp_path, monkeypatch, words, complaint):
    monkeypatch.chdir(tmp_path)
    done = aslkit(*words.split())
    assert (done.status, done.out) == (2, "") and complaint in done.err


@pytest.mark.parametrize("wanted", [False, True])
def test_our_own_bug_shows_a_traceback_only_on_request(monkeypatch, capsys, wanted):
    monkeypatch.setattr(Cache, "usage", lambda _: {}["oops"])
    monkeypatch.setenv("ASLKIT_TRACEBACK", str(int(wanted)))
    assert main.main(["cache"]) == 2
    said = capsys.readouterr().err
    assert "internal error: KeyError: 'oops'" in said and ("Traceback" in said) == wanted


def test_heavy_libraries_wait_until_they_are_needed(spec):
    spec.test("AVS-A")
    script = (
        "import sys; from aslkit_tools.cli.main import main; status = main(['test'])\n"
        "print(status, sorted({'rich', 'numpy', 'jinja2'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("0 []\n")


def test_an_interrupted_write_leaves_the_old_file(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    (path := tmp_path / "result.json").write_text("old")
    monkeypatch.setattr(type(path), "replace", interrupt)
    with pytest.raises(KeyboardInterrupt):
        output.write_file(path, "new")
    assert path.read_text() == "old" and os.listdir(tmp_path) == ["result.json"]


def test_a_file_on_a_read_only_disk_is_refused_before_the_work(aslkit, spec, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    path = spec.write("result.json", "old")
    monkeypatch.setattr(type(path), "touch", refuse)
    done = aslkit("test", "--json", path)
    assert (done.status, done.out) == (2, "")
    assert done.err == f"aslkit: error: {path}: Read-only file system\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/stdout")
def test_json_can_go_to_stdout(aslkit):
    assert aslkit("cache", "--json", "/dev/stdout").out.count('"version": 1') == 1


def test_cache(recorded, tmp_path, monkeypatch):
    monkeypatch.setenv("ASLKIT_CACHE_DIR", str(tmp_path))
    (bystander := tmp_path / "notes.txt").write_text("mine")
    Cache.default().put("kind", "key", "value")
    done, document = recorded("cache")
    assert str(tmp_path) in done.out and document["entries"] == 1 and document["size"] > 0
    assert recorded("cache", "--clear")[1]["entries"] == 0
    assert Cache.default().get("kind", "key") is None and bystander.exists()
