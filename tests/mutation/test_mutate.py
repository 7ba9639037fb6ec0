import shutil
import subprocess
import time

import pytest

from aslkit_tools.console import progress
from aslkit_tools.console.output import percentage
from aslkit_tools.workers.jobs import Cause, Outcome
from aslkit_tools.workers.pool import Pool
from tests.coverage.samples import SIGN, row, validate

FAULTS = """
constant Size = Twice(2);
var Start : integer = Next(Size);
pure func Twice(n : integer) => integer begin return n * 3 - n; end;
pure func Next(n : integer) => integer begin return n + 1; end;
pure func Bit() => integer {0..1} begin return 1; end;
pure func Drain(n : integer) => integer
begin
    var left = n;
    while left > 0 do left = left - 1; end;
    return left;
end;
"""


@pytest.fixture
def signs(spec, tmp_path):
    """Unique, so that no test resumes another's run."""
    spec.unit("DEMO-SIGN", "asl/sign.asl", f"{SIGN}// {tmp_path}\n")
    spec.test("POSITIVE", "assert Sign(3) == 1;", source="asl/sign.asl")
    spec.test("NEGATIVE", "assert Sign(-3) == -1;", source="asl/sign.asl")
    return spec


def changes(document, status):
    mutants = (each for each in document["mutants"] if each["status"] == status)
    return [each["diff"].splitlines()[-1][1:].strip() for each in mutants]


def intercept(monkeypatch, answer):
    """Passes each outcome of a mutant through `answer`, with its number."""
    run, seen = Pool.run, []

    def intercepted(self, jobs, texts):
        for job, outcome in run(self, jobs, texts):
            seen.extend([job] if job.mutant else [])
            yield job, answer(len(seen), outcome) if job.mutant else outcome

    monkeypatch.setattr(Pool, "run", intercepted)
    return seen


def test_survivors_are_shown_and_files_left_alone(signs, recorded):
    before = {path: path.read_bytes() for path in signs.root.rglob("*.*")}
    done, document = recorded("mutate", "DEMO-SIGN")
    validate(document, "mutation")
    assert changes(document, "survived") == [
        "if n >= 0 then",
        "if n > 1 then",
        "return if FALSE then 0 else -1;",
        "return if n == 1 then 0 else -1;",
    ]
    assert changes(document, "unreached")[0] == "return if n == 0 then 1 else -1;"
    assert document["summary"] == {"mutants": 18, "killed": 7, "survived": 4, "unreached": 7}
    assert "asl/sign.asl:4:8: bound in Sign survived 2 tests\n-    if n > 0 then\n+" in done.out
    assert "DEMO-SIGN 18 7 4 7 38.9%" in " ".join(done.out.split())
    assert {path: path.read_bytes() for path in signs.root.rglob("*.*")} == before
    assert done.status == 0


@pytest.mark.skipif(not shutil.which("git"), reason="no git")
def test_each_verdict_is_that_of_the_edited_files(spec, recorded, aslkit):
    """The plain way to mutate: apply the diff, and run everything."""
    unit = spec.unit("DEMO-FAULTS", "asl/faults.asl", FAULTS.partition("pure func Drain")[0] + SIGN)
    spec.test("START", "assert Start == 5 && Bit() == 1;")
    spec.test("SIGN", "assert Sign(1) == 1 && Parity(3) == 1;")
    spec.test("EARLY", "assert Zero == 0;", "constant Zero = Sign(0);")
    original, mutants = unit.read_text(), recorded("mutate", "asl/faults.asl")[1]["mutants"]
    assert {each["declaration"] for each in mutants} == {"Size", "Twice", "Next", "Sign", "Parity"}
    for mutant in mutants[::2]:
        apply = ["git", "apply", "--unidiff-zero"]
        subprocess.run(apply, input=mutant["diff"], text=True, check=True)
        assert aslkit("test", "-j", "1").status == (mutant["status"] == "killed"), mutant
        unit.write_text(original)


