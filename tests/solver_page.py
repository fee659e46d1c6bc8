"""What a visitor does and sees on the solver's pages."""

import re

from playing import press, settle
from playwright.sync_api import expect

GAME = re.compile("^Word list")


def heading(page):
    return page.locator("#answer h2")


def rules(page):
    return page.locator("#answer .rules")


def rungs(page):
    settle(page)
    return page.locator("#answer .rung").evaluate_all("rows => rows.map((row) => row.dataset.word)")


def solve(page, start, end):
    page.get_by_label("Start word").fill(start)
    page.get_by_label("End word").fill(end)
    page.keyboard.press("Enter")
    settle(page)


def open_options(page):
    page.locator("#options summary").click()


def reject(page, words):
    open_options(page)
    page.get_by_label("Words that my game rejects").fill(words)
    press(page, "Avoid")


def use_list(page, text):
    page.get_by_label("Paste your words").fill(text)
    page.get_by_role("button", name="Use these words").click()
    return expect(page.locator("#own-status"))
