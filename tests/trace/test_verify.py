import hashlib
import json
import re
import shutil

import pytest

from aslkit_tools import project
from aslkit_tools.trace.storage import content_digest
from aslkit_tools.trace.verify import verify
from tests.project.building import adr, write
from tests.trace.samples import CLEAN, CLEAN_PTO, PTO_TEST, PTO_UNIT

MANIFEST, SUMS, INDEX = (
    f"evidence/{name}" for name in ("release-manifest.json", "SHA256SUMS", "adr-index.json")
)


@pytest.fixture
def traced(root, aslkit):
    aslkit("trace", "--spec", root, "--out", root / "evidence")
    return root


def faults(root):
    return {each.path: each.fault for each in verify(project.find(root)).discrepancies}


def sha256(file):
    return hashlib.sha256(file.read_bytes()).hexdigest()


def edit_manifest(root, change):
    manifest = json.loads((root / MANIFEST).read_text())
    change(manifest)
    (root / MANIFEST).write_text(json.dumps(manifest))


def recompute_checksums(root):
    files = sorted((root / "evidence").glob("*.json"))
    (root / SUMS).write_text("".join(f"{sha256(file)}  {file.name}\n" for file in files))


def test_untouched_evidence_verifies_wherever_it_is(traced, tmp_path, aslkit):
    assert aslkit("verify", "--spec", traced)[0] == 0
    moved = shutil.move(traced / "evidence", tmp_path / "moved")
    assert aslkit("verify", "--spec", traced, "--evidence", moved)[0] == 0
    status, written = aslkit("verify", "--spec", traced)
    assert (status, "holds no evidence" in written) == (2, True)


def test_every_changed_missing_and_added_file_is_named(traced, aslkit):
    changed = {path: CLEAN[path] + "\n" for path in CLEAN if not path.endswith("/b.asl")}
    added = ["asl/n.asl", "avs_tests/new/n.asl", "spec/decisions/n.md", "docs/b.md"]
    write(traced, changed | dict.fromkeys(added, "") | {"avs_tests/b.asl": None, "notes.txt": ""})
    expected = dict.fromkeys(changed, "changed") | dict.fromkeys(added, "added")
    assert faults(traced) == expected | {"avs_tests/b.asl": "missing"}
    status, written = aslkit("verify", "--spec", traced)
    assert (status, "missing: avs_tests/b.asl\n" in written) == (1, True)


def test_a_difference_of_line_endings_alone_is_explained_either_way(root, aslkit):
    write(root, {"docs/a.md": "x\r\n"})
    aslkit("trace", "--spec", root, "--out", root / "evidence")
    crlf = {path: (root / path).read_text().replace("\n", "\r\n") for path in ("asl/a.asl", INDEX)}
    write(root, crlf | {"docs/a.md": "x\n", "asl/b.asl": "y\r\n"})
    status, written = aslkit("verify", "--spec", root)
    assert (status, "changed: asl/b.asl\n" in written) == (1, True)
    for path in ("docs/a.md", *crlf):
        assert f"changed: {path} (only its line endings differ)" in written


def test_a_file_that_an_editor_only_saved_again_is_explained(traced, aslkit):
    saves = {
        "asl/a.asl": (lambda text: text.encode("utf-8-sig"), "byte-order mark"),
        "asl/b.asl": (lambda text: text.replace("\n", "\r\n").encode("utf-16"), "UTF-16"),
        "docs/a.md": (str.rstrip, "line endings"),
    }
    write(traced, {path: save((traced / path).read_text()) for path, (save, _) in saves.items()})
    status, written = aslkit("verify", "--spec", traced)
    explained = dict(re.findall(r"changed: (\S+) (.*)", written))
    assert status == 1 and all(words in explained[path] for path, (_, words) in saves.items())


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({INDEX: "{}"}, {INDEX: "changed"}),
        ({INDEX: None}, {INDEX: "missing"}),
        ({MANIFEST: None}, {MANIFEST: "missing"}),
        ({MANIFEST: "{"}, {MANIFEST: "damaged"}),
        ({MANIFEST: "[]"}, {MANIFEST: "damaged"}),
        ({MANIFEST: "{}"}, {MANIFEST: "damaged"}),
        ({SUMS: None}, {SUMS: "missing"}),
        ({SUMS: ""}, {SUMS: "damaged"}),
        ({SUMS: "nonsense"}, {SUMS: "damaged"}),
    ],
)
def test_damage_to_the_evidence_itself(traced, change, expected):
    assert faults(write(traced, change)) == expected


def test_fresh_checksums_do_not_hide_an_edited_document(traced):
    recompute_checksums(write(traced, {INDEX: "{}"}))
    assert faults(traced) == {INDEX: "changed"}


