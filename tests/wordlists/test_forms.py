import gzip
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracle import word_lists

from doublets import Solver, WordListError

FIVE = ["card", "cold", "cord", "ward", "warm"]


def read(text, name="list.txt", **options):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return Solver(name, **options)


@pytest.mark.parametrize(
    "text",
    [
        "cold\n\n\ncord\n \ncard\nward\n\nwarm",
        "cold\n\ncord\n\ncard\n\nward\n\nwarm\n",
        " cold\xa0\n\tcord \n\u200bcard\nward\nｗａｒｍ\n",
        "# mine\ncold  # chilly\n#corm\ncord\ncard\nward\nwarm",
        "Collins Scrabble Words (2019). 5 words.\n\nCOLD\nCORD\nCARD\nWARD\nWARM",
        "My word list\ncold\ncord\ncard\nward\nwarm",
        "My word list\ncold cord card\nward warm",
        "Spelling words for Class 3\n\ncold, cord, card\nward, warm",
        "Spelling list, week 5\ncold\ncord\ncard\nward\nwarm",
        "Animals\n\ncold\ncord\ncard\nward\nwarm",
        "Collins\n=======\ncold\ncord\ncard\nward\nwarm",
        "Words:\ncold\ncord\ncard\nward\nwarm",
        "Word\ncold\ncord\ncard\nward\nwarm",
        "words\ncold\ncord\ncard\nward\nwarm",
        "Week 1: cold, cord, card\nWeek 2: ward, warm",
        "1. cold\n2. cord\n3) card\n4.ward\n- warm",
        "cold, cord, card, ward, warm.",
        "cold cord card ward warm",
        "cold cord\ncard ward\nwarm",
        "cold\tcord\tcard\nward\twarm",
        "cold;cord;card;ward;warm",
        "[cold, cord, card, ward, warm]",
        "collins\n\ncold\ncord\ncard\nward\nwarm",
        "cold\n\ncord\ncard\nward\nwarm",
        "Title: My words\nAuthor: Pat\n\ncold\ncord\ncard\nward\nwarm",
        "Monday: cold, cord, card\nTuesday: ward, warm",
        "Easy: cold cord card\nHard: ward warm",
        "1. cold\t4. ward\n2. cord\t5. warm\n3. card",
        "Name: ______\nDate: ______\ncold\ncord\ncard\nward\nwarm",
        "C\ncold\ncord\ncard\n\nW\nward\nwarm",
        "1 900 cold adj\n2 80 cord n\n3 70 card n\n4 60 ice cream n\n5 60 ward n\n6 50 warm adj",
        "cold adj 9\ncord n 8\ncard n 7\nward n 6\nwarm adj 5",
        "Student,Word\nAmy,cold\nBob,cord\nCy,card\nDi,ward\nEd,warm",
        "Word,Translation\ncold,kalt\ncord,Schnur\ncard,Karte\nward,Station\nwarm,lau",
        "cold*\ncord\n*card\nward\nwarm",
        "cold, cord, card, ward and warm.",
        "cold, ice cream, cord\ncard, ward, warm",
        "cold,\ncord,\ncard,\nward,\nwarm,",
        '"cold"\n"cord"\n"card"\n"ward"\n"warm"',
        "'cold', 'cord', 'card', 'ward', 'warm'",
        "cold\nice cream\ncord\nhot dog\ncard\nward\nwarm",
        "cold, ice cream, cord, card, ward, warm",
        "cold 9\ncord 8\nice cream 8\ncard 7\nward 6\nwarm 5",
        "  900 cold\n   80 cord\n    7 card\n    6 ward\n    5 warm",
        "word count\ncold 9\ncord 8\ncard 7\nward 6\nwarm 5",
        "cold,0\ncord,1\ncard,-2\nward,\nwarm,n/a",
        "cold\tNaN\ncord\t1\ncard\t2\nward\t3\nwarm\t4",
        "cold\ncord,1\ncard,2\nward,3\nwarm,4",
        "rank,word,pos\n1,cold,adj\n2,cord,noun\n3,card,noun\n4,ward,noun\n5,warm,adj",
        "cold,adj\ncord,noun\ncard,noun\nward,noun\nwarm,adj",
        "Begriff;Wert\ncold;1,5\ncord;2,5\ncard;3\nward;4\nwarm;5",
        "sep=;\nExport of May;\n;\nWord;Count\ncold;1\ncord;2\ncard;3\nward;4\nwarm;5\nTotal;15",
        'word,clue\ncold,"low, in heat"\ncord,"thin\nrope"\ncard,a b\nward,a b\nwarm,a b',
        "a bright future;50\nin a jam;25\nCOLD;50\nCORD;50\nCARD;50\nWARD;50\nWARM;50",
        'COLD\t"low in heat\nCORD\tthin, long rope\nCARD\ta paper\nWARD\ta room\nWARM\ta bit hot',
        "COLD low in heat\nCORD thin long rope\nCARD stiff bit paper\nICE CREAM sweet and cold\n"
        "WARD a sick room\nWARM a bit hot",
        "cold: low in heat\ncord: rope\ncard: paper\nice cream: a sweet\nward: a room\nwarm: a bit hot",
        "cold - low, chilly\ncord - rope\ncard - paper\nward - a room\nwarm - a bit hot",
        "cold (adj.) low in heat\ncord (n.) rope\ncard (n.) paper\nward (n.) room\nwarm (adj.) hot",
        "cold low in heat\ncord a thin rope\ncard a piece of paper\nward a room for the sick\nwarm a bit hot",
        '{"title": "Mine", "words": ["cold", "cord", "card", "ward", "warm"]}',
        '{"4": ["cold", "cord"], "5": ["card", "ward", "warm"]}',
        '{"cold": "low", "cord": ["a rope"], "card": {"count": 1}, "ward": true, "warm": null}',
        '[["cold", 5], ["cord", 4], ["card", 3], ["ward", 2], ["warm", 1]]',
        "\n".join(json.dumps({"id": 1, "Word": word, "pos": "noun"}) for word in FIVE),
        '["cold", "cord", /* "corm", */ "card", "ward", "warm",]',
        "'use strict';\n// it's a list\nexport const WORDS: string[] = ['cold', `cord`, "
        "'card', 'ward', 'warm'];",
        "module.exports = new Set(['cold', 'cord', 'card', 'ward', 'warm']);\nconsole.log('loaded');",
        "export default [{word: 'cold'}, {word: 'cord'}, {word: 'card'}, {word: 'ward'}, {word: 'warm'}]",
        '"""Words."""\nimport os\nWORDS = (\n "cold",  # chilly\n "cord", '
        '"card", "ward", "warm")\nos.system("x")',
        'WORDS = """\ncold cord card\nward warm""".split()',
        "```text\ncold\ncord\ncard\nward\nwarm\n```",
        "5\n\tA comment\ncard/MDS\ncold/MRY\tpo:adj\ncord\nward/S\nwarm/P",
    ],
)
def test_each_layout_gives_the_words_and_nothing_else(text):
    assert read(text).words() == FIVE


