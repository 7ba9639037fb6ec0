import io
import json
import re

import pytest


def places(lines):
    """The number of each line at which the debugger paused."""
    return [int(found[1]) for line in lines if (found := re.match(r"> +(\d+) \|", line))]


def test_step_next_and_out(said, workshop):
    out = said(":debug AddUpTo(2)", ":s", ":n", ":s", ":n", ":out", ":n", ":c")
    assert places(out) == [29, 30, 31, 21, 22, 31, 33]
    assert "Add returned 1" in out and out[-1] == "3"


def test_back_retraces_every_step_with_its_state(said, workshop):
    def visit(command, count):
        return [command, "Total"] * count

    out = said(":debug AddUpTo(3)", *visit(":step", 18), *visit(":back", 17))
    totals = [line for line in out if line.isdecimal()]
    moments = list(zip(places(out)[1:], totals, strict=True))
    assert moments[18:] == moments[:17][::-1] and moments[17] == (34, "6")
    assert [line for line in out if "adding " in line and "|" not in line] == [
        f"adding {n}" for n in (1, 2, 3)
    ]


def test_back_replays_random_values(said, workshop):
    code = 'Total = ARBITRARY: integer; Idle(); Name = "";'
    out = said(f":debug {code}", ":n", "Total", ":back", ":n", "Total", options=["--seed", 3])
    first, second = (line for line in out if line.lstrip("-").isdecimal())
    assert first == second != "0"


def test_breakpoints_on_functions_and_lines(said, workshop):
    stops = [":break Add if amount == 2", ":break workshop.asl:32", ":break Idle"]
    out = said(*stops, "Idle(); AddUpTo(3)", ":c", "amount", ":c", "result", ":c")
    assert out[1] == "2: break asl/workshop.asl:33"
    told = [line for line in out if line.startswith("Breakpoint") or line.isdecimal()]
    assert told == ["Breakpoint 3", "Breakpoint 1", "2", "Breakpoint 2", "6", "6"]


def test_expressions_in_any_frame_leave_the_run_alone(repl, workshop):
    look = ["amount", "Add(50)", "Total = 9;", ":undo", ":frame 1", "i + last", ":locals", ":stack"]
    done = repl(":break Add if amount == 2", "AddUpTo(2)", *look, ":continue")
    out = [line for line in done.out.splitlines() if "|" not in line]
    assert out[4:] == [
        "2",
        "adding 50",
        "51",
        "AddUpTo at asl/workshop.asl:31",
        "4",
        "last = 2",
        "result = 1",
        "i = 2",
        "  0  Add at asl/workshop.asl:21",
        "> 1  AddUpTo at asl/workshop.asl:31",
        "  2  <stdin>:2",
        "adding 2",
        "3",
    ]
    assert "can only be looked at" in done.err and "a run is paused" in done.err


def test_a_watchpoint_stops_only_when_its_value_changes(said, workshop):
    code = "Paint(1, Colour_Green); Paint(2, Colour_Red); Paint(2, Colour_Green);"
    out = said(":watch Screen[[2]]", code, "(at, colour)", ":changes", ":continue")
    assert out[1] == "Watchpoint 1: Screen[[2]].colour: Colour_Red -> Colour_Green"
    assert places(out) == [16] and "(2, Colour_Green)" in out
    assert out[-2] == "Screen[[1]].colour: Colour_Red -> Colour_Green"


def test_reverse_finds_earlier_writes_after_the_fact(said, workshop):
    out = said("AddUpTo(3)", "Total", ":watch Total", ":r", ":r", ":r", ":r", ":abort", "Total")
    hits = [line.partition("Total: ")[2] for line in out if line.startswith("Watchpoint")]
    assert hits == ["3 -> 6", "1 -> 3", "0 -> 1"]
    assert places(out) == [23, 23, 23, 29] and out[-1] == "6"


def test_a_failure_can_be_entered_and_still_changes_nothing(repl, workshop):
    done = repl("AddUpTo(14)", ":back", "(result, Total)", ":back 3", "Total", ":c", ":c", "Total")
    out = [line for line in done.out.splitlines() if not line.startswith("adding")]
    assert places(out) == [33, 23, 33]
    assert [line for line in out if line[0] in "(0123456789"] == ["(105, 105)", "91", "0"]


def test_abort_and_the_end_of_input_give_up_the_run(said, workshop):
    assert said(":watch Total", "Add(1)", ":abort", "Total", "Add(2)")[-5] == "0"


def test_asl_handlers_do_not_catch_a_step_back(said, workshop):
    code = (
        "try Raise(); catch when Oops => Total = 1; otherwise => Total = 5; end; Total = Total + 1;"
    )
    out = said(f":debug {code}", ":s", ":s", ":back", ":s", ":s", ":n", "Total", ":c", "Total")
    assert [line for line in out if line.isdecimal()] == ["1", "2"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (":break Ad", "did you mean `Add`"),
        (":break UInt", "standard library"),
        (":break workshop.asl:3", "no statement to stop at"),
        (":break shop.asl:3", "no file of the program"),
        (":watch Totl", "`Totl` is not declared"),
        (":watch 1 + 1", "reads no global"),
        (":delete 4", "no stop 4"),
    ],
)
def test_bad_stops_are_refused(repl, workshop, line, message):
    done = repl(line, ":break")
    assert message in done.err and done.out == "There are no breakpoints or watchpoints.\n"


def test_a_faulty_condition_stops_and_says_so(said, workshop):
    out = said(":break Add if amout == 1", "Add(1)")
    assert out[1] == "Breakpoint 1: its condition failed: `amout` is not declared"


def test_test_debug_stops_at_each_failure(aslkit, workshop, monkeypatch):
    workshop.test("A-FAILS", "- = AddUpTo(14);")
    workshop.test("B-PASSES", "assert Total == 0;")
    workshop.test("C-RETURNS", "let code = 5;\nif code > 0 then return code; end;")
    monkeypatch.setattr("sys.stdin", io.StringIO("result\n:back 3\nTotal\n:abort\ncode\n"))
    done = aslkit("test", "--debug")
    out = [line for line in done.out.splitlines() if re.match(r"[A-Z]{6} |\d", line)]
    expected = ["FAILED A-FAILS", "105", "91", "PASSED B-PASSES", "FAILED C-RETURNS", "5"]
    assert (done.status, out) == (1, [*expected, "2 failed, 1 passed"])
    assert "assertion failed: result < 100" in done.err and "`main` returned 5" in done.err


def test_test_trace_follows_each_test(aslkit, spec, tmp_path):
    spec.test("ONE", "Step();")
    spec.test("TWO", "Step();")
    assert aslkit("test", "--trace", tmp_path / "t.jsonl").status == 0
    events = list(map(json.loads, (tmp_path / "t.jsonl").read_text().splitlines()))
    assert [each["name"] for each in events if "name" in each] == ["ONE", "TWO"]
    assert [each["before"] for each in events if each.get("path") == "Count"] == ["0", "0"]
    spec.test("THREE", "Nonsense();")
    assert aslkit("test", "--trace", tmp_path / "t.jsonl").status == 1
