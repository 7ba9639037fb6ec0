import pytest

from aslkit_tools.shell.commands import COMMANDS
from tests.suite.specs import COUNTER


def test_it_opens_by_listing_the_unit(said, spec):
    spec.test("DEMO-AVS-ONE")
    assert said(options=["DEMO-COUNTER"]) == [
        "DEMO-COUNTER (asl/counter.asl)",
        "2 functions:",
        "  Limit  Step",
        "1 clause:",
        "  DEMO-STEP-001",
        "1 test:",
        "  DEMO-AVS-ONE",
    ]


def test_an_unknown_unit_is_refused_with_a_suggestion(repl, spec):
    done = repl(options=["DEMO-CONTER"])
    assert done.status == 2 and "did you mean `DEMO-COUNTER`" in done.err


def test_inputs_span_lines_and_build_on_each_other(said, spec):
    function = "func Triple(x: integer) => integer\nbegin\n\n    return 3 * x;\nend;"
    loop = "for i = 1 to 2 do\n    Step();\nend;"
    assert said("// A comment.", function, loop, "let n = Count", "print n", "Triple(\nn)") == [
        "2",
        "6",
    ]


@pytest.mark.parametrize(
    "bad",
    [
        "Step(); Nonsense();",
        "Step(); let lost = 1; assert FALSE;",
        "func Lost() begin pass; end; Step(); Step(); Step(); Step();",
        "Step(); )",
    ],
)
def test_a_bad_input_changes_nothing_and_the_script_goes_on(repl, spec, bad):
    done = repl(bad, "let lost = 2;", "func Lost() begin pass; end;", "(Count, Log[[1]], lost)")
    assert (done.status, done.out) == (1, "(0, 0, 2)\n")
    assert done.err.count("error[") == 1 and "<stdin>:1:" in done.err


def test_errors_name_the_line_of_a_script(aslkit, spec):
    spec.write("walk.txt", "1\n\n:chnages\n:undo now\nif TRUE then\n")
    done = aslkit("repl", "--script", "walk.txt")
    assert "walk.txt:3: error: there is no command `:chnages`; did you mean `:changes`" in done.err
    assert "walk.txt:4: error: usage: :undo" in done.err
    assert "walk.txt:5:" in done.err and done.status == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_script_as_people_save_it(aslkit, spec, encoding, newline):
    lines = [':save "状 态.json"', "// 注释", "let x = 6 *", "  7;", "x"]
    (spec.root / "脚 本.txt").write_bytes(newline.join(lines).encode(encoding))
    done = aslkit("repl", "--script", "脚 本.txt")
    assert (done.status, done.out) == (0, "Saved the state to 状 态.json.\n42\n")


@pytest.mark.parametrize("name", ["workshop.asl", "AddUpTo"])
def test_a_unit_is_found_by_its_file_or_a_function(said, workshop, name):
    assert said(options=[name])[0] == "DEMO-WORKSHOP (asl/workshop.asl)"


def test_a_paused_run_points_to_a_command_that_lacks_its_colon(repl, workshop):
    assert "the command is `:next`" in repl(":debug Add(1)", "n").err


def test_types_sources_clauses_and_tests_are_shown(said, workshop):
    workshop.test("DEMO-AVS-ONE", "Step();")
    types = [":type Add", ":type Screen[[0]].flags", ":type Colour", ":type Add(1) > 2"]
    assert said(*types) == [
        "Add(amount: integer) => integer",
        "Flags, which is bits(8) {ready, level}",
        "Colour, which is enumeration {Colour_Red, Colour_Green}",
        "boolean",
    ]
    assert said(":source Colour_Green") == [
        "asl/workshop.asl:2",
        "    2 | type Colour of enumeration {Colour_Red, Colour_Green};",
    ]
    assert said(":clause step")[1] == "  A step adds the stride to the count."
    assert "    5 |     Step();" in said(":test DEMO-AVS-ONE")


def test_changes_are_those_of_the_last_input(repl, workshop):
    change = "Paint(69999, Colour_Green); Wide[999] = '1'; Total = 0; n = 2;"
    done = repl("var n: integer = 1;", change, ":changes", "Add(1) DIV 0", ":changes")
    assert done.out.splitlines() == [
        "Screen[[69999]].colour: Colour_Red -> Colour_Green",
        "Wide[999:960]: 0x0000000000 -> 0x8000000000",
        "n: 1 -> 2",
        "adding 1",
        "Nothing changed.",
    ]


