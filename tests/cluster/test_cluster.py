import json
import signal
import sys

import pytest

from aslkit_tools.cli.main import main
from tests.cluster.conftest import PATIENCE_SECONDS, eventually, pool_processes
from tests.suite.specs import LOOP, Spec

BUSY = "var sum : integer = 0; for i = 1 to 400000 do sum = sum + Double(i); end; assert sum > 0;"


@pytest.fixture
def spec(tmp_path):
    return Spec.ours(tmp_path / "spec")


def verdicts(path):
    tests = json.loads(path.read_text())["tests"]
    return [(t["id"], t["status"], t["diagnostics"], t["output"]) for t in tests]


def test_a_worker_killed_in_mid_run_loses_no_result(site, spec, tmp_path):
    for number in range(40):
        spec.test(f"BUSY-{number}", f"{BUSY} println {number}; assert {number} MOD 7 != 3;")
    spec.test("ILL-TYPED", "Count = TRUE;")
    spec.test("OVERFLOW", "for i = 1 to 4 do Step(); end;")
    common = ["test", "--spec", str(spec.root), "--json"]
    assert main([*common, str(tmp_path / "local.json")]) == 1

    site.start_scheduler()
    victim, survivor = site.start_worker(), site.start_worker()
    run = site.start_aslkit(*common, tmp_path / "remote.json", "-v", "--scheduler", site.address)
    eventually(lambda: pool_processes(victim))
    eventually(lambda: run.stdout.readline().startswith(("PASSED", "FAILED")))
    site.kill(victim)
    assert run.poll() is None
    _, errors = run.communicate(timeout=PATIENCE_SECONDS)

    assert run.returncode == 1 and "Traceback" not in errors
    local = verdicts(tmp_path / "local.json")
    assert {status for _, status, *_ in local} == {"passed", "failed", "error"}
    assert verdicts(tmp_path / "remote.json") == local
    eventually(lambda: not pool_processes(survivor))


def test_a_run_goes_on_when_its_only_worker_is_replaced(site, spec):
    spec.test("LOOP", LOOP)
    site.start_scheduler()
    first = site.start_worker()
    arguments = ["--spec", spec.root, "--scheduler", site.address, "--timeout", "5"]
    run = site.start_aslkit("test", *arguments)
    eventually(lambda: pool_processes(first))
    site.kill(first)
    site.start_worker()
    assert "1 timed out" in run.communicate(timeout=PATIENCE_SECONDS)[0]


def test_a_run_waits_for_a_worker_and_ends_its_tests_when_it_is_stopped(site, spec):
    spec.test("LOOP", LOOP)
    site.start_scheduler()
    arguments = ["test", "--spec", spec.root, "--scheduler", site.address]
    run = site.start_aslkit(*arguments)
    assert "has no workers" in run.stderr.readline()
    worker = site.start_worker()
    eventually(lambda: pool_processes(worker))
    run.send_signal(signal.SIGTERM)
    output, errors = run.communicate(timeout=PATIENCE_SECONDS)
    assert (run.returncode, errors) == (143, "") and "1 not run" in output
    eventually(lambda: not pool_processes(worker))

    run = site.start_aslkit(*arguments, "--timeout", "0.5")
    assert "1 timed out" in run.communicate(timeout=PATIENCE_SECONDS)[0]

    run = site.start_aslkit(*arguments)
    eventually(lambda: pool_processes(worker))
    site.kill(site.scheduler)
    _, errors = run.communicate(timeout=PATIENCE_SECONDS)
    assert run.returncode == 2
    assert errors == f"aslkit: error: lost the connection to the scheduler at {site.address}\n"


@pytest.mark.parametrize(
    ("address", "complaint"),
    [("", "needs an address"), ("nonsense://127.0.0.1", "cannot reach a scheduler at nonsense:")],
)
def test_a_bad_address_is_explained(site, spec, address, complaint):
    run = site.start_aslkit("test", "--spec", spec.root, "--scheduler", address)
    _, errors = run.communicate(timeout=PATIENCE_SECONDS)
    assert run.returncode == 2 and complaint in errors and "Traceback" not in errors


def test_without_dask_the_extra_is_named(spec, monkeypatch, capfd):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert main(["test", "--spec", str(spec.root), "--scheduler", "tcp://127.0.0.1:1"]) == 2
    assert "pip install 'aslkit[cluster]'" in capfd.readouterr().err


LISTING_WHAT_IS_SENT = """
import json, sys, distributed
def submit(client, function, request, submit=distributed.Client.submit, **options):
    for supply in request.supplies.values():
        print(json.dumps(supply if isinstance(supply, str) else "a model"), file=sys.stderr)
    return submit(client, function, request, **options)
distributed.Client.submit = submit
"""


def test_measurements_are_a_local_runs_and_send_each_source_once(site, spec, tmp_path, monkeypatch):
    for n in range(3, 9):
        spec.test(f"TIMES-{n}", f"assert Quadruple({n}) == {4 * n};", source="asl/arithmetic.asl")
    sources = sorted(["a model", *(path.read_text() for path in spec.root.rglob("*.asl"))])
    site.start_scheduler()
    site.start_worker()

    def measured(name, *options, prelude=""):
        monkeypatch.setenv("ASLKIT_CACHE_DIR", str(tmp_path / name))  # It would resume otherwise.
        lcov, mutants, sent = tmp_path / f"{name}.info", tmp_path / f"{name}.json", []
        for command in (["coverage", "--lcov", lcov], ["mutate", "--json", mutants]):
            run = site.start_aslkit(*command, "--spec", spec.root, *options, prelude=prelude)
            _, errors = run.communicate(timeout=PATIENCE_SECONDS)
            assert run.returncode == 0, errors
            sent.append(sorted(json.loads(it) for it in errors.splitlines() if it.startswith('"')))
        # Which test kills a mutant first depends on how many run at once.
        fates = [(it["id"], it["status"]) for it in json.loads(mutants.read_text())["mutants"]]
        return lcov.read_text(), fates, sent

    lines, fates, _ = measured("local", "-j1")
    assert "FNDA:6,Double" in lines and fates
    remote = measured("remote", "--scheduler", site.address, prelude=LISTING_WHAT_IS_SENT)
    assert remote == (lines, fates, [sources, sources])


def test_programs_run_on_a_cluster(site, tmp_path):
    toy, program, report = tmp_path / "toy", str(tmp_path / "a.elf"), tmp_path / "a.json"
    assert main(["init", "--machine", str(toy)]) == 0
    assert main(["asm", "--spec", str(toy), str(toy / "programs/count.s"), "--out", program]) == 0
    site.start_scheduler()
    site.start_worker()
    options = ["--spec", toy, "--json", report, "--scheduler", site.address]
    run = site.start_aslkit("sim", program, program, *options)
    _, errors = run.communicate(timeout=PATIENCE_SECONDS)
    assert run.returncode == 0, errors
    assert [it["output"] for it in json.loads(report.read_text())["programs"]] == [
        "9876543210\n"
    ] * 2
