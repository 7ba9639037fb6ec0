import json

import pytest

from tests.shell.conftest import WORKSHOP
from tests.shell.test_saved_state import EDITS, LOOK


def exported(spec):
    [file] = (spec.root / spec.tests_folder).rglob("*-001.asl")
    return file


def findings_about(recorded, file, tmp_path, *options):
    _, document = recorded("trace", "--out", tmp_path / "evidence", *options)
    return [each for each in document["findings"] if file.name in json.dumps(each)]


def test_an_export_passes_and_raises_no_finding(said, aslkit, recorded, workshop, tmp_path):
    helper = "func Mine() => integer\nbegin\n    return Add(2);  // Twice.\nend;"
    inputs = [helper, "let n = Mine()//", EDITS, LOOK, "Mine()", "n == 3", "!(n < 3)", "Idle()"]
    out = said(*inputs, ':export all-kinds Shows "all" kinds', options=["DEMO-WORKSHOP"])
    assert out[-2:] == [
        "Wrote avs_tests/workshop/workshop-exec-all-kinds-001.asl",
        "It passes: aslkit test DEMO-AVS-WORKSHOP-ALL-KINDS-001",
    ]
    assert aslkit("test", "DEMO-AVS-WORKSHOP-ALL-KINDS-001").status == 0
    assert findings_about(recorded, exported(workshop), tmp_path) == []
    header = json.loads(exported(workshop).read_text().split("\n")[0].partition(":")[2])
    assert header["summary"] == 'Shows "all" kinds'


@pytest.mark.parametrize(
    "inputs",
    [["Add(2)"], ["- = Add(2);", "Total"], ["- = Add(2);", ":changes"], ["- = Add(2);"]],
    ids=["result", "look", "changes", "unseen"],
)
def test_an_export_fails_once_the_model_differs(said, aslkit, workshop, inputs):
    said(*inputs, ":export adding")
    assert aslkit("test").status == 0
    workshop.unit("DEMO-WORKSHOP", "asl/workshop.asl", WORKSHOP.replace("before +", "before -"))
    assert "DE_DAF" in aslkit("test").err


def test_only_what_still_stands_is_exported(repl, workshop):
    inputs = ["Add(11)", ":reset", "Add(22)", ":undo", "Add(33) DIV 0", "Refuse(44)"]
    repl(*inputs, ":export refusal")
    body = exported(workshop).read_text().partition("begin\n")[2]
    assert body == "    Refuse(44);\n    assert Fault == 44;\n    return 0;\nend;\n"


def test_a_restored_state_is_spelt_out(said, aslkit, workshop):
    said(EDITS, ":save s.json")
    said(":restore s.json", LOOK, ":unit DEMO-WORKSHOP", ":export restored")
    assert aslkit("test").status == 0


def test_restored_tuples_are_spelt_out(said, aslkit, workshop):
    workshop.unit("DEMO-NEST", "asl/nest.asl", "\nvar Nest: (integer, (boolean, Pixel));\n")
    said("var p: Pixel; p.weights[[1]] = 0.5; Nest = (5, (TRUE, p));", ":save s.json")
    said(":restore s.json", "Nest", ":unit DEMO-NEST", ":export restored")
    assert aslkit("test").status == 0


def test_a_restored_run_of_equal_elements_is_one_loop(said, aslkit, workshop):
    said("for i = 7 to 299 do Log[[i]] = 4; end;", ":save s.json")
    said(":restore s.json", "(Log[[6]], Log[[299]])", ":unit DEMO-WORKSHOP", ":export restored")
    assert " = 7 to 299 do Log[[" in exported(workshop).read_text()
    assert aslkit("test").status == 0


def test_no_file_is_replaced(repl, workshop):
    mine = workshop.write("mine.asl", "precious")
    done = repl("Add(1)", ":export one", ":export one", ":export mine.asl")
    assert "one-001.asl" in done.out and "one-002.asl" in done.out
    assert "already exists" in done.err and mine.read_text() == "precious"


def test_a_test_that_would_not_pass_is_not_written(repl, workshop):
    done = repl("func main() => integer begin return 1; end;", "Add(1)", ":export clash")
    assert "nothing was written" in done.err and not (workshop.root / "avs_tests").exists()


def test_the_options_that_it_needs_are_named(said, spec):
    out = said("Step(); Count", ":export stride", options=["--config", "Stride=2"])
    assert out[-1].endswith("DEMO-AVS-COUNTER-STRIDE-001 --config Stride=2")


def test_a_long_export_keeps_pto_specs_rules(repl, aslkit, recorded, generating, tmp_path):
    generating.unit("PTO-SUM", "asl/scalar/sum.asl", "\nvar Sum: integer = 0;\n")
    inputs = ["Sum = Sum + 1;  // More.", "Sum"] * 160
    options = ["PTO-SUM", "--run-generators"]
    done = repl(*inputs, "ValidateDecode()", ":export my-test", ":export long", options=options)
    assert "must not have the word `test`" in done.err
    assert exported(generating).name == "scalar-exec-long-001.asl"
    assert aslkit("test").status == 0
    assert findings_about(recorded, exported(generating), tmp_path) == []


@pytest.mark.parametrize("words", ["adds two Adds 2", 'adds two "Adds 2"', '"adds two" Adds 2'])
def test_a_name_can_have_several_words(said, workshop, words):
    said("Add(2)", f":export {words}")
    assert exported(workshop).name == "workshop-exec-adds-two-001.asl"
    assert '"summary":"Adds 2"' in exported(workshop).read_text()
