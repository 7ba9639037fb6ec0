"""Every case of the corpora must end as it did under ASLRef."""

import json
import re

import pytest

from tests.conftest import SHARED

CORPORA = ("asl-language", "asl-runtime", "asl-reports", "asl-optimiser", "faults/language")
DIFFERING = {"opt-array-result-handed-on": "0\n", "opt-array-result-leaks-wide-bits": "0x05 0xfa\n"}
"""Where the manual says that aslkit decides otherwise, and what it prints."""
PHASES = {"lexical": "BE", "parse": "BE", "static": "TE", "dynamic": "DE", "cli": None, None: None}
LABELS = {"BE": "ASL Grammar error:", "TE": "ASL Type error:", "DE": "ASL Dynamic error:"}


def cases_of(corpus):
    return [json.loads(line) for line in (SHARED / corpus / "cases.jsonl").read_text().splitlines()]


def cases(wanted):
    if not SHARED.is_dir():
        return [pytest.param(None, None, id="absent")]
    found = [(corpus, case) for corpus in CORPORA for case in cases_of(corpus) if wanted(case)]
    assert found
    return [pytest.param(corpus, case, id=case["id"]) for corpus, case in found]


def uses_extension(case):
    return any(word.endswith("-extension") for word in case["args"])


def runs_ill_typed(case):
    return "--no-type-check" in case["args"] and case["phase"] == "dynamic"


@pytest.fixture
def run(aslref, shared, monkeypatch, corpus, case):
    monkeypatch.chdir(shared / corpus)
    return lambda: aslref(*case["args"])


def is_in_scope(case):
    return not (uses_extension(case) or runs_ill_typed(case) or case["id"] in DIFFERING)


@pytest.mark.parametrize("backend", ["python", pytest.param("native", marks=pytest.mark.slow)])
@pytest.mark.parametrize(("corpus", "case"), cases(is_in_scope))
def test_case_agrees_with_aslref(run, case, backend, monkeypatch):
    monkeypatch.setenv("ASLKIT_BACKEND", backend)
    done = run()
    assert done.status == case["exit"], done.err
    if case["stdout"] is not None:
        assert done.out == case["stdout"]

    # ASLRef stops at one error. We report every independent one, so its own is among ours.
    codes = re.findall(r"error\[(\w+)\]", done.err)
    phase = PHASES[case["phase"]]
    assert {code[:2] for code in codes} == ({phase} if phase else set()), done.err
    if phase:
        assert LABELS[phase] in done.err
    if case.get("error_code"):
        assert case["error_code"] in codes, done.err
    if "warnings" in case and not codes:
        assert ("ASL Warning:" in done.err) == bool(case["warnings"]), done.err


@pytest.mark.parametrize(("corpus", "case"), cases(lambda case: case["id"] in DIFFERING))
def test_a_known_difference_draws_a_warning(run, case):
    done = run()
    assert (done.status, done.out) == (0, DIFFERING[case["id"]]) and "W_ARRAY" in done.err


@pytest.mark.parametrize(("corpus", "case"), cases(uses_extension))
def test_extension_is_refused(run):
    done = run()
    assert done.status == 2 and "-extension is not supported" in done.err


@pytest.mark.parametrize(("corpus", "case"), cases(runs_ill_typed))
def test_ill_typed_program_is_not_run(run):
    done = run()
    assert done.status == 1 and "never runs a program that is ill-typed" in done.err
