import json

import pytest

from aslkit_tools import project
from aslkit_tools.trace import diff
from aslkit_tools.trace.diff import wording
from tests.project.building import adr, avs, clause, unit, write
from tests.trace.samples import CLEAN, commit, git

ADR = "spec/decisions/0001-a.md"


@pytest.fixture
def after(root):
    """Edits a committed specification, and gives the changes and the suspect links."""
    base = commit(root)

    def edit(files):
        document = wording.as_json(diff.since(project.find(write(root, files)), base), base)
        changes = {change["id"]: change for change in document["changes"]}
        return changes, {(it["source"], it["target"]) for it in document["suspect_links"]}

    return edit


def test_line_endings_are_no_change(after):
    assert after({path: text.replace("\n", "\r\n") for path, text in CLEAN.items()}) == ({}, set())


def test_an_edit_to_code_leaves_the_units_clauses_alone(after):
    changes, suspects = after({"asl/a.asl": CLEAN["asl/a.asl"] + "var x = 1;\n"})
    assert [(id, it["text_changed"], it["fields"]) for id, it in changes.items()] == [
        ("A", True, [])
    ]
    assert suspects == {(source, "A") for source in ("B", "TA", "TB", "ADR-0001", "docs/a.md")}


def test_a_link_is_suspect_unless_both_ends_changed(after):
    changes, suspects = after(
        {
            "asl/a.asl": unit("A", clause("C-1", "It MUST NOT hold.")),
            "avs_tests/a.asl": CLEAN["avs_tests/a.asl"] + "// Reviewed.\n",
            "avs_tests/c.asl": avs("TC", requirements=["C-1"]),
        }
    )
    assert (changes["C-1"]["action"], changes["TC"]["action"]) == ("changed", "added")
    assert {source for source, target in suspects if target == "C-1"} == {"C-2", "ADR-0001"}


def test_links_to_what_was_removed_are_suspect(after):
    changes, suspects = after({"asl/b.asl": None})
    assert {id: it["action"] for id, it in changes.items()} == {"B": "removed", "C-2": "removed"}
    assert suspects == {("TB", "asl/b.asl")}


def test_a_move_alone_casts_no_doubt(after):
    changes, suspects = after(
        {"avs_tests/a.asl": None, "avs_tests/z.asl": CLEAN["avs_tests/a.asl"]}
    )
    assert (changes["TA"]["moved_from"], suspects) == ("avs_tests/a.asl", set())


def test_a_decision_is_followed_to_its_new_id(after):
    renamed = adr("ADR-TILE-0001", legacy_ids=["ADR-0001"])
    changes, _ = after({ADR: None, "spec/decisions/ADR-TILE-0001-a.md": renamed})
    assert [(id, it["moved_from"]) for id, it in changes.items()] == [("ADR-TILE-0001", ADR)]


def test_headers_are_compared_field_by_field(root, aslkit):
    commit(write(root, {"asl/c.asl": unit("C", forms=[{"bits": 1}], tags=["a", "b"], old=1)}))
    write(root, {"asl/c.asl": unit("C", forms=[{"bits": True}], tags=["b", "c"], new=None)})
    status, written = aslkit("diff", "HEAD", "--spec", root)
    assert status == 0
    assert written.split("unit C (asl/c.asl)\n")[1].split("\n")[:-1] == [
        "    forms[0].bits: was 1, now true",
        "    new: added, null",
        "    old: removed, 1",
        '    tags: lost "a"',
        '    tags: gained "c"',
    ]


def test_the_merge_base_leaves_out_what_main_did_since(root, tmp_path, aslkit):
    commit(tmp_path)  # The specification is a folder of a larger repository.
    git(root, "branch", "work")
    write(root, {"asl/main.asl": unit("ON-MAIN")})
    commit(tmp_path)
    git(root, "checkout", "-q", "work")
    write(root, {"asl/work.asl": unit("ON-WORK")})

    def changed(*words):
        aslkit("diff", *words, "--spec", root, "--json", tmp_path / "out.json")
        return {it["id"] for it in json.loads((tmp_path / "out.json").read_text())["changes"]}

    assert changed("main") == {"ON-MAIN", "ON-WORK"}
    assert changed("--merge-base", "main") == changed("--merge-base") == {"ON-WORK"}


def test_a_linked_file_is_read_as_its_target(root):
    (root / "asl/b.asl").rename(root / "b.asl")
    (root / "asl/b.asl").symlink_to("../b.asl")
    assert diff.since(project.find(root), commit(root)).changes == ()


def test_text_stays_text_in_markdown(root, aslkit):
    commit(root)
    write(root, {"asl/c.asl": unit("`<b>@all\n# x")})
    _, written = aslkit("diff", "HEAD", "--markdown", "--spec", root)
    assert "\n- unit `` `<b>@all # x `` (`asl/c.asl`)\n" in written


def test_markdown_fits_in_a_comment_and_keeps_every_section(root, aslkit, monkeypatch):
    monkeypatch.setattr(wording, "MARKDOWN_CHARACTERS", 1000)
    commit(root)
    write(root, {f"asl/u{n}.asl": unit(f"U{n}") for n in range(99)} | {"asl/b.asl": None})
    markdown = aslkit("diff", "HEAD", "--markdown", "--spec", root)[1].split("Specification:")[0]
    assert len(markdown) < 1200
    assert all(part in markdown for part in ("more lines", "### Removed", "`TB` tests"))


def test_git_failures_are_explained(root, tmp_path, aslkit):
    assert aslkit("diff", "HEAD", "--spec", root)[0] == 2
    commit(root)
    for revision in ("nowhere", "HEAD:asl", f"--output={tmp_path}/x"):
        status, written = aslkit("diff", "--spec", root, "--", revision)
        assert (status, "names no commit" in written) == (2, True)
