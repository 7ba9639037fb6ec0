"""The promises that the bundled ASL makes about itself."""

import json
import os
import re
import shutil
import subprocess

import pytest

from aslkit import Machine, Program, Source
from aslkit_tools.project import find
from tests.model.sources import LIBRARY, PROFILE, ROOT, TILE_MODEL

SUITE = sorted(
    path for area in ("numerics", "tile") for path in (ROOT / "avs_tests" / area).rglob("*.asl")
)


def code_of(source):
    return re.sub(r'//.*|"[^"]*"', "", source.text)


def header_of(source):
    return json.loads(source.text.splitlines()[0].partition(":")[2])


def globals_of(source):
    code = code_of(source)
    keywords = r"^(?:pure |readonly |impdef )*(?:func|type|constant|config|let|var) (\w+)"
    labels = re.findall(r"\w+", " ".join(re.findall(r"enumeration \{([^}]*)\}", code)))
    return {*re.findall(keywords, code, re.MULTILINE), *labels}


def test_the_library_has_one_prefix():
    names = set().union(*map(globals_of, LIBRARY))
    assert {"NumAdd", "NumFormat_FP16", "NumInexact"} <= names
    assert [name for name in names if not name.startswith("Num")] == []


def test_no_ordinary_global_collides_with_the_library():
    words = set(re.findall(r"\b([a-z]\w*?)_?\b", "".join(map(code_of, LIBRARY))))
    keywords = """array assert begin bit bits boolean case constant do else elsif end enumeration
        for func if integer let looplimit of otherwise pure real record return string then to type
        var when while x xx xxx xxxx"""
    names = words - set(keywords.split())
    assert {"value", "result", "format", "flags"} <= names
    host = Source("host.asl", "".join(f"var {name}: integer = 0;\n" for name in sorted(names)))
    assert Program.load([host, *LIBRARY]).warnings == ()


def test_each_unit_depends_on_exactly_the_units_that_it_uses():
    units = {header_of(source)["id"]: source for source in LIBRARY + TILE_MODEL}
    declared = {name: globals_of(source) for name, source in units.items()}
    for name, source in units.items():
        words = set(re.findall(r"\w+", code_of(source))) - declared[name]
        used = sorted(other for other, names in declared.items() if names & words)
        assert header_of(source)["depends_on"] == used


def test_each_fault_cause_is_named_by_exactly_one_clause():
    text = "".join(source.text for source in TILE_MODEL)
    clauses = re.findall(r"NDF-BEGIN.*?NDF-END", text, re.DOTALL)
    causes = set(re.findall(r"TileFault_\w+", text))
    assert {cause: sum(bool(re.search(rf"{cause}\b", c)) for c in clauses) for cause in causes} == (
        dict.fromkeys(causes, 1)
    )


def test_every_clause_has_a_test_and_every_fault_cause_is_provoked():
    spec = find(ROOT)
    required = {clause for test in spec.tests for clause in test.metadata["requirements"]}
    clauses = {clause.id for clause in spec.clauses if clause.id.startswith(("NUM-", "PTO-"))}
    assert clauses and clauses - required == set()

    causes = set(re.findall(r"TileFault_\w+", "".join(map(code_of, TILE_MODEL))))
    tests = "".join(code_of(Source.read(path)) for path in SUITE)
    assert causes - set(re.findall(r"TileFault_\w+", tests)) == set()


def test_the_suite_passes():
    model = Program.load([*LIBRARY, *TILE_MODEL])
    assert model.warnings == ()
    assert len(SUITE) >= 250
    for path in SUITE:
        assert Machine(model.extend([Source.read(path)])).run_main() == 0, path


def test_the_profile_replaces_only_hooks(upstream_sources):
    upstream = "".join(source.text for source in upstream_sources)
    hooks = set(re.findall(r"impdef func (\w+)", upstream))
    assert {name for name in globals_of(PROFILE) if not name.startswith("Ieee")} <= hooks


@pytest.mark.slow
def test_aslref_passes_the_suite_without_warnings():
    aslref = shutil.which(os.environ.get("ASLKIT_ASLREF", "aslref"))
    if aslref is None:
        pytest.skip("no ASLRef: set ASLKIT_ASLREF")
    for path in SUITE:
        model = LIBRARY if "numerics" in path.parts else LIBRARY + TILE_MODEL
        done = subprocess.run([aslref, *[s.name for s in model], path], capture_output=True)
        assert (done.returncode, done.stderr) == (0, b""), path
