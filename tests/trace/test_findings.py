import pytest

from aslkit_tools.trace import analyse
from aslkit_tools.trace.findings import FindingCode
from tests.project.building import MAIN, adr, avs, clause, load, unit, write
from tests.trace.samples import (
    CLEAN,
    CLEAN_PTO,
    CONTRACT,
    FORM,
    PTO_FOLDER,
    PTO_TEST,
    PTO_UNIT,
    pto_instruction,
    pto_test,
)

A, B, TB, NEW = "asl/a.asl", "asl/b.asl", "avs_tests/b.asl", "spec/decisions/0002-b.md"
SETTINGS = "spec/aslkit.yaml"
SUPERSESSION = {
    NEW: adr("ADR-0002", status="superseded", superseded_by=["ADR-0003"], affected_units=["GONE"]),
    "spec/decisions/0003-c.md": adr("ADR-0003", supersedes=["ADR-0002"], legacy_ids=["ADR-0099"]),
}


def state(id, **fields):
    return unit(id, tag="PTO-STATE", **fields)


def waiver(**fields):
    return {SETTINGS: f"version: 1\nwaivers:\n- {fields | {'reason': 'Because.'}}\n"}


OUR_FAULTS = [
    ({B: "var x = 1;\n"}, "missing-metadata", B, 1),
    ({NEW: "# No front matter\n"}, "missing-metadata", NEW, 1),
    ({NEW: '---\n{\n"id": "ADR-0002"\n]\n---\n'}, "malformed-metadata", NEW, 4),
    ({NEW: "---\n{}\n"}, "malformed-metadata", NEW, 1),
    ({NEW: adr("ADR-0002", status="acepted")}, "malformed-metadata", NEW, 2),
    ({NEW: adr("ADR-0002", status="superseded")}, "malformed-metadata", NEW, 2),
    ({B: unit("B", depends_on="A")}, "malformed-metadata", B, 1),
    ({B: unit("B", clause("C-2", fields="kind=exec"))}, "malformed-metadata", B, 2),
    ({B: unit("B", clause("C-2", fields="status=open"))}, "malformed-metadata", B, 2),
    ({B: unit("B", clause("C-2", fields="kind=intent level=L3"))}, "malformed-metadata", B, 2),
    ({B: unit("B", state("S-1", owner="A"))}, "malformed-metadata", B, 2),
    ({TB: avs("TB", source=B, kind="executoin")}, "malformed-metadata", TB, 1),
    ({B: unit("A")}, "duplicate-id", B, 1),
    ({B: unit("B", clause("C-1"))}, "duplicate-id", B, 2),
    ({TB: avs("TA", source=B)}, "duplicate-id", TB, 1),
    ({NEW: adr("ADR-0001")}, "duplicate-id", NEW, 2),
    ({NEW: adr("ADR-0002", legacy_ids=["ADR-0001"])}, "duplicate-id", NEW, 2),
    ({B: unit("B", depends_on=["X"])}, "unknown-id", B, 1),
    ({B: unit("B", depends_on=["generated:decoders"])}, "unknown-id", B, 1),
    ({B: unit("B", clause("C-2", "See [[C-9]].", "kind=intent"))}, "unknown-id", B, 4),
    ({B: unit("B", clause("C-2", "See [[C-9.1]].", "kind=intent"))}, "unknown-id", B, 4),
    ({B: unit("B", clause("C-2", "See [[ c_9 ]].", "kind=intent"))}, "unknown-id", B, 4),
    ({B: unit("B", clause("C-2", "See [[C-1, A]].", "kind=intent"))}, "unknown-id", B, 4),
    ({B: unit("B", clause("C-2", "See [[C-1].", "kind=intent"))}, "malformed-metadata", B, 4),
    ({B: unit("B", state("S-1", depends_on=["S-2"]))}, "unknown-id", B, 2),
    ({TB: avs("TB", source=B, requirements=["A"])}, "unknown-id", TB, 1),
    ({NEW: adr("ADR-0002", affected_units=["A", "X"])}, "unknown-id", NEW, 7),
    ({NEW: adr("ADR-0002", amendments=[{"affected_ndf": ["X"]}])}, "unknown-id", NEW, 8),
    ({NEW: adr("ADR-0002", release_boundary=True, resolves=["ADR-9"])}, "unknown-id", NEW, 7),
    ({TB: avs("TB", source=B, related_sources=["asl/x.asl"])}, "broken-link", TB, 1),
    ({NEW: adr("ADR-0002", supersedes=["ADR-0001"])}, "broken-link", NEW, 6),
    ({A: unit("A", clause("C-1"), depends_on=["B"])}, "dependency-cycle", B, 1),
    ({B: unit("B", depends_on=["B"])}, "dependency-cycle", B, 1),
    ({B: unit("B", state("S-1", depends_on=["S-1"]))}, "dependency-cycle", B, 2),
    (
        {NEW: adr("ADR-0002", supersedes=["ADR-0002"], superseded_by=["ADR-0002"])},
        "dependency-cycle",
        NEW,
        3,
    ),
    (SUPERSESSION | {B: unit("B", "\n// See ADR-0002.\n")}, "superseded-link", B, 3),
    ({TB: None}, "untested-unit", B, 1),
    ({B: unit("B", clause("C-2"))}, "untested-clause", B, 2),
    (waiver(code="untested-unit"), "unused-waiver", SETTINGS, 3),
]


