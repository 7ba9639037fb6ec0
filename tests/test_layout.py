"""The import directions that `docs/architecture.md` states, and that the docs name real things."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import aslkit
from aslkit import inspection

ROOT = Path(__file__).parents[1]
PACKAGES = [ROOT / "interpreter/aslkit", ROOT / "tools/aslkit_tools"]
DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

STAGES = {
    "syntax": "",
    "values": "",
    "check": "syntax values",
    "ir": "values",
    "passes": "ir values",
    "lower": "check ir passes values",
    # Back ends are handed `build`'s routines, and `build` runs constants on one of them.
    "backends": "build ir passes values",
    "build": "backends check ir lower passes syntax values",
    "run": "backends build check ir lower syntax values",
}
"""The language's packages, and which of the others each may import."""
MUST_NOT_IMPORT = {
    "aslkit": ["aslkit_tools"],
    **{
        f"aslkit.{stage}": [f"aslkit.{s}" for s in STAGES if s not in (stage, *allowed.split())]
        for stage, allowed in STAGES.items()
    },
}

BASE = "errors grouping highlight shipped wording"
MAY_IMPORT = {
    **dict.fromkeys(BASE.split(), ""),
    "project": "",
    "numerics": "",
    "run_options": "project",
    "isa": "project",
    "tiles": "numerics project",
    "introspection": "project",
    "workers": "run_options",
    "results": "project workers",
    "loading": "project results run_options workers",
    "sim": "isa loading project results run_options workers",
    "debugger": "introspection",
    "evaluation": """debugger introspection isa loading numerics project results run_options tiles
        workers""",
    "impact": "loading project results",
    "suite": "impact loading project results workers",
    "coverage": "impact loading project results sim suite workers",
    "mutation": "coverage impact loading project results suite workers",
    "prove": "coverage introspection loading mutation project run_options suite workers",
    "trace": "isa loading project results",
    "report": "isa project results trace workers",
    "gemm": "numerics project run_options workers",
    "export": "loading project sim",
    "console": "evaluation introspection loading project results run_options sim suite workers",
    "api": "console loading project run_options tiles",
    "tiles.kernels": "api numerics project run_options tiles",
    "simulator": "api console introspection isa loading project run_options sim",
    "__init__": "api project simulator",
    "pytest_plugin": "console loading project results run_options suite workers",
    "shell": """console debugger evaluation introspection isa loading numerics project sim suite
        tiles workers""",
    "editor": "introspection loading project results suite trace workers",
    "cli": """console coverage editor evaluation export gemm impact isa loading mutation project
        prove report results run_options shell sim suite trace workers""",
}
"""Every part of the tools, from the bottom up, and what it may import besides `BASE`."""


def within(module, package):
    return f"{module}.".startswith(f"{package}.")


@pytest.fixture(scope="module")
def imports():
    """Pairs of a module and something that it imports."""
    pairs = set()
    for package in PACKAGES:
        for file in package.rglob("*.py"):
            module = ".".join(file.relative_to(package.parent).with_suffix("").parts)
            for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Import):
                    pairs |= {(module, alias.name) for alias in node.names}
                elif isinstance(node, ast.ImportFrom):
                    pairs |= {(module, f"{node.module}.{alias.name}") for alias in node.names}
    return pairs


@pytest.mark.parametrize("package", MUST_NOT_IMPORT)
def test_imports_go_one_way(imports, package):
    own = [(module, target) for module, target in imports if within(module, package)]
    assert own
    forbidden = MUST_NOT_IMPORT[package]
    assert [pair for pair in own if any(within(pair[1], other) for other in forbidden)] == []


def part_of(module):
    path = module.removeprefix("aslkit_tools.")
    return max((part for part in MAY_IMPORT if within(path, part)), key=len)


@pytest.fixture(scope="module")
def tools_imports(imports):
    return {pair for pair in imports if within(pair[0], "aslkit_tools")}


def test_every_part_of_the_tools_is_listed_above_what_it_may_import():
    parts = list(MAY_IMPORT)
    found = {file.relative_to(PACKAGES[1]).parts[0] for file in PACKAGES[1].rglob("*.py")}
    assert {name.removesuffix(".py") for name in found} == {part.split(".")[0] for part in parts}
    for position, part in enumerate(parts):
        assert set(MAY_IMPORT[part].split()) <= set(parts[:position]), part


def test_the_tools_import_only_what_is_listed(tools_imports):
    def is_allowed(part, other):
        base = () if part in BASE.split() else BASE.split()
        return other in (part, *base, *MAY_IMPORT[part].split())

    own = [pair for pair in tools_imports if pair[1].startswith("aslkit_tools.")]
    assert own
    assert sorted(pair for pair in own if not is_allowed(*map(part_of, pair))) == []


def test_the_tools_reach_the_language_through_its_api_and_inspection(tools_imports):
    doors = {f"aslkit.{name}" for name in (*aslkit.__all__, "__version__")} | {"aslkit"}
    used = [pair for pair in tools_imports if within(pair[1], "aslkit") and pair[1] not in doors]
    assert used
    assert sorted(pair for pair in used if not within(pair[1], "aslkit.inspection")) == []
    names = {target.split(".")[2] for _, target in used if target != "aslkit.inspection"}
    assert [name for name in names if not hasattr(inspection, name)] == []


def test_only_the_command_line_sees_argparses_namespace(tools_imports):
    users = {module for module, target in tools_imports if target == "argparse.Namespace"}
    assert set(map(part_of, users)) == {"cli"}


def test_no_tool_names_a_layouts_adapter(tools_imports):
    adapters = (PACKAGES[1] / "project/layouts").glob("[!_]*.py")
    names = [f"aslkit_tools.project.layouts.{file.stem}" for file in adapters]
    assert names
    assert [pair for pair in tools_imports if any(within(pair[1], name) for name in names)] == []


def test_lark_stays_in_one_module(imports):
    assert {module for module, target in imports if within(target, "lark")} == {
        "aslkit.syntax.tables"
    }


def test_a_warm_run_imports_no_front_end(tmp_path):
    (tmp_path / "a.asl").write_text("func main() => integer begin return 0; end;")
    script = (
        "import sys; from aslkit_tools.cli.main import main; "
        "main(['run', 'a.asl']); print(*sys.modules)"
    )
    for _ in range(2):
        ran = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    loaded = set(ran.stdout.decode().split())
    assert "aslkit.run.engine" in loaded
    assert loaded.isdisjoint({"lark", "numpy", "rich", "aslkit.syntax.ast", "aslkit.check.typed"})


@pytest.mark.parametrize("page", DOCS, ids=lambda page: page.name)
def test_docs_name_files_that_exist(page):
    text = page.read_text(encoding="utf-8")
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", text)
    paths = re.findall(r"\b((?:interpreter|tools|benchmarks)/[\w/.]+\w)", text)
    missing = [link for link in links if not (page.parent / link).exists()]
    assert missing + [path for path in paths if not (ROOT / path).exists()] == []
