"""Each call runs twice, since the optimiser has its own forms of many."""

import re

import pytest

from aslkit.stdlib import library_sources
from tests.language.checking import load, main, outcome

VALUES = {
    "UInt(''), UInt('110'), SInt(''), SInt('1'), SInt('011'), Len('')": "0 6 0 -1 3 0",
    "Zeros{0}, Ones{5}, IsZero(''), IsOnes(''), IsOnes('10')": "0x 0x1f TRUE TRUE FALSE",
    "ReplicateBit{4}(FALSE), Replicate{8}('01'), Replicate{0}('1')": "0xf 0x55 0x",
    "ZeroExtend{8}('10'), SignExtend{8}('10'), Extend{4}('1', FALSE)": "0x02 0xfe 0xf",
    "BitCount('101'), HighestSetBit('00'), LowestSetBit('00'), LowestSetBit('')": "2 -1 2 0",
    "HighestSetBitNZ('0110'), LowestSetBitNZ('0110')": "2 1",
    "CountLeadingZeroBits('0010'), CountLeadingSignBits('1110')": "2 2",
    "LSL('0111', 2), LSL('1', 9), LSR('1100', 4), ASR('1000', 9)": "0xc 0x0 0x0 0xf",
    "ROR('0011', 5), ROL('1001', 1), ROR('', 3)": "0x9 0x3 0x",
    "LSL_C('01', 2).item1, LSR_C('10', 3).item1, ASR_C('10', 9).item1": "0x1 0x0 0x1",
    "ROR_C('01', 1).item1, ROL_C('01', 1).item1": "0x1 0x0",
    "AlignDown('0111', 2), AlignUp('1101', 2), AlignUpP2('0101', 1)": "0x4 0x0 0x6",
    "AlignDownSize(7, 3), AlignUpSize(7, 3), AlignUpSize('0111', 3)": "6 9 0x9",
    "AlignDownP2(7, 2), IsAlignedP2(-4, 2), IsAlignedSize('110', 3)": "4 TRUE TRUE",
    "Min(-1, 2), Max(0.5, 0.25), Abs(-3), IsEven(-2), IsOdd(-3)": "-1 1/2 3 TRUE TRUE",
    "FloorLog2(7), CeilLog2(1), CeilLog2(9), ILog2(-0.3)": "2 0 4 -2",
    "FloorPow2(7), CeilPow2(0), CeilPow2(5), IsPow2(0), IsPow2(8)": "4 1 8 FALSE TRUE",
    "RoundDown(-2.5), RoundUp(-2.5), RoundTowardsZero(-2.5), Real(2)": "-3 -2 -2 2",
    "SqrtRounded(2.25, 4), SqrtRounded(2.0, 3), SqrtRounded(0.0, 1)": "3/2 11/8 0",
}

FAILURES = [
    "Zeros{-1}",
    "ZeroExtend{1}('11')",
    "SignExtend{4}('')",
    "Replicate{3}('11')",
    "HighestSetBitNZ('00')",
    "CountLeadingSignBits('1')",
    "LSL('1', -1)",
    "LSR_C('1', 0)",
    "ASR('', 0)",
    "AlignDown('11', 2)",
    "AlignUpSize(-1, 2)",
    "FloorLog2(0)",
    "CeilPow2(-1)",
    "ILog2(0.0)",
    "SqrtRounded(-1.0, 1)",
]

both_ways = pytest.mark.parametrize("optimise", [True, False])


@both_ways
@pytest.mark.parametrize("calls", VALUES)
def test_value(calls, optimise):
    spaced = re.sub(r", (?=\w+[({])", ', " ", ', calls)
    assert outcome(lambda: load(main(f"print {spaced};")), optimise=optimise) == (VALUES[calls], [])


@both_ways
@pytest.mark.parametrize("call", FAILURES)
def test_failure_is_placed_at_the_call(call, optimise):
    _, (error,) = outcome(lambda: load(main(f"- = {call};")), optimise=optimise)
    assert error.code.startswith("DE_")
    assert (error.location.file, error.location.line) == ("a.asl", 3)


def test_every_function_is_tried():
    declared = {n for s in library_sources() for n in re.findall(r"func (\w+)", s.text)}
    assert len(declared) > 40
    assert declared <= set(re.findall(r"\w+", " ".join(VALUES)))
