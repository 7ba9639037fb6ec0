"""Which operation takes which data types on which target, as the ASL itself answers.

`python -m aslkit_tools.tiles.kernels.support` prints the table for the manual.
"""

from __future__ import annotations

from collections import defaultdict

from aslkit_tools.tiles.description import short
from aslkit_tools.tiles.kernels.core import Core
from aslkit_tools.tiles.kernels.model import labels_like


def markdown() -> str:
    """Operations and targets with the same answers share a row."""
    machine = Core().machine
    targets = labels_like(machine, "_TileTarget")
    data_types = labels_like(machine, "TileDataType_FP32")

    def answers(operation: str) -> tuple[tuple[str, str], ...]:
        targets_by_types = defaultdict(list)
        for target in targets:
            taken = [t for t in data_types if machine.call("TileSupports", target, operation, t)]
            listed = "All" if len(taken) == len(data_types) else ", ".join(map(short, taken))
            targets_by_types[listed or "None"].append(short(target))
        return tuple((", ".join(names), types) for types, names in targets_by_types.items())

    operations = defaultdict(list)
    for operation in labels_like(machine, "TileOperation_TLOAD"):
        operations[answers(operation)].append(short(operation))
    lines = ["| Operations | Targets | Data types |", "|---|---|---|"]
    for rows, names in operations.items():
        lines += [f"| {', '.join(names)} | {where} | {types} |" for where, types in rows]
    return "\n".join(lines)


if __name__ == "__main__":
    print(markdown())
