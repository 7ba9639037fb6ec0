import shutil

import pytest

from tests.report.samples import HOSTILE, MARKUP, SMALL, first_fails, report


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return report(tmp_path_factory.mktemp("small"), SMALL, first_fails)


@pytest.fixture(scope="session")
def hostile_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hostile")
    return report(folder, HOSTILE, lambda root: first_fails(root, MARKUP))


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip("no Chromium on PATH")
    with api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    """A tab without a network. A test fails if it logs anything or asks for anything remote."""
    context = browser.new_context(offline=True, viewport={"width": 1280, "height": 800})
    page, complaints = context.new_page(), []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("request", lambda it: it.url.startswith("file:") or complaints.append(it.url))
    yield page
    context.close()
    assert complaints == []
