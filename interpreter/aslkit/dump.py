"""Prints what a program compiles to: `python -m aslkit.dump [--ir | --python | --c] FILE...`."""

import sys
from collections.abc import Callable

from aslkit import AslError, Program, Source, inspection
from aslkit.backends.c.routines import NativeRoutine
from aslkit.backends.c.translation import Bodies, Translation
from aslkit.backends.python.functions import pieces
from aslkit.build.routines import Routine
from aslkit.ir.printer import printed
from aslkit.limits import deep_recursion


def _as_python(_: Program, routines: list[Routine]) -> str:
    every = [piece for each in routines for piece in pieces(each.lowered(), each.options)]
    return "\n\n".join("\n".join(piece.lines) for piece in every)


def _as_c(program: Program, routines: list[Routine]) -> str:
    def find(symbol: str) -> NativeRoutine:
        declaration = inspection.declaration_of(program, symbol)
        assert declaration
        return NativeRoutine(symbol, declaration.routine(), is_bound=False)

    return Translation(Bodies(find), None).source([each.symbol for each in routines])


_STAGES: dict[str, Callable[[Program, list[Routine]], str]] = {
    "--ir": lambda _, routines: "\n\n".join(printed(each.lowered()) for each in routines),
    "--python": _as_python,
    "--c": _as_c,
}


def dump(program: Program, stage: str = "--python") -> str:
    declarations = [each for each in inspection.declarations(program) if each.facts().symbol]
    with deep_recursion():
        return _STAGES[stage](program, [each.routine() for each in declarations])


if __name__ == "__main__":
    files = [word for word in sys.argv[1:] if word not in _STAGES]
    stages = [word for word in sys.argv[1:] if word in _STAGES]
    try:
        print(dump(Program.load(map(Source.read, files)), *stages[:1]))
    except (AslError, OSError) as error:
        sys.exit(str(error))
