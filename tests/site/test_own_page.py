"""A programmer's page on another origin, which calls a site's doublets.js and frames its pages."""

import http.client
import re
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from hosting import hosted
from playing import press, settle, type_word
from playwright.sync_api import expect
from visiting import OLD, slow

from doublets import Setter
from doublets.site.server import SiteServer

EXAMPLE = Path(__file__).parents[2] / "examples/own_page.html"
CALL = """async ([site, name, ...rest]) => {
  const module = await import(`${site}doublets.js`);
  return module[name](...rest).catch((error) => ({ ...error, isError: error instanceof Error }));
}"""
# Messages arrive in order, so all that a frame has posted come before this one.
ALL_HEARD = "parent.postMessage('over', '*')"
FRAMING = """<link rel="icon" href="data:,"><script>
  const heard = [];
  addEventListener("message", ({ data }) => heard.push(data));
</script><div style="height: {above}px"></div>
<iframe src="{address}" width="320" height="520" sandbox="allow-scripts allow-same-origin"></iframe>"""


@contextmanager
def served(files):
    """Run the server of `doublets serve`, and give its address."""
    with SiteServer(files, 0) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}/"
        finally:
            server.shutdown()


@pytest.fixture
def own_page(browser, tmp_path_factory):
    """Open some HTML on an origin of its own. The test fails on any uncaught error."""
    folder, faults = tmp_path_factory.mktemp("own"), []
    with hosted(folder) as other, browser.new_context(reduced_motion="reduce", locale="en-US") as context:
        context.on("weberror", lambda error: faults.append(error.error))

        def own_page(html=""):
            (folder / "index.html").write_text(html, "utf-8")
            page = context.new_page()
            page.goto(other.origin)
            return page

        yield own_page
    assert faults == []


@pytest.fixture
def framed(own_page, origin):
    """Return a page with one of the usual site's in a sandboxed frame, and that frame."""

    def framed(path, above=0):
        html = FRAMING.replace("{address}", f"{origin}/games/ladders/{path}").replace("{above}", str(above))
        page = own_page(html)
        settle(page.frames[1])
        return page, page.frames[1]

    return framed


def call(page, site, *arguments):
    return page.evaluate(CALL, [site, *arguments])


def heard_from(page, frame):
    frame.evaluate(ALL_HEARD)
    page.wait_for_function("heard.at(-1) === 'over'")
    return page.evaluate("heard.splice(0).slice(0, -1)")


def play(page, frame, *words):
    frame.locator("#guess").focus()
    type_word(page, "\n".join(words))
    settle(frame)


def give_up(frame):
    press(frame, "Give up")
    press(frame, "Yes, give up")


def finished(game, **figures):
    return {"type": "doublets:finished", "game": game, "hints": 0, **figures}


def test_the_example_beside_doublets_serve(own_page, usual_site):
    paths = (path for path in usual_site.rglob("*") if path.is_file())
    with served({path.relative_to(usual_site).as_posix(): path.read_bytes() for path in paths}) as site:
        page = own_page(EXAMPLE.read_text("utf-8").replace("http://127.0.0.1:8000/", site))
        page.get_by_role("button", name="Solve LEAD to GOLD").click()
        expect(page.locator("#ladder")).to_have_text("lead → load → goad → gold")

        game, solver = page.frame_locator("#game"), page.frame_locator("#solver")
        expect(game.locator("#goal")).to_contain_text("CAT")
        game.locator("#guess").focus()
        page.keyboard.type("cot\ncog\ndog\n")
        expect(page.locator("#result")).to_have_text("You won in 3 steps; par is 3.")

        expect(solver.locator("#trouble")).to_have_count(0)
        solver.locator("#from").fill("cold")
        solver.locator("#to").fill("warm")
        solver.locator("#to").press("Enter")
        expect(solver.locator("#answer .rung")).to_have_count(5)


