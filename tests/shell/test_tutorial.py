"""Runs the transcripts of `docs/tutorial.md`, and what they export."""

import re
import shlex
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest

from aslkit_tools.shipped import bundled_root
from tests.shell.test_export import findings_about

TUTORIAL = Path(__file__).parents[2] / "docs/tutorial.md"
NEXT_INPUT = "\f"


def exchanges(heading):
    """Each thing typed, with the text that the tutorial shows after it."""
    section = TUTORIAL.read_text().split(f"## {heading}\n")[1].split("\n## ")[0]
    transcript = "".join(re.findall(r"```console\n(.*?)```", section, re.DOTALL))
    _, *parts = re.split(r"^(?:\$|asl>|debug>) (.*)\n", transcript, flags=re.MULTILINE)
    return list(zip(parts[::2], parts[1::2], strict=True))


def without_positions(text):
    """An edit to the model moves its lines, which does not make the tutorial wrong."""
    return re.sub(r"(?<=\.asl):[\d:]*\d| +\d+(?= \|)", "", text)


class Typist:
    """Marks in the output where each input is read."""

    def __init__(self, inputs):
        self._inputs = inputs

    def isatty(self):
        return False

    def __iter__(self):
        for text in self._inputs:
            print(end=NEXT_INPUT)
            yield f"{text}\n"


@pytest.fixture
def walk(aslkit, recorded, monkeypatch, tmp_path):
    def run(heading, root):
        (command, _), *inputs = expected = exchanges(heading)
        monkeypatch.chdir(root)
        with monkeypatch.context() as patch:
            patch.setattr("sys.stdin", Typist([text for text, _ in inputs]))
            patch.setattr("sys.stderr", sys.stdout)
            answers = aslkit(*shlex.split(command)[1:]).out.split(NEXT_INPUT)
        for (typed, shown), answer in zip(expected, answers, strict=True):
            pieces = without_positions(shown).split("...\n")
            pattern = ".*".join(map(re.escape, pieces))
            assert re.search(pattern, without_positions(answer), re.DOTALL), (typed, answer)
            assert "error" not in answer or "...\n" in shown, (typed, answer)
        written, rerun = answers[-1].splitlines()
        file = Path(written.removeprefix("Wrote "))
        assert "(1, 1, 154);" in file.read_text()
        assert aslkit(*shlex.split(rerun.partition("aslkit ")[2])).status == 0
        assert findings_about(recorded, file, tmp_path) == []

    return run


@pytest.fixture
def bundled(tmp_path, monkeypatch):
    for folder in ("asl", "avs_tests", "spec"):
        shutil.copytree(bundled_root() / folder, tmp_path / "model" / folder)
    monkeypatch.chdir(tmp_path / "model")
    return tmp_path / "model"


def test_on_the_bundled_model(walk, bundled):
    walk("On the bundled model", bundled)


def test_on_pto_spec(walk, pto_spec, tmp_path):
    walk("On pto-spec", shutil.copytree(pto_spec, tmp_path / "pto-spec"))


def test_an_export_from_elsewhere_leaves_the_bundled_model_alone(repl, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = repl("TileText(0)", ":export some/where", ":export empty")
    assert "a path that ends in .asl" in done.err
    assert [file.name for file in tmp_path.iterdir()] == ["tile-exec-empty-001.asl"]


def test_floats_go_from_a_file_to_an_image_and_a_test(repl, aslkit, bundled):
    np.save("a b.npy", np.array([[0.5, -2.0]], np.float16))
    inputs = [':load 3 "a b.npy"', ":tile 1+2", ":heat 3 a.png", ":load 4 [[1, 2], [3]]", ":tile 4"]
    done = repl(*inputs, ":export mine.asl", options=["PTO-TILE-MODEL-STATE-REGISTERS"])
    assert "tile 3: FP16, RowMajor, 1 x 2" in done.out
    assert "row 2: this row has 1" in done.err and "tile 4 is not allocated" in done.err
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")
    assert "(0, 1, 0xc000);  // -2.0" in Path("mine.asl").read_text()
    assert aslkit("run", "mine.asl", "--spec", ".").status == 0
