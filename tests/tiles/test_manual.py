import doctest

import pytest

from aslkit_tools import shipped

DOCS = shipped.bundled_root() / "docs"


@pytest.mark.parametrize("page", ["python.md", "kernels.md", "gemm.md"])
def test_the_examples_give_what_they_show(page, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    text = (DOCS / page).read_text("utf-8").replace("\n```\n", "\n\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted > 5) == (0, True)
