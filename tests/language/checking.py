"""`check` makes a test out of a few lines of ASL.

A line that ends in `// error: CODE` or `// warning: CODE` expects that diagnostic, and no other
may appear. A program that has a `main` is run.
"""

import io
import re

from aslkit import AslError, Cache, Program, Source
from aslkit.options import Options
from aslkit.run.engine import Engine

MARKER = re.compile(r"// (?:error|warning): (\w+)")


def check(text, prints=""):
    lines = enumerate(text.split("\n"), start=1)
    expected = [(number, code) for number, line in lines for code in MARKER.findall(line)]
    printed, diagnostics = outcome(lambda: load(text), runs="func main(" in text)
    found = [(diagnostic.location.line, diagnostic.code) for diagnostic in diagnostics]
    assert sorted(found) == sorted(expected), str(AslError(diagnostics))
    assert printed.rstrip("\n") == prints


def check_body(statements, prints="", given=""):
    """`given` holds the declarations that the statements need."""
    check(f"{given}\n{main(statements)}", prints)


def main(statements):
    return f"func main() => integer\nbegin\n{statements}\nreturn 0;\nend;\n"


def load(*texts, **options):
    options.setdefault("cache", Cache.default())
    return Program.load(sources(*texts), **options)


def sources(*texts):
    return [Source(f"{'abcdef'[number]}.asl", text) for number, text in enumerate(texts)]


def outcome(build, *, runs=True, optimise=True):
    """What the program printed, and its diagnostics. A failure of our own escapes."""
    output, diagnostics = io.StringIO(), []
    try:
        program = build()
        diagnostics += program.warnings
        if runs:
            engine = Engine(program, output=output, options=Options(optimise=optimise))
            assert engine.run_main() == 0
    except AslError as error:
        diagnostics += error.diagnostics
    return output.getvalue(), diagnostics
