"""A specification of any size, to show how time and memory grow."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

PTO_SPEC_UNITS = 840

_TESTS_A_UNIT = 4
_FUNCTIONS_A_UNIT = 6
_UNITS_A_GLOBAL = 5
_UNITS_A_DECISION = 9
_UNITS_A_CHAIN = 20
"""Calls stay within these, so that a test does the same work at every scale."""


def synthesise(root: Path, scale: int) -> Path:
    """In pto-spec's layout. At scale 1 it has about as many units, tests, functions and globals."""
    for path, text in _files(PTO_SPEC_UNITS * scale):
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)
    return root


def _files(units: int) -> Iterator[tuple[str, str]]:
    yield "specification.toml", '[specification]\nname = "Synthetic"\n'
    for n in range(units):
        text = _unit(n)
        yield f"asl/tile/u{n}.asl", text
        yield f"docs/tile/u{n}.md", text
        for case in range(1, _TESTS_A_UNIT + 1):
            yield f"tests/asl/tile/u{n}/tile-exec-sum-{case:03}.asl", _test(n, case)
    for first in range(0, units, _UNITS_A_DECISION):
        affected = [(first + step) % units for step in range(40)]
        front = {
            "id": f"ADR-{first:05}",
            "status": "accepted",
            "affected_units": [f"PTO-U{n}" for n in affected],
            "affected_ndf": [f"PTO-C{n}" for n in affected],
        }
        yield f"docs/status/decisions/{first:05}-choice.md", f"---\n{json.dumps(front)}\n---\n"


def _unit(n: int) -> str:
    owner = n - n % _UNITS_A_GLOBAL
    callee = n - 1 if n % _UNITS_A_CHAIN else n
    used = sorted({n // 2, callee, owner} - {n})
    header = {"id": f"PTO-U{n}", "depends_on": [f"PTO-U{m}" for m in used]}
    lines = [
        f"// PTO-UNIT: {json.dumps(header)}",
        f"// NDF-BEGIN: PTO-C{n}",
        "// ndf: kind=executable level=L3 layer=tile status=accepted",
        f"// It MUST agree with [[PTO-C{n // 2}]].",
        f"// NDF-END: PTO-C{n}",
        f"var _State{n}: array[[4096]] of bits(64);" if n == owner else "",
    ]
    for k in range(_FUNCTIONS_A_UNIT):
        lines += [
            f"func Step{n}_{k}(count: integer{{1..4096}}) => integer",
            "begin",
            "    var total: integer = 0;",
            "    for i = 0 to count - 1 do",
            f"        _State{owner}[[i]] = _State{owner}[[i]] + {k + 1};",
            f"        total = total + UInt(_State{owner}[[i]][7:0]);",
            "    end;",
            f"    return total + Step{callee}_{k}(1);" if callee < n else "    return total;",
            "end;",
        ]
    return "\n".join(lines) + "\n"


def _test(unit: int, case: int) -> str:
    header = {
        "id": f"PTO-AVS-U{unit}-{case}",
        "source": f"asl/tile/u{unit}.asl",
        "requirements": [f"PTO-C{unit}"],
        "kind": "execution",
        "summary": "Sums grow",
        "pass_condition": "every sum is at least its count",
        "related_sources": [],
    }
    body = "".join(
        f"    let sum{k} = Step{unit}_{k}({20 * case});\n    assert sum{k} >= {20 * case};\n"
        for k in range(_FUNCTIONS_A_UNIT)
    )
    main = f"func main() => integer\nbegin\n{body}    return 0;\nend;\n"
    return f"// PTO-TEST: {json.dumps(header)}\n{main}"
