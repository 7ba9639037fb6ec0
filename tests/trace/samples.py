"""A clean specification in each layout, for tests to spoil, and ways to run commands on one."""

import json
import subprocess

from aslkit_tools import project
from aslkit_tools.results import runs
from aslkit_tools.results.runs import FileHash, Result, Revision, Run
from aslkit_tools.workers.jobs import Outcome, Status
from tests.project.building import MAIN, OURS, PTO, adr, avs, clause, instruction, unit

CLEAN = OURS | {
    "asl/a.asl": unit("A", clause("C-1")),
    "asl/b.asl": unit("B", clause("C-2", "As [[C-1]].", "kind=intent"), depends_on=["A"]),
    "avs_tests/a.asl": avs("TA", source="asl/a.asl", requirements=["C-1"], kind="execution"),
    "avs_tests/b.asl": avs("TB", source="asl/b.asl", related_sources=["asl/a.asl"]),
    "spec/decisions/0001-a.md": adr("ADR-0001", affected_units=["A"], affected_ndf=["C-1"]),
    "docs/a.md": "About A.\n",
}

CONTRACT = {
    **dict.fromkeys(("encoding_class", "canonical_assembly", "defaults", "legality"), "given"),
    **dict.fromkeys(("state_effects", "memory_effects", "ordering", "exceptions"), "none"),
    "examples": ["c.add a0"],
    "operands": [{"field": "Rd", "role": "destination"}],
}
FORM = {
    "encoding": [{"mask": "0x7f", "match": "0x15"}],
    "fields": [{"name": "Rd", "width": 5, "pieces": [{"width": 5}]}],
}
PTO_UNIT = "asl/scalar/C.ADD.asl"
PTO_FOLDER = "tests/asl/scalar/C.ADD"
PTO_TEST = f"{PTO_FOLDER}/scalar-exec-c-add-sum-001.asl"


def pto_instruction(body="", **changes):
    header = {"surface": "scalar", "contract": CONTRACT, "catalog_records": [FORM]}
    return instruction("PTO-SCALAR-C-ADD", "C.ADD", body, **header | changes)


def pto_test(id="PTO-AVS-ADD-001", body=MAIN, **changes):
    header = {
        "source": PTO_UNIT,
        "requirements": ["PTO-INST-SCALAR-C-ADD"],
        "kind": "execution",
        "summary": "It adds",
        "pass_condition": "1 + 1 is 2",
        "related_sources": [],
    }
    return avs(id, body, **header | changes)


CLEAN_PTO = PTO | {PTO_UNIT: pto_instruction(), PTO_TEST: pto_test(), "docs/scalar/C.ADD.md": ""}

COMMIT = "1" * 40


def passing_run(root, ids=None, **changes):
    spec = project.find(root)
    tests = tuple(
        Result(test.id, FileHash(test.path, test.sha256), Outcome(Status.PASSED), test.profile)
        for test in spec.tests
        if ids is None or test.id in ids
    )
    fields = {"revision": Revision(COMMIT, clean=True), "tests": tests}
    return Run(spec.model_digest, **fields | changes)


def saved(path, run):
    path.write_text(json.dumps(runs.to_json(run)))
    return path


def git(root, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    command = ["git", "-C", root, *identity, "-c", "commit.gpgsign=false", *arguments]
    return subprocess.check_output(command, text=True).strip()


def commit(root):
    if not (root / ".git").exists():
        git(root, "init", "-q", "-b", "main")
    git(root, "add", ".")
    git(root, "commit", "-qm", "Change")
    return git(root, "rev-parse", "HEAD")
