"""The import directions that `docs/architecture.md` states, and that the docs name real things."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = [ROOT / "interpreter/aslkit", ROOT / "tools/aslkit_tools"]
DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

MUST_NOT_IMPORT = {
    "aslkit": ["aslkit_tools"],
    "aslkit.syntax": [f"aslkit.{n}" for n in ("check", "compile", "runtime", "build", "run")],
    "aslkit.runtime": [f"aslkit.{n}" for n in ("syntax", "check", "compile", "build", "run")],
    "aslkit.check": ["aslkit.compile", "aslkit.build", "aslkit.run"],
    "aslkit.compile": ["aslkit.syntax", "aslkit.build", "aslkit.run"],
    "aslkit.build": ["aslkit.run"],
    "aslkit_tools.project": [f"aslkit_tools.{n}" for n in ("suite", "trace", "cli")],
    **{
        f"aslkit_tools.{name}": ["aslkit_tools.cli"]
        for name in ("suite", "trace", "report", "tiles", "gemm")
    },
}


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