def test_a_solve_fetches_only_its_length_and_only_once(own_page, www):
    with hosted(www) as host:
        host.allows_origins = True
        page, fetched = own_page(), []
        page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
        for ends in (["cold", "warm"], ["head", "tail"]):
            assert call(page, f"{host.origin}/games/ladders/", "solve", *ends)["ladder"][-1] == ends[1]
    names = ["doublets.js", "doublets-edition.json", "api.js", "site.json", "words-4.json"]
    assert [name for name in fetched if name != "favicon.ico"] == names


@pytest.fixture
def site(host):
    host.allows_origins = True
    return f"{host.origin}/site/"


def test_an_error_has_a_code_and_fields(own_page, site):
    error = call(own_page(), site, "solve", "cta", "dog")
    assert (error["isError"], error["name"], error["code"]) == (True, "UnknownWord", "not_in_list")
    assert (error["fields"]["word"], error["suggestions"]) == ("cta", ["cat"])


def test_the_module_runs_in_a_worker_of_the_page(own_page, site):
    script = f"import {{ solve }} from '{site}doublets.js'; postMessage(await solve('cat', 'pit'));"
    in_worker = """(script) => new Promise((resolve, reject) => {
      const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
      const worker = new Worker(address, { type: "module" });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
    })"""
    assert own_page().evaluate(in_worker, script)["ladder"] == ["cat", "pat", "pit"]


def test_a_new_export_is_found_though_the_host_lets_every_file_be_cached(own_page, host, site):
    assert call(own_page(), site, "solve", "cold", "cord")["code"] == "not_in_list"
    host.export([*OLD, "cold", "cord"], to="dog")
    assert call(own_page(), site, "solve", "cold", "cord")["steps"] == 1


def test_an_open_page_goes_on_when_its_edition_is_gone(own_page, host, site):
    host.export([*OLD, "cold", "cord"], to="dog")
    page = own_page()
    before = call(page, site, "solve", "cat", "dog")["list"]
    host.export([*OLD, "cold", "cord", "card"], to="dog")
    after = call(page, site, "solve", "cold", "card")
    assert (after["ladder"], after["list"] != before) == (["cold", "cord", "card"], True)


@pytest.mark.slow
def test_the_service_worker_keeps_no_old_edition_for_the_module(open_site, host, site):
    page = open_site("about.html", "allow")
    assert call(page, site, "solve", "cat", "pit")["steps"] == 2
    host.export([*OLD, "cit"], to="dog")
    Path("site/mine.html").write_text("")
    page.goto("mine.html")
    assert page.evaluate("Boolean(navigator.serviceWorker.controller)")
    assert call(page, site, "solve", "cat", "pit")["ladder"] == ["cat", "cit", "pit"]


@pytest.mark.parametrize(
    "missing", ["api.js", "words-3", slow("doublets-edition"), slow("site.json"), slow("definitions-")]
)
def test_a_call_succeeds_after_a_file_did_not_come(own_page, host, site, missing):
    host.max_age = 0
    host.rewrite = lambda path: "/nowhere" if missing in path else path
    page, question = own_page(), ["solve", "cat", "pit", {"define": True}]
    for _ in range(2):
        error = call(page, site, *question)
        assert (error["name"], error["code"], error["fields"]) == (
            "LoadError",
            "not_loaded",
            {"address": site},
        )
    host.rewrite = str
    assert call(page, site, *question)["definitions"]["cat"]


@pytest.mark.slow
def test_a_host_that_stalls_does_not_hold_up_later_calls(own_page, host, site):
    host.stalls = "api.js"
    page = own_page()
    page.clock.install()
    with page.expect_request(re.compile("api.js")):
        page.evaluate(f"(call) => void (globalThis.first = ({CALL})(call))", [site, "solve", "cat", "pit"])
    page.clock.fast_forward(60_000)
    assert page.evaluate("first")["code"] == "not_loaded"
    host.stalls = ""
    assert call(page, site, "solve", "cat", "pit")["steps"] == 2


