import pytest

from aslkit_tools.cli.main import main
from tests.editor.client import RefusalError


@pytest.mark.parametrize(
    ("where", "uses"),
    [
        ("func |Put(index", 3),
        ("constant |WIDTH", 4),
        ("slot.|value", 5),
        ("[0] |flag", 4),
        ("= |FAST", 2),
        ("var |slot", 3),
        ("Flag(|index", 3),
        ("accessor |Flag", 2),
        ("func |Limit", 3),
    ],
)
def test_the_program_still_checks(editor, spec, machine, where, uses):
    edit = editor.ask("rename", machine, where, newName="renamed")
    assert sum(map(len, edit["changes"].values())) == uses
    editor.save(edit)
    assert editor.diagnostics() == {}


def test_the_suite_still_passes(editor, spec, machine):
    editor.save(editor.ask("rename", machine, "|Step()", newName="Advance"))
    assert "Advance();" in (spec.root / "avs_tests/steps.asl").read_text()
    assert main(["test", "--spec", str(spec.root), "--jobs", "1"]) == 0


def test_what_would_change_the_meaning_is_refused(editor, machine):
    refusals = [
        ("|Step()", "Double", "already in use, in `Double` at asl/arithmetic.asl:2:11"),
        ("|Step()", "Helper", "already in use, in `Helper` at avs_tests/"),
        ("|Step()", "Zeros", "already in use"),
        ("constant |WIDTH", "next", "already in use, in `Step`"),
        ("constant |WIDTH", "SLOW", "already in use, in `Mode`"),
        ("var |slot", "word", "already in use, in `Put`"),
        ("var |slot", "Count", "already in use, in `Count`"),
        ("slot.|value", "mode", "already in use, in `Slot`"),
        ("var |slot", "end", "cannot be a name"),
        ("var |slot", "a b", "cannot be a name"),
        ("|UInt", "Unsigned", "library declares"),
        ("be|gin", "start", "no name"),
    ]
    for where, new, words in refusals:
        with pytest.raises(RefusalError, match=words):
            editor.ask("rename", machine, where, newName=new)


@pytest.mark.parametrize("broken", ["func F() begin Step(; end;", "func F( begin Step(); end;"])
def test_a_use_that_an_error_hides_is_refused(editor, spec, machine, broken):
    spec.test("BROKEN", declarations=broken)
    with pytest.raises(RefusalError, match=r"hides what `Step` means at avs_tests/broken\.asl:2"):
        editor.ask("rename", machine, "|Step()", newName="Advance")


def test_an_argument_that_an_implementation_repeats_is_refused(editor, tmp_path):
    hook = "func Hook(n: integer) begin pass; end;\n"
    file = editor.open(tmp_path / "a.asl", f"impdef {hook}implementation {hook}")
    with pytest.raises(RefusalError, match=r"must match the one at .*a\.asl:2"):
        editor.ask("prepareRename", file, "(|n")


def test_a_field_that_two_records_must_share_is_refused(editor, tmp_path):
    types = "type A of record { x: bit }; type B of record { x: bit };"
    file = editor.open(tmp_path / "a.asl", f"{types} var a: A; var b = a as B;")
    with pytest.raises(RefusalError, match=r"would cause .* can never be a `B`"):
        editor.ask("rename", file, "{ |x", newName="y")