def form(**changes):
    return {PTO_UNIT: pto_instruction(catalog_records=[FORM | changes])}


def renamed(name):
    return {PTO_TEST: None, f"{PTO_FOLDER}/{name}": pto_test()}


PTO_FAULTS = [
    ({"docs/scalar/C.ADD.md": None}, "missing-page", "docs/scalar/C.ADD.md"),
    ({"docs/scalar/SUB.md": ""}, "broken-link", "asl/scalar/SUB.asl"),
    ({"specification.toml": "= x"}, "malformed-metadata", "not TOML"),
    ({PTO_UNIT: pto_instruction(contract=None)}, "incomplete-contract", "no `contract`"),
    (
        {PTO_UNIT: pto_instruction(contract=CONTRACT | {"legality": []})},
        "incomplete-contract",
        "`legality`",
    ),
    ({PTO_UNIT: pto_instruction(alias_of="SUB")}, "incomplete-contract", "alias of SUB"),
    (form(fields=[{"name": "Rs"}]), "incomplete-contract", "field Rs"),
    (
        form(fields=[{"name": "Rd", "width": 1, "pieces": [{"width": 2}]}]),
        "incomplete-contract",
        "wider",
    ),
    (form(encoding=[{"mask": "0x1", "match": "0x2"}]), "incomplete-contract", "never be decoded"),
    (form(encoding=[{"mask": "x"}]), "incomplete-contract", "numeric"),
    ({PTO_TEST: pto_test("AVS-1")}, "test-rule", "`PTO-AVS-`"),
    ({PTO_TEST: pto_test(pass_condition="")}, "test-rule", "`pass_condition`"),
    ({PTO_TEST: pto_test(owner="x")}, "test-rule", "`owner` is not a key"),
    ({PTO_TEST: pto_test(related_sources=[PTO_UNIT] * 2)}, "test-rule", "twice"),
    ({PTO_TEST: pto_test(summary="Run  test 3")}, "test-rule", "placeholder"),
    ({PTO_TEST: pto_test(body=MAIN + "\n" * 296)}, "test-rule", "301 lines"),
    ({PTO_TEST: pto_test(body="// " + MAIN)}, "test-rule", "exactly once"),
    ({PTO_TEST: pto_test(body=MAIN + MAIN)}, "test-rule", "exactly once"),
    ({PTO_TEST: pto_test(body=MAIN + "ValidateA(); ValidateB();")}, "test-rule", "one generated"),
    (
        {
            PTO_TEST: pto_test(body=MAIN + "Help();"),
            PTO_TEST.replace("001", "002"): pto_test("PTO-AVS-2", MAIN + "func Help()"),
        },
        "test-rule",
        "Help is declared by another test",
    ),
    (
        {PTO_TEST: None, PTO_TEST.replace("/C.ADD", ""): pto_test()},
        "test-rule",
        f"in {PTO_FOLDER}/",
    ),
    (renamed("scalar-exec-c-add-000.asl"), "test-rule", "NNN from 001"),
    (renamed("tile-exec-c-add-001.asl"), "test-rule", "`scalar-exec-`"),
    (renamed("scalar-fault-c-add-001.asl"), "test-rule", "`scalar-exec-`"),
    (renamed("scalar-exec-sum-001.asl"), "test-rule", "the mnemonic, `c-add`"),
    (renamed("scalar-exec-c-add-test-001.asl"), "test-rule", "the word `test`"),
    (renamed(f"scalar-exec-c-add-{'x' * 43}-001.asl"), "test-rule", "69 characters"),
]


def findings(root, files):
    return analyse(load(root, files)).findings


