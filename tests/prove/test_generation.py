from tests.suite.specs import Spec

UNIT = """
var Total: integer{0..255};

pure func Greater(a: bits(8), b: bits(8)) => bits(8)
begin
    if UInt(a) > UInt(b) then return a; end;
    return b;
end;

func Add(n: integer{0..255})
begin
    assert n != 200;
    if n == 77 then Total = 0;
    elsif n + Total > 600 then Total = 1;
    else Total = (Total + n) MOD 256;
    end;
end;
"""


def test_generated_tests_pass_and_kill_all_that_can_be_killed(
    aslkit, recorded, verdicts, tmp_path, monkeypatch
):
    spec = Spec(tmp_path / "spec")
    spec.write("spec/aslkit.yaml", "version: 1\nname: demo\n")
    spec.unit("DEMO-COUNTER", "asl/counter.asl", UNIT)
    spec.test("WEAK", "Add(1); assert Greater('00000001', '00000001') == '00000001';")
    monkeypatch.chdir(spec.root)
    findings = aslkit("trace").err

    done, document = recorded("generate", "DEMO-COUNTER", "--out", "avs_tests", "-j", 1)
    assert done.status == 0
    assert sorted(row["status"] for row in document["branches"]) == [
        *("reached", "reached", "unreachable")
    ]
    statuses = {row["id"]: row["status"] for row in document["mutants"]}
    assert {"killed", "equivalent"} <= set(statuses.values()) <= {"killed", "equivalent", "failing"}
    assert set(verdicts().values()) == {"passed"}
    assert aslkit("trace").err == findings

    _, after = recorded("mutate", "-j", 1)
    alive = {row["id"] for row in after["mutants"] if row["status"] != "killed"}
    assert alive == {identity for identity, status in statuses.items() if status != "killed"}

    _, again = recorded("generate", "DEMO-COUNTER", "--out", "avs_tests", "-j", 1)
    assert again["tests"] == []


SUMS = """
type Matrix of record { size: integer, is_ready: boolean, cells: array[[4096]] of bits(16) };
var Operand: Matrix;
var Sum: bits(16);

func Reduce()
begin
    for i = 0 to Operand.size - 1 do
        for j = 0 to FloorLog2(Operand.size) do Sum = Sum + Operand.cells[[i + j]]; end;
    end;
    Operand.is_ready = TRUE;
end;
"""


def test_what_is_too_hard_from_any_state_is_asked_from_a_tests(recorded, verdicts, spec):
    spec.unit("DEMO-SUMS", "asl/sums.asl", SUMS)
    spec.test("ZEROS", "Operand.size = 2; Reduce(); assert IsZero(Sum);")
    _, document = recorded("generate", "DEMO-SUMS", "--out", "avs_tests", "-j", 1, "--unroll", 2)
    statuses = [row["status"] for row in document["mutants"]]
    assert statuses.count("killed") > len(statuses) / 2
    assert "equivalent" not in statuses
    assert set(verdicts().values()) == {"passed"}
