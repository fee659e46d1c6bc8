"""Playing the web game as a visitor does."""

import json

from playwright.sync_api import expect

from doublets import Solver

KEY = "doublets:/games/ladders/:"


def storing(items):
    script = f"for (const [k, v] of {json.dumps(list(items.items()))}) localStorage['{KEY}' + k] ??= v"
    return lambda page: page.add_init_script(script)


def ends_on(page):
    expect(page.locator("#aim .rung")).to_be_visible()
    return [page.locator(f"#{part} .rung").last.get_attribute("data-word") for part in ("board", "aim")]


def ladder_for(page, solver=None):
    return (solver or Solver(bundled="large")).solve(*ends_on(page))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def type_word(page, word):
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def tap_word(page, word):
    for key in [*word.upper(), "Enter"]:
        page.locator("#keyboard").get_by_role("button", name=key, exact=True).click()


def win(page, solver=None):
    for word in ladder_for(page, solver)[1:]:
        type_word(page, word)
    expect(page.locator("#result h2")).to_contain_text("Solved")
