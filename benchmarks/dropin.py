"""Times `aslkit-aslref` on files like those of pto-spec's scripts: the whole model, then one test.

    python benchmarks/dropin.py [--spec ROOT]

Running it consents to pto-spec's generator. It needs Linux or macOS.
"""

from __future__ import annotations

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LAUNCHER = "from aslkit_tools.cli.aslref import main; raise SystemExit(main())"
TESTS = "tests/asl/tile/model/execution/cube"
LATER_FILES = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    default = os.environ.get("ASLKIT_PTO_SPEC", "~/.cache/aslkit-corpora/pto-spec")
    parser.add_argument("--spec", type=Path, default=Path(default).expanduser())
    root = parser.parse_args().spec

    model = model_text(root)
    tests = [path.read_text() for path in sorted((root / TESTS).glob("*.asl"))]
    with tempfile.TemporaryDirectory() as folder:
        first, *later = [run(Path(folder), model + test) for test in tests[: 1 + LATER_FILES]]
    wall, cpu = (statistics.median(column) for column in zip(*later, strict=True))
    print(f"model: {len(model) / 1e6:.1f} MB")
    print(f"first file, empty cache: {first[0]:.1f} s wall, {first[1]:.1f} s CPU")
    print(f"later files, median of {len(later)}: {wall:.1f} s wall, {cpu:.1f} s CPU")


def model_text(root: Path) -> str:
    generator = [sys.executable, "-B", "scripts/generate-asl-decoders", "--kind", "decoder"]
    decoders = subprocess.run(generator, cwd=root, capture_output=True, text=True, check=True)
    units = [path.read_text() for path in sorted((root / "asl").rglob("*.asl"))]
    return "\n".join([*units, decoders.stdout])


def run(folder: Path, text: str) -> tuple[float, float]:
    """Wall and CPU seconds. The test must pass."""
    (file := folder / "test.asl").write_text(text)
    command = [sys.executable, "-c", LAUNCHER, "--type-check-strict", str(file)]
    environment = os.environ | {"ASLKIT_CACHE_DIR": str(folder / "cache")}
    start, cpu = time.perf_counter(), children_cpu()
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr or f"the test returned {done.returncode}")
    return time.perf_counter() - start, children_cpu() - cpu


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


if __name__ == "__main__":
    main()
