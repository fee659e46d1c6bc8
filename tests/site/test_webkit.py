"""The site in WebKit, the engine of Safari and of every browser on an iPhone."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from doublets import Solver


@pytest.fixture
def webkit(need, tmp_path):
    driver = need(shutil.which("WebKitWebDriver"), "WebKitWebDriver (Debian's webkit2gtk-driver)")
    screen = [need(shutil.which("Xvfb"), "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            environment = os.environ | {
                "DISPLAY": f":{xvfb.stdout.readline().strip()}",
                "HOME": str(tmp_path),
            }
            with webdriver.WebKitGTK(
                webdriver.WebKitGTKOptions(), Service(driver, env=environment)
            ) as browser:
                yield browser
        finally:
            xvfb.terminate()


def shown(browser, selector, text=""):
    def found(_):
        script = (
            "return [...document.querySelectorAll(arguments[0])].map((n) => n.dataset.word ?? n.textContent)"
        )
        texts = browser.execute_script(script, selector)
        return any(text in each for each in texts) and texts

    return WebDriverWait(browser, 60, poll_frequency=0.05).until(found)


@pytest.mark.slow
def test_a_solve_a_won_game_and_a_worksheet(webkit, origin):
    webkit.get(f"{origin}/games/ladders/index.html#from=dog&to=color")
    assert tuple(shown(webkit, "#answer .rung", "color")) == Solver().solve("dog", "color")
    webkit.get(f"{origin}/games/ladders/play.html#game=related")
    (start,), (end,) = shown(webkit, "#board .rung"), shown(webkit, "#aim .rung")
    for told in ("From", "Change letter", "Clue"):
        webkit.find_element(By.ID, "hint").click()
        shown(webkit, "#message", told)
    keys = {key.text: key for key in webkit.find_elements(By.CSS_SELECTOR, "#keyboard button")}
    for word in Solver(bundled="large").solve(start, end)[1:]:
        for key in [*word.upper(), "Enter"]:
            keys[key].click()
    shown(webkit, "#result h2", "Solved")
    webkit.refresh()
    assert shown(webkit, ".tally dd") == ["1"] * 4
    webkit.get(f"{origin}/games/ladders/sheet.html")
    assert len(shown(webkit, ".key li", "→")) == 6
