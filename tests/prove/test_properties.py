import os
import re
import subprocess
import sysconfig
from pathlib import Path

import pytest

from tests.suite.specs import Spec

CASES = Path(__file__).with_name("cases.asl")
ROOT = Path(__file__).parents[2]


def repeated(row, folder):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    environment = os.environ | {"PATH": path}
    return subprocess.run(
        row["command"], shell=True, cwd=folder, env=environment, capture_output=True, text=True
    )


def test_each_property_gets_the_verdict_that_its_name_says(recorded, tmp_path):
    done, document = recorded("prove", CASES, "-j", 1, "--timeout", 10)
    rows = {row["name"]: row for row in document["properties"]}
    expected = re.findall(r"func (Property(Proved|Refuted|Unknown)\w+)", CASES.read_text())
    assert {name: row["status"] for name, row in rows.items()} == {
        name: status.lower() for name, status in expected
    }
    assert done.status == 1
    assert rows["PropertyRefutedOneOperand"]["arguments"] == {"a": "0x000000000000004d"}
    assert rows["PropertyRefutedByAnIndex"]["outcome"]["failure"]["code"] == "DE_BI"
    assert rows["PropertyRefutedByTheState"]["state"].keys() == {"registers[[3]]", "mode"}
    assert "from a state of the solver's choosing" in done.out
    assert rows["PropertyRefutedRecord"]["arguments"]["point"]["colour"] == "Blue"
    bounded = rows["PropertyUnknownFalseOnlyBeyondTheBound"]
    assert "256 turns" in bounded["reason"]
    assert "for i = 1 to n" in CASES.read_text().split("\n")[bounded["location"]["line"] - 1]
    for name in ("Record", "ByTheState", "TwoArbitraries"):
        assert repeated(rows[f"PropertyRefuted{name}"], tmp_path).stdout == "FALSE\n"


def test_a_file_extends_a_specification_and_an_edit_is_never_answered_from_the_cache(
    recorded, spec
):
    file = spec.write("p.asl", "func PropertyEven(n: integer) => boolean\n")
    file.write_text(file.read_text() + "begin return Quadruple(n) MOD 4 == 0; end;")
    done, document = recorded("prove", "--spec", ".", file)
    assert (done.status, document["properties"][0]["status"]) == (0, "proved")
    unit = spec.root / "asl/arithmetic.asl"
    unit.write_text(unit.read_text().replace("x * 2", "x * 3"))
    done, document = recorded("prove", "--spec", ".", file)
    assert (done.status, document["properties"][0]["status"]) == (1, "refuted")
    assert repeated(document["properties"][0], spec.root).stdout == "FALSE\n"


def test_safe_finds_the_state_in_which_a_check_fails(recorded, spec):
    _, document = recorded("prove", "--safe", "Step", "--safe", "Double")
    step, double = document["properties"]
    assert (step["status"], list(step["state"])) == ("refuted", ["Count"])
    assert double["status"] == "proved"


def test_running_out_of_time_is_unknown(recorded, tmp_path):
    file = Spec(tmp_path).write(
        "p.asl",
        "func PropertyHard(a: bits(64), b: bits(64)) => boolean\n"
        "begin return UInt(a) * UInt(b) != 0xc96f193bd1b0c6a1b7f2a43c8e5d9f27; end;",
    )
    done, document = recorded("prove", file, "--timeout", 0.3)
    assert (done.status, document["properties"][0]["reason"]) == (1, "the time ran out")


@pytest.mark.parametrize(
    ("text", "arguments", "status", "message"),
    [
        ("func F() begin pass; end;", [], 2, "no function whose name starts with `Property`"),
        ("func PropertyA() begin pass; end;", [], 2, "p.asl:1:6: `PropertyA` must return a"),
        ("func PropertyA() => boolean begin return TRUE; end;", ["PropertyB"], 2, "PropertyA"),
        ("func PropertyA() => boolean begin return 1; end;", [], 1, "p.asl:1"),
    ],
)
def test_bad_input(aslkit, tmp_path, text, arguments, status, message):
    done = aslkit("prove", Spec(tmp_path).write("p.asl", text), *arguments)
    assert done.status == status
    assert message in done.err


@pytest.mark.parametrize(
    "words",
    [
        ["formats.asl", "*E2M1", "*E3M2"],
        pytest.param(["formats.asl"], marks=pytest.mark.slow),
        pytest.param(["layouts.asl"], marks=pytest.mark.slow),
    ],
)
def test_the_bundled_models_properties(aslkit, words):
    done = aslkit("prove", "--spec", ROOT, ROOT / "properties" / words[0], *words[1:])
    assert done.status == 0, done.out
