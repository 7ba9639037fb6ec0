"""What a run leaves behind: JSON, JUnit XML, remembered failures and captured output."""

import json
import subprocess
from xml.etree import ElementTree

import attrs
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from aslkit import Cache, Diagnostic
from aslkit.diagnostics import Frame, Location, Operand
from aslkit_tools import project
from aslkit_tools.project import revision
from aslkit_tools.project.revision import Revision
from aslkit_tools.results import junit, runs
from aslkit_tools.results.runs import FileHash, Result, ResultsError, Run, Shard
from aslkit_tools.suite import history
from aslkit_tools.workers.jobs import Cause, Outcome, Status
from aslkit_tools.workers.worker import KEPT_CHARACTERS, Capture
from tests.suite.specs import Spec

FILE = FileHash("avs_tests/a/b.asl", "ab" * 32)
PLACE = Location("asl/unit.asl", 3, 5, 3, 9, "    assert x;")
FAULT = Diagnostic("DE_DAF", "no", PLACE, (), (Operand("x", "FALSE"),), (Frame("main", PLACE),))
PASSED = Outcome(Status.PASSED, seconds=0.25)
FAILED = Outcome(Status.FAILED, (FAULT,), "said\n", 1.5)
RUN = Run(
    "cd" * 32,
    Revision("e" * 40, clean=False),
    (FILE,),
    {"Stride": "2"},
    seed=0,
    shard=Shard(2, 8),
    tests=(
        Result("A", FILE, PASSED, "big", (FILE,)),
        Result("B", FILE, FAILED),
        Result("C", FILE, FAILED, expected_failure=True),
        Result("D", FILE, Outcome.because(Cause.TIMEOUT, "slow")),
    ),
    not_run=("E",),
    seconds=2.0,
)


def read_back(tmp_path, document):
    (path := tmp_path / "results.json").write_text(json.dumps(document))
    return runs.read(path)


@pytest.mark.parametrize("run", [RUN, Run("00")])
def test_results_read_back_as_written(tmp_path, run):
    assert read_back(tmp_path, runs.to_json(run)) == run


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"version": 2}, "version 2"),
        ({"format": "other"}, "not the results"),
        ({"git": {"commit": "e", "clean": "no"}}, "'clean' has the wrong type"),
        ({"tests": [{"id": "A"}]}, "'status' is missing"),
        ({"tests": [{"status": "fine"}]}, "'fine'"),
        ({"tests": [7]}, "'tests' has the wrong type"),
    ],
)
def test_bad_results_are_refused_with_the_cause(tmp_path, change, complaint):
    with pytest.raises(ResultsError, match=rf"results\.json: .*{complaint}"):
        read_back(tmp_path, runs.to_json(RUN) | change)


def test_truncated_results_are_refused(tmp_path):
    (path := tmp_path / "cut.json").write_text(json.dumps(runs.to_json(RUN))[:99])
    with pytest.raises(ResultsError, match=r"not JSON: .*line 1"):
        runs.read(path)


@pytest.mark.parametrize("cause", [Cause.INTERNAL, Cause.CRASH, Cause.MODEL])
def test_only_a_tests_own_failure_can_be_expected(cause):
    assert not Result("A", FILE, Outcome.because(cause, ""), expected_failure=True).as_expected


def test_junit_counts_each_kind_of_verdict():
    suite = ElementTree.fromstring(junit.to_xml(RUN, "demo").encode())[0]
    tags = {case.get("name"): [child.tag for child in case] for case in suite}
    assert tags == {
        "A": [],
        "B": ["failure", "system-out"],
        "C": ["skipped", "system-out"],
        "D": ["error"],
        "E": ["skipped"],
    }
    assert [suite.get(key) for key in ("tests", "failures", "errors", "skipped")] == list("5112")
    assert "where x is FALSE" in suite.find("*/failure").text


@given(st.text(st.characters(codec=None)))
@example("]]></testcase>&\x00\x1b[31m\ud800\uffff\"'")
def test_junit_is_well_formed_whatever_the_text(text):
    outcome = Outcome(Status.FAILED, (Diagnostic("DE_DAF", text),), f"<{text}>")
    run = Run("00", tests=(Result(text, FileHash(text, ""), outcome),))
    (case,) = ElementTree.fromstring(junit.to_xml(run, text).encode())[0]
    if text.isprintable():
        assert case.find("system-out").text == f"<{text}>"


def test_a_failure_is_remembered_until_its_test_runs_again(tmp_path):
    cache, root = Cache(tmp_path / "cache"), tmp_path / "spec"
    assert history.last_failures(cache, root) is None
    history.remember(cache, root, RUN.tests)
    assert history.last_failures(cache, root) == {"B", "D"}
    history.remember(cache, root, [attrs.evolve(RUN.tests[1], outcome=PASSED)])
    assert history.last_failures(cache, root) == {"D"}
    assert history.last_failures(cache, tmp_path / "another") is None


@given(st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 40_000)), max_size=8))
def test_capture_keeps_both_ends(runs):
    capture, whole = Capture(), "".join(letter * count for letter, count in runs)
    for letter, count in runs:
        capture.write(letter * count)
    if (lost := len(whole) - 2 * KEPT_CHARACTERS) > 0:
        gap = f"\n[{lost:,} characters left out]\n"
        whole = whole[:KEPT_CHARACTERS] + gap + whole[-KEPT_CHARACTERS:]
    assert capture.text() == whole


def test_revision(tmp_path):
    def git(*arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        command = ["git", *identity, "-c", "commit.gpgsign=false", *arguments]
        return subprocess.check_output(command, cwd=tmp_path, text=True).strip()

    def revision_of(folder):
        Spec(folder).write("spec/aslkit.yaml", "version: 1")
        return revision.revision_of(project.find(folder))

    (root := tmp_path / "spec").mkdir()
    (root / "unit.asl").write_text("one")
    git("init", "-q")
    assert revision_of(root) is None
    git("add", ".")
    git("commit", "-qm", "Start")
    commit = git("rev-parse", "HEAD")
    (root / "shard.json").write_text(json.dumps(runs.to_json(RUN), indent=2))
    (root / "shard.xml").write_text(junit.to_xml(RUN, "demo"))
    (root / "coverage.json").write_text(json.dumps({"format": "aslkit-coverage"}))
    (untracked := tmp_path / "untracked").mkdir()
    assert revision_of(root) == Revision(commit, clean=True)
    assert revision_of(untracked) is None
    (root / "new.json").write_text("{}")
    assert revision_of(root) == Revision(commit, clean=False)
    (root / "new.json").unlink()
    (root / "unit.asl").write_text("two")
    assert revision_of(root) == Revision(commit, clean=False)
