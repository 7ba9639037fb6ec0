import csv
import hashlib
import json
import re
from pathlib import Path

import pytest

from aslkit_tools.cli.main import main
from tests.project.building import OURS, PTO, adr, avs, contents, unit, write
from tests.report.samples import (
    MARKUP,
    SMALL,
    Page,
    broken_links,
    first_fails,
    first_is_stale_and_last_missing,
    report,
)
from tests.trace.samples import CLEAN, CLEAN_PTO, commit, passing_run


def matrix(site):
    with (site / "matrix.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["clause"]: row for row in csv.DictReader(file)}


def test_a_units_page_has_every_section(site):
    sha256 = hashlib.sha256(SMALL["asl/core/adder.asl"].encode()).hexdigest()
    expected = {
        "dependencies": ["STORAGE", "PORT"],
        "source": ["    return a + b;"],
        "clauses": ["ADD-WRAPS", "A sum MUST wrap, as STORE-WIDTH implies.", "ADD-QUICK"],
        "evidence": ["T-CARRY", "failed", "T-SUM", "passed", "It is 2", "avs_tests/sum.asl"],
        "commit-evidence": ["release-manifest.json", "draft"],
        "decisions": ["ADR-0001", "Sums wrap", "accepted"],
        "documentation": ["It uses storage."],
        "metadata": ["depends_on", '"readiness_subjects": [\n    "ADR-0001"'],
        "identity": ["1.2", sha256, "docs/core/adder.md"],
    }
    sections = Page(site / "units/ADDER.html").sections
    assert list(sections) == list(expected)
    for name, words in expected.items():
        assert [word for word in words if word not in sections[name]] == [], name


def test_the_evidence_is_what_trace_writes_and_has_the_hashes_shown(site, tmp_path):
    options = ["--spec", site.parent / "spec root", "--results", site.parent / "run.json"]
    main(["trace", "--out", str(tmp_path), *map(str, options)])
    shown = Page(site / "units/ADDER.html").sections["commit-evidence"]
    documents = list(tmp_path.glob("*.json"))
    assert len(documents) == 6
    for path in documents:
        assert (site / "evidence" / path.name).read_bytes() == path.read_bytes()
        assert hashlib.sha256(path.read_bytes()).hexdigest() in shown


def test_the_overview_names_gaps_and_failures(site):
    page = Page(site / "index.html")
    assert "Not ready for release." in page.text
    for word in ("T-CARRY", "PORT", "PORT-IDLE", "1 unknown-id"):
        assert word in page.sections["gaps"]
    assert "T-SUM" not in page.sections["gaps"]
    assert "the carry was lost" in Page(site / "tests/T-CARRY.html").sections["result"]


@pytest.mark.parametrize(
    ("run", "verdict"), [(None, "No test results."), (passing_run, "Ready for release.")]
)
def test_only_results_make_a_release_ready(tmp_path, run, verdict):
    assert verdict in Page(report(tmp_path, CLEAN, run) / "index.html").text


@pytest.mark.parametrize(
    ("run", "wraps", "width"),
    [
        (None, "not-run", "not-run"),
        (passing_run, "passed", "passed"),
        (first_fails, "failed", "passed"),
        (first_is_stale_and_last_missing, "stale", "not-run"),
    ],
)
def test_a_clause_stands_as_its_worst_test(tmp_path, run, wraps, width):
    results = {id: row["result"] for id, row in matrix(report(tmp_path, SMALL, run)).items()}
    assert results == {
        "ADD-WRAPS": wraps,
        "ADD-QUICK": "optional",
        "STORE-WIDTH": width,
        "PORT-IDLE": "untested",
    }


def test_a_row_of_the_matrix(site):
    assert matrix(site)["ADD-WRAPS"] == {
        "clause": "ADD-WRAPS",
        "kind": "executable",
        "status": "accepted",
        "unit": "ADDER",
        "path": "asl/core/adder.asl",
        "line": "2",
        "result": "failed",
        "tests": "T-CARRY T-SUM",
        "decisions": "ADR-0001",
        "text": "A sum MUST wrap, as [[STORE-WIDTH]] implies.",
    }


def test_no_link_is_broken(site, hostile_site):
    assert broken_links(site) == broken_links(hostile_site) == []


def test_the_link_checker_can_fail(tmp_path):
    (tmp_path / "a.html").write_text('<p id="x"><a href="#x"><a href="#y"><a href="b.html">')
    assert sorted(broken_links(tmp_path)) == [("a.html", "#y"), ("a.html", "b.html")]


def test_hostile_text_makes_no_element(hostile_site):
    for path in hostile_site.rglob("*.html"):
        page = Page(path)
        tags = [tag for tag, _ in page.elements]
        names = {name for _, attributes in page.elements for name in attributes}
        assert (tags.count("script"), tags.count("img")) == (1, 0), path
        assert not [name for name in names if re.match("on|style|autofocus", name)], path
        assert MARKUP in page.text
        assert not re.search("[\x1b\u202e]", page.text)
    row = matrix(hostile_site)["'=1+1"]
    assert row["text"] == "'@SUM(A1);'=cmd|x"


ODD = OURS | {
    "asl/empty.asl": "",
    "asl/binary.asl": b"\xff\xfe\x00\xd8\x00",
    "asl/broken.asl": "// PTO-UNIT: {\n/* never closed\r\n// NDF-BEGIN: X\r",
    "asl/loop.asl": unit("LOOP", depends_on=["LOOP"], deep=json.loads("[" * 30 + "]" * 30)),
    "asl/twin.asl": unit("LOOP"),
    "asl/lower.asl": unit("loop"),
    "asl/device.asl": unit("NUL"),
    "asl/long.asl": unit("L" * 400),
    "avs_tests/bare.asl": "func main(",
    "avs_tests/lost.asl": avs("LOST", source="asl/nowhere.asl", requirements=["NOTHING"]),
    "avs_tests/twin.asl": avs("LOST"),
    "spec/decisions/bare.md": "",
    "spec/decisions/odd.md": adr("ADR-9", "#\n## \n" + ">" * 500, superseded_by=["ADR-10"]),
}


@pytest.mark.parametrize("files", [OURS, PTO, ODD, CLEAN_PTO | {"docs/scalar/orphan.md": "x"}])
def test_any_specification_gets_a_whole_site(tmp_path, files):
    site = report(tmp_path, files, passing_run)
    assert broken_links(site) == []
    pages = {path.name.lower() for path in site.glob("units/*")}
    assert len(pages) == sum(path.startswith("asl/") for path in files)
    assert "nul.html" not in pages


def test_the_bundled_specification(tmp_path):
    assert main(["report", "--spec", str(Path(__file__).parents[2]), "--out", str(tmp_path)]) == 0
    assert "func TMATMUL" in Page(tmp_path / "units/PTO-TILE-MODEL-EXECUTION-CUBE.html").text


@pytest.mark.slow
def test_pto_spec(pto_spec, tmp_path):
    assert main(["report", "--spec", str(pto_spec), "--out", str(tmp_path)]) == 0
    counts = [len(list(tmp_path.glob(f"{kind}/*"))) for kind in ("units", "clauses", "tests")]
    assert counts == [840, 1003, 3352]
    assert broken_links(tmp_path) == []


def test_a_file_outside_the_specification_is_not_published(tmp_path):
    root = write(tmp_path / "spec root", SMALL)
    (tmp_path / "private").write_text("let hunter2 = 1;\n")
    for link in ("asl/x.asl", "avs_tests/x.asl", "spec/decisions/x.md", "docs/core/storage.md"):
        (root / link).symlink_to(tmp_path / "private")
    site = report(tmp_path, {})
    assert [path for path, data in contents(site).items() if b"hunter2" in data] == []
    assert "leads outside the specification" in Page(site / "units/STORAGE.html").text


def test_the_same_files_give_the_same_site_anywhere(site, tmp_path):
    def relative(folder):
        return {path.relative_to(folder): data for path, data in contents(folder).items()}

    assert relative(report(tmp_path, SMALL, first_fails)) == relative(site)


def test_the_commit_is_shown_with_any_change_to_it(tmp_path):
    head = commit(write(tmp_path / "spec root", SMALL))
    clean = Page(report(tmp_path, {}) / "units/ADDER.html").sections["identity"]
    dirty = Page(report(tmp_path, {"asl/new.asl": ""}) / "units/ADDER.html").sections["identity"]
    assert (head in clean, "uncommitted" in clean, "uncommitted" in dirty) == (True, False, True)


def test_a_picture_counts_the_users_that_it_has_no_room_for(tmp_path):
    users = {f"asl/u{n}.asl": unit(f"U{n}", depends_on=["BASE"]) for n in range(20)}
    page = Page(report(tmp_path, OURS | users | {"asl/b.asl": unit("BASE")}) / "units/BASE.html")
    assert "All 20" in page.sections["dependencies"]
    assert {f"../units/U{n}.html" for n in range(20)} <= set(page.addresses)
