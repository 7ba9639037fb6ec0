"""What a reviewer asks of a report that has real results, coverage and mutants."""

import re
from pathlib import Path

import pytest

from aslkit_tools.cli.main import main
from tests.project.building import avs, unit, write
from tests.report.samples import SMALL, Page, broken_links
from tests.trace.samples import commit

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect

CRAWLER = Path(__file__).with_name("figures.js").read_text()
LIMITS = """
type Colour of enumeration { Red, // Not } this.
    Green };
pure impdef func Limit() => integer begin return 3; end;
pure implementation func Limit() => integer begin return 4; end;
pure func Clamp(n: integer) => integer
begin
    assert n >= 0;
    if n > Limit() then
        return Limit();
    end;
    return if n == 2 then 2 else n;
end;
"""
WAIVERS = "waivers: [{code: untested-unit, id: 'USER-[AB]', reason: Later.}]\n"


def checking(id, claim, source="asl/limits.asl"):
    body = f"func main() => integer begin assert {claim}; return 0; end;\n"
    return {f"avs_tests/{id}.asl": avs(id, body, source=source, kind="execution")}


FILES = {
    **SMALL,
    "spec/aslkit.yaml": SMALL["spec/aslkit.yaml"] + WAIVERS,
    "asl/limits.asl": unit("LIMITS", LIMITS),
    **{f"asl/{c}.asl": unit(f"USER-{c}", depends_on=["LIMITS"]) for c in "ABCDEFGHI"},
    **checking("T-SMALL", "Clamp(1) == 1"),
    **checking("T-EMPTY", "TRUE"),
    **{k: v for c in "ABCDE" for k, v in checking(f"T-NEGATIVE-{c}", "Clamp(-1) == 0").items()},
}
FILES["avs_tests/sum.asl"] = SMALL["avs_tests/sum.asl"].replace("It is 2", "It is two")


def site_of(root, **commands):
    """Runs each command, and gives its file to the report by the option of that name."""
    options = []
    for option, command in commands.items():
        path = str(root.parent / f"{option}.json")
        main([*command.split(), "--spec", str(root), "-j1", "--json", path])
        options += [f"--{option}", path]
    assert main(["report", "--spec", str(root), "--out", str(root.parent / "site"), *options]) == 0
    return root.parent / "site"


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    root = write(tmp_path_factory.mktemp("measured") / "spec", FILES)
    commit(root)
    return site_of(root, coverage="coverage", mutation="mutate")


def wrong_figures(page, paths):
    """Those that lead to nothing, or to another number of items. Also how many were tried."""
    figures = []
    for path in paths:
        page.goto(path.as_uri())
        figures += page.evaluate(f"{CRAWLER}.figures()")
    listed = {}
    for address in sorted({it["address"] for it in figures if it["address"]}):
        page.goto(address)
        scope = "document.querySelector(':target') ?? document.querySelector('main')"
        listed[address] = page.evaluate(f"{CRAWLER}.items({scope})")
    wrong = [it for it in figures if it["number"] != listed.get(it["address"], it["listed"])]
    return [it["text"] for it in wrong], len(figures)


def test_every_figure_leads_to_exactly_the_items_that_it_counts(page, measured):
    repeats = re.compile("USER-[D-I]|NEGATIVE-[B-E]")
    paths = [path for path in measured.rglob("*.html") if not repeats.search(path.name)]
    wrong, tried = wrong_figures(page, paths)
    assert wrong == []
    assert tried > 150
    assert broken_links(measured) == []


def test_the_crawler_can_fail(page, tmp_path):
    body = '<a href="#x">2 ok</a><a href="#x">3 no</a><p>4 dead<ul id="x"><li><li></ul>'
    (tmp_path / "a.html").write_text(f"<main>{body}</main>")
    assert wrong_figures(page, [tmp_path / "a.html"]) == (["3 no", "4 dead"], 3)


