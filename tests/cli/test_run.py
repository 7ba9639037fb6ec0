import pytest

from tests.suite.specs import COUNTER, program


@pytest.mark.parametrize(
    ("body", "status", "verdict", "out", "complaint"),
    [
        ('println "hello";', 0, "passed", "hello\n", ""),
        ("print 1; if TRUE then return 256; end;", 1, "failed", "1", "returned 256"),
        ('println "so far"; assert 1 == 2;', 1, "failed", "so far\n", "error[DE_DAF]"),
        ('println "never"; Missing();', 1, "error", "", "error[TE_UI]"),
    ],
)
def test_stdout_holds_only_what_is_printed(recorded, spec, body, status, verdict, out, complaint):
    done, document = recorded("run", spec.write("main.asl", program(body)))
    assert (done.status, document["status"], done.out) == (status, verdict, out)
    assert complaint in done.err and bool(done.err) == bool(complaint)


def test_files_patches_and_config(aslkit, spec):
    files = [
        spec.write("model.asl", COUNTER),
        spec.write("main.asl", program('Step(); print Count, " ", Limit();')),
    ]
    patch = spec.write("patch.asl", "readonly impdef func Limit() => integer begin return 9; end;")
    assert aslkit("run", *files).out == "1 3"
    assert aslkit("run", *files, "--config", "Stride=5", "--patch", patch).out == "5 9"


def test_seed(aslkit, spec):
    file = spec.write("main.asl", program("print UInt(ARBITRARY : bits(64));"))
    one, again, two = (aslkit("run", file, "--seed", seed).out for seed in (1, 1, 2))
    assert aslkit("run", file).out == "0" and one == again != two


def test_with_a_specification_files_extend_its_model(aslkit, generating, tmp_path):
    (file := tmp_path / "main.asl").write_text(program("ValidateDecode(); Step(); print Count;"))
    done = aslkit("run", "--spec", ".", "--run-generators", file)
    assert (done.status, done.out) == (0, "1") and done.err.startswith("Specification: demo")


def test_config_and_patches_reach_the_files_as_well_as_the_model(aslkit, spec):
    declarations = "config Turns : integer = 1; constant Unit = 1;"
    file = spec.write("main.asl", program('print Stride, " ", Turns * Unit;', declarations))
    patch = spec.write("patch.asl", "constant Unit = 10;")
    options = "--spec", ".", "--config", "Turns=4", "--config", "Stride=2", "--patch", patch
    done = aslkit("run", file, *options)
    assert done.out == "2 40" and "replaces 1 declaration" in done.err
    assert aslkit("check", file, *options).status == 0
