"""Hosts with habits of their own, and the local preview."""

import re
import shutil
import threading
from contextlib import contextmanager

import pytest
from playing import ends_on, settle
from playwright.sync_api import expect
from solver_page import rungs
from visiting import OLD, slow, wait_until_done

from doublets import Setter
from doublets.site.server import SiteServer

# The browser has no event for a worker's going.
UNTIL_GONE = """const look = async () => {
  const left = [...(await navigator.serviceWorker.getRegistrations()), ...(await caches.keys())];
  if (left.length) requestAnimationFrame(look);
  else done();
};
look()"""
LADDER = ["cat", "pat", "pit"]


def use_clean_addresses(host, tmp_path, ending):
    """As `npx serve` does, unless told to take away ("-") or to add ("/") the last slash."""

    def redirect(path):
        path = re.sub(r"(/index)?(\.html)?$", "", path)
        return path if not ending or "." in path else path.rstrip("/") + ending.strip("-")

    def rewrite(path):
        pages = (f"{path.rstrip('/')}{rest}.html" for rest in ("", "/index"))
        return next((page for page in pages if (tmp_path / page[1:]).exists()), path)

    host.redirect, host.rewrite = redirect, rewrite


@pytest.mark.parametrize("ending", [slow(""), "-", slow("/")])
@pytest.mark.parametrize("service_workers", ["block", slow("allow")])
def test_links_work_where_the_host_rewrites_addresses(host, open_site, tmp_path, ending, service_workers):
    use_clean_addresses(host, tmp_path, ending)
    page = open_site("about.html", service_workers)
    page.goto("index.html#from=cat&to=pit")
    assert rungs(page) == LADDER
    page.reload()
    assert rungs(page) == LADDER
    page.goto("play.html#from=cat&to=pit")
    assert ends_on(page) == ["cat", "pit"]
    page.get_by_role("link", name="Solve").click()
    expect(page.get_by_label("End word")).to_be_visible()
    settle(page)
    page.get_by_role("link", name="Sheets").click()
    expect(page.locator("#preview .key")).to_be_visible()


@pytest.mark.slow
def test_the_worker_passes_on_no_redirect_within_the_site(host, open_site, tmp_path):
    use_clean_addresses(host, tmp_path, "")
    page = open_site("about.html", "allow")
    response = page.goto("play.html#from=cat&to=pit")
    assert (response.from_service_worker, response.request.redirected_from) == (True, None)
    assert page.url.endswith("/site/play.html#from=cat&to=pit")


@pytest.mark.slow
def test_the_worker_lets_a_site_move(host, open_site, tmp_path):
    page = open_site("about.html", "allow")
    shutil.copytree(tmp_path / "site", tmp_path / "new")
    host.redirect = lambda path: path.replace("/site/", "/new/")
    page.goto("play.html#from=cat&to=pit")
    assert page.url.endswith("/new/play.html#from=cat&to=pit")


@pytest.mark.slow
def test_a_host_that_answers_for_missing_files_with_the_index(host, open_site, tmp_path):
    host.rewrite = lambda path: path if (tmp_path / path[1:]).exists() else "/site/index.html"
    page = open_site("play.html#game=daily")
    host.export(OLD, to="pig")
    page.get_by_role("link", name="3 letters").click()
    expect(page.locator("#failure")).to_contain_text("updated: reload")


def test_the_page_for_a_missing_address_leads_home_from_any_depth(host, open_site, serious_findings):
    host.rewrite = lambda path: "/site/404.html" if "lost" in path else path
    page = open_site("some/where/lost.html")
    expect(page.get_by_role("link")).to_have_attribute("href", f"{host.origin}/site/")
    assert serious_findings(page) == []


@pytest.mark.slow
@pytest.mark.parametrize("was_ours", [False, True])
def test_an_owners_page_for_missing_addresses_stays(tmp_path, was_ours):
    site = Setter(OLD).site(to="dog")
    if was_ours:
        site.save(tmp_path)
    (tmp_path / "404.html").write_text("mine")
    assert site.save(tmp_path) == site.save(tmp_path) == ()
    assert (tmp_path / "404.html").read_text() == "mine"


@contextmanager
def previewed():
    with SiteServer(Setter(OLD).site(to="dog").files, 0) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        try:
            yield server, f"http://127.0.0.1:{server.server_address[1]}/"
        finally:
            server.shutdown()


def test_a_preview_asks_for_no_worker(browser):
    with previewed() as (_, address), browser.new_context() as context:
        page = context.new_page()
        page.clock.install()
        page.add_init_script("navigator.serviceWorker.register = async () => (document.title = 'asked')")
        page.goto(f"{address}#from=cat&to=pit")
        page.clock.run_for(10_000)
        assert (rungs(page), page.title() == "asked") == (LADDER, False)


@pytest.mark.slow
def test_the_worker_makes_way_for_another_program(host, open_site, tmp_path):
    page = open_site("about.html", "allow")
    shutil.rmtree(tmp_path / "site")
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("<title>Other</title>")
    page.goto("./")
    expect(page).to_have_title("Other")
    wait_until_done(page, UNTIL_GONE)
