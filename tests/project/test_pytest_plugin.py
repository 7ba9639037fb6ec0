import subprocess
import sys

from tests.suite.specs import LOOP, Spec

PLUGIN = ("-p", "aslkit_tools.pytest_plugin")


def run_pytest(spec, *arguments):
    command = [sys.executable, "-m", "pytest", "-q", "-rA", "-p", "no:cacheprovider", *arguments]
    return subprocess.run(command, cwd=spec.root, capture_output=True, text=True)


def test_every_test_gets_its_verdict(tmp_path):
    spec = Spec.ours(tmp_path)
    spec.test("FAILS", 'println "on the way"; assert Double(2) == 5;')
    spec.test("HANGS", LOOP)
    spec.test("PASSES", "Step(); assert Count == 1;")
    spec.write("avs_tests/headless.asl", "func main() => integer begin return 0; end;")
    ran = run_pytest(spec, *PLUGIN, "--aslkit-timeout=3")
    assert "3 failed, 1 passed" in ran.stdout
    assert "PASSED avs_tests/passes.asl::PASSES" in ran.stdout
    for part in ("error[DE_DAF]", "on the way", "pass condition: it holds", "within 3 s"):
        assert part in ran.stdout
    assert "pytest_plugin.py" not in ran.stdout


def test_it_is_opt_in(tmp_path):
    Spec.ours(tmp_path).test("PASSES")
    assert "no tests ran" in run_pytest(Spec(tmp_path)).stdout


def test_patches_config_and_keywords(tmp_path):
    spec = Spec.ours(tmp_path)
    spec.test("VARIED", "Step(); assert Double(Count) == 6;", requirements=["DEMO-STEP-001"])
    spec.test("OTHER", "assert FALSE;")
    spec.write("p.asl", "pure func Double(x: integer) => integer begin return x * 3; end;")
    options = ["--aslkit-patch=p.asl", "--aslkit-config=Stride=2", "-k", "DEMO-STEP", "-m", "avs"]
    ran = run_pytest(spec, *PLUGIN, *options)
    assert "1 passed, 1 deselected" in ran.stdout
    assert ran.stderr == "Patch: p.asl replaces 1 declaration\n    Double\n"


def test_a_generator_needs_consent(tmp_path):
    spec = Spec.generating(tmp_path)
    spec.write("spec/unique.txt", str(tmp_path))
    spec.test("DECODES", "ValidateDecode();")
    refused = run_pytest(spec, *PLUGIN).stdout
    assert "1 failed" in refused and "--aslkit-run-generators" in refused
    assert "1 passed" in run_pytest(spec, *PLUGIN, "--aslkit-run-generators").stdout


def test_a_broken_model_fails_its_tests_and_says_why(tmp_path):
    spec = Spec.ours(tmp_path)
    spec.unit("BAD", "asl/bad.asl", "\nconstant Bad = Missing;")
    spec.test("PASSES")
    said = run_pytest(spec, *PLUGIN).stdout
    assert "1 failed" in said and "asl/bad.asl:2:16: error[TE_UI]" in said
    assert said.partition("short test summary")[0].count("error[TE_UI]") == 1
