import errno
import io
import os
import subprocess
import sys

import pytest

from aslkit import Cache, Machine, Program, Source
from aslkit import cache as cache_module

PROGRAM = """
constant Base = Twice(20);
pure func Twice(n: integer) => integer begin return 2 * n; end;
func main() => integer begin println Base + 2; return 0; end;
"""


def printed(cache):
    output = io.StringIO()
    Machine(Program.load([Source("a.asl", PROGRAM)], cache=cache), output=output).run_main()
    return output.getvalue()


def entries(cache):
    return sorted(cache.folder.glob("*/*/*"))


@pytest.fixture
def cache(tmp_path):
    return Cache(tmp_path / "cache")


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-1], lambda data: data[:-1] + bytes([data[-1] ^ 1])],
    ids=["emptied", "cut short", "one bit"],
)
def test_damaged_entries_are_rebuilt(cache, damage):
    cache.put("kind", "key", [1, 2])
    assert printed(cache) == "42\n"
    for entry in entries(cache):
        entry.write_bytes(damage(entry.read_bytes()))
    assert cache.get("kind", "key") is None
    assert printed(cache) == "42\n"


def test_an_entry_under_another_name_is_not_believed(cache):
    cache.put("kind", "a", 1)
    cache.put("kind", "b", 2)
    first, second = entries(cache)
    first.write_bytes(second.read_bytes())
    assert {cache.get("kind", "a"), cache.get("kind", "b")} in ({None, 1}, {None, 2})


def test_any_one_entry_may_go_missing(cache):
    assert printed(cache) == "42\n"
    before = set(entries(cache))
    edited = [Source("a.asl", PROGRAM.replace("20", "30").replace("2 * n", "n + n"))]
    Program.load(edited, cache=cache)
    for entry in set(entries(cache)) - before:
        entry.unlink()
        output = io.StringIO()
        Machine(Program.load(edited, cache=cache), output=output).run_main()
        assert output.getvalue() == "62\n"


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_refuses_writes_only_slows_things(cache, monkeypatch, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "replace", refuse)
    assert printed(cache) == "42\n"
    assert entries(cache) == []


def test_a_kill_in_mid_write_leaves_no_entry(cache):
    script = (
        "import os, pathlib, sys, aslkit; os.replace = lambda *_: os._exit(9); "
        "aslkit.Cache(pathlib.Path(sys.argv[1])).put('kind', 'key', 1)"
    )
    assert subprocess.run([sys.executable, "-c", script, cache.folder]).returncode == 9
    assert cache.get("kind", "key") is None
    cache.clear()
    assert entries(cache) == []


def test_two_runs_may_fill_one_cache_at_once(cache, tmp_path):
    (tmp_path / "a.asl").write_text(PROGRAM)
    script = "from aslkit_tools.cli.main import main; raise SystemExit(main(['run', 'a.asl']))"
    settings = {"cwd": tmp_path, "env": os.environ | {"ASLKIT_CACHE_DIR": str(cache.folder)}}
    command = [sys.executable, "-c", script]
    runs = [subprocess.Popen(command, stdout=subprocess.PIPE, **settings) for _ in range(2)]
    assert [run.communicate()[0].split() for run in runs] == [[b"42"], [b"42"]]


def test_an_upgrade_of_aslkit_or_python_finds_no_old_entries(cache, monkeypatch, tmp_path):
    def fingerprint():
        return cache_module.fingerprint_of_code.__wrapped__(tmp_path / "package")

    (tmp_path / "package").mkdir()
    (tmp_path / "package/rule.py").write_text("old")
    original = fingerprint()
    (tmp_path / "package/rule.py").write_text("new")
    upgraded = fingerprint()
    monkeypatch.setattr(sys, "version", "3.99")
    assert len({original, upgraded, fingerprint()}) == 3

    cache.put("kind", "key", 1)
    monkeypatch.setattr(cache_module, "_own_code", lambda: upgraded)
    assert cache.get("kind", "key") is None


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_an_entry_that_others_could_write_is_ignored(cache):
    cache.put("kind", "key", 1)
    (entry,) = entries(cache)
    assert entry.stat().st_mode & 0o077 == 0
    entry.chmod(0o666)
    assert cache.get("kind", "key") is None


def test_trimming_keeps_what_was_used_last(cache):
    for number in range(4):
        cache.put("kind", str(number), number)
    for entry in entries(cache):
        os.utime(entry, (0, 0))
    assert cache.get("kind", "2") == 2
    Cache(cache.folder, size_limit=4096).trim()
    assert [cache.get("kind", str(number)) for number in range(4)] == [None, None, 2, None]