def test_gaps_in_the_tests_are_on_the_overview_and_in_the_list_of_units(page, measured):
    for title, item in [
        ("Vacuous tests", "T-EMPTY"),
        ("Missed lines", "return Limit();"),
        ("Surviving mutants", "if FALSE then"),
    ]:
        page.goto((measured / "index.html").as_uri())
        page.get_by_role("link", name=title).click()
        expect(page.locator("[data-row]:visible", has_text=item).first).to_be_visible()
    page.goto((measured / "units.html").as_uri())
    page.get_by_label("Gap").select_option("Surviving mutants")
    expect(page.locator("[data-row]:visible td:first-child")).to_have_text(["LIMITS"])
    page.goto(f"{measured.as_uri()}/units.html?result=vacuous")
    expect(page.locator("[data-row]:visible td:first-child")).to_have_text(["ADDER", "STORAGE"])


def test_a_units_ratios_lead_to_the_lines_that_they_count(page, measured):
    page.goto((measured / "units/LIMITS.html").as_uri())
    page.locator(".ratios").get_by_role("link", name="statements").click()
    page.locator("#missed-statements a").click()
    expect(page.locator(":target code")).to_have_text("return Limit();")


def test_a_failure_is_marked_at_its_line_with_its_tests(page, measured):
    page.goto((measured / "units/LIMITS.html").as_uri())
    line = page.locator(".source li:has(.note)")
    expect(line.locator("code")).to_have_text("assert n >= 0;")
    expect(line.locator(".message")).to_have_text("assertion failed: n >= 0")
    expect(line.locator(".note a")).to_have_count(5)


def test_a_gate_links_to_all_of_its_tests(measured):
    assert "gates.html#passed" in Page(measured / "index.html").addresses
    assert {f"tests/T-NEGATIVE-{c}.html" for c in "ABCDE"} <= set(
        Page(measured / "gates.html").addresses
    )


def test_the_keyboard_reaches_lines_and_each_declaration_of_a_name(page, measured):
    page.goto((measured / "units/LIMITS.html").as_uri())
    page.get_by_role("link", name="Skip the source").focus()
    for key in ("Tab", "Escape", "Shift+Tab"):
        page.keyboard.press(key)
    expect(page.locator(".source > ol > li:last-child > a")).to_be_focused()
    for key in (*["ArrowUp"] * 3, "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(":target code")).to_contain_text(["impdef func", "implementation func"])
    page.locator("#search").fill("green")
    page.get_by_role("option").first.click()
    expect(page.locator(":target code")).to_have_text("Green };")


def test_a_phone_shows_every_tab_and_wraps_no_diagnostic(page, measured):
    page.set_viewport_size({"width": 320, "height": 700})
    for path in [*measured.glob("*.html"), measured / "tests/T-NEGATIVE-A.html"]:
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path.name
    for tab in page.locator(".top nav a").all():
        expect(tab).to_be_in_viewport(ratio=1)
    expect(page.locator("#result pre")).to_have_css("white-space", "pre")


def test_a_type_error_in_the_model_is_shown_and_linked(tmp_path):
    broken = {"asl/limits.asl": unit("LIMITS", LIMITS.replace("n >= 0", "n >= TRUE"))}
    site = site_of(write(tmp_path / "spec", FILES | broken), results="test")
    for address, root in (("index.html", ""), ("tests/T-SUM.html", "../")):
        assert f"{root}units/LIMITS.html#L9" in Page(site / address).addresses
    assert "error[TE_BO]" in Page(site / "tests/T-SUM.html").sections["result"]
    assert "`>=`" in Page(site / "units/LIMITS.html").sections["source"]


def test_a_required_grade_needs_its_evidence(tmp_path):
    root = tmp_path / "spec"
    assert main(["init", str(root)]) == 0
    commit(write(root, {"spec/aslkit.yaml": "version: 1\nrequired_grade: executed\n"}))
    text = " ".join(Page(site_of(root, results="test") / "index.html").text.split())
    assert "Not ready for release. The required grade, executed, cannot be checked" in text
    assert "without --coverage" in text


def test_coverage_of_a_few_tests_marks_no_line_as_missed(tmp_path, capsys):
    site = site_of(write(tmp_path / "spec", FILES), results="test", coverage="coverage T-SMALL")
    assert "the coverage leaves out 9 tests" in capsys.readouterr().err
    assert "The coverage is of only some tests." in Page(site / "index.html").text
    marks = {it.get("data-reach") for _, it in Page(site / "units/LIMITS.html").elements}
    assert marks == {None, "covered"}
