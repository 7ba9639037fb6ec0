import subprocess
import sys

import pytest

from aslkit_tools import project
from aslkit_tools.project import SpecificationError, layouts
from aslkit_tools.project.layouts import pto_spec
from aslkit_tools.shipped import bundled_root
from tests.project.building import OURS, PTO, avs, load, unit, write


def test_the_nearest_enclosing_specification_wins(tmp_path, monkeypatch):
    write(tmp_path, PTO)
    write(tmp_path / "inner", OURS | {"asl/deep/a.asl": unit("A")})
    monkeypatch.chdir(tmp_path / "inner/asl/deep")
    assert project.find(None).root == tmp_path / "inner"


def test_outside_any_specification_the_bundled_one_is_used(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    spec = project.find(None)
    assert spec.root == bundled_root()
    assert "PTO-TILE-MODEL-EXECUTION-CUBE" in spec.tests_by_unit


def test_the_toml_file_decides_the_layout_and_the_settings_still_apply(tmp_path):
    tests = {"tests/asl/t.asl": avs("THEIRS"), "avs_tests/t.asl": avs("OURS")}
    spec = load(tmp_path, PTO | tests | {"spec/aslkit.yaml": "version: 1\nrelease: 2.0\n"})
    assert (spec.layout, spec.name, spec.release) == (pto_spec.LAYOUT, "Toy", "2.0")
    assert [test.id for test in spec.tests] == ["THEIRS"]


def test_a_named_folder_must_itself_be_a_specification(tmp_path):
    write(tmp_path, OURS | {"asl/a.asl": unit("A")})
    with pytest.raises(SpecificationError, match=f"the one around it is at {tmp_path}"):
        project.find(tmp_path / "asl")
    with pytest.raises(SpecificationError, match="there is no folder"):
        project.find(tmp_path / "absent")


def test_named_settings_replace_those_in_the_tree(tmp_path):
    write(tmp_path, {"spec/aslkit.yaml": "broken: [", "other.yaml": "version: 1\nname: Other\n"})
    assert project.find(tmp_path, tmp_path / "other.yaml").name == "Other"
    with pytest.raises(SpecificationError, match="cannot read the settings"):
        project.find(tmp_path, tmp_path / "absent.yaml")


def test_yaml_is_not_imported_without_a_yaml_file(tmp_path):
    script = (
        "import pathlib, sys; from aslkit_tools import project\n"
        "project.find(pathlib.Path(sys.argv[1])).problems; print('yaml' in sys.modules)"
    )
    command = [sys.executable, "-c", script, write(tmp_path, PTO)]
    assert subprocess.check_output(command, text=True) == "False\n"


def test_settings_keep_their_text(tmp_path):
    text = "version: 1\nname: 指令集\nrelease: 1.10\nwaivers:\n- {code: x, id: A*, reason: no}\n"
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        saved = text.replace("\n", "\r\n").encode(encoding)
        settings = load(tmp_path, {"spec/aslkit.yaml": saved}).settings
        (waiver,) = settings.waivers
        assert (settings.name, settings.release) == ("指令集", "1.10")
        assert (waiver.code, waiver.id, waiver.reason, waiver.location.line) == ("x", "A*", "no", 5)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "version: 1"),
        ("- 1\n", 1, "version: 1"),
        ("name: x\n", 1, "version: 1"),
        ("version: one\n", 1, "`version` must be 1"),
        ("version: [1]\n", 1, "`version` must be 1"),
        ("tiles: x\nversion: 2\n", 2, "upgrade aslkit"),
        ("version: 1\nwavers: []\n", 2, "did you mean `waivers`?"),
        ("version: 1\nname: a\nname: b\n", 3, "given twice"),
        ("version: 1\nname: [a]\n", 2, "must be text"),
        ("version: 1\nwaivers: x\n", 2, "must be a list"),
        ("version: 1\nwaivers:\n- x\n", 3, "a waiver must be a mapping"),
        ("version: 1\nwaivers:\n- code: x\n", 3, "needs a `reason`"),
        ("version: 1\nwaivers:\n- code: x\n  reason: ' '\n", 3, "needs a `reason`"),
        ("version: 1\nname: a: b\n", 2, "not YAML"),
        ("version: 1\nname: \x01\n", 2, "not YAML"),
        ("version: 1\nname: 指令\n".encode("gbk"), 2, "not UTF-8"),
        ("version: 1\n---\nname: x\n", 2, "not YAML"),
    ],
)
def test_bad_settings_name_file_line_and_cause(tmp_path, text, line, words):
    with pytest.raises(SpecificationError) as raised:
        load(tmp_path, {"spec/aslkit.yaml": text})
    assert str(raised.value).startswith(f"spec/aslkit.yaml:{line}:")
    assert words in str(raised.value)


def test_another_layout_is_one_new_file(tmp_path, monkeypatch, request):
    (tmp_path / "third.py").write_text(
        "from aslkit_tools.project.layouts import Layout\n"
        "class Third(Layout): name, marker, tests_folder = 'third', 'THIRD', 'checks'\n"
        "LAYOUT = Third()\n"
    )
    monkeypatch.setattr(layouts, "__path__", [*layouts.__path__, str(tmp_path)])
    layouts.layouts.cache_clear()
    request.addfinalizer(layouts.layouts.cache_clear)
    (tmp_path / "checks").mkdir()
    (tmp_path / "checks/one.asl").touch()
    (tmp_path / "THIRD").touch()
    spec = project.find(tmp_path)
    assert (spec.layout.name, spec.test_files) == ("third", ["checks/one.asl"])
