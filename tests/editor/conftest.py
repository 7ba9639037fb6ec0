import pytest

from tests.editor.client import Editor
from tests.suite.specs import COUNTER, Spec

MACHINE = """
// NDF-BEGIN: DEMO-RESET-001
// ndf: kind=intent status=accepted
// A reset comes before [[DEMO-STEP-001]], as ADR-0001 decides.
// NDF-END: DEMO-RESET-001

// Bits in a <b>word</b>.
constant WIDTH = 4 * 8;
type Word of bits(WIDTH) { [0] flag, [7:4] kind };
type Mode of enumeration {FAST, SLOW};
type Slot of record {
    // What the slot holds.
    value: Word,
    mode: Mode
};
type Other of record { value: integer };
var Slots: array[[4]] of Slot;

// Stores a word.
func Put(index: integer{0..3}, word: Word)
begin
    var slot = Slot { value = word, mode = FAST };
    slot.value.flag = '1';
    Slots[[index]] = slot;
    Step();
end;

func Put(other: Other)
begin
    let word = other.value[0+:WIDTH];
    Put(0, word);
end;

accessor Flag(index: integer{0..3}) <=> given: bit
begin
    readonly getter return Slots[[index]].value.flag; end;
    setter Slots[[index]].value.flag = given; end;
end;

readonly implementation func Limit() => integer
begin
    return Double(UInt('10'));
end;
"""

DECISION = """---
{"id": "ADR-0001", "title": "Reset first", "status": "accepted", "affected_units": ["DEMO-MACHINE"]}
---
"""


def write_specification(root):
    spec = Spec.ours(root)
    spec.unit("DEMO-COUNTER", "asl/counter.asl", COUNTER.replace(" level=must layer=arch", ""))
    spec.unit("DEMO-MACHINE", "asl/machine.asl", MACHINE, ["DEMO-COUNTER"])
    spec.write("spec/decisions/0001-reset.md", DECISION)
    helper = "func Helper() begin Put(1, Zeros{WIDTH}); end;"
    spec.test("PUTS", "Helper();\nassert Flag(1) == '1';", helper, source="asl/machine.asl")
    helper = "func Helper() begin Step(); end;"
    spec.test("STEPS", "Helper();\nassert Count == 1;", helper, requirements=["DEMO-STEP-001"])
    spec.test("DOUBLES", "assert Quadruple(1) == 4;", source="asl/arithmetic.asl")
    return spec


@pytest.fixture(scope="session")
def server():
    with Editor() as editor:
        yield editor


@pytest.fixture
def editor(server):
    """One server for all tests, since starting it takes longer than any of them."""
    yield server
    for path in list(server.texts):
        server.close(path)
    server.diagnostics()
    server.published.clear()
    server.messages.clear()


@pytest.fixture
def spec(tmp_path):
    return write_specification(tmp_path / "a spec é")


@pytest.fixture
def machine(editor, spec):
    return editor.open(spec.root / "asl/machine.asl")
