"""A run as JUnit XML, which CI services display."""

from __future__ import annotations

import re
from pathlib import PurePosixPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from aslkit.inspection import render
from aslkit_tools.results import last_writes, runs
from aslkit_tools.results.runs import Result, Run
from aslkit_tools.workers.jobs import Status

# XML 1.0 has no way to write these, not even as character references.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_xml(run: Run, name: str) -> str:
    root = Element("testsuites", name=runs.FORMAT)
    suite = SubElement(root, "testsuite", name=name)
    suite.extend(map(_case, run.tests))
    for identifier in run.not_run:
        case = SubElement(suite, "testcase", name=identifier, classname=name)
        SubElement(case, "skipped", message="the run was stopped first")
    return with_totals(root, run.seconds)


def with_totals(root: Element, seconds: float) -> str:
    """The text of a document that has one suite."""
    (suite,) = root
    totals = {
        "tests": str(len(suite)),
        "failures": str(len(suite.findall("*/failure"))),
        "errors": str(len(suite.findall("*/error"))),
        "skipped": str(len(suite.findall("*/skipped"))),
        "time": f"{seconds:.3f}",
    }
    root.attrib |= totals
    suite.attrib |= totals
    return serialised(root)


def serialised(root: Element) -> str:
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    text = _FORBIDDEN.sub(lambda match: ascii(match[0])[1:-1], text)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'


def _case(result: Result) -> Element:
    outcome = result.outcome
    case = Element(
        "testcase",
        name=result.id,
        classname=".".join(PurePosixPath(result.file.path).parent.parts),
        file=result.file.path,
        time=f"{outcome.seconds:.3f}",
    )
    if outcome.diagnostics:
        first = outcome.diagnostics[0]
        if result.as_expected:
            verdict = SubElement(case, "skipped", message=f"expected failure: {first.message}")
        else:
            tag = "failure" if outcome.status in (Status.FAILED, Status.PASSED) else "error"
            verdict = SubElement(case, tag, message=first.message, type=str(first.code))
        writes = map(last_writes.in_full, map(last_writes.as_diagnostic, outcome.last_writes))
        verdict.text = "\n".join([*map(render, outcome.diagnostics), *writes])
    if outcome.output:
        SubElement(case, "system-out").text = outcome.output
    if result.undefined_uses:
        SubElement(case, "system-err").text = "\n".join(map(render, result.undefined_uses))
    return case
