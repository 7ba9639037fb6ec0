"""Runs several programs like a suite: each alone, in a process that can be killed."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import attrs

from aslkit import Program
from aslkit.inspection import render
from aslkit_tools.errors import CommandError
from aslkit_tools.loading import Workspace
from aslkit_tools.results import junit
from aslkit_tools.run_options import REPLAY_SECONDS, RunOptions
from aslkit_tools.sim import driver
from aslkit_tools.sim.core import Core, Status
from aslkit_tools.sim.description import Description
from aslkit_tools.sim.images import Image
from aslkit_tools.sim.runs import Result, Run, RunSettings
from aslkit_tools.workers import jobs
from aslkit_tools.workers.jobs import Executor, Job, ModelRef, Texts

_cores: dict[tuple[Program, bool], Core] = {}
"""A worker's, for each model. A worker serves one command, and so one description."""


@attrs.frozen
class Task:
    image: Image
    settings: RunSettings
    expected: bytes | None = None


@attrs.frozen
class Ended:
    result: Result
    output: str = ""
    hits: Mapping[str, bytes] = attrs.field(factory=dict, repr=False)
    could_run: bool = True

    def to_json(self) -> dict[str, Any]:
        return {**self.result.to_json(), "output": self.output}


def refused(name: str, cause: object) -> Ended:
    message = f"{cause.filename}: {cause.strerror}" if isinstance(cause, OSError) else str(cause)
    message = message.removeprefix(f"{name}: ").removeprefix(f"{name} ")
    return Ended(Result(name, Status.FAULTED, 0, None, 0, message), could_run=False)


def run_all(
    workspace: Workspace,
    machine: Description,
    tasks: Mapping[int, Task],
    executor: Executor,
    *,
    covers: bool = False,
) -> Iterator[tuple[int, Ended]]:
    """Each task once, as it ends."""
    texts, options = Texts(), workspace.options
    patches = texts.add([*machine.patches, *workspace.patches])
    model = ModelRef(texts.add(workspace.assembly.model), patches, options)
    run = partial(_run, machine, covers, workspace.spec.explained_globals)
    work = (
        Job(str(n), model, (), options.timeout, task=partial(run, it)) for n, it in tasks.items()
    )
    for job, outcome in executor.run(work, texts):
        name, ended = tasks[int(job.id)].image.name, outcome.value
        if outcome.status is jobs.Status.TIMEOUT:
            message = f"unfinished after {options.timeout:g} seconds"
            ended = Ended(Result(name, Status.UNFINISHED, 0, None, 0, message, outcome.seconds))
        elif not isinstance(ended, Ended):
            ended = refused(name, outcome.diagnostics[0].message)
        yield int(job.id), attrs.evolve(ended, result=ended.result.citing(workspace.spec))


def _run(
    machine: Description,
    covers: bool,
    explained_globals: Sequence[str],
    task: Task,
    model: Program,
    _: object,
    options: RunOptions,
) -> Ended:
    """Runs in a worker."""
    from aslkit_tools.workers.worker import Capture

    started = time.monotonic()
    if (model, covers) not in _cores:
        _cores[model, covers] = Core(driver.build(machine, model), options, covers=covers)
    core, output = _cores[model, covers], Capture()
    core.output = lambda printed: output.write(printed.decode(errors="replace"))
    try:
        run = Run(core, task.image, task.settings)
        core.engine.take_coverage()  # Loading is not the program's doing.
        while not run.is_over:
            run.go()
        hits = core.engine.take_coverage()
        result = run.result(task.expected)
        # Running again must not turn a fault into a timeout.
        has_time = 2 * (time.monotonic() - started + REPLAY_SECONDS) < options.timeout
        if result.is_refusal and has_time and not covers:
            result = run.explained(result, explained_globals)
        ended = Ended(result, hits=hits)
    except CommandError as error:
        ended = refused(task.image.name, error)
    return attrs.evolve(ended, output=output.text())


def to_junit(programs: Sequence[Ended], name: str) -> str:
    root = Element("testsuites", name="aslkit-sim")
    suite = SubElement(root, "testsuite", name=name)
    for each in programs:
        result = each.result
        case = SubElement(suite, "testcase", name=result.program, classname=name)
        case.set("time", f"{result.seconds:.3f}")
        if not result.succeeded:
            tag = "failure" if each.could_run else "error"
            verdict = SubElement(case, tag, message=result.message, type=str(result.status))
            verdict.text = "\n".join(map(render, result.diagnostics))
        if each.output:
            SubElement(case, "system-out").text = each.output
    return junit.with_totals(root, sum(each.result.seconds for each in programs))
