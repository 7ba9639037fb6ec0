"""Measures coverage as a request asks, and gives the figures."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import attrs

from aslkit_tools.coverage import document, figures
from aslkit_tools.coverage.document import Row
from aslkit_tools.coverage.figures import File
from aslkit_tools.coverage.measurement import measure
from aslkit_tools.coverage.programs import measure_programs
from aslkit_tools.impact.edits import find_edits
from aslkit_tools.loading import ModelRequest, Workspace
from aslkit_tools.project import Specification
from aslkit_tools.results.runs import Run
from aslkit_tools.sim.images import is_program
from aslkit_tools.sim.runs import Result, RunSettings
from aslkit_tools.suite.schedule import TestListener
from aslkit_tools.suite.selection import select, units_meant
from aslkit_tools.workers.jobs import Executor


@attrs.frozen
class CoverageRequest:
    model: ModelRequest
    selectors: tuple[str, ...] = ()
    related: bool = False
    changed: str | None = None
    """Keeps the lines edited since this revision."""
    for_export: bool = False
    """Whether to count every unit, even if the selectors name some."""
    for_evidence: bool = False
    load_address: int | None = None
    max_steps: int | None = None
    """These two are for the selectors that are programs."""


@attrs.frozen
class CoverageResults:
    spec: Specification
    run: Run
    files: Sequence[File]
    focus: Sequence[File]
    """Those that the request names or that were edited, or else all."""
    is_narrow: bool
    overview: Row
    """Of the focus."""
    evidence: Row
    programs: Sequence[Result] = ()


def cover(request: CoverageRequest, executor: Executor, listener: TestListener) -> CoverageResults:
    workspace = Workspace.open(request.model, listener)
    spec, edited = workspace.spec, None
    paths = [Path(it) for it in request.selectors if is_program(Path(it), request.load_address)]
    selectors = [it for it in request.selectors if Path(it) not in paths]
    tests = select(spec, selectors, related=request.related)
    if request.changed:
        edited, tests = find_edits(workspace, request.changed, tests)
    programs: list[Result] = []
    if paths:
        settings = RunSettings(max_steps=request.max_steps)
        measurement, run, programs = measure_programs(
            workspace, paths, settings, request.load_address, executor
        )
    else:
        measurement, run = measure(workspace, tests, executor, listener, request.for_evidence)
    meant = units_meant(spec, selectors)
    with listener.working("Counting"):
        units = meant if meant and not request.for_export else spec.units
        files = list(figures.files(measurement, units, edited))
        focus = [file for file in files if not meant or file.unit in meant]
        overview = document.overview(measurement, focus)
        evidence = {}
        if request.for_evidence:
            whole = document.overview(measurement, files) if meant else overview
            since = edited.commit if edited else None
            evidence = document.to_json(measurement, files, whole, run, since)
    return CoverageResults(
        spec, run, files, focus, bool(meant or edited), overview, evidence, programs
    )
