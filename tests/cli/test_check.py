import json

from tests.suite.specs import program


def test_a_sound_model(aslkit, spec):
    spec.test("AVS-BAD", "Stpe();")
    done = aslkit("check")
    assert (done.status, done.err) == (0, "") and "Checked 2 units: no errors" in done.out


def test_every_error_in_the_model_is_reported(recorded, spec):
    text = "\nfunc One() begin Missing(); end;\nfunc Two() begin let x : boolean = 1; end;\n"
    spec.unit("DEMO-BROKEN", "asl/broken.asl", text)
    done, document = recorded("check", "--error-format", "json")
    shown = [json.loads(line) for line in done.err.splitlines()]
    assert done.status == 1 and "2 errors" in done.out and not document["ok"]
    for listed in (shown, document["diagnostics"]):
        assert sorted((each["location"]["line"], each["code"]) for each in listed) == [
            (2, "TE_UI"),
            (3, "TE_TSF"),
        ]


def test_tests_are_checked_but_not_run(aslkit, spec):
    spec.test("AVS-FAILS", "assert Count == 1;")
    assert aslkit("check", "--tests").status == 0
    spec.test("AVS-BAD", "Stpe();")
    spec.test("AVS-METADATA", kind=7)
    done = aslkit("check", "--tests", "--error-format", "gnu")
    files = [line.partition(":")[0] for line in done.err.splitlines()]
    assert files == ["avs_tests/avs-bad.asl", "avs_tests/avs-metadata.asl"]
    assert done.status == 1 and "2 units and 3 tests: 2 errors" in done.out


def test_loose_files_are_a_whole_program_unless_a_specification_is_named(aslkit, spec):
    spec.write("loose.asl", program("Step();"))
    alone = aslkit("check", "loose.asl")
    assert alone.status == 1 and alone.err.startswith("loose.asl:4:5: error[TE_UI]")
    assert aslkit("check", "--spec", ".", "loose.asl").status == 0
    assert aslkit("check", "--spec", ".", "asl/counter.asl").status == 0


def test_a_loose_file_is_not_taken_for_the_specifications_own(aslkit, spec, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "asl").mkdir()
    (tmp_path / "asl/counter.asl").write_text(program("Stpe();"))
    done = aslkit("check", "--spec", spec.root, "asl/counter.asl")
    assert done.err.startswith(f"{tmp_path / 'asl/counter.asl'}:4:")


def test_check_goes_on_from_stale_output_but_a_verdict_never_does(aslkit, recorded, generating):
    test = generating.test("AVS-A")
    assert not recorded("check", "--run-generators")[1]["stale"]
    generating.write("scripts/generate-asl-decoders", "raise SystemExit('update the counts')")
    done, document = recorded("check", "--run-generators")
    assert done.status == 0 and document["stale"] and "stale" in done.out
    assert "update the counts" in done.err
    assert aslkit("test", "--run-generators").status == 2
    assert aslkit("run", "--spec", ".", "--run-generators", test).status == 2