def test_undo_passes_over_looks_and_takes_back_declarations(said, spec):
    declare = "func F() => integer begin return {}; end;"
    inputs = ["Step();", declare.format(1), "F()", ":undo", declare.format(2), "F() + Count"]
    out = said(*inputs, ":undo", ":undo", "Count")
    assert [line for line in out if not line.startswith("Undid")] == ["1", "3", "0"]


def test_reset_forgets_everything_and_can_be_undone(said, spec):
    inputs = ["Step(); let n = 5;", ":reset", "Count", ":locals", ":undo", "Count + n"]
    assert said(*inputs) == ["0", "There are none.", "Undid :reset", "6"]


def test_a_recorded_fault_is_announced_each_time(said, workshop):
    notice = ["Fault is now 7", "  written in Refuse"]
    assert said("Refuse(7)", "Idle()", "Refuse(7)", "Refuse(0)") == notice * 2


def editing(monkeypatch, *inputs):
    """A function among the inputs is called when the shell reaches it."""
    lines = (f"{each}\n" if isinstance(each, str) else each() and "\n" for each in inputs)
    stdin = type("Pipe", (), {"isatty": lambda _: False, "__iter__": lambda _: lines})
    monkeypatch.setattr("sys.stdin", stdin())


def test_reload_keeps_state_and_declarations(aslkit, spec, monkeypatch):
    def edit(old, new):
        return lambda: spec.unit("DEMO-COUNTER", "asl/counter.asl", COUNTER.replace(old, new))

    editing(
        monkeypatch,
        "Step(); func Mine() => integer begin Step(); return Count; end;",
        edit("Count + Stride", "Count + Strid"),
        ":reload",
        "Count",
        edit("Count + Stride", "Count + 2"),
        ":reload",
        "Mine()",
        edit("[[300]]", "[[400]]"),
        ":reload",
        ":changes",
        "(Count, Log[[399]], Log[[1]])",
        ":undo",
        "Log[[1]]",
    )
    done = aslkit("repl")
    assert "`Strid` is not declared" in done.err
    assert done.out.splitlines() == [
        "1",
        "Reloaded asl/counter.asl.",
        "3",
        "Reloaded asl/counter.asl.",
        "These could not keep their values: Log.",
        "Nothing changed.",
        "(3, 0, 0)",
        "Undid :reload",
        "1",
    ]


def test_it_goes_on_from_stale_generator_output(repl, aslkit, generating):
    assert repl("Decode()", options=["--run-generators"]).out == "7\n"
    generating.write("scripts/generate-asl-decoders", "raise SystemExit('counts differ')")
    done = repl("Decode()", options=["--run-generators"])
    assert (done.status, done.out) == (0, "7\n")
    assert "counts differ" in done.err and "may be stale" in done.err
    assert aslkit("eval", "Decode()", "--run-generators").status == 2


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (":tile 0", "no spec/tiles.yaml"),
        (":encode ADD", "no unit of this specification has encodings"),
        (":step", "no run is paused"),
        (":back", "nothing has run yet"),
        (":undo", "nothing to undo"),
        (":source Stepp", "did you mean `Step`"),
        (":unit DEMO", "fits 2 units"),
        (":restore absent.json", "absent.json: No such file"),
        (':save "a b', "never closed"),
        (":export nothing", "would assert nothing"),
        ("exit()", "the command is `:quit`"),
        ("source Step", "the command is `:source`"),
        ("exit", "the command is `:quit`"),
        ("let x = 1;\nlet x = 2;", "declared before this input"),
        (":", "there is no command"),
    ],
)
def test_a_command_that_cannot_work_says_why(repl, spec, line, message):
    done = repl(line, "1")
    assert (done.status, done.out) == (1, "1\n")
    assert message in done.err


def test_the_manual_has_every_command(said, spec, pytestconfig):
    manual = (pytestconfig.rootpath / "docs/shell.md").read_text()
    listed = [line.split()[0] for line in said(":help") if line.startswith("  :")]
    assert sorted(listed) == sorted(f":{name}" for name in COMMANDS)
    assert [name for name in listed if f"`{name}" not in manual] == []


def test_source_finds_a_generated_function_that_nothing_has_called(repl, generating):
    done = repl(":source ValidateDecode", options=["--run-generators"])
    assert "assert Decode() == 7;" in done.out
