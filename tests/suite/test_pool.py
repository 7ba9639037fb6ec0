import random
import subprocess
import sys

import psutil
import pytest

from aslkit import Cache, Source
from aslkit_tools.run_options import RunOptions
from aslkit_tools.workers import child, wire
from aslkit_tools.workers.jobs import Cause, ExecutorError, Job, ModelRef, Status, Texts
from aslkit_tools.workers.pool import Pool
from aslkit_tools.workers.worker import KEPT_CHARACTERS
from tests.suite.specs import COUNTER, HOARD, LOOP, program

FRESH = "assert Count == 0 && Log[[1]] == 0; Step(); assert Count == 1;"
LOCALS = "".join(f"var v{i} = n;" for i in range(200))
DEEP = f"func Deep(n : integer) => integer begin {LOCALS} return Deep(n + 1) + v199; end;"
SPIN = f"func Spin() begin {LOOP} end;"
MODEL = [Source("counter.asl", COUNTER), Source("deep.asl", DEEP), Source("spin.asl", SPIN)]


def jobs_for(bodies, texts, loop_timeout=60, seed=None):
    model = ModelRef(texts.add(MODEL), options=RunOptions(seed=seed))
    for name, body in bodies.items():
        timeout = loop_timeout if LOOP in body else 60
        yield Job(name, model, texts.add([Source(f"{name}.asl", program(body))]), timeout)


def outcomes(bodies, size=1, memory=1 << 30, **options):
    texts = Texts()
    with Pool(size, Cache.default(), memory) as pool:
        return {job.id: end for job, end in pool.run(jobs_for(bodies, texts, **options), texts)}


def workers():
    return [p for p in psutil.Process().children() if "workers.worker" in " ".join(p.cmdline())]


def summary(outcome):
    return outcome.status, *(diagnostic.code for diagnostic in outcome.diagnostics)


def test_verdicts_depend_on_neither_order_nor_workers():
    bodies = {
        "fresh": FRESH,
        "again": FRESH,
        "dirties": "Step(); Step(); Log[[1]] = 9; println Count;",
        "overflows": "for i = 1 to 4 do Step(); end;",
        "returns": "Step(); if Count == 1 then return 3; end;",
        "unparsed": "let = ;",
        "unchecked": "Stpe();",
    }
    expected = {
        "fresh": ("passed",),
        "again": ("passed",),
        "dirties": ("passed",),
        "overflows": ("failed", "DE_DAF"),
        "returns": ("failed", Cause.RESULT),
        "unparsed": ("error", "BE_PE"),
        "unchecked": ("error", "TE_UI"),
    }
    for seed, size in enumerate([1, 1, 3]):
        order = random.Random(seed).sample(sorted(bodies), len(bodies))
        found = outcomes({name: bodies[name] for name in order}, size)
        assert {name: summary(outcome) for name, outcome in found.items()} == expected
        assert {name: end.output for name, end in found.items() if end.output} == {"dirties": "2\n"}
    assert not workers()


def test_a_seeded_test_draws_the_same_values_whatever_ran_before():
    draw = "println (ARBITRARY : bits(64));"
    first, second = outcomes({"first": draw, "second": draw}, seed=5).values()
    (other,) = outcomes({"other": draw}, seed=6).values()
    assert first.output == second.output != other.output


@pytest.fixture(params=["python", "native"])
def backend(request, monkeypatch):
    monkeypatch.setenv("ASLKIT_BACKEND", request.param)
    return request.param


def test_a_test_that_loops_fails_alone_and_keeps_its_output(backend):
    warm_up = "println Count;"  # So that the loop's time is not spent on importing the compiler.
    bodies = {"before": warm_up, "loops": f'println "begun"; Spin(); {LOOP}', "after": FRESH}
    found = outcomes(bodies, loop_timeout=2 if backend == "python" else 6)
    assert summary(found["loops"]) == ("timeout", Cause.TIMEOUT)
    assert found["loops"].output == "begun\n"
    (diagnostic,) = found["loops"].diagnostics
    assert [call.function for call in diagnostic.stack] == ["Spin", "main"]
    assert diagnostic.location.file == "spin.asl"
    assert found["after"].status is Status.PASSED


