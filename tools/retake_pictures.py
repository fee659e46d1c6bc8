"""Retake the manual's pictures from the product. The benchmark draws performance.png.

Needs the .venv that scripts/test makes, Chromium, and pdftoppm (Debian's poppler-utils).
"""

import io
import os
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import Browser, sync_playwright
from pypdf import PdfReader

import doublets
from doublets.site.server import LOOPBACK, SiteServer

IMAGES = Path(__file__).resolve().parents[1] / "docs/images"
GAP, PHONE = 16, (380, 700)
NOON = "2026-12-31T12:00"  # of the day whose jumbled ladder is played
SPELLING_SHEET = (
    "sheet.html#kind=through&age=7&steps=3-10&layout=lesson&paper=a4&title=Monday"
    "&words=night+fight+flight+fright+bright+right+light+might+sight+sigh+high"
    "&ladder=night+fight+flight+fright+bright+right+light+might+sight+sigh+high"
)


def save(name: str, *pictures: Image.Image) -> None:
    """Save some pictures of one height side by side, in few colours."""
    framed = [ImageOps.expand(picture.convert("RGB"), 1, "#999") for picture in pictures]
    width = sum(picture.width + GAP for picture in framed) - GAP
    row, left = Image.new("RGB", (width, framed[0].height), "white"), 0
    for picture in framed:
        row.paste(picture, (left, 0))
        left += picture.width + GAP
    row.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(IMAGES / name, optimize=True)


def printed(pdf: Path, page: int, height: int) -> Image.Image:
    command = ["pdftoppm", "-png", "-f", page, "-l", page, "-scale-to", height, pdf]
    return Image.open(io.BytesIO(subprocess.check_output(list(map(str, command)))))


def screen(browser: Browser, address: str, width: int, height: int, play: Sequence[str] = ()) -> Image.Image:
    page = browser.new_page(viewport={"width": width, "height": height}, service_workers="block")
    page.clock.set_fixed_time(NOON)
    page.goto(address, wait_until="networkidle")
    for word in play:
        page.fill("#guess", word)
        page.press("#guess", "Enter")
        page.wait_for_timeout(1000)
    page.wait_for_timeout(1500)
    return Image.open(io.BytesIO(page.screenshot()))


def main(folder: Path) -> None:
    setter, sheet, book = doublets.Setter(), folder / "sheet.pdf", folder / "book.pdf"
    setter.worksheet(theme="animals", steps="4-5", clues=True, title="Animals", seed=1).save(sheet)
    setter.worksheet(
        related=True, clues=True, layout="book", paper="6x9", title="Kindred Words", seed=1
    ).save(book)
    texts = [page.extract_text() for page in PdfReader(book).pages]
    answers = next(n for n, text in enumerate(texts, 1) if text.startswith("Answers"))
    save("book.png", *(printed(book, page, 560) for page in (1, 4, 7, answers)))
    save("worksheet.png", printed(sheet, 1, 640), printed(sheet, 2, 640))
    setter.worksheet(layout="lesson", seed=1).save(lessons := folder / "lessons.pdf")
    save("lesson.png", *(printed(lessons, page, 560) for page in (1, 2, 6)))

    files = setter.site().files
    for language in ("de", "es"):
        site_files = doublets.Setter(bundled=language).site().files
        files |= {f"{language}/{name}": content for name, content in site_files.items()}
    doublets.Setter(bundled="fr").worksheet(related=True, clues=True, seed=1).save(
        french := folder / "fr.pdf"
    )

    with SiteServer(files, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
        browser = playwright.chromium.launch(executable_path=chromium)
        site = f"http://{LOOPBACK}:{server.server_address[1]}"
        question = f"{site}/index.html#from=cold&to=warm"
        save("solver.png", screen(browser, question, 1100, 840))
        save("sheet-page.png", screen(browser, f"{site}/{SPELLING_SHEET}", 1200, 760))
        today, jumbled = f"{site}/play.html", f"{site}/play.html#game=jumbled"
        games = screen(browser, today, *PHONE), screen(browser, jumbled, *PHONE, play=["most", "moat"])
        save("games.png", *games)
        ladder = screen(browser, f"{today}#from=cold&to=warm", *PHONE, play=["cord", "word"])
        save("overview.png", games[0], ladder, games[1], printed(sheet, 1, PHONE[1]))
        german = screen(browser, f"{site}/de/play.html#from=haus&to=heim", *PHONE, play=["hals", "halm"])
        spanish = screen(browser, f"{site}/es/play.html", *PHONE)
        save("languages.png", german, spanish, printed(french, 1, PHONE[1]))
        server.shutdown()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
