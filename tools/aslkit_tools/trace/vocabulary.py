"""The words that headers may use, and which of pto-spec's own rules a release is held to."""

from __future__ import annotations

import re

from aslkit_tools.project import Layout, Specification, Test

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

_FIRST_STRICT_RELEASE = [0, 58, 1]


def is_semantic(test: Test) -> bool:
    return test.kind in SEMANTIC_KINDS


def is_strict(spec: Specification) -> bool:
    """Whether this is pto-spec since it gained instruction contracts and rules for test files."""
    numbers = [int(digits) for digits in re.findall(r"\d{1,9}", spec.release or "")]
    return spec.layout is Layout.PTO and (not numbers or numbers >= _FIRST_STRICT_RELEASE)
