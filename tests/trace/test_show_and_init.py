import hashlib
import json

import pytest

from aslkit_tools import project
from aslkit_tools.shipped import bundled_root
from aslkit_tools.trace import analyse
from tests.project.building import adr, contents, unit, write
from tests.trace.samples import CLEAN, commit


def test_show_gives_text_hash_and_links_both_ways(root, aslkit):
    status, written = aslkit("show", "C-1", "--spec", root)
    assert status == 0
    assert written.split("\n\n")[1:] == [
        "clause C-1\n  file: asl/a.asl:2\n"
        f"  sha256: {hashlib.sha256(CLEAN['asl/a.asl'].encode()).hexdigest()}\n  kind: executable",
        "Defined in:\n  A",
        "Cited by:\n  C-2  (intent)",
        "Verified by:\n  TA  (execution)",
        "Affected by:\n  ADR-0001  (accepted: A decision)",
        "Text:\n  It MUST hold.\n",
    ]


@pytest.mark.parametrize(
    ("name", "kind", "id"),
    [
        ("A", "unit", "A"),
        ("TA", "test", "TA"),
        ("PD-01", "decision", "ADR-0002"),
        ("asl/b.asl", "unit", "B"),
        ("b.asl", "test", "TB"),
    ],
)
def test_show_takes_ids_former_ids_and_paths(root, aslkit, monkeypatch, name, kind, id):
    write(root, {"spec/decisions/2.md": adr("ADR-0002", legacy_ids=["PD-01"])})
    monkeypatch.chdir(root / "avs_tests")
    aslkit("show", name, "--json", root / "out.json")
    (record,) = json.loads((root / "out.json").read_text())["records"]
    assert (record["kind"], record["id"]) == (kind, id)


def test_show_suggests_near_ids(root, aslkit):
    status, written = aslkit("show", "ADR-001", "--spec", root)
    assert (status, "did you mean `ADR-0001`" in written) == (2, True)


def test_show_sends_no_control_characters_to_the_terminal(root, aslkit):
    write(root, {"asl/c.asl": unit("C", "// \x1b[2J\n", depends_on=["\x1b[2J"])})
    status, written = aslkit("show", "C", "--spec", root)
    assert (status, "\x1b" in written, "?[2J  (not found)" in written) == (0, False, True)


@pytest.mark.parametrize("name", ["isa", 'my: "指令" #1'])
def test_a_new_specification_has_a_clean_trace(tmp_path, aslkit, name):
    assert aslkit("init", tmp_path / name)[0] == 0
    trace = analyse(project.find(tmp_path / name))
    assert (trace.spec.name, len(trace.spec.tests), trace.findings) == (name, 3, ())


@pytest.mark.parametrize(
    "path", ["spec/aslkit.yaml", "specification.toml", "asl/counter/state.asl"]
)
def test_init_replaces_nothing(tmp_path, aslkit, path):
    status, written = aslkit("init", write(tmp_path, {path: "mine"}))
    assert (status, path in written) == (2, True)
    assert contents(tmp_path) == {tmp_path / path: b"mine"}


def test_a_new_specification_can_be_tested_and_released(tmp_path, aslkit, monkeypatch):
    aslkit("init", tmp_path)
    commit(tmp_path)
    monkeypatch.chdir(tmp_path)
    for shard in (1, 2):
        assert aslkit("test", "-j", "1", "--shard", f"{shard}/2", "--json", f"{shard}.json")[0] == 0
    assert (
        aslkit("trace", "--out", "evidence", "--release", "--results", "1.json", "2.json")[0] == 0
    )
    assert aslkit("verify")[0] == 0


def test_the_bundled_specification_has_a_clean_trace():
    assert analyse(project.find(bundled_root())).findings == ()
