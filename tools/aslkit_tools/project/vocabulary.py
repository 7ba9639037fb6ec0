"""The words that the headers of clauses, decisions and tests may use."""

from __future__ import annotations

from aslkit_tools.project.records import Test

CLAUSE_LEVELS = {"intent": "L0", "contract": "L1", "mechanism": "L2", "executable": "L3"}
CLAUSE_STATUSES = ("open", "accepted")
DECISION_STATUSES = ("draft", "accepted", "rejected", "superseded")
ACTIVE_STATUSES = ("draft", "accepted")

SEMANTIC_KINDS = {
    "execution": "exec",
    "boundary": "bound",
    "fault": "fault",
    "atomicity": "atomic",
    "ordering": "order",
    "state-transition": "state",
}
"""The kinds of test that show behaviour, each with its word in pto-spec's file names."""

TEST_KINDS = SEMANTIC_KINDS | {
    "decode-positive": "decode",
    "decode-negative": "decode",
    "static-invariant": "static",
}


def is_semantic(test: Test) -> bool:
    return test.kind in SEMANTIC_KINDS