WRITERS = [
    "\n".join,
    ", ".join,
    json.dumps,
    lambda words: " ".join(words),
    lambda words: "My word list (2026)\n\n" + "\n".join(words),
    lambda words: "# comment\n" + "".join(f'"{word}"\n' for word in words),
    lambda words: "word,count\n" + "".join(f"{word},{n * 7}\n" for n, word in enumerate(words)),
    lambda words: "".join(f"{n * 7}\t{word}\n" for n, word in enumerate(words)),
    lambda words: "".join(f"{word};50\n" for word in words),
    lambda words: "".join(f"{word} 50\n" for word in words),
    lambda words: "".join(f"{word}\tsome text, and more\n" for word in words),
    lambda words: json.dumps(dict.fromkeys(words, 1), ensure_ascii=False, indent=1),
    lambda words: json.dumps([{"word": word} for word in words]),
    lambda words: f"const words = {words!r};",
    lambda words: f"{len(words)}\n" + "".join(f"{word}/AB\n" for word in words),
]


@given(
    word_lists(),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([bytes, gzip.compress]),
)
def test_a_list_reads_back_the_same_in_every_form(words, encoding, line_end, pack):
    expected = Solver(words)
    for write in WRITERS:
        solver = read(pack(write(words).replace("\n", line_end).encode(encoding)))
        assert (solver.words(), solver.fingerprint) == (words, expected.fingerprint)


SIGNS = [
    "cold",
    "Word",
    "count",
    "é",
    "1",
    "\n",
    " ",
    "\t",
    "\\",
    "x = ",
    ".split(",
    "\\ud800",
    *",;:|#/*\"'[]{}()-.",
]


