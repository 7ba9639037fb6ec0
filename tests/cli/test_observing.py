import io


def test_trace_records_the_calls_of_a_test(spec, aslkit, tmp_path):
    spec.test("STEPS", "Step();")
    assert aslkit("test", "--trace", tmp_path / "trace.jsonl").status == 0
    assert '"Step"' in (tmp_path / "trace.jsonl").read_text()


def test_debug_stops_at_the_failure(spec, aslkit, monkeypatch):
    spec.test("OVERFLOW", "for i = 1 to 4 do Step(); end;")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"next * 1111\n")))
    done = aslkit("test", "--debug")
    assert done.status == 1 and "4444" in done.out


def test_definedness_decides_the_exit_status_but_not_the_verdict(spec, recorded):
    spec.test("UNWRITTEN", "var x : integer; assert x == 0;")
    for mode, status in (("warn", 0), ("error", 1)):
        done, document = recorded("test", "--definedness", mode)
        assert done.status == status and "nothing wrote" in done.err
        assert document["definedness"] == mode and document["summary"]["passed"] == 1


def test_limits_that_cannot_apply_are_named(spec, aslkit, tmp_path):
    spec.test("STEPS", "Step();")
    tracing = ["test", "--trace", tmp_path / "trace.jsonl"]
    assert aslkit(*tracing).err == ""
    done = aslkit(*tracing, "--timeout", "5", "--max-memory", "100")
    assert done.status == 0 and "ignores --timeout and --max-memory" in done.err