@pytest.mark.parametrize(
    ("headers", "status", "is_shared"),
    [
        ({"Origin": "http://localhost:5173"}, 200, True),
        ({"Origin": "http://[::1]:3000", "Host": "localhost:8000"}, 200, True),
        ({"Origin": "https://example.org"}, 200, False),
        ({"Origin": "http://localhost.example.org"}, 200, False),
        ({"Origin": "null"}, 200, False),
        ({"Host": "example.org:8000"}, 403, False),
    ],
)
def test_serve_shares_its_files_only_with_pages_of_this_computer(headers, status, is_shared):
    with (
        served({"doublets.js": b"private"}) as site,
        closing(http.client.HTTPConnection(site.split("/")[2])) as connection,
    ):
        connection.request("GET", "/doublets.js", headers=headers)
        with connection.getresponse() as response:
            assert (response.status, b"private" in response.read()) == (status, status == 200)
            allowed = response.headers["Access-Control-Allow-Origin"]
    assert allowed == (headers["Origin"] if is_shared else None)


def test_a_framed_game_tells_of_each_end_once(framed):
    page, frame = framed("play.html#from=cat&to=dog&embed=1")
    press(frame, "Hint")
    play(page, frame, "bat", "bag", "bog")
    assert heard_from(page, frame) == []
    play(page, frame, "dog")
    assert heard_from(page, frame) == [finished("pair", won=True, steps=4, par=3, hints=1)]
    page.reload()
    frame = page.frames[1]
    expect(frame.locator("#result h2")).to_contain_text("Solved")
    assert heard_from(page, frame) == []
    press(frame, "Play again")
    play(page, frame, "cot")
    give_up(frame)
    assert heard_from(page, frame) == [finished("pair", won=False, steps=1, par=3)]


@pytest.mark.parametrize("game", ["daily", *map(slow, ["related", "unlimited", "random4"])])
def test_each_kind_of_game_tells_its_name_and_the_par_that_it_shows(framed, game):
    page, frame = framed(f"play.html#game={game}&embed=1")
    par = int(re.search(r"Par (\d+)", frame.locator("#standing").inner_text())[1])
    give_up(frame)
    assert heard_from(page, frame) == [finished(game, won=False, steps=0, par=par)]


def test_a_jumbled_game_counts_its_answers(framed):
    date = "2026-12-31"
    day = Setter().daily(date, jumbled=True).puzzle
    page, frame = framed(f"play.html#game=jumbled&date={date}&embed=1")
    play(page, frame, "warm", *(day.ladder[at] for at in day.order))
    hints = 0
    while frame.locator("#jumble .loose").count():  # each hint joins two rungs
        press(frame, "Hint")
        hints += 1
    assert heard_from(page, frame) == []
    play(page, frame, day.start, day.end)
    assert heard_from(page, frame) == [finished("jumbled", won=True, steps=8, par=7, hints=hints)]


@pytest.mark.parametrize("path", ["index.html", slow("target.html")])
def test_a_framed_solver_stays_embedded_and_leads_nowhere_else(framed, path):
    page, frame = framed(f"{path}#embed=1")
    frame.locator("#from").fill("cold")
    if path == "index.html":
        frame.locator("#to").fill("warm")
    frame.locator("#from").press("Enter")
    expect(frame.locator("#answer .rung").first).to_be_visible()
    frame.locator("#list").select_option("large")
    settle(frame)
    assert re.search("from=cold.*list=large&embed=1", frame.evaluate("location.hash"))
    links = frame.locator("a:visible:not([target])").evaluate_all("links => links.map((link) => link.hash)")
    assert links
    assert [link for link in links if "embed=1" not in link] == []
    frame.locator("#examples a").first.click()
    settle(frame)
    expect(frame.locator(".masthead")).to_be_hidden()
    assert frame.evaluate("document.documentElement.scrollWidth") <= 320
    assert heard_from(page, frame) == []


def test_a_framed_answer_does_not_scroll_the_page_around_it(framed):
    page, frame = framed("index.html#from=cold&to=warm&embed=1", above=600)
    expect(frame.locator("#answer .rung")).to_have_count(5)
    page.evaluate("new Promise(requestAnimationFrame)")
    assert (frame.evaluate("scrollY") > 0, page.evaluate("scrollY")) == (True, 0)