@given(
    st.lists(st.one_of(st.binary(), st.lists(st.sampled_from(SIGNS)).map("".join)), min_size=8, max_size=8)
)
def test_any_bytes_give_words_or_a_word_list_error(texts):
    for text in texts:
        try:
            words = read(text).words()
        except WordListError:
            continue
        assert words
        assert all(word[0].isalpha() and word.isprintable() for word in words)


@pytest.mark.parametrize(
    ("text", "notice", "option", "words"),
    [
        ("word\nward\nwarm", "--header yes", {"header": True}, ["ward", "warm"]),
        ("Cold\n\ncord\ncard", "--header no", {"header": False}, ["card", "cold", "cord"]),
        ("cat\nice cream\ndog", "--form words", {"form": "words"}, ["cat", "cream", "dog", "ice"]),
        ("ice cream\nhot dog\nsea horse\nbig top\ncat", "--form lines", {"form": "lines"}, ["cat"]),
        ("Pets\ncat\ndog\nfish", "--header yes", {"header": True}, ["cat", "dog", "fish"]),
        ("Cat: pet, feline\nDog: pet, hound", "--form definitions", {"form": "definitions"}, ["cat", "dog"]),
        ("pets: cat, dog", "--form words", {"form": "words"}, ["cat", "dog", "pets"]),
        ("cat,chat\ndog,chien", "--column", {"column": 2}, ["chat", "chien"]),
        ('{"answers": ["cat"], "guesses": ["cot"]}', "--column", {"column": "answers"}, ["cat"]),
        ('{"cat": ["pet"], "dog": ["pet"]}', "--form keys", {"form": "keys"}, ["cat", "dog"]),
    ],
)
def test_a_guess_names_the_option_that_settles_it(run, text, notice, option, words):
    assert read(text, **option).words() == words
    assert notice in run("words --words list.txt").err


def test_a_marked_entry_of_a_short_list_is_not_lost_in_silence():
    assert "forward(s)" in read("cat\nforward(s)\ndog").notices[0]


def test_one_line_of_little_words_is_no_definition():
    assert read("the cat on a mat").words() == ["a", "cat", "mat", "on", "the"]


def test_the_header_of_a_one_column_csv_is_no_word():
    assert read("word\nward\nwarm", "list.csv").words() == ["ward", "warm"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("word,count\n", "no words"),
        ("count\n900\n800", "no words"),
        ('["cold", "cord"', "cut short"),
        ('[{"en": "cat", "fr": "chat"}]', "column="),
        ('word,count\n"cold,1\ncord,2\ncard,3', "quotes"),
        ("[" * 100 + '"cold"' + "]" * 100, "JSON depth is 64"),
        ("[" * 100_000, "JSON depth is 64"),
        ('["' + '\\"' * 500_000, "stray"),
        ("a" + "\u0301\u0316" * 300_000, "combining marks"),
        ("cold\n" + "a" * 1001, "word length is 1,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_list_is_refused_with_the_cause(text, cause):
    with pytest.raises(WordListError, match=cause):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "cat,5\ncot,5\ncog,1\ndot,9\ndog,5",
        "rank,word\n1,dot\n2,cat\n3,cot\n4,dog\n5,cog",
        '{"cat": 5, "cot": 5, "cog": 0.5, "dot": 0.9, "dog": 5}',
        'word,frequency\ncat,5\ncot,"5,000"\ncog,900\ndot,"1,200"\ndog,5',
    ],
)
def test_numbers_are_kept_as_familiarity(text):
    assert read(text).solve("cat", "dog", prefer="familiar") == ("cat", "cot", "dot", "dog")


def test_definitions_are_kept_as_clues_without_control_characters():
    solver = read("COLD\tlow \x1b[31min heat\nCORD\tthin, long rope")
    assert (solver.clue("cold"), solver.clue("cord")) == ("low \\x1b[31min heat", "thin, long rope")


def test_knuths_file_has_words_and_weights():
    solver = read('* File "words.dat" from the Stanford GraphBase\nbaker\nbaked 2\nbiker+1,,3\nbiked*\n* End')
    assert solver.words() == ["baked", "baker", "biked", "biker"]
    assert solver.solve("baker", "biked", prefer="familiar")[1] == "biker"


def test_hunspell_takes_encoding_and_flags_from_the_aff():
    Path("el.aff").write_text("SET ISO8859-7\nNEEDAFFIX h\n")
    solver = read("3\nνόμος/A\nτόμος\nνομ/hA".encode("iso8859-7"), "el.dic")
    assert solver.words() == ["νόμος", "τόμος"]
    assert "inflected forms" in solver.notices[0]
