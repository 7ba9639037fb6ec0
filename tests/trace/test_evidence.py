import json
import shutil
import subprocess
from pathlib import Path

import jsonschema
import pytest

from aslkit_tools import project
from aslkit_tools.trace import analyse, evidence
from aslkit_tools.trace.storage import DocumentKind
from tests.project.building import (
    adr,
    avs,
    clause,
    contents,
    disk_with_room_for,
    load,
    terminate_at_every_move,
    unit,
    write,
)
from tests.trace.samples import CLEAN, CLEAN_PTO, passing_run
from tests.trace.test_findings import OUR_FAULTS, PTO_FAULTS

SCHEMAS = Path(__file__).parents[2] / "docs/schemas"
NAMES = sorted([*(kind.file_name for kind in DocumentKind), "SHA256SUMS"])


def made(spec, runs=()):
    return {it.kind: json.loads(it.data) for it in evidence.documents(analyse(spec, runs))}


@pytest.fixture(scope="module")
def validators():
    schemas = {
        kind: json.loads((SCHEMAS / f"{kind}.schema.json").read_text()) for kind in DocumentKind
    }
    for schema in schemas.values():
        jsonschema.Draft202012Validator.check_schema(schema)
    return {kind: jsonschema.Draft202012Validator(schema) for kind, schema in schemas.items()}


def test_documents_meet_their_schemas_whatever_the_findings(tmp_path, validators):
    cases = [CLEAN | case[0] for case in OUR_FAULTS] + [CLEAN_PTO | case[0] for case in PTO_FAULTS]
    for number, files in enumerate([CLEAN, CLEAN_PTO, *cases]):
        spec = load(tmp_path / str(number), files)
        for kind, document in made(spec, [passing_run(spec.root)][: number % 2]).items():
            validators[kind].validate(document)
            assert not validators[kind].is_valid(document | {"version": 2})


def test_the_rows_follow_the_links(root):
    document = made(project.find(root))[DocumentKind.TRACEABILITY]
    assert document["units"][0] == {
        "id": "A",
        "source": "asl/a.asl",
        "surface": None,
        "classification": [],
        "mnemonic": None,
        "documentation": "docs/a.md",
        "tests": ["TA"],
        "semantic_tests": ["TA"],
        "readiness_subjects": ["ADR-0001"],
    }
    clauses = [(row["id"], row["executable"], row["tests"]) for row in document["requirements"]]
    assert clauses == [("C-1", True, ["TA"]), ("C-2", False, [])]


@pytest.mark.parametrize(
    ("front", "stage", "blockers"),
    [
        ({"status": "draft"}, "draft", ["ADR is draft"]),
        ({"affected_ndf": ["X"]}, "architecture-defined", ["missing NDF X"]),
        ({"affected_ndf": ["X"], "release_boundary": True}, "executable", []),
        ({"affected_units": ["NEW"]}, "modeled", ["missing AVS for ASL unit NEW"]),
        ({"affected_ndf": ["C-3"]}, "modeled", ["missing AVS for NDF C-3"]),
        ({"affected_ndf": ["C-2"]}, "executable", []),
        ({"affected_units": ["A"]}, "validated", []),
    ],
)
def test_a_decisions_stage(root, front, stage, blockers):
    files = {"spec/decisions/0001-a.md": adr("D", **front), "asl/n.asl": unit("NEW", clause("C-3"))}
    (row,) = made(load(root, files), [passing_run(root)])[DocumentKind.ARCHITECTURE]["rows"]
    assert (row["stage"], row["blockers"]) == (stage, blockers)


def test_the_same_files_give_the_same_bytes_anywhere(root, tmp_path, aslkit):
    other = shutil.copytree(root, tmp_path / "other")
    unused = "version: 1\nwaivers: [{code: test-rule, reason: x}]\n"
    for spec, out in ((root, root / "evidence"), (other, tmp_path / "deep/out")):
        write(spec, {"mine.yaml": unused})
        aslkit("trace", "--spec", spec, "--out", out, "--settings", spec / "mine.yaml")
    for name in NAMES:
        assert (root / "evidence" / name).read_bytes() == (
            tmp_path / "deep/out" / name
        ).read_bytes()


