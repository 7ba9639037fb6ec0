import io
import subprocess
from contextlib import nullcontext

import pytest

from aslkit import Program
from aslkit_tools.workers import executors
from aslkit_tools.workers.runner import Runner
from tests.cli.conftest import aslkit, recorded, verdicts
from tests.suite.specs import Spec

__all__ = ["aslkit", "recorded", "verdicts"]

SHAPES = """
// NDF-BEGIN: DEMO-SHAPE-001
// ndf: kind=executable level=must layer=arch status=accepted
// A shape has an area.
// NDF-END: DEMO-SHAPE-001
type Shape of enumeration { Square, Line };
type Side of integer {0..9};
constant Thickness = Half(2);
var Origin : integer = Start();

pure func Half(x : integer) => integer
begin
    return x DIV 2;
end;

pure func Start() => integer
begin
    return 5;
end;

pure func SquareArea(side : Side) => integer
begin
    return side * side;
end;

pure func LineArea(side : Side) => integer
begin
    return side * Thickness;
end;

pure func Area(shape : Shape, side : Side) => integer
begin
    if shape == Square then return SquareArea(side); end;
    return LineArea(side);
end;
"""

TESTS = {
    "SQUARE": ("assert Area(Square, 3) == 9;", ""),
    "LINE": ("assert Area(Line, 3) == 3;", ""),
    "SIDE": ("var side : Side = 9; assert side == 9; assert Origin == 5;", ""),
    "STEP": ("Step(); let seen = Count; assert seen == 1;", ""),
    "DOUBLE": (
        "assert Quadruple(Own()) == 8;",
        "pure func Own() => integer begin return Mine; end;",
    ),
}
HOOK = "readonly implementation func Limit() => integer begin return Double(2); end;"


class InProcess:
    """Saves the start of a worker for each of hundreds of runs."""

    def run(self, jobs, texts):
        runners = {}
        for job in jobs:
            model = job.model
            if model not in runners:
                sources, patches = texts.sources(model.sources), texts.sources(model.patches)
                program = Program.load(sources, patches=patches, config=dict(model.options.config))
                runners[model] = Runner(program, model.options)
            sources = texts.sources(job.sources)
            yield job, runners[model].run(sources, io.StringIO(), probes=job.probes)


def git(spec, *arguments):
    author = ["-c", "user.name=test", "-c", "user.email=test@invalid"]
    subprocess.run(["git", "-C", spec.root, *author, *arguments], check=True, capture_output=True)


def commit(spec):
    git(spec, "init")
    git(spec, "add", "-A")
    git(spec, "commit", "--allow-empty", "--no-gpg-sign", "-m", "A state")


def edit(spec, path, old, new):
    text = (spec.root / path).read_text()
    assert old in text
    spec.write(path, text.replace(old, new, 1))


@pytest.fixture
def in_process(monkeypatch):
    monkeypatch.setattr(executors, "open_executor", lambda *_: nullcontext(InProcess()))


@pytest.fixture
def spec(tmp_path, monkeypatch, in_process):
    """It is the current folder, and not in git. All its tests pass."""
    made = Spec.ours(tmp_path / "my spec")
    made.unit("DEMO-SHAPES", "asl/shapes.asl", SHAPES)
    for identity, (body, declarations) in TESTS.items():
        own = "constant Mine = 2;" if declarations else ""
        clauses = ["DEMO-STEP-001"] if identity == "STEP" else []
        made.test(identity, body, own + declarations, requirements=clauses)
    monkeypatch.chdir(made.root)
    return made
