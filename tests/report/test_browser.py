"""The site in Chromium, opened from its folder."""

import pytest

from tests.report.samples import MANY, MARKUP, report

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect
expect.set_options(timeout=20_000)

ONE_OF_EACH = [
    "index.html",
    "units.html",
    "matrix.html",
    "tests.html",
    "decisions.html",
    "findings.html",
    "units/ADDER.html",
    "clauses/ADD-WRAPS.html",
    "states/STATE-TOTAL.html",
    "tests/T-CARRY.html",
    "decisions/ADR-0001.html",
]
OPEN_EVERYTHING = "document.querySelectorAll('details').forEach(it => it.open = true)"


def visit(page, site, address):
    page.goto(f"{site.as_uri()}/{address}")


def listed(page):
    return page.locator("[data-row]:visible td:first-child > a")


def exported(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").click()
    return download.value.path().read_bytes()


def test_search_finds_ids_text_former_ids_and_declarations(page, site):
    visit(page, site, "tests/T-SUM.html")
    best = page.locator("[role=option][aria-selected=true] .id")
    for query, name in [
        ("adder", "ADDER"),
        ("bits EIGHT", "STORE-WIDTH"),
        ("pd-7", "ADR-0001"),
        ("addwrap", "AddWrapping"),
    ]:
        page.locator("#search").fill(query)
        expect(best).to_have_text(name)
    best.click()
    expect(page.locator(":target code")).to_have_text("func AddWrapping(a: Word, b: Word) => Word")
    page.locator("#search").fill("(nothing[")
    expect(page.locator(".popup")).to_have_text("No matches")


def test_search_by_keyboard(page, site):
    visit(page, site, "index.html")
    page.keyboard.type("/checks t-")
    expect(page.locator("[role=option] .id")).to_have_text(["T-SUM", "T-CARRY", "T-WIDTH"])
    page.keyboard.press("Escape")
    expect(page.locator(".popup")).to_be_hidden()
    page.keyboard.type("checks t-")
    for key in ("ArrowUp", "ArrowUp", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator("#search")).to_have_attribute("aria-activedescendant", "match-2")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("T-WIDTH")


def test_the_keyboard_skips_to_the_content_and_reaches_the_picture(page, site):
    visit(page, site, "units/STORAGE.html")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_in_viewport()
    for key in ("Enter", "Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.locator(".picture a")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("ADDER")


def test_filters_combine_and_survive_a_reload(page, site):
    visit(page, site, "matrix.html")
    page.get_by_label("Kind").select_option("executable")
    expect(listed(page)).to_have_text(["ADD-WRAPS", "STORE-WIDTH", "PORT-IDLE"])
    page.get_by_label("Filter by").fill("t-width")
    expect(listed(page)).to_have_text(["STORE-WIDTH"])
    visit(page, site, page.url.rpartition("/")[2])
    expect(listed(page)).to_have_text(["STORE-WIDTH"])
    expect(page.locator("output")).to_have_text("1 of 4")
    visit(page, site, "matrix.html?result=stale")
    expect(page.locator("output")).to_have_text("0 of 4")


def test_the_export_holds_the_rows_that_match(page, hostile_site):
    whole = (hostile_site / "matrix.csv").read_bytes()
    heading, _, formula = whole.splitlines(keepends=True)
    visit(page, hostile_site, "matrix.html")
    assert exported(page) == whole
    page.get_by_label("Kind").select_option("executable")
    assert exported(page) == heading + formula


def test_a_long_list_is_shown_in_part_and_exported_whole(page, tmp_path):
    visit(page, report(tmp_path, MANY), "matrix.html")
    expect(listed(page)).to_have_count(200)
    assert len(exported(page).splitlines()) == 231
    page.get_by_role("button", name="Show all 230").click()
    expect(listed(page)).to_have_count(230)
    expect(listed(page).nth(200)).to_be_focused()
    listed(page).last.click()
    expect(page.locator("h1")).to_have_text("C-229")
    page.go_back()
    expect(listed(page).last).to_have_text("C-229")
    expect(listed(page).last).to_be_in_viewport()


def test_links_lead_from_a_failure_to_its_clause_and_source(page, site):
    visit(page, site, "index.html")
    page.get_by_role("link", name="Failed tests").click()
    expect(listed(page)).to_have_text(["T-CARRY"])
    for name in ("T-CARRY", "ADD-WRAPS", "ADR-0001", "ADDER"):
        page.get_by_role("link", name=name, exact=True).first.click()
        expect(page.locator("h1")).to_have_text(name)
    page.locator(".source").get_by_role("link", name="Word").first.click()
    expect(page.locator(":target code")).to_have_text("type Word of bits(8);")


def test_a_long_line_and_the_documentation_unfold(page, site):
    visit(page, site, "units/ADDER.html#documentation")
    expect(page.locator(".prose")).to_be_visible()
    folded = page.locator("#L1").bounding_box()["height"]
    page.get_by_role("button", name="Show the whole of line 1").press("Enter")
    assert page.locator("#L1").bounding_box()["height"] > 2 * folded


def test_hostile_text_stays_text(page, hostile_site):
    for path in hostile_site.rglob("*.html"):
        page.goto(path.as_uri())
        assert page.evaluate("[typeof hacked, document.images.length]") == ["undefined", 0]
        assert MARKUP in page.title()
    page.locator("#search").fill("<img")
    expect(page.locator("[role=option] .id").first).to_have_text(MARKUP)
    assert page.evaluate("[typeof hacked, document.images.length]") == ["undefined", 0]
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(MARKUP)


def test_every_kind_of_page_fits_a_narrow_screen(page, site):
    page.set_viewport_size({"width": 340, "height": 700})
    for address in ONE_OF_EACH:
        visit(page, site, address)
        page.evaluate(OPEN_EVERYTHING)
        assert page.evaluate("document.documentElement.scrollWidth") == 340, address


def test_the_theme_follows_the_system_until_it_is_chosen(page, site):
    light, dark = "rgb(246, 247, 249)", "rgb(15, 18, 24)"
    visit(page, site, "index.html")
    expect(page.locator("body")).to_have_css("background-color", light)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", dark)
    page.get_by_role("button", name="Switch between light and dark").click()
    visit(page, site, "units/ADDER.html")
    expect(page.locator("body")).to_have_css("background-color", light)


def test_the_site_can_be_read_without_scripts(browser, site):
    with browser.new_context(java_script_enabled=False, offline=True) as context:
        page = context.new_page()
        visit(page, site, "matrix.html")
        expect(listed(page)).to_have_count(4)
        expect(page.locator("#search")).to_be_hidden()
