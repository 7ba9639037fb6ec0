"""The loader against pto-spec's own scripts."""

import subprocess
import sys

from aslkit import Cache
from aslkit_tools import project


def upstream(root, script, *arguments):
    command = [sys.executable, "-I", "-B", root / "scripts" / script, *arguments]
    return subprocess.check_output(command, cwd=root, text=True)


def code_lines(text):
    return [line for line in text.split("\n") if line and not line.startswith("//")]


def test_everything_is_read(pto_spec):
    spec = project.find(pto_spec)
    counts = [len(part) for part in (spec.units, spec.clauses, spec.tests, spec.decisions)]
    assert (counts, spec.problems) == ([840, 1003, 3352, 91], ())
    assert sum(test.generated_by is not None for test in spec.tests) == 2125


def test_the_assembly_is_upstreams(pto_spec, tmp_path):
    spec = project.find(pto_spec)
    assembly = project.assemble(spec, Cache.default(), run_generators=True)
    names = [it.name.replace("generated:decoders", "@generated-decoder@") for it in assembly.model]
    upstream(pto_spec, "generate-asl-source-order", "--root", ".", "--output", tmp_path / "order")
    assert list(dict.fromkeys(names)) == (tmp_path / "order").read_text().split()
    generated = "".join(it.text for it in assembly.model if it.name == "generated:decoders")
    assert code_lines(generated) == code_lines(upstream(pto_spec, "generate-asl-decoders"))
    assert sum(len(assembly.sources_for(test)) > 1 for test in spec.tests) == 1152
