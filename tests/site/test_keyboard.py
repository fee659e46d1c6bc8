"""The on-screen keyboard: its rows, and the letters that a long press offers."""

import itertools
import json
import random
import string

import pytest
from playing import settle
from playwright.sync_api import expect

from doublets import Setter
from doublets.site.keyboard import keyboard_of
from doublets.text.catalogue import bundled_catalogue

SMALL = {"width": 320, "height": 568}
EVERYDAY = ["mais", "main", "pain", "bain", "bien", "rien", "lien", "fête", "tête", "bête", "café"]
RARE = ["maïs", "noël", "cañon", "naît", "déjà"]


def usual_rows(language):
    return bundled_catalogue(language)["messages"]["game"]["keys"].split()


@pytest.mark.parametrize(
    ("language", "needed", "rare", "rows", "more"),
    [
        ("en", "", "é", "qwertyuiop asdfghjkl zxcvbnm", {"e": "é"}),
        ("en", "åäö", "", "qwertyuiopå asdfghjkläö zxcvbnm", {}),
        ("de", "äöüß", "àéêñ", "qwertzuiopü asdfghjklöä yxcvbnmß", {"a": "à", "e": "éê", "n": "ñ"}),
        ("de", "äöü", "ß", "qwertzuiopü asdfghjklöä yxcvbnm", {"s": "ß"}),
        (
            "fr",
            "âçèéêîôû",
            "ëïœúü",
            "éèêâçîôû azertyuiop qsdfghjklm wxcvbn",
            {"e": "ë", "i": "ï", "o": "œ", "u": "úü"},
        ),
        ("fr", "é", "þ", "azertyuiopþ qsdfghjklm wxcvbné", {}),
        ("es", "áéíñóú", "ü", "áéíóú qwertyuiop asdfghjklñ zxcvbnm", {"u": "ü"}),
    ],
)
def test_the_rows_of_a_language(language, needed, rare, rows, more):
    keyboard = keyboard_of({*string.ascii_lowercase, *needed, *rare}, set(needed), usual_rows(language))
    assert " ".join(map("".join, keyboard.rows)) == rows
    assert {key: "".join(letters) for key, letters in keyboard.more.items()} == more


def test_every_letter_of_any_alphabet_is_in_just_one_place():
    alphabets = [
        "abcdeilnosuz",
        "àáâäåçèéêëìíîïñòóôöøùúûüßæœłđþıệ",
        "авгеийкёїґ",
        "αεισωάέϊΐ",
        ["क", "का", "कि", "मा", "म", "री"],
        "가각나𠀀מ",
    ]
    dice, with_more = random.Random(1), 0
    for _ in range(500):
        chosen = itertools.chain(*dice.sample(alphabets, dice.randint(1, 3)))
        letters = [letter for letter in chosen if dice.random() < 0.7] or ["a"]
        needed = dice.sample(letters, dice.randint(0, len(letters)))
        keyboard = keyboard_of(set(letters), set(needed), usual_rows(dice.choice(["en", "de", "fr", "es"])))
        keys, held = (list(itertools.chain(*parts)) for parts in (keyboard.rows, keyboard.more.values()))
        if not keys:  # the device's own keyboard is used
            assert len({*letters, *string.ascii_lowercase}) > 60
            continue
        assert len(keys + held) == len({*keys, *held})
        assert {*keys, *held} >= set(letters)
        assert set(keys) >= {*needed, *keyboard.more}
        assert max(*map(len, keyboard.rows), len(keyboard.rows[-1]) + 3) <= 11
        with_more += bool(held)
    assert with_more > 200


def test_a_letter_of_a_handful_of_puzzle_words_gets_no_key_unless_the_target_has_it():
    words = [*map("".join, itertools.product("abcdefghé", repeat=3)), "aïe", "aëe", "cañon"]
    files = Setter(words).site(to="aëe").files
    (site,) = (json.loads(content) for name, content in files.items() if name.endswith("data/site.json"))
    assert {"é", "ë"} <= set(itertools.chain(*site["keys"]))
    assert site["moreKeys"] == {"i": ["ï"], "n": ["ñ"]}


