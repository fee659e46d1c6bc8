"""One catalogue holds what players and pupils read, and Python and the browser read it alike."""

import json
import random
import re
import shutil
import subprocess
from html.parser import HTMLParser
from pathlib import Path

import build_messages
import pytest
from babel.messages.pofile import read_po, write_po

from doublets import BadRequest, Setter, chains
from doublets.phonics.sheet import chain_sheet
from doublets.site.scripts import messages_module
from doublets.text import catalogue
from doublets.text.catalogue import say, speaking
from doublets.text.translations import chosen_catalogue

PACKAGE = Path(catalogue.__file__).parents[1]
AREAS = catalogue.catalogue()["messages"]
MESSAGES = {f"{area}.{name}": text for area, texts in AREAS.items() for name, text in texts.items()}
# A key stands in quotes, as do some names of files, or after "say." in a layout. A part of one ends in "_".
KEY = re.compile(rf"""(?:["'`]|\{{\{{say\.)((?:{"|".join(AREAS)})\.(?!html|css|py|js|damaged)[a-z0-9_]+)""")
WORDS = ["кот", "кит", "рот", "рок", "бок", "бык", "ток", "сок", "сук", "лук", "лик", "пик", "бот"]


def keys_in(*patterns):
    paths = (path for pattern in patterns for path in PACKAGE.rglob(pattern))
    sources = (path for path in paths if path != PACKAGE / "__init__.py")  # "site.site" is a module there
    return {key for path in sources for key in KEY.findall(path.read_text("utf-8"))}


def stands_for(used, key):
    return key.startswith(used) if used.endswith("_") else key == used


def fields_of(text):
    return set(re.findall(r"\{(\w+)\}", str(text)))


def polish_file(wording):
    """Write Polish, of a kind: `wording` gives each form of a message from its English and its number."""
    with build_messages.TEMPLATE.open("rb") as file:
        polish = read_po(file, locale="pl")
    polish.locale = "pl"
    for message in filter(lambda message: message.id, polish):
        is_plural = message.pluralizable
        message.string = (
            [wording(message.id[1], n) for n in range(3)] if is_plural else wording(message.id, 0)
        )
    with Path("pl.po").open("wb") as file:
        write_po(file, polish)
    return "pl.po"


def test_every_translation_is_whole_and_compiled():
    texts, lacking = build_messages.compiled_texts()
    assert lacking == []
    assert texts == {path.name: path.read_text("utf-8") for path in catalogue.MESSAGES.glob("*.json")}


@pytest.mark.parametrize("language", catalogue.TRANSLATED)
def test_no_sentence_is_left_in_english(language):
    theirs = catalogue.bundled_catalogue(language)["messages"]
    for key, english in MESSAGES.items():
        area, name = key.split(".")
        is_for_english_lists = key in ("maker.sample_words", "page.chains_example")
        if not is_for_english_lists and len(re.findall(r"(?<![{<])\b[a-z]{3,}", str(english))) > 2:
            assert theirs[area][name] != english, key


def test_a_stale_or_fuzzy_message_stays_english_and_is_named():
    text = (catalogue.MESSAGES / "de.po").read_text("utf-8").replace('msgid "Answers"', 'msgid "Key"')
    Path("de.po").write_text(
        text.replace('msgctxt "sheet.title"', '#, fuzzy\nmsgctxt "sheet.title"'), "utf-8"
    )
    sheet = Setter(WORDS).worksheet(1, messages="de.po", seed=1)
    assert [notice.code for notice in sheet.notices] == ["untranslated"]
    assert (MESSAGES["sheet.title"] in sheet.html, "Datum" in sheet.html) == (True, True)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{first} oder {last}", "{first} oder", "{last}"),
        ("{first} oder {last}", "{first} oder {last} {more}", "{more}"),
        ("Language: de", "Language: zz", "zz"),
        ("(n != 1)", "__import__(1)", "plural"),
        ('msgctxt "word.steps"', "what is this", "de.po"),
    ],
)
def test_a_broken_translation_is_refused_with_its_cause(old, new, cause):
    Path("de.po").write_text((catalogue.MESSAGES / "de.po").read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BadRequest, match=re.escape(cause)):
        Setter(WORDS).worksheet(1, messages="de.po")


def test_no_message_is_missing_or_unused():
    used = keys_in("*.py", "*.js", "*.html", "*.mustache")
    assert [each for each in used if not any(stands_for(each, key) for key in MESSAGES)] == []
    assert [key for key in MESSAGES if not any(stands_for(each, key) for each in used)] == []


