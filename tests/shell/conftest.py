import io

import pytest

from tests.cli.conftest import aslkit, generating, recorded, spec  # noqa: F401

WORKSHOP = """
type Colour of enumeration {Colour_Red, Colour_Green};
type Flags of bits(8) {[0] ready, [7:4] level};
type Pixel of record {colour: Colour, flags: Flags, weights: array [[3]] of real};
type Oops of exception {code: integer};

var Screen: array [[70000]] of Pixel;
var Wide: bits(1000) = Zeros{1000};
var Name: string = "";
var Pair: (integer, boolean) = (0, FALSE);
var Total: integer = 0;
var Fault: integer = 0;

func Paint(at: integer, colour: Colour)
begin
    Screen[[at]].colour = colour;
end;

func Add(amount: integer) => integer
begin
    let before = Total;
    println "adding ", amount;
    Total = before + amount;
    return Total;
end;

func AddUpTo(last: integer) => integer
begin
    var result = 0 as integer;
    for i = 1 to last do
        result = Add(i);
    end;
    assert result < 100;
    return result;
end;

func Refuse(code: integer)
begin
    Fault = code;
end;

func Raise()
begin
    throw Oops {code = 3};
end;

func Idle()
begin
    pass;
end;
"""


@pytest.fixture
def workshop(spec):  # noqa: F811
    spec.unit("DEMO-WORKSHOP", "asl/workshop.asl", WORKSHOP)
    spec.write("spec/aslkit.yaml", "version: 1\nname: demo\nexplain: [Fault]\n")
    return spec


@pytest.fixture
def repl(aslkit, monkeypatch):  # noqa: F811
    """Pipes lines to the shell. Each argument is an input, and `options` follow the command."""

    def run(*inputs, options=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(inputs) + "\n"))
        return aslkit("repl", *options)

    return run


@pytest.fixture
def said(repl):
    """The lines that inputs write to stdout, none of which may fail."""

    def run(*inputs, options=()):
        done = repl(*inputs, options=options)
        assert done.status == 0, done.err
        return done.out.splitlines()

    return run