@pytest.mark.parametrize("units", [["DEMO-FAULTS"], []], ids=["one unit", "every unit"])
def test_an_endless_loop_is_killed_by_the_budget(spec, recorded, monkeypatch, units):
    spec.unit("DEMO-FAULTS", "asl/faults.asl", FAULTS)
    spec.test("DRAIN", "assert Drain(3) == 0;")
    trials = intercept(monkeypatch, lambda _, outcome: outcome)
    killed = changes(recorded("mutate", *units, "--fresh")[1], "killed")
    assert "while left > 0 do pass; end;" in killed
    # `main`, `Drain`, its three turns, and the `Next` that initialises `Start`.
    assert {job.probes.step_budget for job in trials if "DRAIN" in job.id} == {10 * 6 + 10_000}


@pytest.mark.parametrize(
    ("declarations", "claim", "killed"),
    [
        (
            "var Base : integer;\nlet Ready = Boot();\n"
            "func Boot() => boolean begin\nBase = 64;\nreturn TRUE; end;",
            "Base == 64",
            ["pass;", "Base = 65;"],
        ),
        (
            "let Unused = Checked(3);\n"
            "pure func Checked(n : integer) => integer begin assert n == 3; return n; end;",
            "Count == 0",
            ["let Unused = Checked(4);"],
        ),
    ],
    ids=["writes", "fails"],
)
def test_an_initialiser_affects_tests_that_do_not_name_it(
    spec, recorded, declarations, claim, killed
):
    spec.unit("DEMO-BOOT", "asl/boot.asl", f"\n{declarations}\n")
    spec.test("BOOTED", f"assert {claim};")
    assert set(killed) <= set(changes(recorded("mutate", "DEMO-BOOT")[1], "killed"))


def test_initialisers_have_a_budget_that_fits_them(spec, recorded, monkeypatch):
    spec.unit("DEMO-FAULTS", "asl/faults.asl", f"{FAULTS}let Drained = Drain(20000);\n")
    for name in ("FIRST", "SECOND"):
        spec.test(name, "assert Drained == 0;")
    codes = set()
    intercept(monkeypatch, lambda _, out: codes.update(d.code for d in out.diagnostics) or out)
    document = recorded("mutate", "DEMO-FAULTS", "-j", "1", "--timeout", "5")[1]
    assert "DE_STEPS" in codes and Cause.TIMEOUT not in codes
    assert "let Drained = Drain(20001);" in changes(document, "survived")


def test_only_tests_that_reach_a_mutant_run_and_only_until_one_kills(signs, aslkit, monkeypatch):
    signs.test("ELSEWHERE", "Step();")
    for number in range(30):
        signs.test(f"ALSO-{number}", "assert Sign(3) == 1;")
    seen = intercept(monkeypatch, lambda _, outcome: outcome)
    aslkit("mutate", "DEMO-SIGN", "-j", "1")
    assert not any("ELSEWHERE" in job.id for job in seen)
    (only,) = [job.id for job in seen if "return 2;\n    end;\n    return" in job.mutant.text]
    assert "POSITIVE" in only


def test_an_interrupted_run_resumes(signs, aslkit, recorded, monkeypatch):
    def interrupt(number, outcome):
        if number == 9:
            raise KeyboardInterrupt
        return outcome

    intercept(monkeypatch, interrupt)
    assert aslkit("mutate", "DEMO-SIGN").status == 130
    done, resumed = recorded("mutate", "DEMO-SIGN")
    assert "reused 8 " in done.out
    done, fresh = recorded("mutate", "DEMO-SIGN", "--fresh")
    assert "reused" not in done.out
    assert (fresh["units"], changes(fresh, "killed")) == (
        resumed["units"],
        changes(resumed, "killed"),
    )

    signs.test("ZERO", "assert Sign(0) == 0;")
    assert changes(recorded("mutate", "DEMO-SIGN")[1], "survived") == ["if n > 1 then"]
    signs.test("ZERO", "assert Sign(0) < 5;")
    assert "if n >= 0 then" in changes(recorded("mutate", "DEMO-SIGN")[1], "survived")