@pytest.mark.parametrize(
    ("body", "backend"),
    [(HOARD, "python"), (HOARD, "native"), ("println Deep(0);", "python")],
    ids=["data", "native data", "calls"],
    indirect=["backend"],
)
def test_a_test_that_exhausts_memory_fails_alone(body, backend):
    found = outcomes({"before": FRESH, "hoards": body, "after": FRESH}, memory=150 << 20)
    assert summary(found["hoards"]) == ("error", Cause.MEMORY)
    assert found["before"].status is found["after"].status is Status.PASSED


@pytest.mark.parametrize(
    ("mishap", "timeout", "cause"), [("kill", 60, Cause.CRASH), ("suspend", 0.2, Cause.TIMEOUT)]
)
def test_a_test_whose_worker_dies_or_freezes_fails_alone(mishap, timeout, cause):
    texts, found = Texts(), {}
    jobs = jobs_for({"before": FRESH, "struck": LOOP, "after": FRESH}, texts, timeout)
    with Pool(1, Cache.default(), 1 << 30) as pool:
        for job, outcome in pool.run(jobs, texts):
            found[job.id] = summary(outcome)[1:]
            if job.id == "before":  # By now the worker has been given the next job.
                (worker,) = workers()
                getattr(worker, mishap)()
    assert found == {"before": (), "struck": (cause,), "after": ()}
    assert not workers()


def test_a_worker_lost_before_its_test_began_costs_no_verdict():
    texts = Texts()
    with Pool(1, Cache.default(), 1 << 30) as pool:
        workers()[0].kill()
        ((_, outcome),) = pool.run(jobs_for({"fresh": FRESH}, texts), texts)
    assert outcome.status is Status.PASSED


def test_workers_that_cannot_start_stop_the_run(monkeypatch):
    monkeypatch.setattr(child, "_BOOTSTRAP", "raise SystemExit(9)")
    with pytest.raises(ExecutorError, match="exit status 9"):
        outcomes({"fresh": FRESH})


def test_output_is_bounded():
    body = 'for i = 1 to 50000 do println "line ", i; end;'
    (outcome,) = outcomes({"chatty": body}).values()
    assert outcome.output.startswith("line 1\n") and outcome.output.endswith("line 50000\n")
    assert len(outcome.output) < 2 * KEPT_CHARACTERS + 100


def test_a_worker_is_sent_each_text_once(monkeypatch):
    sent, send = [], wire.send
    monkeypatch.setattr(wire, "send", lambda to, it: sent.extend(it[2].values()) or send(to, it))
    outcomes({"one": FRESH, "same": FRESH, "other": "pass;"})
    assert sorted(sent) == sorted([COUNTER, DEEP, SPIN, program(FRESH), program("pass;")])


def test_workers_import_nothing_from_the_current_folder(tmp_path, monkeypatch):
    for module in ("attrs", "queue", "aslkit"):
        (tmp_path / f"{module}.py").write_text("raise SystemExit(9)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", ["", str(tmp_path), *sys.path])
    assert outcomes({"fresh": FRESH})["fresh"].status is Status.PASSED


def test_a_bug_of_ours_is_an_error_and_spoils_no_later_test(monkeypatch):
    sabotage = "from aslkit_tools.workers import runner; runner.describe_result = {}.pop\nmain("
    monkeypatch.setattr(child, "_BOOTSTRAP", child._BOOTSTRAP.replace("main(", sabotage))
    found = outcomes({"struck": "if Count == 0 then return 3; end;", "after": FRESH})
    assert summary(found["struck"]) == ("error", Cause.INTERNAL)
    assert "KeyError: 3" in found["struck"].diagnostics[0].message
    assert found["after"].status is Status.PASSED


def test_memory_is_watched_where_the_system_cannot_cap_it():
    script = """
import os, threading, time
from aslkit_tools.workers.confinement import watch_memory
threading.Thread(target=watch_memory, args=(100 << 20, lambda: os._exit(7)), daemon=True).start()
time.sleep(0.3)
print("within", flush=True)
hoard = b"x" * (150 << 20)
time.sleep(30)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (7, "within\n")
