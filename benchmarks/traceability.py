"""Times `aslkit trace` and `verify` on pto-spec, and shows how they grow with a specification.

    python benchmarks/traceability.py [--spec PTO_SPEC] [--repeat N]

Each figure is the least CPU time of a whole process. It exits 1 if a goal is missed.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

GOAL_SECONDS = 2.0
SLACK = 1.25
"""The goals are approximate: this much over one still meets it."""

SCALE = 10
UNITS, TESTS_A_UNIT, UNITS_A_DECISION = 840, 4, 9

_ASLKIT = [sys.executable, "-c", "from aslkit_tools.cli.main import main; raise SystemExit(main())"]


def main() -> int:
    default = os.environ.get("ASLKIT_PTO_SPEC", "~/.cache/aslkit-corpora/pto-spec")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spec", type=Path, default=Path(default).expanduser())
    parser.add_argument("--repeat", type=int, default=3)
    args = parser.parse_args()
    missed = []
    with tempfile.TemporaryDirectory() as scratch:
        if (args.spec / "specification.toml").exists():
            real = measure("pto-spec", args.spec, Path(scratch, "real"), args.repeat)
            missed += [name for name, seconds in real.items() if seconds > GOAL_SECONDS * SLACK]
        else:
            print("pto-spec: skipped, there is no checkout (set ASLKIT_PTO_SPEC)")
        times = []
        for scale in (1, SCALE):
            root = synthesise(Path(scratch, f"x{scale}"), UNITS * scale)
            times.append(measure(f"synthetic x{scale}", root, root / "evidence", args.repeat))
    small, large = times
    for name in small:
        growth = large[name] / small[name]
        print(f"{name} takes {growth:.1f} times as long on {SCALE} times the files")
        missed += [f"growth of {name}"] if growth > SCALE * SLACK else []
    print(f"missed: {', '.join(missed)}" if missed else "every goal is met")
    return 1 if missed else 0


def measure(title: str, root: Path, out: Path, repeat: int) -> dict[str, float]:
    commands = {"trace": ["--out", str(out)], "verify": ["--evidence", str(out)]}
    times = {}
    for name, options in commands.items():
        command = [*_ASLKIT, name, "--spec", str(root), *options]
        times[name], megabytes = min(cost(command) for _ in range(repeat))
        print(f"{title:<14} {name:<7} {times[name]:6.2f} s {megabytes:6.0f} MB", flush=True)
    return times


def cost(command: list[str]) -> tuple[float, float]:
    """CPU seconds and peak megabytes of a command that must succeed."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"failed: aslkit {' '.join(command[len(_ASLKIT) :])}")
    units_a_megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / units_a_megabyte


def synthesise(root: Path, units: int) -> Path:
    """In pto-spec's layout, which has the most rules, and with files about as large as its own."""
    for path, text in _files(units):
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)
    return root


def _files(units: int) -> Iterator[tuple[str, str]]:
    yield "specification.toml", '[specification]\nname = "Synthetic"\n'
    for n in range(units):
        header = {"id": f"PTO-U{n}", "depends_on": [f"PTO-U{m}" for m in (n - 1, n // 2) if n]}
        clause = (
            f"// NDF-BEGIN: PTO-C{n}\n// ndf: kind=executable level=L3 layer=tile status=accepted\n"
            f"// It MUST agree with [[PTO-C{n // 2}]].\n// NDF-END: PTO-C{n}\n"
        )
        text = f"// PTO-UNIT: {json.dumps(header)}\n{clause}{_function(f'F{n}', 150)}"
        yield f"asl/tile/u{n}.asl", text
        yield f"docs/tile/u{n}.md", text
        for case in range(1, TESTS_A_UNIT + 1):
            yield f"tests/asl/tile/u{n}/tile-exec-sum-{case:03}.asl", _test(n, case)
    for first in range(0, units, UNITS_A_DECISION):
        affected = [(first + step) % units for step in range(40)]
        front = {
            "id": f"ADR-{first:05}",
            "status": "accepted",
            "affected_units": [f"PTO-U{n}" for n in affected],
            "affected_ndf": [f"PTO-C{n}" for n in affected],
        }
        yield f"docs/status/decisions/{first:05}-choice.md", f"---\n{json.dumps(front)}\n---\n"


def _test(unit: int, case: int) -> str:
    header = {
        "id": f"PTO-AVS-U{unit}-{case}",
        "source": f"asl/tile/u{unit}.asl",
        "requirements": [f"PTO-C{unit}"],
        "kind": "execution",
        "summary": "Sums are exact",
        "pass_condition": "every sum is as listed",
        "related_sources": [],
    }
    return f"// PTO-TEST: {json.dumps(header)}\n{_function('main', 50)}"


def _function(name: str, statements: int) -> str:
    body = "".join(f"    assert Abs({n} + 1000000) > {n};\n" for n in range(statements))
    return f"func {name}() => integer\nbegin\n{body}    return 0;\nend;\n"


if __name__ == "__main__":
    sys.exit(main())
