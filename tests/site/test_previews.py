"""What other sites show beside a link."""

import html
import io
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from visiting import OLD

from doublets import BadRequest, Setter
from doublets.site.previews import as_folder_address

PAGES = ["index.html", "target.html", "play.html", "sheet.html", "stats.html", "about.html"]


def tags_of(page):
    found = re.findall(r'<meta (?:name|property)="(.*?)" content="(.*?)">', page)
    return {name: html.unescape(content) for name, content in found}


def test_each_page_has_its_own_description_and_no_address_unless_one_is_given():
    files = Setter(OLD).site(to="dog", title='Pets "&" <Co>').files
    tags = [tags_of(files[page].decode()) for page in PAGES]
    for name in ("description", "og:description", "og:title"):
        assert len({each[name] for each in tags}) == len(PAGES)
    assert {each["og:site_name"] for each in tags} == {'Pets "&" <Co>'}
    assert not any("og:image" in each for each in tags)
    assert not {"sitemap.xml", "preview.png"} & files.keys()


def test_an_address_brings_a_picture_and_a_sitemap(run):
    assert run("site --out site --to dog --url https://example.org/pets", words=" ".join(OLD)).status == 0
    listed = [place.text for place in ElementTree.parse("site/sitemap.xml").findall("{*}url/{*}loc")]
    assert listed == [
        "https://example.org/pets/",
        *(f"https://example.org/pets/{page}" for page in PAGES[1:]),
    ]
    picture = Image.open(io.BytesIO(Path("site/preview.png").read_bytes()))
    for page, address in zip(PAGES, listed, strict=True):
        text = Path("site", page).read_text("utf-8")
        tags = tags_of(text)
        assert tags["og:image"] == "https://example.org/pets/preview.png"
        assert (int(tags["og:image:width"]), int(tags["og:image:height"])) == picture.size
        assert f'<link rel="canonical" href="{address}">' in text


@pytest.mark.parametrize(
    ("given", "folder"),
    [
        ("https://example.org", "https://example.org/"),
        (" HTTP://example.org:8080/a/index.html\n", "http://example.org:8080/a/"),
        ('https://example.org/mots fléchés/"', "https://example.org/mots%20fl%C3%A9ch%C3%A9s/%22/"),
        ("https://example.org/~me/a%20b/", "https://example.org/~me/a%20b/"),
    ],
)
def test_an_address_becomes_that_of_a_folder(given, folder):
    assert as_folder_address(given) == folder


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("example.org/pets", "not an address such as"),
        ("javascript:alert(1)", "not an address such as"),
        ("https://", "not an address such as"),
        ("https://example.org:port/", "not an address such as"),
        ("https://[broken/", "not an address such as"),
        ("https://me:secret@example.org/", "no user name or password"),
        ("https://example.org/play.html#game=daily", "no . or # part"),
    ],
)
def test_any_other_text_is_refused(given, cause):
    with pytest.raises(BadRequest, match=cause) as refusal:
        Setter(OLD).site(to="dog", url=given)
    assert "secret" not in str(refusal.value)
