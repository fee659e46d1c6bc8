"""A site that is exported again, cached, offline or stalled."""

import pytest
from hosting import hosted
from playing import ends_on, ladder_for, press, settle, type_word, win
from playwright.sync_api import expect
from visiting import FIRST_INSTALL, OLD, slow, wait_until_done

from doublets import Solver

NEXT_WORKER = "void (replaced = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done)))"
# The browser merges a request for an update into its own, if that is under way, and that may have found the
# host down. So the first request only waits for the way to be clear.
UPDATE = """navigator.serviceWorker.ready.then(async (kept) => {
  await kept.update().catch(() => {});
  await Promise.all([kept.update(), replaced]);
  done();
})"""


def rungs(page):
    return page.locator("#answer .rung")


@pytest.mark.parametrize("service_workers", ["block", slow("allow")])
def test_one_reload_gives_the_whole_new_build_on_every_page(host, open_site, service_workers):
    page = open_site("play.html#game=daily", service_workers)
    assert ends_on(page)[1] == "dog"
    page.goto("target.html#from=cat")
    expect(rungs(page).last).to_have_attribute("data-word", "dog")
    host.export([*OLD, "cit"], to="pig")
    page.reload()
    expect(page.locator("h1")).to_contain_text("PIG")
    expect(rungs(page).nth(1)).to_have_attribute("data-word", "cit")
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator("#dailies")).to_contain_text("to PIG")


@pytest.mark.slow
def test_a_page_of_the_old_build_says_when_its_files_are_gone(host, open_site):
    page = open_site("play.html#game=daily")
    ends_on(page)
    host.export(OLD, to="pig")
    page.get_by_role("link", name="3 letters").click()
    expect(page.locator("#failure")).to_contain_text("updated: reload")


@pytest.mark.slow
def test_a_saved_game_is_checked_against_the_build(host, open_site):
    page = open_site("play.html#game=random3")
    page.evaluate("""localStorage["doublets:/site/:game:random3"] = JSON.stringify({format: 1, value: {
      puzzle: {id: "cup-dog", start: "cup", end: "dog", par: 9, moves: ["change"],
        ladder: ["cup", "cop", "dog"]},
      played: ["cut", "hut", "hot"], hints: 0, grade: 0, gaveUp: false}})""")
    words = [word for word in OLD if word != "hut"]
    host.export(words, to="dog")
    page.reload()
    expect(page.locator("#message")).to_contain_text("HUT has left the word list")
    expect(page.locator("#standing")).to_have_text("Par 4 · 1 step played")
    press(page, "Give up")
    press(page, "Yes, give up")
    answer = page.locator("#answers .rung").evaluate_all("rows => rows.map((row) => row.dataset.word)")
    assert Solver(words).check(answer).lost_par_at is None
    assert Solver(words).check(answer).valid


@pytest.mark.slow
@pytest.mark.parametrize("game", ["daily", "unlimited"])
def test_a_begun_game_can_be_finished_when_the_target_changes(host, open_site, game):
    begun, untouched = (open_site(f"play.html#game={game}") for _ in range(2))
    type_word(begun, ladder_for(begun, Solver(OLD))[1])
    host.export(OLD, to="pig")
    for page, target in ((untouched, "PIG"), (begun, "DOG")):
        page.reload()
        expect(page.locator("#goal")).to_contain_text(f"into {target}")
    expect(begun.locator("#board .rung")).to_have_count(2)
    win(begun, Solver(OLD))
    begun.reload()
    expect(begun.locator("#result h2")).to_contain_text("Solved")
    expect(begun.locator(".tally")).to_contain_text("Won1")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["daily", "unlimited"])
def test_a_begun_game_gives_way_when_its_end_has_gone(host, open_site, game):
    page = open_site(f"play.html#game={game}")
    type_word(page, ladder_for(page, Solver(OLD))[1])
    host.export([word for word in OLD if word != "dog"], to="pig")
    page.reload()
    expect(page.locator("#goal")).to_contain_text("into PIG")
    expect(page.locator("#message")).to_contain_text("updated")