def test_scripts_and_layouts_get_the_messages_that_they_use():
    exported = json.loads(messages_module().splitlines()[0].partition(b" = ")[2].rstrip(b";"))["messages"]
    assert {key.partition(".")[0] for key in keys_in("*.js")} == set(exported)
    assert [key for key in keys_in("*.mustache") if fields_of(MESSAGES[key])] == []


def test_a_count_that_is_shown_chooses_a_plural_form():
    assert [key for key, text in MESSAGES.items() if isinstance(text, str) and "{count}" in text] == []


@pytest.mark.parametrize("language", ["en", "pl", *catalogue.TRANSLATED])
def test_python_and_the_browser_say_the_same(need, tmp_path, language):
    own = polish_file(lambda text, form: f"{text} #{form}") if language == "pl" else None
    with speaking(chosen_catalogue(language, own, [])):
        assert not own or [say("word.steps", count=n)[-1] for n in (1, 2, 5, 12, 22, 0)] == list("012212")
        assert_that_both_say_the_same(need, tmp_path, language)


@pytest.mark.parametrize(
    ("language", "rule", "forms"),
    [
        (
            "sr@latin",
            "3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && n%100!=12 ? 1 : 2",
            "012220",
        ),
        ("lt", "3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2", "011220"),
        ("la", "2; plural=n != 1", "011111"),
        ("mi", "2; plural=n > 1", "011111"),
    ],
)
def test_the_browser_follows_the_catalogues_own_plural_rule(need, tmp_path, language, rule, forms):
    lines = [
        f'msgid ""\nmsgstr "Language: {language}\\nPlural-Forms: nplurals={rule};\\n"\n',
        'msgctxt "word.steps"\nmsgid "{count} step"\nmsgid_plural "{count} steps"',
        *(f'msgstr[{form}] "{{count}} #{form}"' for form in range(int(rule[0]))),
    ]
    Path("own.po").write_text("\n".join(lines))
    with speaking(chosen_catalogue(None, "own.po", [])):
        assert "".join(say("word.steps", count=count)[-1] for count in (1, 2, 5, 11, 12, 21)) == forms
        assert_that_both_say_the_same(need, tmp_path, "pl")


def assert_that_both_say_the_same(need, tmp_path, language):
    dice, questions = random.Random(1), []
    for key in sorted(key for key in MESSAGES if key.partition(".")[0] in ("word", "hint", "game", "solver")):
        for count in (1, dice.randrange(30), dice.randrange(1000 if language in ("pl", "es") else 10**7)):
            questions.append([key, dict.fromkeys(fields_of(MESSAGES[key]), "<{count}$&>") | {"count": count}])
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "messages.js").write_bytes(messages_module())
    (tmp_path / "questions.js").write_text(
        f'import {{ say }} from "./say.js"; console.log(JSON.stringify({json.dumps(questions)}'
        ".map((question) => say(...question))));"
    )
    shutil.copy(PACKAGE / "site/static/js/say.js", tmp_path)
    told = subprocess.check_output([need(shutil.which("node"), "Node.js"), tmp_path / "questions.js"])
    assert json.loads(told) == [say(key, **fields) for key, fields in questions]


class Readable(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts, self.tags = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.texts += [text for name, text in attributes if name in ("aria-label", "placeholder", "title")]

    def handle_data(self, text):
        self.texts += [text] * (self.tags[-1:] not in (["style"], ["script"]))


def test_another_catalogue_leaves_no_english_and_stays_text():
    def in_other_letters(text, _form):
        return re.sub(r"\{\w+\}|</?\w+>|([A-Za-z])", lambda m: "ż" if m[1] else m[0], text) + "<żż ż=ż>"

    own = polish_file(in_other_letters)
    setter, options = (
        Setter(WORDS),
        {"clues": True, "instructions": True, "others": "list", "seed": 1, "messages": own},
    )
    documents = [setter.worksheet(3, layout=name, **options).html for name in ("standard", "infant", "book")]
    documents.append(setter.worksheet(2, layout="lesson", messages=own).html)
    files = setter.site(title="Ж", messages=own).files
    documents += [files[name].decode() for name in files if name.endswith(".html")]
    (chain,) = chains("s,a,t,p,i,n", seed=1)
    with speaking(chosen_catalogue(None, own, [])):
        documents.append(chain_sheet([chain], title=None, paper="a4").html)
    for html in documents:
        text = " ".join(Readable(html).texts).replace("<żż ż=ż>", "")
        text = re.sub(r"The list 'huge'.*Reserved\.", "", text, flags=re.DOTALL)  # it must stand verbatim
        assert set(re.findall("[A-Za-z]{2,}", text)) - set(chain.words) == set()
        assert '<html lang="pl" dir="ltr">' in html
        assert "<żż" not in html
