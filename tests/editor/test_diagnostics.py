import json
import random
import shutil
import time

import psutil
import pytest

from aslkit import StaticError
from aslkit_tools import project
from aslkit_tools.loading import Workspace
from tests.editor.client import Editor
from tests.editor.conftest import write_specification
from tests.editor.edits import comparable, seeded_edit, shown
from tests.impact.conftest import commit, git
from tests.suite.specs import program


def codes(editor):
    return {path.name: [d["code"] for d in found] for path, found in editor.diagnostics().items()}


def test_an_edit_in_a_body_is_answered_before_it_is_saved(editor, machine):
    assert editor.diagnostics() == {}
    editor.replace(machine, "Put(0, word)", "Put(4, word)")
    (found,) = editor.next_diagnostics(machine)
    assert found["message"] == "expected `integer{0..3}`, found `integer{4}`"
    assert editor.lines([found | {"uri": machine.as_uri()}]) == ["machine.asl: Put(«4», word);"]
    assert "func «Put»" in editor.lines([found["relatedInformation"][0]["location"]])[0]
    editor.close(machine)
    assert editor.diagnostics() == {}


def test_files_that_an_edit_breaks(editor, spec):
    counter = editor.open(spec.root / "asl/counter.asl")
    editor.replace(counter, "func Step()", "func Step(n: integer)")
    assert codes(editor) == {"machine.asl": ["TE_BC"]}
    editor.replace(editor.open(spec.root / "asl/machine.asl"), "Step()", "Step(1)")
    assert codes(editor) == {"steps.asl": ["TE_BC"]}


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("= slot;", "= slott;"),
        ("Step();", "Stepp();"),
        ("other.value", "other.valeu"),
        ("return Double", "retrun Double"),
        ("given: bit", "given: bit"),
        ('["DEMO-COUNTER"]', '["DEMO-CONTER"]'),
    ],
)
def test_did_you_mean_is_a_quick_fix(editor, machine, right, wrong):
    editor.replace(machine, "given: bit", "given: bits(WIDTH - 31)")
    text = editor.text(machine)
    editor.replace(machine, *(("WIDTH - 31", "WIDHT - 31") if right == wrong else (right, wrong)))
    found = editor.diagnostics()[machine][0]
    context = {"diagnostics": [found]}
    editor.save(editor.ask("codeAction", machine, range=found["range"], context=context)[0]["edit"])
    assert editor.text(machine) == text


def test_a_loose_file_is_a_program_and_may_be_unsaved(editor, tmp_path):
    editor.open(tmp_path / "a.asl", program("F();"))
    editor.open(tmp_path / "b.asl", "func F() begin while TRUE do pass; end; end;")
    assert codes(editor) == {"a.asl": ["TE_UI"], "b.asl": ["W_LOOP"]}


def test_an_extra_end_is_one_error(editor, tmp_path):
    editor.open(tmp_path / "a.asl", program("pass; end;"))
    assert codes(editor) == {"a.asl": ["BE_PE"]}


def test_loose_files_together_or_on_a_model(spec, tmp_path):
    first, second = tmp_path / "a.asl", tmp_path / "b.asl"
    first.write_text(program("F(); Step();"))
    second.write_text("func F() begin pass; end;")
    for arguments, missing in [([first, second], "Step"), (["--spec", spec.root], "F")]:
        with Editor(*arguments) as editor:
            editor.open(first)
            (found,) = editor.diagnostics()[first]
            assert f"`{missing}`" in found["message"]


def test_a_test_sees_the_patches_of_its_profile(editor, spec):
    patch = spec.write("profiles/wide.asl", "constant WIDTH = 64;")
    profiles = {
        "profiles": {"wide": {"inputs": ["profiles/wide.asl"]}},
        "assignments": {"W": "wide"},
    }
    spec.write("tests/config/asl/execution-profiles.json", json.dumps(profiles))
    editor.open(spec.test("W", "let word: Word = Zeros{64};"))
    assert codes(editor) == {}
    editor.replace(editor.open(patch), "64", "16")
    assert codes(editor) == {"w.asl": ["TE_TSF"]}


def test_git_changes_files_underneath(editor, spec, machine):
    commit(spec)
    (spec.root / "asl/arithmetic.asl").unlink()
    # Nothing tells the server: it looks for itself.
    editor.wait_for(lambda _: editor.published.get(machine))
    assert "`Double`" in editor.published[machine][0]["message"]
    git(spec, "checkout", ".")
    assert codes(editor) == {}
    spec.write("spec/aslkit.yaml", "version: [")
    editor.diagnostics()
    assert "spec/aslkit.yaml:1" in editor.messages[0]
    shutil.rmtree(spec.root / "asl")
    git(spec, "checkout", ".")
    editor.replace(machine, "Step()", "Step(1)")
    assert codes(editor) == {"machine.asl": ["TE_BC"]}


def test_an_edit_cancels_a_constant_that_never_ends(editor, tmp_path):
    spin = "pure func Spin() => integer begin while TRUE do pass; end; return 1; end;"
    file, process = editor.open(tmp_path / "a.asl", spin), psutil.Process(editor.process.pid)
    editor.diagnostics()
    editor.replace(file, "pure", "constant C = Spin(); pure")
    spent = process.cpu_times().user
    while process.cpu_times().user < spent + 0.5:
        time.sleep(0.05)
    assert editor.ask("hover", file, "|Spin() =>")
    editor.replace(file, "C = Spin()", "C = 1")
    assert codes(editor) == {"a.asl": ["W_LOOP"]}
    # Only the main thread and the one that reads the input remain.
    assert any(time.sleep(0.1) or process.num_threads() == 2 for _ in range(600))


def fresh_check(root, opened_test):
    """What `check --tests` finds. The editor also checks an open test on a faulty model."""
    workspace = Workspace(project.find(root))
    try:
        model = workspace.load()
    except StaticError as error:
        return error.diagnostics, opened_test
    found = set(model.warnings)
    for test in workspace.spec.tests:
        try:
            found.update(model.extend([test.source]).warnings)
        except StaticError as error:
            found.update(error.diagnostics)
    return found, None


def test_each_of_200_edits_gives_what_a_fresh_check_gives(editor, spec, tmp_path):
    saved, chance = write_specification(tmp_path / "saved"), random.Random(19)
    names = ["asl/machine.asl", "asl/counter.asl", "asl/arithmetic.asl", "avs_tests/puts.asl"]
    originals = {name: editor.text(editor.open(spec.root / name)) for name in names}
    originals["asl/counter.asl"] = originals["asl/counter.asl"].replace("\n", "\r\n")
    seen = set()
    for _ in range(200):
        for name, text in originals.items():
            if chance.random() < 0.6 and editor.text(spec.root / name) != text:
                editor.splice(spec.root / name, 0, len(editor.text(spec.root / name)), text)
        path = spec.root / chance.choice(names)
        start, end, new = seeded_edit(chance, editor.text(path))
        editor.splice(path, start, end, new)
        for method in ("hover", "definition", "completion", "signatureHelp"):
            editor.ask(method, path, start + len(new))
        for name in names:
            (saved.root / name).write_bytes(editor.text(spec.root / name).encode())

        fresh, left_out = fresh_check(saved.root, names[-1])
        assert {each for each in shown(editor, spec.root) if each[0] != left_out} == comparable(
            fresh
        )
        seen.update(d.code for d in fresh)
    assert len(seen) >= 10
