import json
import os
import subprocess
import sys

import pytest

from aslkit_tools.cli.main import main
from aslkit_tools.project import SpecificationError
from aslkit_tools.report import folder
from tests.project.building import contents, disk_with_room_for, terminate_at_every_move, write
from tests.report.samples import SMALL, report

CONTENTS = "aslkit-report.json"


def listing(*files, version=1):
    return json.dumps({"format": "aslkit-report", "version": version, "files": files})


@pytest.fixture
def refused(tmp_path, capsys):
    """Gives the complaint about a report that must change no file."""
    root = write(tmp_path / "spec root", SMALL)

    def run(out, *options):
        before = contents(tmp_path)
        assert main(["report", "--spec", str(root), "--out", str(out), *map(str, options)]) == 2
        assert contents(tmp_path) == before
        return capsys.readouterr().err

    return run


def test_a_new_report_replaces_the_old_and_keeps_what_was_added(tmp_path):
    added = {"CNAME": "mine", "units/notes.txt": "mine"}
    site = write(report(tmp_path, SMALL), added)
    report(tmp_path, {"asl/debug/port.asl": None, "spec/decisions/0001.md": None})
    listed = json.loads((site / CONTENTS).read_text())["files"]
    assert set(contents(site)) == {site / name for name in [*listed, *added, CONTENTS]}
    assert "units/PORT.html" not in listed
    assert not (site / "decisions").exists()


def test_a_folder_of_hidden_files_counts_as_empty(tmp_path):
    write(tmp_path / "the site", {".git/HEAD": "mine"})
    assert (report(tmp_path, SMALL) / ".git/HEAD").read_text() == "mine"


@pytest.mark.parametrize(
    ("present", "reason"),
    [
        ({"index.html": "mine"}, "is not empty"),
        ({"thesis/one.txt": "mine"}, "is not empty"),
        ({CONTENTS: "{"}, "is damaged"),
        ({CONTENTS: '{"format": "other", "version": 1, "files": []}'}, "is damaged"),
        ({CONTENTS: listing("../run.json")}, "is damaged"),
        ({CONTENTS: listing(".git/HEAD"), ".git/HEAD": "mine"}, "is damaged"),
        ({CONTENTS: listing(7)}, "is damaged"),
        ({CONTENTS: listing(version=2)}, "of version 2"),
        ({CONTENTS: listing(), "units/ADDER.html": "mine"}, "ADDER.html is in the way"),
        ({CONTENTS: listing(), "units": "mine"}, "units is in the way"),
        ({CONTENTS: listing("index.html"), "index.html/x": "mine"}, "index.html is in the way"),
    ],
)
def test_what_aslkit_did_not_write_is_left_alone(tmp_path, refused, present, reason):
    assert reason in refused(write(tmp_path / "out", present))


def test_no_link_is_followed_out_of_the_folder(tmp_path, refused):
    out = write(tmp_path / "out", {CONTENTS: listing("old/x.html")})
    (out / "old").symlink_to(write(tmp_path / "elsewhere", {"x.html": "mine"}))
    assert "old is in the way" in refused(out)


def test_other_bad_arguments(tmp_path, refused):
    root = tmp_path / "spec root"
    assert "is not a folder" in refused(root / "docs/core/adder.md")
    assert "among the specification's own files" in refused(root / "spec/site")
    assert "not JSON" in refused(tmp_path / "out", "--results", root / "docs/core/adder.md")


def test_an_interrupted_report_leaves_the_old_one(tmp_path):
    def interrupted():
        yield "index.html", b"new"
        raise KeyboardInterrupt

    folder.write(tmp_path, [("index.html", b"old")])
    before = contents(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        folder.write(tmp_path, interrupted())
    assert contents(tmp_path) == before


def test_a_full_disk_leaves_the_old_report(tmp_path):
    folder.write(tmp_path, [("index.html", b"old")])
    before = contents(tmp_path)
    with pytest.raises(SpecificationError) as raised, disk_with_room_for(1000):
        folder.write(tmp_path, [("index.html", b"new"), ("units/A.html", bytes(2000))])
    assert (f"cannot write {tmp_path}: " in str(raised.value), contents(tmp_path)) == (True, before)


def test_a_read_only_part_leaves_the_old_report(tmp_path, monkeypatch):
    folder.write(tmp_path, [("index.html", b"old"), ("units/A.html", b"old")])
    before = contents(tmp_path)
    # Modes would not stop an administrator.
    monkeypatch.setattr(os, "access", lambda path, _: path != tmp_path / "units")
    with pytest.raises(SpecificationError, match="units is read-only"):
        folder.write(tmp_path, [("index.html", b"new")])
    assert contents(tmp_path) == before


def test_a_signal_waits_until_the_new_report_is_in_place(tmp_path, monkeypatch):
    root, out = write(tmp_path / "root", SMALL), tmp_path / "out"
    terminate_at_every_move(monkeypatch)
    assert main(["report", "--spec", str(root), "--out", str(out)]) == 143
    listed = json.loads((out / CONTENTS).read_text())["files"]
    assert set(contents(out)) == {out / name for name in [*listed, CONTENTS]}


def test_a_report_killed_between_moves_has_no_entrance_and_the_next_clears_up(tmp_path):
    files = [("index.html", b"new"), ("units/A.html", b"new"), ("units/B.html", b"new")]
    killed = f"""
import os, pathlib, sys
from aslkit_tools.report import folder
sys.addaudithook(lambda event, it: event == "os.rename" and "B.html" in it[1] and os._exit(9))
folder.write(pathlib.Path(sys.argv[1]), {files})
"""
    folder.write(tmp_path, [("index.html", b"old")])
    assert subprocess.run([sys.executable, "-c", killed, tmp_path]).returncode == 9
    assert (tmp_path / "units/A.html").exists() and not (tmp_path / "index.html").exists()
    folder.write(tmp_path, files[:1])
    assert sorted(os.listdir(tmp_path)) == [CONTENTS, "index.html"]


def test_json_lists_the_files(tmp_path):
    root, out, result = write(tmp_path / "root", SMALL), tmp_path / "out", tmp_path / "r.json"
    assert main(["report", "--spec", str(root), "--out", str(out), "--json", str(result)]) == 0
    assert json.loads(result.read_text()) == json.loads((out / CONTENTS).read_text())
