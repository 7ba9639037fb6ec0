"""pto-spec's own scripts, with `aslkit-aslref` in ASLRef's place."""

import os
import shutil
import subprocess
import sys

import pytest

LAUNCHER = "from aslkit_tools.cli.aslref import main; raise SystemExit(main())"


@pytest.fixture
def script(tmp_path):
    launcher = tmp_path / "aslref"
    launcher.write_text(f"#!/bin/sh\nexec '{sys.executable}' -c '{LAUNCHER}' \"$@\"\n")
    launcher.chmod(0o755)

    def run(root, name, *arguments):
        command = [root / "scripts" / name, *arguments]
        environment = os.environ | {"ASLREF": str(launcher)}
        done = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_check_toolchain(script, pto_spec):
    assert "all behaved as expected" in script(pto_spec, "check-toolchain")


@pytest.mark.slow
def test_run_asl_test(script, pto_spec, tmp_path):
    """The script writes into its checkout, and spends minutes on its own preparations."""
    test = "PTO-AVS-TILE-TESTTILEMATMUL-EXECUTION-001"
    copy = shutil.copytree(pto_spec, tmp_path / "pto", ignore=shutil.ignore_patterns(".git"))
    script(copy, "run-asl-test", "--id", test)
    result = copy / "build" / "asl-test-results" / test / "result.json"
    assert '"status": "passed"' in result.read_text()