def test_every_code_has_a_case():
    tested_elsewhere = {FindingCode.LOW_GRADE, FindingCode.ENCODING_OVERLAP}
    assert {case[1] for case in OUR_FAULTS + PTO_FAULTS} | tested_elsewhere == set(FindingCode)


@pytest.mark.parametrize(("changes", "code", "path", "line"), OUR_FAULTS)
def test_one_fault_gives_one_finding(tmp_path, changes, code, path, line):
    (finding,) = findings(tmp_path, CLEAN | changes)
    assert (finding.code, finding.location.file, finding.location.line) == (code, path, line)
    assert finding.blocks == (code != "superseded-link")


@pytest.mark.parametrize(("changes", "code", "words"), PTO_FAULTS)
def test_one_breach_of_pto_specs_rules_gives_one_finding(tmp_path, changes, code, words):
    (finding,) = findings(tmp_path, CLEAN_PTO | changes)
    assert finding.code == code
    assert words in finding.message


@pytest.mark.parametrize(
    "files",
    [
        CLEAN,
        CLEAN_PTO,
        CLEAN | SUPERSESSION | {B: unit("B", "// ADR-0099, and not PTO-X-ADR-CONTRACT-001.\n")},
        CLEAN | {NEW: adr("ADR-0002", release_boundary=True, affected_ndf=["GONE"])},
        CLEAN_PTO | {PTO_TEST: pto_test(body=MAIN + "\n" * 295)},
        CLEAN_PTO | renamed(f"scalar-exec-c-add-{'x' * 42}-001.asl"),
        CLEAN_PTO
        | renamed("OLD-NAME.asl")
        | {"specification.toml": '[release]\narchitecture_version = "0.58.0"'},
    ],
)
def test_what_is_no_fault(tmp_path, files):
    assert findings(tmp_path, files) == ()


def test_an_instruction_needs_a_semantic_test(tmp_path):
    decoding = {
        PTO_TEST: None,
        PTO_TEST.replace("exec", "decode"): pto_test(kind="decode-positive"),
    }
    found = findings(tmp_path, CLEAN_PTO | decoding)
    assert [(finding.code, finding.subject) for finding in found] == [
        ("untested-unit", "PTO-SCALAR-C-ADD"),
        ("untested-clause", "PTO-INST-SCALAR-C-ADD"),
    ]


def test_a_draft_may_name_what_is_yet_to_come(tmp_path):
    (finding,) = findings(
        tmp_path, CLEAN | {NEW: adr("ADR-2", status="draft", affected_units=["X"])}
    )
    assert (finding.code, finding.severity) == ("unknown-id", "warning")


def test_a_long_cycle_is_found_and_shown_in_brief(tmp_path):
    ring = {f"asl/u{n}.asl": unit(f"U{n}", depends_on=[f"U{(n + 1) % 1500}"]) for n in range(1500)}
    (cycle,) = (it for it in findings(tmp_path, CLEAN | ring) if it.code == "dependency-cycle")
    assert cycle.message.startswith("U1499 depends on itself: U1499 -> U0 -> U1 -> ")
    assert cycle.message.endswith("... -> U1499")


@pytest.mark.parametrize(
    ("fields", "codes"),
    [
        ({"code": "untested-unit", "id": "B"}, []),
        ({"code": "untested-unit", "path": "asl/*"}, []),
        ({"code": "untested-unit", "id": "B", "path": A}, ["untested-unit", "unused-waiver"]),
        ({"code": "untested-clause", "id": "B"}, ["untested-unit", "unused-waiver"]),
        ({"code": "unused-waiver"}, ["untested-unit", "unused-waiver"]),
    ],
)
def test_a_waiver_accepts_only_what_it_names(tmp_path, fields, codes):
    found = findings(tmp_path, CLEAN | {TB: None} | waiver(**fields))
    assert [finding.code for finding in found if finding.blocks] == codes


def test_the_command_shows_errors_and_exits_1_until_they_are_waived(root, aslkit, monkeypatch):
    monkeypatch.chdir(write(root, {"avs_tests/c.asl": avs("TC", requirements=["C-11"])}))
    status, written = aslkit("trace")
    assert status == 1
    assert (
        "avs_tests/c.asl:1:45: error[unknown-id]: TC verifies C-11, which is no clause" in written
    )
    assert "did you mean `C-1`" in written
    write(root, waiver(code="unknown-id", id="TC"))
    status, written = aslkit("trace")
    assert (status, "0 errors, 0 warnings, 1 waived" in written) == (0, True)