@pytest.fixture
def game(browser, host, tmp_path, today):
    """A French game on a phone, in which MAÏS may be played. Its clock runs only when a test says so."""
    Setter(EVERYDAY + RARE, puzzle_words=EVERYDAY).site(to="bain", lang="fr").save(tmp_path / "site")
    with browser.new_context(viewport=SMALL, has_touch=True, service_workers="block") as context:
        page = context.new_page()
        page.clock.install(time=f"{today}T12:00")
        page.goto(f"{host.origin}/site/play.html#from=mais&to=bain")
        expect(page.locator("[data-more]")).to_have_count(4)
        page.clock.pause_at(f"{today}T13:00")
        yield page


def key(page, letter):
    return page.locator("#keyboard").get_by_role("button", name=letter, exact=True)


def middle(page, letter):
    box = key(page, letter).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Mouse:
    def __init__(self, page):
        self.page = page

    def down(self, letter):
        self.move(letter)
        self.page.mouse.down()

    def move(self, letter):
        self.page.mouse.move(**middle(self.page, letter))

    def up(self):
        self.page.mouse.up()


class Finger:
    def __init__(self, page):
        self.page = page
        self.session = page.context.new_cdp_session(page)

    def down(self, letter):
        self.touch("touchStart", middle(self.page, letter))

    def move(self, letter):
        self.touch("touchMove", middle(self.page, letter))

    def up(self):
        self.touch("touchEnd")

    def touch(self, kind, *points):
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.mark.parametrize("device", [Finger, Mouse])
def test_a_long_press_offers_the_other_letters(game, device):
    pointer, popup, typed = device(game), game.locator("#more-keys"), game.locator("#guess")
    for letter in "MA":
        key(game, letter).click()
    game.clock.run_for(1000)
    expect(popup).to_be_hidden()

    pointer.down("I")
    game.clock.run_for(1000)
    pointer.up()
    expect(popup.get_by_role("button")).to_have_text(["Î", "Ï"])
    key(game, "Ï").click()
    expect(popup).to_be_hidden()
    key(game, "S").click()
    expect(typed).to_have_value("maïs")
    key(game, "OK").click()
    expect(game.locator("#ladder .rung").last).to_have_attribute("data-word", "maïs")

    pointer.down("A")  # at the screen's edge; and this time the pointer slides to the letter
    game.clock.run_for(1000)
    expect(popup).to_be_in_viewport(ratio=1)
    pointer.move("À")
    pointer.up()
    expect(popup).to_be_hidden()
    key(game, "A").click()
    expect(typed).to_have_value("àa")


def test_a_right_click_offers_them_and_any_other_press_puts_them_away(game):
    for dismiss in (game.locator("#goal").click, key(game, "B").click, lambda: game.keyboard.press("Escape")):
        key(game, "E").click(button="right")
        expect(game.locator("#more-keys")).to_have_text("Ë")
        dismiss()
        expect(game.locator("#more-keys")).to_be_hidden()
    expect(game.locator("#guess")).to_have_value("b")


def test_the_tab_key_and_a_screen_reader_reach_them_all(game, serious_findings):
    opener = key(game, "Autres lettres")
    game.locator("#timer").focus()
    for press in ("Tab", "Enter", "Escape"):
        game.keyboard.press(press)
    expect(opener).to_be_focused()
    expect(opener).to_have_attribute("aria-expanded", "false")
    game.keyboard.press("Space")
    expect(game.locator("#more-keys").get_by_role("button")).to_have_text(["À", "Ë", "Î", "Ï", "Ñ"])
    game.clock.resume()
    assert serious_findings(game) == []
    for press in ("ArrowLeft", "ArrowLeft", "Enter"):
        game.keyboard.press(press)
    settle(game)
    expect(game.locator("#guess")).to_have_value("ï")
    expect(game.locator("#guess")).to_be_focused()


def test_if_the_long_press_cannot_be_loaded_the_devices_keyboard_comes_too(host, open_site, tmp_path):
    Setter(EVERYDAY + RARE, puzzle_words=EVERYDAY).site(to="bain").save(tmp_path / "site")
    host.rewrite = lambda path: path.replace("more-keys", "nowhere")
    expect(open_site("play.html#from=mais&to=bain").locator("#guess")).to_have_attribute("inputmode", "text")
