"""What git does not show as a change must pass neither for clean nor for unchanged."""

import json
import shutil

import pytest

from tests.impact.conftest import TESTS, commit, edit, git
from tests.suite.specs import Spec

LIMIT = "readonly implementation func Limit() => integer begin return 9; end;"
NEEDS_IT = "for i = 1 to 5 do Step(); end;"


def in_submodule(spec, folder):
    library = Spec(folder)
    library.unit("DEMO-LIMIT", "limit.asl", f"\n{LIMIT}")
    commit(library)
    git(spec, "init")
    git(spec, "-c", "protocol.file.allow=always", "submodule", "add", folder, "asl/library")
    git(spec, "config", "submodule.asl/library.ignore", "all")


def in_linked_folder(spec, _):
    spec.unit("DEMO-LIMIT", "vendor/limit.asl", f"\n{LIMIT}")
    (spec.root / "asl/library").symlink_to("../vendor")


def in_folder_outside(spec, folder):
    Spec(folder).unit("DEMO-LIMIT", "limit.asl", f"\n{LIMIT}")
    (spec.root / "asl/library").symlink_to(folder)


def in_ignored_folder(spec, _):
    in_linked_folder(spec, _)
    spec.write(".gitignore", "vendor\n")


def in_ignored_file(spec, _):
    spec.unit("DEMO-LIMIT", "asl/library/limit.asl", f"\n{LIMIT}")
    spec.write(".gitignore", "limit.asl\n")


@pytest.fixture
def is_clean(recorded):
    return lambda *options: recorded("test", *options)[1]["git"]["clean"]


@pytest.mark.parametrize(
    ("place", "is_committed"),
    [
        (in_submodule, True),
        (in_linked_folder, True),
        (in_folder_outside, False),
        (in_ignored_folder, False),
    ],
)
def test_a_unit_behind_a_link_or_a_submodule(
    spec, tmp_path, aslkit, verdicts, is_clean, place, is_committed
):
    place(spec, tmp_path / "library")
    spec.test("LIMIT", NEEDS_IT)
    commit(spec)
    assert is_clean() == is_committed
    done = aslkit("test", "--changed", "--list")
    assert len(done.out.split()) == (0 if is_committed else len(TESTS) + 1)
    assert ("asl/library" in done.err) != is_committed
    edit(spec, "asl/library/limit.asl", LIMIT, "")
    assert verdicts("--changed")["LIMIT"] == "failed"
    assert not is_clean()


def test_diff_sees_into_a_submodule(spec, tmp_path, recorded):
    in_submodule(spec, tmp_path / "library")
    commit(spec)
    assert recorded("diff", "HEAD")[1]["changes"] == []


@pytest.mark.parametrize("name", ["settings.yaml", "../settings.yaml"])
def test_an_edit_to_other_settings_is_a_change(spec, verdicts, is_clean, name):
    spec.write(name, "version: 1\ninclude: [numerics]\n")
    spec.test("LIBRARY", "let format = NumFormat_FP16;")
    commit(spec)
    assert is_clean("--settings", name) == (name == "settings.yaml")
    spec.write(name, "version: 1\n")
    assert verdicts("--changed", "--settings", name)["LIBRARY"] == "error"


def test_an_ignored_unit_is_not_the_commits(spec, is_clean):
    in_ignored_file(spec, None)
    commit(spec)
    assert not is_clean()


@pytest.mark.parametrize("flag", ["--assume-unchanged", "--skip-worktree"])
def test_an_edit_that_git_was_told_to_overlook_is_not_clean(spec, is_clean, flag):
    commit(spec)
    git(spec, "update-index", flag, "asl/shapes.asl", "avs_tests/line.asl")
    edit(spec, "asl/shapes.asl", "A shape", "Any shape")
    assert not is_clean()
    edit(spec, "asl/shapes.asl", "Any shape", "A shape")
    assert is_clean()
    (spec.root / "avs_tests/line.asl").unlink()
    assert not is_clean()


def test_a_patch_must_be_the_commits_too(spec, tmp_path, is_clean):
    inside = spec.write("patch.asl", LIMIT)
    commit(spec)
    assert is_clean("--patch", inside)
    assert not is_clean("--patch", shutil.copy(inside, tmp_path))


def test_converted_line_endings_are_clean(spec, is_clean):
    commit(spec)
    git(spec, "config", "core.autocrlf", "true")
    (unit := spec.root / "asl/shapes.asl").unlink()
    git(spec, "checkout", ".")
    assert b"\r\n" in unit.read_bytes() and is_clean()


def test_deleting_a_test_that_was_left_out_does_not_complete_a_run(spec, tmp_path, aslkit):
    failing = spec.test("FAILS", "assert FALSE;")
    commit(spec)
    aslkit("test", *TESTS, "--json", tmp_path / "run.json")
    failing.unlink()
    aslkit("trace", "--results", tmp_path / "run.json", "--json", tmp_path / "gates.json")
    gates = {
        gate["id"]: gate for gate in json.loads((tmp_path / "gates.json").read_text())["gates"]
    }
    assert gates["complete"]["obstacles"] == ["avs_tests/fails.asl"]
