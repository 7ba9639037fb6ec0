"""Consent to the generator, generated code, and the lenses that run tests."""

import pytest

from aslkit_tools.cli.main import main
from tests.editor.client import Editor, RefusalError, path_of
from tests.suite.specs import Spec


@pytest.fixture
def upstream(tmp_path):
    """Its generator leaves a mark, and prints code that uses the model."""
    spec = Spec.generating(tmp_path / "upstream")
    script = spec.root / "scripts/generate-asl-decoders"
    more = (
        "func Tick() begin Step(); end;\nfunc ValidateLog()\nbegin\n    assert Log[[0]] == 0;\nend;"
    )
    script.write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\n{script.read_text()}print({more!r})")
    spec.unit("DEMO-USER", "asl/user.asl", "\nfunc Use() begin assert Decode() == 7; end;\n")
    spec.test("DECODES", "ValidateDecode();\nValidateLog();")
    return spec


def errors(editor):
    every = (each for found in editor.diagnostics().values() for each in found)
    return [each["message"] for each in every if each["source"] != "aslkit trace"]


def press(editor, path, position=0):
    command = editor.ask("codeLens", path)[position]["command"]
    return editor.command(command["command"], *command["arguments"])


def test_without_trust_nothing_runs_and_nothing_floods(upstream, tmp_path):
    with Editor(root=upstream.root) as editor:
        user = editor.open(upstream.root / "asl/user.asl")
        test = editor.open(upstream.root / "tests/asl/decodes.asl")
        assert errors(editor) == []
        editor.replace(user, "7;", "7; assert 1;")
        assert errors(editor) == ["expected `boolean`, found `integer{1}`"]
        editor.replace(user, "assert 1;", "Missing();")
        with pytest.raises(RefusalError, match="generator has not run"):
            editor.ask("rename", user, "|Use", newName="Other")
        with pytest.raises(RefusalError, match="consent"):
            press(editor, test)
        (message,) = editor.messages
        assert f"aslkit trust --spec {upstream.root}" in message
        assert not (tmp_path / "ran").exists()

        assert main(["trust", "--spec", str(upstream.root)]) == 0
        assert errors(editor) == ["there is no subprogram named `Missing`"]
        assert (tmp_path / "ran").exists()


def test_the_button_gives_trust(upstream, tmp_path):
    with Editor(capabilities={"window": {"showMessage": {}, "workDoneProgress": True}}) as editor:
        editor.choice = "Trust this folder"
        user = editor.open(upstream.root / "asl/user.asl", "func F() begin Missing(); end;")
        editor.wait_for(lambda _: "TE_UI" in str(editor.published.get(user)))
        assert (tmp_path / "ran").exists()


def test_generated_code_can_be_followed_but_not_renamed(editor, upstream):
    assert main(["trust", "--spec", str(upstream.root)]) == 0
    test = editor.open(upstream.root / "tests/asl/decodes.asl")
    (place,) = editor.ask("definition", test, "|ValidateDecode")
    assert editor.lines([place])[0].endswith("func «ValidateDecode»()")
    validator = editor.open(path_of(place["uri"]))
    (line,) = editor.lines(editor.ask("definition", validator, "assert |Decode"))
    assert line.endswith("pure func «Decode»() => integer")
    counter = editor.open(upstream.root / "asl/counter.asl")
    for name in ("Step", "Log"):
        with pytest.raises(RefusalError, match=f"generated code uses `{name}`, at generated:"):
            editor.ask("rename", counter, f" |{name}", newName="Other")
    assert errors(editor) == []
    assert press(editor, test) == {"passed": ["DECODES"], "failed": []}


def test_a_lens_runs_unsaved_text_and_shows_failures_in_place(editor, spec, machine):
    counter = editor.open(spec.root / "asl/counter.asl")
    editor.replace(counter, "<= Limit()", "> Limit()")
    assert press(editor, counter, 1) == {"passed": [], "failed": ["PUTS", "STEPS"]}
    assert editor.messages == ["0 passed, 2 failed"]
    editor.open(spec.root / "avs_tests/steps.asl")
    found = editor.diagnostics()
    assert {path.name for path in found} == {"counter.asl", "puts.asl", "steps.asl"}
    (failure,) = found[counter]
    assert "and 1 more: assertion failed: next > Limit()\nwhere next is 1" in failure["message"]
    editor.replace(counter, "> Limit()", "<= Limit()")
    assert editor.diagnostics() == {}
