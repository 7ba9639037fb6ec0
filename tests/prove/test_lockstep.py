"""Loops of unknown length: an edit is proved harmless only if it is."""

import pytest

from aslkit import inspection
from aslkit_tools.prove.claims import BehaveAlike
from aslkit_tools.prove.search import Search
from aslkit_tools.prove.verdicts import Limits, Status
from aslkit_tools.run_options import RunOptions
from tests.language.checking import load

PROGRAM = """
type Row of record { size: integer, is_ready: boolean, cells: array[[4096]] of bits(16384) };
type Full of exception { at: integer };
var Calls: integer;
var Log: array[[64]] of integer;

func Note(n: integer) begin Calls = Calls + 1; Log[[n MOD 64]] = Calls * n; end;

func Work(given: Row, adds: boolean) => Row
begin
    var row = given;
    row.is_ready = FALSE;
    let drawn = ARBITRARY: integer;
    var lag: integer = 0;
    var last: integer = 0;
    for i = 0 to row.size do
        let offset = if adds then i * i else 0;
        for j = i downto 0 do
            if adds then row.cells[[j]][offset] = '1'; end;
        end;
        if lag == 5000 then return given; end;
        if lag == 4000 then throw Full { at = i }; end;
        if lag == 3000 then println "late"; end;
        assert lag != 2000;
        Note(lag + drawn);
        lag = last;
        last = last + 1;
    end;
    while last > 1000 looplimit 9000 do last = last - 2; end;
    repeat last = last + 3; until last > 2000 looplimit 9000;
    row.size = last;
    row.is_ready = TRUE;
    return row;
end;
"""


def status(old, new):
    assert PROGRAM.count(old) == 1
    programs = load(PROGRAM), load(PROGRAM.replace(old, new))
    [work] = [it for it in inspection.declarations(programs[0]) if it.member.name == "Work"]
    search = Search(BehaveAlike(), programs, work.facts().symbol, RunOptions())
    return search.decide(Limits(10, unroll=1)).status


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("row.is_ready = FALSE;", ""),
        ("i * i else 0", "i * i else 1"),
        ("if adds then i * i else 0", "i * i"),
        ("assert lag != 2000;", "assert !(lag == 2000);"),
    ],
)
def test_harmless(old, new):
    assert status(old, new) is Status.PROVED


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("var last: integer = 0", "var last: integer = 1"),
        ("i = 0 to", "i = 1 to"),
        ("to row.size", "to Min(row.size, 900)"),
        ("i * i", "i * Min(i, 90)"),
        ("[offset] = '1'", "[offset] = if j == 77 then '0' else '1'"),
        ("lag == 5000", "lag == 5001"),
        ("at = i", "at = lag"),
        ('"late"', '"later"'),
        ("lag != 2000", "lag != 2001"),
        ("Calls * n", "Min(Calls, 900) * n"),
        ("lag + drawn", "lag + (ARBITRARY: integer)"),
        ("lag = last;", "lag = Min(last, 900);"),
        ("last - 2", "last - 4"),
        ("1000 looplimit 9000", "1000 looplimit 8000"),
        ("last + 3", "last + 4"),
        ("until last > 2000", "until last > 2003"),
    ],
)
def test_harmful(old, new):
    assert status(old, new) is not Status.PROVED