def test_a_workers_death_is_no_kill(signs, aslkit, recorded, monkeypatch):
    crash = Outcome.because(Cause.CRASH, "the process died")
    intercept(monkeypatch, lambda number, outcome: crash if number <= 10 else outcome)
    assert recorded("mutate", "DEMO-SIGN")[1]["summary"]["killed"] == 7
    intercept(monkeypatch, lambda *_: crash)
    done = aslkit("mutate", "DEMO-SIGN", "--fresh")
    assert (done.status, "no verdict on the mutant" in done.err) == (2, True)


def test_a_sample_is_seeded_and_well_typed(spec, recorded):
    spec.unit("DEMO-FAULTS", "asl/faults.asl", FAULTS)
    spec.test("BIT", "assert Bit() == 1;")

    def drawn(*options):
        return [each["id"] for each in recorded("mutate", "DEMO-FAULTS", *options)[1]["mutants"]]

    whole, sample = drawn(), drawn("--sample", "5")
    assert len(sample) == 5 and set(sample) < set(whole)
    assert sample == drawn("--sample", "5") != drawn("--sample", "5", "--sample-seed", "1")
    assert drawn("--sample", len(whole)) == whole


def test_the_exit_status(signs, aslkit, recorded):
    assert aslkit("mutate", "DEMO-S*", "--fail-under", "39").status == 1
    done = aslkit("mutate", "DEMO-SIGM")
    assert (done.status, "did you mean `DEMO-SIGN`" in done.err) == (2, True)
    signs.test("FAILS", "assert Sign(0) == 7;")
    done, document = recorded("mutate", "DEMO-SIGN")
    assert (done.status, row(document, "units", "DEMO-SIGN")["killed"]) == (1, 7)


def test_a_kill_by_a_timeout_is_not_reused(signs, aslkit, monkeypatch):
    late = Outcome.because(Cause.TIMEOUT, "the machine was busy")
    with monkeypatch.context() as patch:
        intercept(patch, lambda *_: late)
        assert "survived" not in aslkit("mutate", "DEMO-SIGN").out
    assert aslkit("mutate", "DEMO-SIGN").out.count("survived") == 4


def test_a_log_gets_progress_and_only_the_units_that_need_work(signs, aslkit, monkeypatch):
    signs.unit("DEMO-ONE", "asl/one.asl", "\npure func One() => integer begin return 1; end;")
    signs.test("ONE", "assert One() == 1;")
    monkeypatch.setattr(progress, "_LOG_SECONDS", 0.005)
    intercept(monkeypatch, lambda _, outcome: time.sleep(0.01) or outcome)
    done = aslkit("mutate", "DEMO-ONE", "DEMO-SIGN")
    assert " of 19\n" in done.err.partition("Mutating: ")[2]
    assert "DEMO-ONE" not in done.out and "Every mutant is killed in 1 unit " in done.out
    assert "DEMO-ONE" in aslkit("mutate", "DEMO-ONE", "DEMO-SIGN", "-v").out


@pytest.mark.skipif(not shutil.which("git"), reason="no git")
def test_a_diff_applies_to_a_file_with_crlf_and_no_final_newline(spec, recorded):
    text = "\r\nconstant First = 1;\r\nconstant Last = 5;"
    unit = spec.unit("DEMO-ENDS", "asl/the ends.asl", text)
    spec.test("NOTHING")
    for mutant in recorded("mutate", "DEMO-ENDS")[1]["mutants"]:
        apply = ["git", "apply", "--unidiff-zero"]
        subprocess.run(apply, input=mutant["diff"].encode(), check=True)
    assert unit.read_bytes().endswith(b"\r\nconstant First = 2;\r\nconstant Last = 6;")


def test_a_score_is_rounded_but_never_to_all_or_none():
    shares = [(2, 3), (9_999, 10_000), (1, 10_000), (5, 5), (0, 5), (0, 0)]
    shown = ["66.7%", "99.9%", "0.1%", "100.0%", "0.0%", "-"]
    assert [percentage(*share) for share in shares] == shown
