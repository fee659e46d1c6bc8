"""Programs rely on the keys of the JSON. Add one on purpose; never remove one."""

import pytest

from doublets import Setter

WORDS = "at it cat cot cog dot dog zip"
SOLVE = "start end moves steps ladder"
HINT = "word end played remaining over_par"
STATS = """
    moves words edges components island_sizes largest_component largest_first_word isolated isolated_words
    max_degree hubs cut_words cut_word_list bridges bridge_list diameter extreme_pair_count extreme_pairs
    longest_ladder radius center mean_distance histogram
"""


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("solve cat dog", SOLVE),
        ("cat zip", f"{SOLVE} why"),
        ("cat dog --all", f"{SOLVE} count ladders"),
        ("cat dog --via dot --define", f"{SOLVE} repeats definitions"),
        ("cat dog --cost alphabet", f"{SOLVE} cost"),
        ("check cat cot", "valid words steps par lost_par_at problems score"),
        ("hint cat dog", HINT),
        ("hint cat zip", f"{HINT} reason"),
        ("neighbors --of cat", "word neighbors"),
        ("table --to cat", "target words"),
        ("words", "words"),
        ("words --report", "form encoding words by_length alphabet counts definitions left_out notices"),
        ("graph", "words edges"),
        ("audit --puzzles p.json", "checked changed"),
        ("stats", f"{STATS} lengths"),
        ("stats --to dog", f"{STATS} to"),
    ],
)
def test_the_keys_of_each_command(run, line, keys):
    run("generate --number 1 --out p.json", words=WORDS)
    assert set(run(f"{line} --json").json) == {*keys.split(), "list"}


def test_the_keys_of_the_figures_about_a_target(run):
    figures = run("stats --to dog --json", words=WORDS).json["to"]
    assert set(figures) == {"target", "reachable", "hardest", "ladder", "histogram"}


def test_bad_input_prints_no_json(run):
    assert run("cat xyz --json", words=WORDS)[:2] == (2, "")


def test_the_keys_of_a_puzzle(run):
    (related,) = run("generate --theme animals --number 1 --from-date 2027-01-01 --json").json["puzzles"]
    (leaping,) = Setter().generate(pairs=["tall stall steal"], leaps=True)
    (jumbled,) = Setter().generate(1, jumbled=True)
    assert " ".join(sorted({*related, *leaping.to_dict(), *jumbled.to_dict()})) == (
        "caption clues count date difficulty end everyday_par id kind ladder leaps moves order par riddle "
        "start theme"
    )
