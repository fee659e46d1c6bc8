"""Sites exported by the installed wheel, served under sub-paths, and visited in the system's Chromium."""

import json
import os
import random
import shutil
from pathlib import Path

import pytest
from hosting import hosted
from oracle import spelled
from playing import settle
from playwright.sync_api import Page, expect, sync_playwright
from visiting import FIRST_INSTALL, OLD, wait_until_done

from doublets import Setter

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# Describing and sending back all that passes would take longer than the checks.
VIOLATIONS = "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)"
PHONE = {"width": 360, "height": 740}
# Without motion, a tile that is measured is at rest.
USUAL_SETTINGS = {
    "viewport": PHONE,
    "locale": "en-US",
    "service_workers": "block",
    "reduced_motion": "reduce",
}
HOSTILE = "<img src=x onerror=alert(1)>"

expect.set_options(timeout=60_000)  # only a failing test waits so long


def settling(navigate):
    def navigate_and_settle(page, *arguments, **options):
        response = navigate(page, *arguments, **options)
        settle(page)
        return response

    return navigate_and_settle


@pytest.fixture(scope="session")
def node(need):
    return need(shutil.which("node"), "Node.js")


@pytest.fixture(scope="session")
def launch(need):
    """A page's script may start after the load event, so every navigation here waits until it has settled."""

    def launch(*preferred):
        names = (os.environ.get("CHROMIUM", ""), *preferred, "chromium", "chromium-browser", "google-chrome")
        found = need(
            next(filter(None, map(shutil.which, names)), None), "Chromium on PATH, or named by CHROMIUM"
        )
        return playwright.chromium.launch(executable_path=found, args=["--disable-quic", "--disable-gpu"])

    with sync_playwright() as playwright, pytest.MonkeyPatch.context() as patch:
        for name in ("goto", "reload", "go_back"):
            patch.setattr(Page, name, settling(getattr(Page, name)))
        yield launch


@pytest.fixture(scope="session")
def browser(launch):
    """The headless shell draws no window around a page, which is half of what a visit costs."""
    return launch("chromium-headless-shell")


@pytest.fixture(scope="session")
def www(built_once, installed, usual_site):
    """The folder with two sites: the bundled words, and a list of several alphabets with counts and clues."""

    def build(folder):
        (folder / "package.json").write_text('{"type": "module"}')  # or Node takes the scripts for CommonJS
        (folder / "games").mkdir()
        (folder / "games/ladders").symlink_to(usual_site)
        dice = random.Random(1)
        # U+FA0E sorts before U+20000 by code point, and after it in UTF-16.
        alphabet = ["a", "ß", "ö", "σ", "מ", "का", "\ufa0e", "𠀀"]
        words = {spelled(dice.choices(alphabet, k=dice.randint(2, 5))) for _ in range(1500)}
        records = [{"word": word, "count": dice.randint(1, 4), "clue": HOSTILE} for word in sorted(words)]
        (folder / "mixed.json").write_text(json.dumps(records))
        installed("site", "--out", folder / "mixed", "--words", folder / "mixed.json", "--title", HOSTILE)

    return built_once("www", build)


@pytest.fixture
def origin(www):
    """A host for each test, so that its seeds do not depend on the tests before it."""
    with hosted(www) as host:
        yield host.origin


@pytest.fixture
def visit(browser, origin):
    """Open a page. The test fails on any console error, and on any request that leaves the site's folder."""
    contexts, faults = [], []

    def visit(path, site="games/ladders", before=lambda page: None, **settings):
        base = f"{origin}/{site}/"
        settings = USUAL_SETTINGS | settings
        contexts.append(context := browser.new_context(base_url=base, **settings))
        context.on("request", lambda request: request.url.startswith(base) or faults.append(request.url))
        context.on("console", lambda message: message.type != "error" or faults.append(message.text))
        context.on("weberror", lambda error: faults.append(error.error))
        page = context.new_page()
        before(page)
        page.goto(path)
        page.wait_for_function("() => document.fonts.status === 'loaded'")  # text is measured in its own face
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def small_site(built_once):
    return built_once("small-site", lambda folder: Setter(OLD).site(to="dog").save(folder))


@pytest.fixture
def host(tmp_path, small_site):
    """A host with its own copy of a small site, which `export` replaces."""
    shutil.copytree(small_site, tmp_path / "site")
    with hosted(tmp_path) as host:
        host.max_age = 3600
        host.export = lambda words, **options: Setter(words).site(**options).save(tmp_path / "site")
        yield host


@pytest.fixture
def open_site(browser, host):
    contexts = []

    def open_site(path, service_workers="block"):
        contexts.append(browser.new_context(base_url=f"{host.origin}/site/", service_workers=service_workers))
        page = contexts[-1].new_page()
        page.goto(path)
        if service_workers == "allow":
            wait_until_done(page, FIRST_INSTALL)
        return page

    yield open_site
    for context in contexts:
        context.close()


@pytest.fixture
def serious_findings(need):
    need(AXE.exists(), "axe-core (npm ci)")

    def serious_findings(page):
        settle(page)
        page.evaluate(AXE.read_text())
        violations = page.evaluate(VIOLATIONS)
        serious = [v for v in violations if v["impact"] in ("serious", "critical")]
        findings = [(v["id"], v["nodes"][0]["html"]) for v in serious]
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            findings.append("scrolls sideways")
        return findings

    return serious_findings
