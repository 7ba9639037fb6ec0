import hashlib
import json

import attrs
import pytest

from aslkit_tools import project
from aslkit_tools.results.runs import FileHash, Revision, Shard
from aslkit_tools.trace import ResultState, analyse
from aslkit_tools.workers.jobs import Outcome, Status
from tests.project.building import write
from tests.trace.samples import CLEAN, CLEAN_PTO, COMMIT, passing_run, saved

PROFILES = "tests/config/asl/execution-profiles.json"


def failed_gates(root, *runs):
    trace = analyse(project.find(root), runs)
    failed = [gate.id for gate in trace.gates if gate.status == "failed"]
    assert trace.releasable == (not failed)
    return failed


def with_first(run, **changes):
    return attrs.evolve(run, tests=(attrs.evolve(run.tests[0], **changes), *run.tests[1:]))


def test_shards_join_into_a_release(root, tmp_path, aslkit):
    shards = [
        saved(tmp_path / f"{id}.json", passing_run(root, [id], shard=Shard(index, 2)))
        for index, id in enumerate(["TA", "TB"], 1)
    ]
    command = ("trace", "--spec", root, "--release", "--out", tmp_path / "out")
    assert aslkit(*command)[0] == 1
    status, written = aslkit(*command, "--results", shards[0])
    assert (status, "every test has a result; see TB" in written) == (1, True)
    assert aslkit(*command, "--results", *shards)[0] == 0
    document = json.loads((tmp_path / "out/release-gate-readiness.json").read_text())
    assert (document["summary"]["status"], document["commits"]) == ("passed", [COMMIT])


def test_each_gate_can_fail_alone(root):
    whole, first = passing_run(root), passing_run(root, ["TA"])
    stranger = attrs.evolve(first, tests=(attrs.evolve(first.tests[0], id="OTHER"),))
    elsewhere = passing_run(root, ["TB"], revision=Revision("2" * 40, clean=True))
    timed_out = with_first(whole, outcome=Outcome(Status.TIMEOUT), expected_failure=True)
    assert failed_gates(root, whole) == []
    assert failed_gates(root, first, elsewhere) == ["one-commit"]
    assert failed_gates(root, passing_run(root, revision=None)) == ["one-commit", "clean-tree"]
    assert failed_gates(root, passing_run(root, revision=Revision(COMMIT, False))) == ["clean-tree"]
    assert failed_gates(root, passing_run(root, seed=1)) == ["current"]
    assert failed_gates(root, first) == ["complete"]
    assert failed_gates(root, whole, first) == ["once"]
    assert failed_gates(root, whole, stranger) == ["planned"]
    assert failed_gates(root, timed_out) == ["passed"]
    write(root, {"spec/decisions/x.md": ""})
    assert failed_gates(root, whole) == ["findings"]


@pytest.mark.parametrize(
    ("edit", "ran_with", "difference"),
    [
        ({"asl/b.asl": CLEAN["asl/b.asl"] + "\n"}, {}, "model"),
        ({"avs_tests/a.asl": CLEAN["avs_tests/a.asl"] + "\n"}, {}, "test"),
        ({}, {"patches": (FileHash("p.asl", "0" * 64),)}, "patches"),
        ({}, {"config": {"N": "1"}}, "config"),
        ({}, {"seed": 0}, "seed"),
        ({PROFILES: '{"default_profile": "big"}'}, {}, "profile"),
    ],
)
def test_a_result_goes_stale(root, edit, ran_with, difference):
    run = passing_run(root, **ran_with)
    verdict = analyse(project.find(write(root, edit)), [run]).results.verdicts["TA"]
    assert (verdict.standing, verdict.differences) == (ResultState.STALE, [difference])


def test_an_edit_to_a_profiles_patch_or_the_generators_input_makes_a_result_stale(tmp_path):
    profiles = '{"default_profile": "p", "profiles": {"p": {"inputs": ["p.asl"]}}}'
    root = write(
        tmp_path, CLEAN_PTO | {"scripts/generate-asl-decoders": "", "p.asl": "", PROFILES: profiles}
    )
    run = with_first(passing_run(root), patches=(FileHash("p.asl", hashlib.sha256().hexdigest()),))
    assert failed_gates(root, run) == []
    write(root, {"p.asl": "\n", "spec/catalog.json": "{}"})
    (verdict,) = analyse(project.find(root), [run]).results.verdicts.values()
    assert verdict.differences == ["model", "profile"]


def test_results_count_under_the_options_that_they_ran_with(root, tmp_path, aslkit):
    write(tmp_path, {"p.asl": ""})
    patches = (FileHash("moved.asl", hashlib.sha256().hexdigest()),)
    file = saved(tmp_path / "r.json", passing_run(root, patches=patches, config={"N": "1"}, seed=7))
    command = ("trace", "--spec", root, "--results", file)
    status, written = aslkit(*command)
    assert (status, "stale: TA (config, patches, seed)" in written) == (0, True)
    options = ("--patch", tmp_path / "p.asl", "--config", "N=1", "--seed", "7")
    assert aslkit(*command, "--release", *options)[0] == 0


def test_a_file_that_is_not_results_is_refused(root, aslkit):
    status, written = aslkit("trace", "--spec", root, "--results", root / "asl/a.asl")
    assert (status, "a.asl: not JSON" in written) == (2, True)
