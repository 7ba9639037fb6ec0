"""The table of engines, types and operations in the manual, from the models' own answers.

`python -m aslkit_tools.gemm.table` prints it.
"""

from __future__ import annotations

from collections import defaultdict

from aslkit import Machine
from aslkit_tools.gemm.engines import ENGINES, open_driver
from aslkit_tools.gemm.model import Model, find_specification
from aslkit_tools.gemm.routes import Family, families


def markdown(machine: Machine) -> str:
    rows = [["Engine", "Targets", "Operation", "A", "B", "Sums"], ["---"] * 6]
    for engine, driver in ENGINES.items():
        targets: dict[Family, list[str]] = defaultdict(list)
        for target in driver.targets:
            for family in families(open_driver(machine, engine, target)):
                targets[family].append(target)
        for family, having in targets.items():
            operation = driver.operations[family.way.name.lower()]
            types = [", ".join(map(str, each)) for each in (family.a, family.b, family.sums)]
            rows.append([engine, ", ".join(having), operation, *types])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


if __name__ == "__main__":
    print(markdown(Model.of(find_specification(None)).start()), end="")
