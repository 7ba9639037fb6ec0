"""The real workload."""

import shutil

import pytest

CUBE = "PTO-TILE-MODEL-EXECUTION-CUBE"


def test_list(aslkit, pto_spec):
    assert len(aslkit("test", "--spec", pto_spec, "--list").out.split()) == 3352


@pytest.mark.slow
def test_the_whole_suite_passes(recorded, pto_spec):
    done, document = recorded("test", "--spec", pto_spec, "--run-generators")
    assert done.status == 0 and document["summary"]["passed"] == 3352


@pytest.mark.slow
def test_the_matrix_tests_pass_on_a_later_cube_unit(verdicts, pto_spec, shared, tmp_path):
    copy = shutil.copytree(
        pto_spec, tmp_path / "pto", ignore=shutil.ignore_patterns("docs", ".git")
    )
    folder = copy / "asl/tile/model/execution"
    shutil.copyfile(shared / "seeds/cube.asl", folder / "cube.asl")
    shutil.copyfile(shared / "pto/matrix-scale-shim.asl", folder / "matrix-scale.asl")
    found = verdicts("--spec", copy, "--run-generators", CUBE, "--related")
    assert "PTO-AVS-TILE-TESTTILEMATMUL-EXECUTION-001" in found
    assert set(found.values()) == {"passed"}
