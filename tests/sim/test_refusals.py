"""The condition behind a fault."""

import struct
from pathlib import Path

from aslkit_tools.cli.main import main
from tests.commands import run_main
from tests.sim.test_pto_spec import EXAMPLE

# li a0, 3; lr.w zero, (a0)
MISALIGNED = struct.pack("<2I", 0x00300513, 0x1005202F)


def deciding(result):
    (fault,) = result["faults"]
    first = fault["explanation"]["conditions"][0]
    return fault, first, {each["expression"]: each["value"] for each in first["operands"]}


def test_a_trap_is_explained_alone_and_in_a_suite(sim):
    Path("a.bin").write_bytes(MISALIGNED)
    alone = sim("a.bin", "--load-address", "0x1000", "--dump", "0x1000:1")
    fault, condition, operands = deciding(alone.json)
    assert (fault["name"], condition["function"], operands["size"]) == ("Raise", "IsAligned", "4")
    assert "RV-MISALIGNED-001" in fault["explanation"]["clauses"]
    assert f"access.asl:{condition['location']['line']}:" in alone.err
    assert "where address is 0x0000000000000003" in alone.err

    suite = sim("a.bin", "a.bin", "--load-address", "0x1000", "-j", 1, "--junit", "out.xml")
    assert [each["faults"] for each in suite.json["programs"]] == [[fault]] * 2
    assert suite.err.count("in IsAligned") == Path("out.xml").read_text().count("in IsAligned") == 2


def test_a_trap_that_was_handled_is_not_blamed(sim, traps):
    done = sim(traps)
    assert "ECALL" not in done.err and "CSR" in deciding(done.json)[1]["function"]


def test_a_recorded_fault_is_explained_with_the_drivers_help(pto_spec, sim, capfd):
    """Only the driver knows which tile `T#1` is."""
    Path("a.s").write_text(EXAMPLE.read_text().replace("SrcTile1=N#1", "SrcTile1=T#1"))
    assert run_main(main, capfd, ["asm", "--spec", pto_spec, "a.s", "--out", "a.elf"]).status == 0
    fault, condition, operands = deciding(sim("a.elf", "--run-generators", spec=pto_spec).json)
    assert (fault["name"], fault["value"]) == ("_LastFault", "Fault_TileLegality")
    assert condition["function"] == "TileCubeDescriptorLegal"
    assert operands == {"tile.location": "TileLocation_Any"}
