import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aslkit_tools import project
from aslkit_tools.isa import opcode_map
from aslkit_tools.isa.encodings import Constraint, Encodings, Field, Form, Instruction, Piece
from aslkit_tools.isa.overlaps import overlaps, witness
from aslkit_tools.trace import analyse
from tests.project.building import OURS, avs, instruction, unit, write
from tests.report.samples import Page, broken_links, report
from tests.shell.test_encodings import field, form

MODE = field("Mode", (4, 0, 4))
SUM = form("SUM", 0x010F, 1, MODE, field("Imm", (9, 1, 7)) | {"width": 8})


def rule(operator, **values):
    return {"constraints": [{"field": "Mode", "operator": operator, **values}]}


def files(mnemonic, *records, **header):
    text = instruction(f"I-{mnemonic}", mnemonic, "", catalog_records=records, **header)
    return {f"asl/{mnemonic}.asl": text}


def operation(name, mode):
    return files(name, {"name": name, "command_mnemonic": "SUM", "mode": mode})


def reserving(record):
    return {"asl/r.asl": unit("R", catalog_projection={"reservations": [record]})}


@pytest.mark.parametrize(
    ("more", "messages"),
    [
        (files("TWIN", SUM | {"mnemonic": "TWIN"}), ["TWIN and SUM both accept 0x0001"]),
        (files("TWIN", SUM | {"mnemonic": "TWIN"}, alias_of="SUM"), []),
        (files("TWIN", alias_of="SUM") | operation("T", 3), []),
        (files("T", form("T", 0x010F, 0x0101)), []),
        (files("T", form("T", 0xF, 1) | {"length_bits": 32}), []),
        (
            files("T", form("T", 0xF, 1, MODE, **rule("one-of", values=[6]))),
            ["T and SUM both accept 0x0061"],
        ),
        (files("T", form("T", 0xFF, 0x31, MODE, **rule("not-equal", value=3))), []),
        (operation("T", 3) | operation("U", 4), []),
        (operation("T", 3) | operation("U", 3), ["U and T both accept 0x0031"]),
        (
            reserving(form("LATER", 0xF, 1, MODE, **rule("not-equal", value=0))),
            ["SUM accepts 0x0011, which is reserved for LATER"],
        ),
        (
            files("T", form("T", 0xF, 1, MODE, **rule("one-of", values=["x"]))),
            ["the encoding cannot be compared with the others"],
        ),
    ],
)
def test_forms_that_accept_the_same_word_are_a_finding(tmp_path, more, messages):
    findings = analyse(project.find(write(tmp_path, OURS | files("SUM", SUM) | more))).findings
    found = [it.message.partition(":")[0] for it in findings if it.code == "encoding-overlap"]
    assert found == messages


@st.composite
def forms(draw):
    mask = draw(st.integers(0, 63))
    constraints = []
    for low in draw(st.lists(st.integers(0, 3), max_size=3)):
        scale = draw(st.integers(0, 1))
        values = draw(st.lists(st.integers(-1, 9), min_size=1, max_size=5))
        part = Field("F", 3 + scale, False, (Piece(low, scale, 3),))
        constraints.append(Constraint(part, tuple(values), draw(st.booleans())))
    return Form("", "", None, "", 6, mask, draw(st.integers(0, 63)) & mask, (), tuple(constraints))


@given(forms(), forms())
def test_a_witness_is_found_exactly_when_there_is_one(first, second):
    shared = [
        word
        for word in range(64)
        if all(
            word & it.mask == it.match and not Instruction(it, word).breaches
            for it in (first, second)
        )
    ]
    assert witness(first, second) in (shared or [None])


def test_pto_spec_is_clean_but_its_reserved_selectors_are_guarded(pto_spec):
    encodings = Encodings.of(units := project.find(pto_spec).units)
    assert list(overlaps(encodings.reserved + encodings.forms)) == []
    tadd = next(unit for unit in units if unit.mnemonic == "TADD")
    tadd.metadata["catalog_records"][0]["function"] = 5
    (overlap,) = overlaps(encodings.reserved + Encodings.of(units).forms)
    assert (overlap.first.mnemonic, overlap.second.mnemonic) == ("tepl_selector_ranges", "TADD")


def test_the_map_tells_used_from_reserved_and_free(tmp_path):
    more = files("T", form("T", 0x010F, 0x0101), form("LONG", 0xF, 3) | {"length_bits": 32})
    spec = OURS | files("SUM", SUM) | more | reserving(form("LATER", 0xF, 2))
    site = report(tmp_path, spec)
    encodings = Encodings.of(project.find(tmp_path / "spec root").units)
    top, finer = opcode_map.tables(encodings.forms + encodings.reserved)[0].with_finer
    states = [state for state, _ in itertools.groupby(cell.state for cell in top.cells)]
    assert (top.positions, states) == ("3:0", ["free", "used", "reserved", "other-length", "free"])
    assert [[form.mnemonic for form in cell.forms] for cell in finer.cells] == [["SUM"], ["T"]]
    assert "units/I-T.html#encodings" in Page(site / "encodings.html").addresses
    assert "Imm[7:1]0Mode0001" in Page(site / "units/I-SUM.html").sections["encodings"]
    assert broken_links(site) == []


def test_a_mnemonic_names_its_unit_and_show_draws_it(tmp_path, aslkit):
    contract = {"legality": ["Any mode."], "operands": [{"field": "Mode", "role": "how"}]}
    test = {"avs_tests/t.asl": avs("T-SUM", source="asl/SUM.asl")}
    write(tmp_path, OURS | files("SUM", SUM, contract=contract) | test)
    assert aslkit("test", "sum", "--list", "--spec", tmp_path)[1].startswith("T-SUM\n")
    assert aslkit("show", "SUM", "--spec", tmp_path)[1].split("\n\n")[2:4] == [
        "Encoding, 16 bits: SUM\n      15:9     8   7:4    3:0\n  | Imm[7:1] | 0 | Mode | 0001 |",
        "Contract:\n  legality:\n    - Any mode.\n  operands:\n    - Mode: how",
    ]
