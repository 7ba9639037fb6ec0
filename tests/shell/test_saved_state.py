import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aslkit import Source
from aslkit.run.session import Session
from aslkit_tools.introspection import saved_state
from tests.running.support import engine

EDITS = (
    "Paint(69999, Colour_Green); Screen[[300]].weights[[2]] = -0.375; Wide[999] = '1';"
    ' Screen[[4]].flags.level = \'1010\'; Name = "a\\"b\\n"; Pair = (-2 ^ 70, TRUE);'
)
LOOK = "(Screen[[69999]], Screen[[300]], Screen[[4]], Screen[[5]], UInt(Wide[999:990]), Name, Pair)"


def test_a_saved_state_comes_back_in_another_shell(said, workshop):
    seen = said(EDITS, LOOK, ":save state.json")[0]
    assert Path("state.json").stat().st_size < 2000
    out = said("Paint(5, Colour_Green);", ":restore state.json", LOOK, ":undo", "Name")
    assert (out[1], out[-1]) == (seen, '""')


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_state_that_windows_saved_again(said, workshop, encoding):
    said("Total = 7;", ":save state.json")
    Path("state.json").write_text(Path("state.json").read_text(), encoding, newline="\r\n")
    assert said(":restore state.json", "Total")[-1] == "7"


def test_definedness_is_saved_bit_by_bit(repl, workshop):
    flag = ["--definedness", "error"]
    assert repl("Screen[[1]].flags.ready = '1';", ":save s.json", options=flag).status == 0
    written = "Screen[[1]].flags = Zeros{8};", ":restore s.json"
    assert repl(*written, "println Screen[[1]].flags.ready;", options=flag).status == 0
    done = repl(*written, "println Screen[[1]].flags.level;", options=flag)
    assert done.status == 1 and "`Screen` is declared here" in done.err


def test_a_run_costs_the_same_whatever_its_length(said, spec):
    spec.unit("DEMO-RAM", "asl/ram.asl", "\nvar Ram: array [[2 ^ 32]] of integer;\n")
    runs = [[5, 0], [2**32 - 6, 9], [1, 3]]
    state = {"format": "aslkit-state", "version": 1, "globals": {"Ram": runs}}
    spec.write("s.json", json.dumps(state))
    out = said(":restore s.json", ":changes", ":save again.json")
    assert out[-2].startswith("and at least 100,000 more")
    assert json.loads(Path("again.json").read_text())["globals"]["Ram"] == runs


def test_a_restored_element_is_defined_even_if_equal(repl, spec):
    flag = ["--definedness", "error"]
    repl("Log[[3]] = 0;", ":save s.json", options=flag)
    assert repl(":restore s.json", "println Log[[3]];", options=flag).status == 0


@settings(max_examples=20)
@given(st.dictionaries(st.integers(0, 599), st.integers(0, 2)), st.integers(0, 2), st.booleans())
def test_any_array_survives(tmp_path_factory, writes, background, is_rebuilt):
    model = "var A: array [[600]] of integer;"
    first, second = Session(engine(model)), Session(engine(model))
    wanted = [writes.get(index, 0) for index in range(600)]
    if is_rebuilt:
        first.write("A", wanted)
    first.evaluate(Source("writes", "".join(f"A[[{n}]] = {v};" for n, v in writes.items())))
    second.write("A", [background, 0, 0] * 200)
    path = tmp_path_factory.getbasetemp() / "array.json"
    path.write_text(saved_state.dump(first, "demo"))
    saved_state.load(second, path)
    assert second.read("A").python == wanted


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ({"Total": "many"}, '`Total` is `integer`, which "many" is not'),
        ({"Total": True}, "`Total` is `integer`"),
        ({"Total": 1.5}, "`Total` is `integer`"),
        ({"Wide": hex(1 << 1000)}, "`Wide` is `bits(1000)`"),
        ({"Name": "\x1b[2J"}, "`Name` is `string`"),
        ({"Pair": [1]}, "`Pair` does not have the shape"),
        ({"Log": [[299, 0]]}, "`Log` does not have the shape"),
        ({"Log": [[301, 0], [-1, 0]]}, "`Log` does not have the shape"),
        ({"Log": [[7, 0], [293, None]]}, "`Log[[7]]` is `integer`"),
        ({"Screen": [[70000, {"colour": "Blue"}]]}, "`Screen[[0]]` does not have the shape"),
        ({"Stride": 2}, "this model has no variable `Stride`"),
    ],
)
def test_an_unfit_value_is_refused_whole(repl, workshop, damage, message):
    document = {"format": "aslkit-state", "version": 1, "globals": {"Count": 3} | damage}
    workshop.write("s.json", json.dumps(document))
    done = repl(":restore s.json", "Count")
    assert f"s.json: {message}" in done.err and done.out == "0\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"format": ', "s.json:2: this is not JSON"),
        ("[" * 100_000, "not JSON"),
        ("[]", "not a state that `:save` wrote"),
        ('{"format": "aslkit-state", "version": 2, "globals": {}}', "reads version 1, not 2"),
    ],
    ids=["cut", "deep", "other", "newer"],
)
def test_another_kind_of_file_is_refused(repl, spec, text, message):
    spec.write("s.json", text)
    assert message in repl(":restore s.json").err
