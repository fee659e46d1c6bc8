import gzip
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracle import word_lists

from doublets import Solver, WordListError


def read(text, name="list.txt", **options):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return Solver(name, **options)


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
        ("pet: cat, dog", "--form words", {"form": "words"}, ["cat", "dog", "pet"]),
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


def test_a_is_no_numbering_on_a_single_line():
    assert read("a. cat. dog.").words() == ["a", "cat", "dog"]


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


@pytest.mark.parametrize(
    "text",
    [
        '{"cold": ["cord", "bold"], "cord": ["bark"], "bark": ["cord"], "bold": []}',
        '{"cold": "cord bold", "cord": "cold"}',
        "cold: cord, bold\ncord: cold\nbold: cold",
        "cold\tcord bold\ncord\tcold card\ncard\tcord ward",
    ],
)
def test_neighbours_are_no_definition(text):
    assert list(map(read(text).clue, ("cold", "cord"))) == list(map(Solver().clue, ("cold", "cord")))


@pytest.mark.parametrize(
    "text",
    [
        "to run - to move fast\nto eat - to take food\nto sit - to rest on a chair\ncat",
        "der Hund - the dog\ndie Katze - the cat\ndas Haus - the house\nMaus",
        "Word: cold\nDefinition: low in heat\nWord: cord\nDefinition: a thin rope",
        "1. Low in heat (cold)\n2. A thin rope (cord)\n3. Water from clouds (rain)",
        "cold:12,cord:13,warm:14",
        "cold - low in heat; cord - a thin rope",
        "WORDS=(cold cord warm rain)",
        '"","x"\n"1","cold"\n"2","cord"',
    ],
)
def test_a_layout_that_is_not_understood_is_not_read_in_silence(text):
    assert read(text).notices


def test_a_long_scrabble_dictionary():
    words = Solver().words(3) + Solver().words(4)
    meanings = ["a thing, of sorts [n -S]", "<other=v> [v]", "US to go, run, or fly [v -ED, -ING, -S]"]
    solver = read("".join(f"{word.upper()} {meanings[n % 3]}\n" for n, word in enumerate(words)))
    assert (solver.words(), solver.notices) == (sorted(words), ())


def test_signs_that_belong_to_entries_stay_in_a_long_list():
    words = Solver().words(4)
    solver = read("\n".join([*words, "Abb.", "-ism", "km/kg", "c++", "'tis", "anti-", "e. coli", "# note"]))
    assert solver.words() == words


def test_a_list_that_is_mostly_no_words_says_so():
    words = Solver().words(4)
    (notice,) = read("\n".join(["cat", *(f"{word}_noun" for word in words)])).notices
    assert (notice.fields["count"], notice.fields["example"]) == (len(words), f"{words[0]}_noun")


@pytest.mark.parametrize(
    "text",
    [
        'aah = "a thing"\n' * 20_000,
        "a" + " " * 10**6 + "b\nc",
        "- " * 10**5 + "a",
        "a" + "." * 10**6 + "a",
        "#" * 10**6,
    ],
    ids=range(5),
)
def test_long_runs_of_signs_are_read(text):
    assert "cold" in read(f"cold: low in heat\n{text}")


def test_the_readers_options_are_listed_once(run):
    assert "--keep-letters" in run("words --help").out
    assert ("--encoding" in run("solve --help").out, "doublets words --help" in run("solve --help").out) == (
        False,
        True,
    )


@pytest.mark.parametrize("text", ["", "1,2\n3,4\n"])
def test_a_table_without_a_letter_has_no_words(run, text):
    Path("list.csv").write_text(text)
    outcome = run("words --words list.csv --form table")
    assert outcome.status == 2
    assert "list.csv has no words" in outcome.err


@pytest.mark.parametrize(
    "label", [" Extra:", ", Extra:", "\tEXTRA:", " List 4:", " tricky words:", ",Red group:"]
)
@pytest.mark.parametrize("separator", [", ", " "])
@pytest.mark.parametrize("below", ["", "\nList 5: bell, tell Extra: shell"])
def test_a_label_within_a_line_takes_no_word_with_it(label, separator, below):
    text = f"List 3: sock, dock{label} clock, rock{below}".replace(", ", separator)
    more = {"bell", "tell", "shell"} if below else set()
    assert set(read(text).words()) == {"sock", "dock", "clock", "rock"} | more


@pytest.mark.parametrize(
    "heading",
    ["Week 6: ow", "Week 6: -ow", "Week six: OW", "Week 6: the ow sound", "Sound: ow", "List 2: ow, ou"],
)
@pytest.mark.parametrize("words", ["cow\nhow\nnow\nout\nsaid", "\ncow, how, now, out, said"])
def test_the_pattern_above_a_list_is_no_word(heading, words):
    solver = read(f"{heading}\n{words}")
    assert solver.words() == ["cow", "how", "now", "out", "said"]
    assert "left out" in solver.notices[0]


def test_each_week_may_have_its_pattern():
    solver = read("Week 6: ow\ncow\nhow\nWeek 7: ai\nrain\ntail")
    assert solver.words() == ["cow", "how", "rain", "tail"]
    assert "left out 2 words, such as 'ow'; if that is no heading" in solver.notices[0]


@pytest.mark.parametrize("text", ["Week 6: cow\nhow\nnow\ncows", "Week 5: cow\nWeek 6: cows, how, now"])
def test_a_word_after_a_label_is_no_pattern(text):
    assert read(text).words() == ["cow", "cows", "how", "now"]
