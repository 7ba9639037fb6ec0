import doctest
import re

import pytest

import aslkit
import aslkit_tools
from aslkit_tools import shipped
from aslkit_tools.tiles import kernels

DOCS = shipped.bundled_root() / "docs"


@pytest.mark.parametrize("page", ["python.md", "kernels.md"])
def test_the_examples_give_what_they_show(page, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    text = (DOCS / page).read_text("utf-8").replace("\n```\n", "\n\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted > 5) == (0, True)


@pytest.mark.parametrize("package", [aslkit, aslkit_tools], ids=lambda package: package.__name__)
def test_the_manual_lists_exactly_the_public_names(package):
    row = re.search(
        rf"^\| `{package.__name__}` \|(.*)", (DOCS / "python.md").read_text("utf-8"), re.M
    )
    assert sorted(re.findall(r"`(\w+)`", row[1])) == sorted(package.__all__)
    assert all(getattr(package, name) for name in package.__all__)


def test_the_manual_lists_exactly_a_machines_methods():
    section = (DOCS / "python.md").read_text("utf-8").split("## Machines")[1].split("```")[0]
    first_cells = " ".join(re.findall(r"^\| (.*?) \|", section, re.M))
    public = {name for name in vars(aslkit.Machine) if not name.startswith("_")}
    assert set(re.findall(r"`(\w+)", first_cells)) == {"Machine", *public}


def test_the_manual_names_everything_that_a_kernel_can_use():
    text = (DOCS / "kernels.md").read_text("utf-8")
    names = [*kernels.__all__, *kernels.products.Controls.__annotations__]
    assert [name for name in names if not re.search(rf"\b{name}\b", text)] == []
