"""Asks the solver about mutants that tests kill. It exits 1 if any is proved equivalent.

python benchmarks/equivalence.py SPEC COUNT SECONDS [UNIT...]
"""

import sys
from collections import Counter
from pathlib import Path

from aslkit_tools.coverage.measurement import measure
from aslkit_tools.loading import ModelRequest, Workspace
from aslkit_tools.mutation.campaign import Campaign, Fate, Sample
from aslkit_tools.mutation.trials import VerdictStore
from aslkit_tools.project.profiles import read_profiles
from aslkit_tools.prove.asking import Asker
from aslkit_tools.prove.generation import mutant_gap
from aslkit_tools.prove.verdicts import Limits, Status
from aslkit_tools.suite.schedule import TestListener
from aslkit_tools.suite.selection import select, select_units
from aslkit_tools.workers.executors import WorkerOptions, open_executor

SEED = 5


def main(root, count, seconds, *units):
    listener, limits = TestListener(), Limits(float(seconds))
    workspace = Workspace.open(ModelRequest(Path(root), run_generators=True), listener)
    spec = workspace.spec
    with open_executor(WorkerOptions(), print) as executor:
        measurement, _ = measure(workspace, select(spec), executor, listener, with_revision=False)
        store = VerdictStore(workspace.cache, resumes=True)
        campaign = Campaign(measurement, executor, store, listener)
        judged = campaign.judge(select_units(spec, units), lambda _: True, Sample(int(count), SEED))
        model = workspace.load(read_profiles(spec.tree).default.patches)
        gaps = [mutant_gap(it, campaign, model, limits) for it in judged if it.fate is Fate.KILLED]
        gaps = [gap for gap in gaps if gap.question]
        asker = Asker(executor, listener, model, workspace.options)
        verdicts = asker.ask("Solving", [gap.question for gap in gaps])
    counts = Counter(verdict.status for verdict in verdicts)
    print(f"Of {len(judged)} mutants, {len(gaps)} are in a subprogram and killed by a test:")
    print(", ".join(f"{counts[status]} {status}" for status in Status))
    for reason, number in Counter(it.reason for it in verdicts if it.reason).most_common(20):
        print(f"{number:5} {reason}")
    for gap, verdict in zip(gaps, verdicts, strict=True):
        if verdict.status is Status.PROVED:
            print(f"WRONG: {gap.location}: {gap.description}")
    return bool(counts[Status.PROVED])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
