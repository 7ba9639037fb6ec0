import re

import pytest

from aslkit_tools import project
from aslkit_tools.cli.main import main
from aslkit_tools.report import uses
from tests.editor.conftest import write_specification


@pytest.mark.parametrize("line_ending", ["\n", "\r\n"])
def test_a_name_in_a_unit_links_to_what_the_checker_finds(tmp_path, line_ending):
    spec = write_specification(tmp_path / "spec")
    file = spec.root / "asl/machine.asl"
    text = file.read_text().replace("    Step();", "    Step(; assert 1;")
    file.write_text(text, newline=line_ending)
    assert main(["report", "--spec", str(spec.root), "--out", str(tmp_path / "site")]) == 0
    page = (tmp_path / "site/units/DEMO-MACHINE.html").read_text()
    lines = text.split("\n")

    def targets(words):
        number = next(n for n, line in enumerate(lines, 1) if words in line)
        code = re.search(rf'id="L{number}".*?<code>(.*)</code>', page)[1]
        links = re.findall(r'href="\.\./units/([\w-]+)\.html#L(\d+)">(\w+)', code)
        return {
            name: lines[int(n) - 1].strip() if unit == "DEMO-MACHINE" else unit
            for unit, n, name in links
        }

    assert targets("Put(0, word)") == {
        "Put": "func Put(index: integer{0..3}, word: Word)",
        "word": "let word = other.value[0+:WIDTH];",
    }
    assert targets("other.value")["value"] == "type Other of record { value: integer };"
    assert targets("slot.value.flag")["value"] == "value: Word,"
    assert targets("Step(;") == {"Step": "DEMO-COUNTER"}


def test_the_cache_answers_until_any_unit_changes(tmp_path, monkeypatch):
    root = write_specification(tmp_path / "spec").root
    machine, counter = root / "asl/machine.asl", root / "asl/counter.asl"

    def places_in_counter():
        places = uses.uses_in(project.find(root))[machine.read_text()].values()
        return {line for to in places for path, line in to if path == "asl/counter.asl"}

    before = places_in_counter()
    with monkeypatch.context() as patch:
        patch.delattr(uses, "Analyser")
        assert before and places_in_counter() == before
    counter.write_text("\n" + counter.read_text())
    assert places_in_counter() == {line + 1 for line in before}
