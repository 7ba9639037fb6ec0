import json
import os
import subprocess
import sys

import attrs
import pytest

from aslkit import Cache, Machine
from aslkit_tools import Spec, SpecificationError, TileError, project, shipped
from aslkit_tools.cli.main import main
from tests.project.building import OURS, avs, clause, load, unit, write
from tests.suite import specs

INCLUDING = {"spec/aslkit.yaml": "version: 1\ninclude: [numerics, numerics]\n"}
HALF = "pure func Half() => string begin return NumText(NumDecode(0x3800, NumFormat_FP16)); end;\n"
USER = {
    "asl/half.asl": unit(
        "HALF",
        clause("HALF-001", "It MUST follow [[NUM-DECODE-001]].") + HALF,
        depends_on=["NUM-CODES"],
    ),
    "avs_tests/half.asl": avs(
        "AVS-HALF",
        'func main() => integer begin assert Half() == "0.5"; return 0; end;',
        source="asl/half.asl",
        requirements=["HALF-001"],
        kind="execution",
    ),
}


def test_an_included_library_can_be_used_and_cited(tmp_path, capfd):
    root = str(write(tmp_path, INCLUDING | USER))
    assert main(["test", "--spec", root]) == main(["trace", "--spec", root]) == 0
    write(tmp_path, OURS)
    assert main(["check", "--spec", root]) == main(["trace", "--spec", root]) == 1
    assert "depends on NUM-CODES, which is no unit" in capfd.readouterr().err


def test_a_library_comes_once():
    bundled = project.find(shipped.bundled_root())
    plain, again = (
        project.assemble(spec, Cache(None), False)
        for spec in (bundled, bundled.including(["numerics"]))
    )
    assert (again.model, again.digest) == (plain.model, plain.digest)


def test_the_librarys_text_counts_in_the_digest(tmp_path, monkeypatch):
    digests = [load(tmp_path, USER | settings).model_digest for settings in (OURS, INCLUDING)]
    first, *rest = shipped.library_sources(["numerics"])
    edited = [attrs.evolve(first, text=first.text + "\n"), *rest]
    monkeypatch.setattr(shipped, "library_sources", lambda _: edited)
    assert len({*digests, project.find(tmp_path).model_digest}) == 3


def test_including_does_not_run_the_generator_again(tmp_path):
    spec, cache = project.find(specs.Spec.generating(tmp_path / "s").root), Cache(tmp_path / "c")
    plain = project.assemble(spec, cache, run_generators=True)
    more = project.assemble(spec.including(["numerics"]), cache, run_generators=False)
    assert set(more.model) - set(plain.model) == set(shipped.library_sources(["numerics"]))


def test_a_source_reaches_validators_as_a_test_does(tmp_path):
    made = specs.Spec.generating(tmp_path)
    made.test("T", "ValidateDecode();")
    spec = project.find(tmp_path)
    assembly, (test,) = project.assemble(spec, Cache(None), True), spec.tests
    assert assembly.sources_for(test.source) == assembly.sources_for(test)
    assert len(assembly.sources_for(test)) == 2


PATCH = """
pure func Double(x: integer) => integer begin return x * 3; end;
pure func Triple(x: integer) => integer begin return x * 3; end;
"""


def test_each_patch_says_what_it_replaced(tmp_path, capfd, monkeypatch):
    made = specs.Spec.ours(tmp_path)
    made.test("T", "assert Quadruple(1) == 9;")
    made.write("one.asl", PATCH)
    made.write("typo.asl", "constant Strid = 2;")
    monkeypatch.chdir(tmp_path)
    assert main(["test", "--patch", "one.asl", "--patch", "typo.asl"]) == 0
    said = capfd.readouterr().err
    assert "one.asl replaces 1 declaration and adds 1\n    Double\n" in said
    assert "typo.asl replaces nothing and adds 1\n" in said


@pytest.mark.skipif(not os.path.isdir("/dev/fd"), reason="needs /dev/fd")
def test_a_patch_from_a_pipe_is_both_listed_and_applied(tmp_path):
    specs.Spec.ours(tmp_path)
    command = "import sys; from aslkit_tools.cli.main import main; sys.exit(main(sys.argv[1:]))"
    arguments = ["eval", "Double(1)", "--spec", tmp_path, "--patch", "/dev/stdin"]
    ran = subprocess.run(
        [sys.executable, "-c", command, *arguments], input=PATCH, capture_output=True, text=True
    )
    assert (ran.stdout, "    Double\n" in ran.stderr) == ("3\n", True)


def test_the_shipped_patch_brings_its_library_and_keeps_its_name(pto_spec, tmp_path, capfd):
    common = ["--spec", str(pto_spec), "--run-generators", "--patch", "aslkit:pto-ieee"]
    test = "PTO-AVS-TILE-TMATMUL-CUBE-STORAGE-003"
    # The test takes the bits of small integers for FP16 values, which real arithmetic does not.
    assert main(["test", *common, test, "--json", str(tmp_path / "run.json")]) == 1
    assert "TileProfileMatrixAccumulate" in capfd.readouterr().err
    run = json.loads((tmp_path / "run.json").read_text())
    assert [patch["path"] for patch in run["patches"]] == ["aslkit:pto-ieee"]
    assert [test["status"] for test in run["tests"]] == ["failed"]


def test_an_unknown_shipped_patch(capfd):
    assert main(["check", "--patch", "aslkit:ieee"]) == 2
    assert "there is aslkit:pto-ieee" in capfd.readouterr().err


def test_the_api_takes_patches_and_config(tmp_path):
    made = specs.Spec.ours(tmp_path)
    spec = Spec(str(tmp_path))
    machine = Machine(spec.load(patches=[made.write("p.asl", PATCH)], config={"Stride": "2"}))
    assert machine.evaluate("Step(); Double(Count)") == 6
    with pytest.raises(TileError, match=r"has no spec/tiles\.yaml"):
        spec.read_tile(machine, 0)


def test_the_api_runs_no_generator_without_consent(tmp_path):
    spec, cache = Spec(specs.Spec.generating(tmp_path).root), Cache(None)
    with pytest.raises(SpecificationError, match="no-consent"):
        spec.load(cache=cache)
    assert Machine(spec.load(run_generators=True, cache=cache)).call("Decode") == 7


def test_the_api_is_imported_only_when_it_is_used():
    script = """
import sys, aslkit_tools
assert "aslkit" not in sys.modules
aslkit_tools.Spec.bundled()
assert "numpy" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
