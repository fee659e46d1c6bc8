"""Draw the picture that other sites show beside a link to ours. Needs Chromium.

It has the games' own pictures and colours, and no words, so it suits any language and title.
"""

import os
import shutil

from playwright.sync_api import sync_playwright

from doublets.site.previews import PICTURE, PICTURE_SIZE
from doublets.site.scripts import STATIC

GAMES = ("related", "jumbled", "daily")
STYLE = """
body { display: flex; gap: 30px; margin: 0; padding: 90px 60px; background: var(--forest); }
div { display: grid; flex: 1; place-items: center; height: 450px; border-radius: 44px; }
[data-colour] { background: var(--bright); }
svg { width: 280px; }
"""


def page_html() -> str:
    tokens = (STATIC / "css/tokens.css").read_text("utf-8")
    pictures = {game: (STATIC / f"pictures/{game}.svg").read_text("utf-8") for game in GAMES}
    cards = "".join(f'<div data-colour="{game}">{svg}</div>' for game, svg in pictures.items())
    return f"<!DOCTYPE html><style>{tokens}{STYLE}</style>{cards}"


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": PICTURE_SIZE[0], "height": PICTURE_SIZE[1]})
        page.set_content(page_html())
        page.screenshot(path=PICTURE)
