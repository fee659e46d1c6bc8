"""A teacher's own chains."""

import re
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path

import pytest
from pypdf import PdfReader

import doublets
from doublets.phonics.chain import script
from doublets.phonics.sheet import chain_sheet
from doublets.phonics.spellings import ACCENTS, SOUND_NAMES, SOUNDS

CHAINS = [("at", "it", "sit"), ("mad", "made")]


def own(*lines, **options):
    return doublets.chains(chains=lines, **options)


@pytest.mark.parametrize(
    "text",
    [
        "at it sit\nmad made",
        "1. AT > IT > SIT\r\n\r\n2) mad → made\r\n",
        "Chain 1: at, it, sit # easy\nShort and long a: mad -- made (two words)",
        "at,it,sit\nmad,made,\n",
        "at\nit\nsit\n\nmad\nmade\n",
        "• at-it-sit\n• *mad\tmade",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_reads_alike_however_it_was_typed(text, encoding):
    Path("c.txt").write_bytes(text.encode(encoding))
    assert [(chain.words, chain.notices) for chain in doublets.chains(chains="c.txt")] == [
        (c, ()) for c in CHAINS
    ]


def test_rows_may_be_lists_and_a_heading_is_named():
    assert [chain.words for chain in own(*CHAINS)] == CHAINS
    assert "took 'Monday' for a heading" in own("Monday", "at it")[0].notices[0]


@pytest.mark.parametrize(
    "line", ["pin pink", "cats cabs", "cat kit", "head read red", "need read", "zat zap", "bake back"]
)
def test_a_step_of_one_sound_gets_no_notice(line):
    assert own(line)[0].notices == ()


@pytest.mark.parametrize(
    ("line", "accent"), [("fit spit", "us"), ("how low", "us"), ("fat fast", "uk"), ("cat dog", "uk")]
)
def test_a_step_of_more_sounds_is_kept_with_a_notice(line, accent):
    (chain,) = own(line, accent=accent)
    assert all(chain.units)
    assert chain.notices == (f"{line.replace(' ', ' to ')} changes more than one sound",)


def test_the_script_asks_afresh_where_there_is_no_one_change():
    (chain,) = own("cat yacht cot ship stamps stamp")
    assert chain.to_dict()["units"][:2] == [["c", "a", "t"], None]
    assert [said for said, _ in script(chain)][1:4] == [
        "Write yacht on the line.",
        "Write cot. Which sounds do you hear?",
        "Write ship. More than one sound changes. Which do you hear?",
    ]
    assert "More than one" in script(own("but put")[0])[1][0]
    assert script(own("strips stripes strides")[0])[2][1] == "/p/ to /d/, sound 5"


@pytest.mark.parametrize(
    ("line", "accent", "question", "answer"),
    [
        ("page pace", "us", "Which sound changed?", "/j/ to /s/, the last sound, written c"),
        ("tap tape", "us", "Which sound changed?", "/a/ to /ā/, the middle sound, written a_e"),
        ("back bake", "uk", "Which sound changed?", "/a/ to /ai/, the middle sound, written b, a_e, k"),
        ("pin pink", "us", "Which sound was added?", "/k/, the last sound"),
        ("cat dog", "us", "Which do you hear?", "/d/ /o/ /g/"),
        ("dog knock", "us", "Which do you hear?", "/n/ /o/ /k/, written kn, o, ck"),
        ("made maid", "uk", "They sound the same. Which spelling changed?", "a_e to ai, both for /ai/"),
        ("write right", "us", "Which spelling changed?", "wr to r, both for /r/; i_e to igh, both for /ī/"),
        ("saw sore", "uk", "Which spelling changed?", "aw to ore, both for /or/"),
        ("saw sore", "us", "Which sound changed?", "/aw/ to /or/, the last sound, written ore"),
    ],
)
def test_the_script_tells_sounds_from_spellings(line, accent, question, answer):
    said, expected = script(own(line, accent=accent)[0])[1]
    assert (said.endswith(question), expected) == (True, answer)


@pytest.mark.parametrize("accent", ACCENTS)
def test_each_sound_has_a_name_of_its_own(accent):
    named = {(SOUNDS[accent][part], name) for part, name in SOUND_NAMES[accent].items()}
    assert len(named) == len(set(SOUNDS[accent].values())) == len(set(SOUND_NAMES[accent].values()))


def test_words_beyond_a_stage_are_named():
    assert own("mad made fat fast", stage="phase-4")[0].notices[-1].fields == {"words": ["made", "fast"]}
    assert own("mad made", stage="phase-5")[0].notices == ()


def test_on_paper_an_arc_joins_a_split_digraph_and_an_unsplit_word_has_a_line(run):
    Path("c.html").write_text("mad made yacht flake\n" + "at it " * 20)
    assert run("chain --chains c.html --out c.html").status == 2
    Path("c.html").rename("c.txt")
    assert run("chain --chains c.txt --out c.html").status == 0
    html = Path("c.html").read_text("utf-8")
    rows = re.findall('<td class="boxes".*', html)
    assert [row.count('"box"') for row in rows[:4]] == [3, 4, 0, 5]
    assert [re.findall(r"margin-left: ([\d.]+)em", row) for row in rows[:4]] == [[], ["1.5"], [], ["2.5"]]
    assert ('class="line"' in rows[2], len(rows), html.count("<table")) == (True, 44, 3)


@pytest.mark.parametrize(("number", "steps", "pages"), [(7, 9, 3), (8, 4, 2), (1, 30, 1)])
def test_every_page_of_chains_has_a_title_and_a_name_line(need, number, steps, pages):
    dealt = doublets.chains("s a t p i n m d", blends=False, number=number, steps=steps, seed=1)
    need(find_spec("weasyprint"), "WeasyPrint")
    chain_sheet(dealt, title="Week 9", paper="letter").save("c.pdf")
    texts = (page.extract_text() for page in PdfReader("c.pdf").pages)
    for_pupils = takewhile(lambda text: "Teacher" not in text, texts)
    assert [text.split()[:4] for text in for_pupils] == [["Week", "9", "Name", "Date"]] * pages


@pytest.mark.parametrize(
    ("text", "message"),
    [("# none\n", "has no words"), ("at it " * 9000, "50,000 characters")],
    ids=["empty", "huge"],
)
def test_only_a_whole_file_is_refused(run, text, message):
    Path("c.txt").write_text(text)
    outcome = run("chain --chains c.txt")
    assert (outcome.status, message in outcome.err) == (2, True)


def test_options_for_dealing_are_called_idle(run):
    Path("c.txt").write_text("at it")
    outcome = run("chain --chains c.txt --number 3 --json")
    assert (outcome.json["seed"], "--number has no effect with --chains" in outcome.err) == (None, True)
