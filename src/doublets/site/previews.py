"""What other sites need to show a link to this one: its address, a picture and a sitemap."""

from html import escape
from pathlib import Path
from urllib.parse import quote, urlsplit

from doublets.errors import BadRequest, quoted

PICTURE = Path(__file__).with_name("preview.png")
PICTURE_SIZE = (1200, 630)


def as_folder_address(value: object) -> str:
    """Return the address of a site's folder, with its last slash. Raises BadRequest for any other text."""
    text = str(value).strip()
    try:
        parts = urlsplit(text)
        is_on_the_web = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_on_the_web = False
    if not is_on_the_web or " " in parts.netloc:
        raise BadRequest(f"{quoted(text)} is not an address such as https://example.org/ladders/")
    if "@" in parts.netloc:
        raise BadRequest("the site's address may have no user name or password, since every page shows it")
    if parts.query or parts.fragment:
        raise BadRequest("give the address of the site's folder, with no ? or # part")
    path = quote(parts.path.removesuffix("/index.html").rstrip("/"), safe="/%~@+")
    return f"{parts.scheme}://{parts.netloc}{path}/"


def page_address(folder: str, page: str) -> str:
    return folder + page.removeprefix("index.html")


def preview_files(folder: str, pages: list[str]) -> dict[str, bytes]:
    """Return the picture and the sitemap, by their names."""
    entries = "".join(f"<url><loc>{escape(page_address(folder, page))}</loc></url>\n" for page in pages)
    sitemap = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    )
    return {PICTURE.name: PICTURE.read_bytes(), "sitemap.xml": sitemap.encode()}