def test_a_hash_edited_to_match_does_not_hide_an_edited_unit(traced):
    write(traced, {"asl/a.asl": ""})
    edit_manifest(
        traced, lambda it: it["canonical_inputs"][0].update(sha256=sha256(traced / "asl/a.asl"))
    )
    recompute_checksums(traced)
    assert faults(traced) == {MANIFEST: "damaged"}


def test_an_edited_release_name_is_noticed(traced):
    edit_manifest(traced, lambda manifest: manifest.update(release="9"))
    assert faults(traced) == {MANIFEST: "changed"}


def test_newer_evidence_is_refused(traced, aslkit):
    edit_manifest(traced, lambda manifest: manifest.update(version=2))
    status, written = aslkit("verify", "--spec", traced)
    assert (status, "version 2" in written) == (2, True)


@pytest.mark.parametrize(
    "path", ["../other", "asl/../../other", "ABSOLUTE", "link", "up/other", "C:/x", "a\0", "\ud800"]
)
def test_no_path_leads_outside(traced, tmp_path, path):
    other = write(tmp_path, {"other": "x"}) / "other"
    (traced / "link").symlink_to(other)
    (traced / "up").symlink_to(tmp_path)
    path = path.replace("ABSOLUTE", str(other))
    claim = {"path": path, "sha256": sha256(other)}
    edit_manifest(traced, lambda manifest: manifest["canonical_inputs"].append(claim))
    assert faults(traced)[path] == "outside"


def test_a_unit_linked_from_outside_is_a_finding_and_in_no_manifest(root, tmp_path, aslkit):
    (root / "asl/b.asl").rename(tmp_path / "b.asl")
    (root / "asl/b.asl").symlink_to(tmp_path / "b.asl")
    status, written = aslkit("trace", "--spec", root, "--out", root / "evidence")
    assert (status, "leads outside" in written) == (1, True)
    assert "asl/b.asl" not in (root / MANIFEST).read_text()


DECISIONS = "docs/status/decisions/"
ADR = f"{DECISIONS}0001-a.md"


@pytest.fixture
def upstream(tmp_path):
    """A checkout with manifests in pto-spec's formats."""
    root = write(tmp_path, CLEAN_PTO | {ADR: adr("ADR-0001")})
    joint = hashlib.sha256(f"{ADR}\0{adr('ADR-0001')}\0".encode()).hexdigest()
    index = "spec/evidence/adr-index.json"
    write(root, {index: json.dumps({"records": [{"path": ADR, "status": "accepted"}]})})
    sources = {path: sha256(root / path) for path in (PTO_TEST, index)}
    documents = {
        "release-traceability-readiness": {"sources": sources},
        "architecture-readiness": {"sources": {"adr_records": {"sha256": joint}}},
    }
    files = {f"spec/evidence/{name}.json": json.dumps(it) for name, it in documents.items()}
    write(root, files)
    hashes = {path: sha256(root / path) for path in (PTO_UNIT, *files)}
    page = "docs/scalar/C.ADD.md"
    manifest = {
        "canonical_inputs": [{"path": path, "sha256": hashes[path]} for path in hashes],
        "content_sha256": content_digest(hashes),
        "owned_artifacts": [{"path": page, "sha256": sha256(root / page)}],
    }
    return write(root, {"spec/release-manifest.json": json.dumps(manifest)})


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, {}),
        ({PTO_UNIT: ""}, {PTO_UNIT: "changed"}),
        ({PTO_TEST: ""}, {PTO_TEST: "changed"}),
        ({"docs/scalar/C.ADD.md": None}, {"docs/scalar/C.ADD.md": "missing"}),
        (
            {"asl/n.asl": "", "tests/asl/n.asl": ""},
            {"asl/n.asl": "added", "tests/asl/n.asl": "added"},
        ),
        ({ADR: adr("ADR-0001", status="draft")}, {ADR: "changed"}),
        ({ADR: adr("ADR-0001", "Other words.")}, {DECISIONS: "changed"}),
        ({ADR: None, f"{DECISIONS}n.md": ""}, {ADR: "missing", f"{DECISIONS}n.md": "added"}),
        ({"spec/release-manifest.json": None}, {"spec/release-manifest.json": "missing"}),
    ],
)
def test_pto_specs_own_formats(upstream, change, expected):
    assert faults(write(upstream, change)) == expected


def test_pto_spec_verifies_but_for_a_file_that_a_partial_copy_lacks(pto_spec):
    absent = "spec/evidence/instruction-contract-closure.json"
    verification = verify(project.find(pto_spec))
    assert verification.files > 5000
    found = [(each.path, each.fault) for each in verification.discrepancies]
    assert found == ([] if (pto_spec / absent).exists() else [(absent, "missing")])
