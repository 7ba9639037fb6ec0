"""Measures what simulated programs reach, in the place of tests."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from aslkit_tools.coverage.measurement import Measurement
from aslkit_tools.loading import Workspace
from aslkit_tools.results.runs import Run
from aslkit_tools.sim import batches, driver
from aslkit_tools.sim.images import read_image
from aslkit_tools.sim.runs import Result, RunSettings
from aslkit_tools.suite.schedule import Recording, Schedule
from aslkit_tools.workers.jobs import Executor


def measure_programs(
    workspace: Workspace,
    paths: Sequence[Path],
    settings: RunSettings,
    load_address: int | None,
    executor: Executor,
) -> tuple[Measurement, Run, list[Result]]:
    """The run has no tests. A program counts however it ends, unless it runs out of time."""
    machine, model = driver.load_model(workspace)
    driver.build(machine, model)  # Its errors are no program's.
    images = [read_image(path, machine, load_address) for path in paths]
    tasks = {number: batches.Task(image, settings) for number, image in enumerate(images)}
    schedule = Schedule(workspace, (), covers=True)
    schedule.programs[machine.patches] = model
    measurement, results = Measurement(workspace.spec, workspace.assembly, schedule), {}
    with workspace.listener.working("Running", len(tasks)) as meter:
        for number, ended in batches.run_all(workspace, machine, tasks, executor, covers=True):
            measurement.reach.record(ended.result.program, machine.patches, ended.hits)
            results[number] = ended.result
            meter.done += 1
    run = Recording(workspace, (), with_revision=False).run()
    return measurement, run, [results[number] for number in sorted(results)]
