"""Times `aslkit-aslref` on files like those of pto-spec's scripts: the whole model, then one test.

    python benchmarks/dropin.py [--spec ROOT]

Running it consents to pto-spec's generator. It needs Linux or macOS.
"""

from __future__ import annotations

import argparse
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measuring import PTO_SPEC, Cost, measure, precompile

LAUNCHER = "from aslkit_tools.cli.aslref import main; raise SystemExit(main())"
TESTS = "tests/asl/tile/model/execution/cube"
LATER_FILES = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spec", type=Path, default=PTO_SPEC)
    root = parser.parse_args().spec

    precompile()
    model = model_text(root)
    tests = [path.read_text() for path in sorted((root / TESTS).glob("*.asl"))]
    with tempfile.TemporaryDirectory() as folder:
        first, *later = [run(Path(folder), model + test) for test in tests[: 1 + LATER_FILES]]
    wall = statistics.median(each.wall for each in later)
    cpu = statistics.median(each.cpu for each in later)
    print(f"model: {len(model) / 1e6:.1f} MB")
    print(f"first file, empty cache: {first.wall:.1f} s wall, {first.cpu:.1f} s CPU")
    print(f"later files, median of {len(later)}: {wall:.1f} s wall, {cpu:.1f} s CPU")


def model_text(root: Path) -> str:
    generator = [sys.executable, "-B", "scripts/generate-asl-decoders", "--kind", "decoder"]
    decoders = subprocess.run(generator, cwd=root, capture_output=True, text=True, check=True)
    units = [path.read_text() for path in sorted((root / "asl").rglob("*.asl"))]
    return "\n".join([*units, decoders.stdout])


def run(folder: Path, text: str) -> Cost:
    (file := folder / "test.asl").write_text(text)
    return measure([sys.executable, "-c", LAUNCHER, "--type-check-strict", file], folder / "cache")


if __name__ == "__main__":
    main()