def test_offline_after_one_visit_and_after_an_update(host, open_site):
    host.max_age = 0
    page = open_site("about.html", "allow")
    for target in ("dog", "pig"):
        host.is_down = True
        page.goto("./#from=cat&to=pit")
        expect(rungs(page)).to_have_count(3)
        page.goto("play.html#game=unlimited")
        assert ends_on(page)[1] == target
        win(page, Solver(OLD))
        press(page, "New puzzle")
        expect(page.locator("#board .rung")).to_have_count(1)
        if target == "dog":
            host.export(OLD, to="pig")
            page.evaluate(NEXT_WORKER)  # first, since the browser may update as soon as the host is up
            host.is_down = False
            wait_until_done(page, UPDATE)


@pytest.mark.slow
def test_the_bundled_site_is_installable_and_works_offline(launch, www):
    # Not the headless shell, which finds no fault with any site.
    with hosted(www) as host, launch() as browser:
        context = browser.new_context(base_url=f"{host.origin}/games/ladders/")
        page = context.new_page()
        page.goto("index.html")
        wait_until_done(page, FIRST_INSTALL)
        faults = context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        host.is_down = True
        page.goto("play.html#game=related")
        win(page)
        page.goto("index.html#from=dog&to=color")
        expect(rungs(page).last).to_have_attribute("data-word", "color")


@pytest.mark.slow
def test_the_next_length_is_asked_for_early_and_not_waited_for(browser, www):
    with hosted(www) as host, browser.new_context(service_workers="block") as context:
        host.stalls = "words-5"
        page = context.new_page()
        with context.expect_event("request", lambda request: host.stalls in request.url):
            page.goto(f"{host.origin}/games/ladders/index.html#from=cat&to=cart")
        expect(rungs(page)).to_have_count(2)


@pytest.mark.slow
def test_a_stalled_page_comes_from_the_cache(host, open_site):
    page = open_site("about.html", "allow")
    host.stalls = "play.html"
    (worker,) = page.context.service_workers
    worker.evaluate("stretch = 0.01")
    page.goto("play.html#game=daily")
    assert ends_on(page)[1] == "dog"


@pytest.mark.parametrize("trouble", [{"is_down": True}, slow({"stalls": "puzzles-random3"})])
def test_a_file_that_does_not_come_is_told_and_can_be_tried_again(host, open_site, today, trouble):
    page = open_site("about.html")
    page.clock.install(time=f"{today}T12:00")
    page.goto("play.html#game=daily")
    ends_on(page)
    vars(host).update(trouble)
    page.get_by_role("link", name="3 letters").click()
    if "stalls" in trouble:
        expect(page.get_by_text("Loading…")).to_be_visible()
        page.keyboard.type("x")
        page.clock.fast_forward(page.evaluate("60_000 * stretch"))
    expect(page.locator("#failure")).to_contain_text("Check your connection")
    host.is_down, host.stalls = False, ""
    press(page, "Try again")
    win(page, Solver(OLD))


@pytest.mark.slow
def test_a_window_of_the_old_build_does_not_save_over_a_newer_game(host, open_site):
    old = open_site("play.html#game=daily")
    ladder = ladder_for(old, Solver(OLD))
    type_word(old, ladder[1])
    expect(old.locator("#board .rung")).to_have_count(2)
    host.max_age = 0
    host.export(OLD, to="dog", title="Other")
    new = old.context.new_page()
    new.goto("play.html?again#game=daily")
    press(new, "Hint")
    expect(old.locator("#standing")).to_contain_text("1 hint")
    settle(old)
    old.keyboard.type("x")
    expect(new.locator("#typed")).to_have_text("X")
    new.reload()
    expect(new.locator("#standing")).to_contain_text("1 step played · 1 hint")


@pytest.mark.slow
def test_a_page_that_the_owner_deleted_does_not_end_offline_use(host, open_site, tmp_path):
    (tmp_path / "site/stats.html").unlink()
    page = open_site("about.html", "allow")
    host.is_down = True
    page.goto("play.html#game=daily")
    assert ends_on(page)[1] == "dog"
