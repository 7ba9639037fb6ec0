"""Prints the Python that a program compiles to: `python -m aslkit.dump FILE...`."""

import sys

from aslkit import AslError, Program, Source, inspection
from aslkit.check import typed
from aslkit.compile.options import STANDARD
from aslkit.compile.units import compile_subprogram
from aslkit.limits import deep_recursion


def dump(program: Program) -> str:
    checked = [declaration.checked() for declaration in inspection.declarations(program)]
    subprograms = [each for each in checked if isinstance(each, typed.Subprogram)]
    with deep_recursion():
        return "\n\n".join(compile_subprogram(each, STANDARD).python for each in subprograms)


if __name__ == "__main__":
    try:
        print(dump(Program.load(map(Source.read, sys.argv[1:]))))
    except (AslError, OSError) as error:
        sys.exit(str(error))
