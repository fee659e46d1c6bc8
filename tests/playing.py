"""Playing the web game as a visitor does: each action waits until the page has dealt with it."""

import json

from playwright.sync_api import expect

from doublets import Solver

KEY = "doublets:/games/ladders/:"
# The first is there until a page's script starts; hosting.py sets the second.
AT_WORK = "#trouble, [data-leaving], [aria-busy], .definition:empty"
USUAL_SOLVER = Solver(bundled="large")


def settle(page):
    """Wait until the page has started and has nothing left to do."""
    page.locator(AT_WORK).first.wait_for(state="detached")


def storing(items):
    script = f"for (const [k, v] of {json.dumps(list(items.items()))}) localStorage['{KEY}' + k] ??= v"
    return lambda page: page.add_init_script(script)


def ends_on(page):
    settle(page)
    expect(page.locator("#aim .rung")).to_be_visible()
    return [page.locator(f"#{part} .rung").last.get_attribute("data-word") for part in ("board", "aim")]


def ladder_for(page, solver=USUAL_SOLVER):
    return solver.solve(*ends_on(page))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settle(page)


def type_word(page, word):
    page.keyboard.type(f"{word}\n")
    settle(page)


def tap_word(page, word):
    for key in [*word.upper(), "Enter"]:
        page.locator("#keyboard").get_by_role("button", name=key, exact=True).click()
    settle(page)


def win(page, solver=USUAL_SOLVER):
    """Type the whole ladder without a pause, as a quick typist may."""
    type_word(page, "\n".join(ladder_for(page, solver)[1:]))
    expect(page.locator("#result h2")).to_contain_text("Solved")
