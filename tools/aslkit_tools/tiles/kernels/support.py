"""Which operation takes which data types on which target, as the ASL itself answers.

`python -m aslkit_tools.tiles.kernels.support` prints the table for the manual.
"""

from __future__ import annotations

from collections import defaultdict

from aslkit_tools.tiles.description import short
from aslkit_tools.tiles.kernels.bundled import Bundled
from aslkit_tools.tiles.kernels.core import Core


def markdown() -> str:
    """Operations and targets with the same answers share a row."""
    model = Core()._model
    assert isinstance(model, Bundled)
    machine, labels_like = model.machine, model.labels_like
    targets = labels_like("_TileTarget")
    data_types = labels_like("TileDataType_FP32")

    def answers(operation: str) -> tuple[tuple[str, str], ...]:
        targets_by_types = defaultdict(list)
        for target in targets:
            taken = [t for t in data_types if machine.call("TileSupports", target, operation, t)]
            listed = ", ".join(map(short, taken))
            if len(lacking := [short(t) for t in data_types if t not in taken]) <= 2:
                listed = f"All but {' and '.join(lacking)}" if lacking else "All"
            targets_by_types[listed or "None"].append(short(target))
        return tuple((", ".join(names), types) for types, names in targets_by_types.items())

    operations = defaultdict(list)
    for operation in labels_like("TileOperation_TLOAD"):
        operations[answers(operation)].append(short(operation))
    lines = ["| Operations | Targets | Data types |", "|---|---|---|"]
    for rows, names in operations.items():
        lines += [f"| {', '.join(names)} | {where} | {types} |" for where, types in rows]
    return "\n".join(lines)


if __name__ == "__main__":
    print(markdown())