def test_evidence_is_written_despite_errors_and_sha256sum_accepts_it(root, aslkit):
    write(root, {"avs_tests/b.asl": avs("TB", source="asl/gone.asl")})
    assert aslkit("trace", "--spec", root, "--out", root / "evidence")[0] == 1
    assert sorted(path.name for path in (root / "evidence").iterdir()) == NAMES
    if not shutil.which("sha256sum"):
        pytest.skip("no sha256sum")
    command = ["sha256sum", "--strict", "-c", "SHA256SUMS"]
    assert subprocess.check_output(command, cwd=root / "evidence").count(b": OK") == 6


def test_evidence_among_the_generators_inputs_does_not_change_itself(tmp_path, aslkit):
    root = write(tmp_path, CLEAN_PTO | {"scripts/generate-asl-decoders": ""})
    aslkit("trace", "--spec", root, "--out", root / "spec/evidence")
    first = contents(root)
    assert aslkit("trace", "--spec", root, "--out", root / "spec/evidence")[0] == 0
    assert contents(root) == first


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("release-manifest.json", '{"schema_version": 1}'),
        ("adr-index.json", ""),
        ("SHA256SUMS", f"{'0' * 64}  release.tar\n"),
    ],
)
def test_another_tools_evidence_is_never_overwritten(root, tmp_path, aslkit, name, content):
    out = write(tmp_path / "out", {name: content})
    status, written = aslkit("trace", "--spec", root, "--out", out)
    assert (status, name in written) == (2, True)
    assert contents(out) == {out / name: content.encode()}


def test_a_full_disk_leaves_all_of_the_old_evidence(root, aslkit):
    aslkit("trace", "--spec", root, "--out", root / "evidence")
    write(root, {"asl/a.asl": "", **{f"spec/{number}.txt": "" for number in range(100)}})
    before = contents(root)
    with disk_with_room_for(8000):  # Only the manifest, which comes last, is larger.
        status, written = aslkit("trace", "--spec", root, "--out", root / "evidence")
    assert (status, contents(root)) == (2, before)
    assert f"cannot write {root}/evidence/release-manifest.json" in written


def test_a_signal_waits_until_all_of_the_new_evidence_is_in_place(root, aslkit, monkeypatch):
    terminate_at_every_move(monkeypatch)
    assert aslkit("trace", "--spec", root, "--out", root / "evidence")[0] == 143
    assert aslkit("verify", "--spec", root)[0] == 0


@pytest.mark.parametrize("inputs", ["asl", "avs_tests", "spec/decisions"])
def test_evidence_that_could_never_verify_is_refused(root, aslkit, inputs):
    status, written = aslkit("trace", "--spec", root, "--out", root / inputs / "out")
    assert (status, f"own files, in {inputs}/" in written) == (2, True)
    assert not (root / inputs / "out").exists()


def test_a_place_that_cannot_be_written_is_named(root, aslkit):
    status, written = aslkit("trace", "--spec", root, "--out", root / "docs/a.md")
    assert (status, f"{root}/docs/a.md is not a folder" in written) == (2, True)


def test_pto_specs_evidence_is_rebuilt_without_reading_it(pto_spec, tmp_path):
    ignore = shutil.ignore_patterns("evidence", ".git")
    spec = project.find(shutil.copytree(pto_spec, tmp_path / "copy", ignore=ignore))
    ours = made(spec)
    assert ours[DocumentKind.GATES]["findings"] == []
    compared = {
        DocumentKind.TRACEABILITY: ("units", "requirements", "tests", "summary", "sources"),
        DocumentKind.ADR_INDEX: ("records",),
        DocumentKind.ARCHITECTURE: ("rows",),
    }
    for kind, keys in compared.items():
        theirs = json.loads((pto_spec / "spec/evidence" / kind.file_name).read_text())
        sources = theirs.get("sources", {}).items()
        theirs["sources"] = {k: v for k, v in sources if not k.startswith("spec/evidence/")}
        assert [key for key in keys if ours[kind][key] != theirs[key]] == []
