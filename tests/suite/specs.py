"""Small specifications, written to a folder, for the tests of `suite` and of the commands."""

import json
import textwrap
from pathlib import Path

import attrs

COUNTER = """
// NDF-BEGIN: DEMO-STEP-001
// ndf: kind=executable level=must layer=arch status=accepted
// A step adds the stride to the count.
// NDF-END: DEMO-STEP-001
config Stride : integer = 1;
var Count : integer = 0;
var Log : array [[300]] of integer;

readonly impdef func Limit() => integer
begin
    return 3;
end;

func Step()
begin
    let next = Count + Stride;
    assert next <= Limit();
    Log[[next]] = Log[[next]] + 1;
    Count = next;
end;
"""

ARITHMETIC = """
pure func Double(x : integer) => integer
begin
    return x * 2;
end;

pure func Quadruple(x : integer) => integer
begin
    return Double(Double(x));
end;
"""

LOOP = "while TRUE do pass; end;"

HOARD = """
var hoard : array [[100000]] of integer;
for i = 0 to 99999 do
    hoard[[i]] = (1 << 1000000) + i;
end;
assert hoard[[7]] != hoard[[99999]];
"""


def program(body, declarations=""):
    body = textwrap.indent(textwrap.dedent(body).strip(), "    ")
    declarations = textwrap.dedent(declarations).strip()
    return f"{declarations}\nfunc main() => integer\nbegin\n{body}\n    return 0;\nend;\n"


@attrs.frozen
class Spec:
    root: Path
    tests_folder: str = "avs_tests"

    @classmethod
    def ours(cls, root):
        spec = cls(root)
        spec.write("spec/aslkit.yaml", "version: 1\nname: demo\n")
        spec.unit("DEMO-COUNTER", "asl/counter.asl", COUNTER)
        spec.unit("DEMO-ARITHMETIC", "asl/arithmetic.asl", ARITHMETIC)
        return spec

    @classmethod
    def generating(cls, root):
        """In pto-spec's layout, with a generator that prints a function and a validator."""
        spec = cls(root, "tests/asl")
        spec.write("specification.toml", '[specification]\nname = "demo"\n')
        spec.unit("DEMO-COUNTER", "asl/counter.asl", COUNTER, ["generated:decoders"])
        printed = (
            "pure func Decode() => integer\nbegin\n    return 7;\nend;\n"
            "func ValidateDecode()\nbegin\n    assert Decode() == 7;\nend;\n"
        )
        spec.write("scripts/generate-asl-decoders", f"print({printed!r})\n")
        return spec

    def write(self, path, text):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8", newline="\n")
        return file

    def unit(self, identity, path, text, depends_on=()):
        header = json.dumps({"id": identity, "depends_on": depends_on})
        return self.write(path, f"// PTO-UNIT: {header}{text}")

    def test(self, identity, body="pass;", declarations="", *, path=None, above="", **metadata):
        header = {
            "id": identity,
            "source": "asl/counter.asl",
            "requirements": [],
            "kind": "execution",
            "summary": "a test",
            "pass_condition": "it holds",
            "related_sources": [],
        }
        text = f"{above}// PTO-TEST: {json.dumps(header | metadata)}\n{program(body, declarations)}"
        return self.write(f"{self.tests_folder}/{path or identity.lower() + '.asl'}", text)
