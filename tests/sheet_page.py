"""What a teacher does and sees on the Sheets page."""

import io
import re

from playing import settle
from playwright.sync_api import expect
from pypdf import PdfReader

DESK = {"width": 1280, "height": 900}


def choose(page, settings):
    page.locator("#more").evaluate("more => (more.open = true)")
    for label, value in settings.items():
        before, control = page.url, page.locator("#settings").get_by_label(re.compile(f"^{label}")).first
        if control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(label=value)
        else:
            control.fill(value)
        expect(page).not_to_have_url(before)
        settle(page)


def answers(page):
    return [line.lower().split(" → ") for line in page.locator(".key li > p[lang]").all_text_contents()]


def printed(page):
    page.evaluate("document.fonts.ready.then(() => {})")
    pages = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    return [each.extract_text() for each in pages], round(pages[0].mediabox.width)
