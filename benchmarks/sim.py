"""Times `aslkit sim` with its code cached: CoreMark beside QEMU, and a loop on pto-spec.

    python benchmarks/sim.py --coremark coremark.elf --release-1 PATH/bin/python

CoreMark must be built for a bare RV64IMAC hart with Spike's host interface, and with a fixed
number of iterations. Whatever is not given or not installed is left out.
"""

from __future__ import annotations

import argparse
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from measuring import ASLKIT, PTO_SPEC, Cost, best_of, measure, precompile

from aslkit_tools.sim.images import read_image

QEMU = "qemu-system-riscv64"
RUNS = 3

SMALL = """
.org 0x1000
    ADDI rd=a0 rs1=zero imm=100
again:
    ADDI rd=a0 rs1=a0 imm=-1
    BNE rs1=a0 rs2=zero offset=again
done:
"""
PTO_LOOP = """
.org 0x100
    C.BSTART.STD BrType=FALL
    LDI SrcL=zero simm12=0x200 / 8 RegDst=a1
loop:
    C.BSTART COND simm12=loop
    ADDI SrcL=a0 uimm12=1 RegDst=a0
    LDI SrcL=zero simm12=0x208 / 8 RegDst=a2
    ADD SrcL=a2 SrcR=a0 SrcRType=3 RegDst=a2
    SDI SrcL=a2 SrcR=zero simm12=0x208 / 8
    SETC.NE SrcL=a0 SrcR=a1 SrcRType=3
    C.BSTOP
done:
.org 0x200
    .dword {turns}
"""
BY_HAND = """
func main() => integer
begin
    ResetProfileState();
    {stores}
    WriteTPC(Zeros{{64}} + 0x100);
    while UInt(ReadTPC()) != {done} looplimit 2^40 do
        let low_ = ReadMemoryByte(ReadTPC())[0];
        let length_ = if low_ == '1' then 32 else 16;
        let bits_ = LoadTranslatedUnsigned(ReadTPC(), length_ DIV 8);
        if _BundleActive && !_BundleBodyActive &&
           DecodeCommandForm(bits_, length_) == PTO_COMMAND_FORM_COUNT then
            EnterBundleBody();
        end;
        let status_ = ExecutePTOInstruction(bits_, length_);
        assert status_ == PTOInstruction_Executed;
    end;
    return 0;
end;
"""
"""What a user of release 1 has to write."""


class Bench:
    def __init__(self, folder: Path, cache: Path) -> None:
        self.folder, self.cache = folder, cache

    def sim(self, label: str, *words: str | Path) -> tuple[int, Cost]:
        report = self.folder / "result.json"
        command = [*ASLKIT, "sim", "--run-generators", "--json", report, *words]
        first = measure(command, self.cache)
        cost = best_of(RUNS, command, self.cache)
        steps = json.loads(report.read_text())["steps"]
        rate, memory = steps / cost.cpu, cost.process_memory >> 20
        print(f"{label}: {steps:,} steps, {cost.cpu:.2f} s, {rate:,.0f} a second, {memory} MiB")
        print(f"  the first run took {first.cpu:.1f} s", flush=True)
        return steps, cost

    def assembled(self, spec: str | Path, text: str) -> Path:
        source, out = self.folder / "program.s", self.folder / "program.elf"
        source.write_text(text)
        command = [*ASLKIT, "asm", "--spec", spec, source, "--out", out]
        subprocess.run(command, check=True, capture_output=True)
        return out

    def riscv(self, coremark: Path | None) -> None:
        spec = ["--spec", "aslkit:riscv"]
        self.sim("A small program", *spec, self.assembled(spec[1], SMALL), "--stop-at", "done")
        if coremark is None:
            return
        _, ours = self.sim("CoreMark", *spec, coremark)
        if shutil.which(QEMU):
            machine = ["-M", "spike", "-display", "none", "-serial", "null", "-bios", coremark]
            theirs = best_of(RUNS, [QEMU, *machine])
            print(f"  QEMU: {theirs.cpu:.2f} s, so {ours.cpu / theirs.cpu:.1f} times as long")

    def pto(self, release_1: Path | None) -> None:
        program = self.assembled(PTO_SPEC, PTO_LOOP.format(turns=1_500_000))
        steps, ours = self.sim("pto-spec's loop", "--spec", PTO_SPEC, program, "--stop-at", "done")
        if release_1:
            short, long = (self._by_hand(release_1, turns) for turns in (1, 20_001))
            rate = 7 * 20_000 / (long.cpu - short.cpu)
            print(f"  release 1: {rate:,.0f} a second, so {steps / ours.cpu / rate:.0f} times that")

    def _by_hand(self, python: Path, turns: int) -> Cost:
        image = read_image(self.assembled(PTO_SPEC, PTO_LOOP.format(turns=turns)), None)
        stores = " ".join(
            f"WriteMemoryByte({address}[63:0], {byte}[7:0]);"
            for segment in image.segments
            for address, byte in enumerate(segment.data, segment.address)
        )
        source = self.folder / "loop.asl"
        source.write_text(BY_HAND.format(stores=stores, done=image.symbols["done"]))
        command = [python, *ASLKIT[1:], "run", "--spec", PTO_SPEC, "--run-generators", source]
        return best_of(2, command, self.cache / "release-1")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--coremark", type=Path, metavar="ELF")
    parser.add_argument("--release-1", type=Path, metavar="PYTHON", help="one that has release 1")
    parser.add_argument("--cache", type=Path, metavar="DIR", help="default: an empty one")
    parser.add_argument("--only", choices=("riscv", "pto"))
    args = parser.parse_args()
    precompile()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), args.cache or Path(folder) / "cache")
        if args.only != "pto":
            bench.riscv(args.coremark)
        if args.only != "riscv" and PTO_SPEC.is_dir():
            bench.pto(args.release_1)


if __name__ == "__main__":
    main()
