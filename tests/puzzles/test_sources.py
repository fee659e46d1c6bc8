"""A source or a layout that is added as CONTRIBUTING.md says works with all the others."""

import re
import textwrap
from pathlib import Path
from typing import Annotated

import pytest

from doublets import Setter, Solver, open_puzzles
from doublets.errors import NotEnoughPuzzles
from doublets.options import Option
from doublets.paper import printing
from doublets.paper.layouts import LAYOUTS
from doublets.puzzles import sources
from doublets.puzzles.sources.deal_options import GameOptions, PuzzleOptions
from doublets.puzzles.sources.source import Dealt
from doublets.setter import GenerateOptions, WorksheetOptions

RECIPES = (Path(__file__).parents[2] / "CONTRIBUTING.md").read_text("utf-8")


def example(language, naming):
    """Return the code in the recipes that names something."""
    (code,) = (code for code in re.findall(rf"(?s)```{language}\n(.*?) *```", RECIPES) if naming in code)
    return textwrap.dedent(code)


def example_class(name):
    names = {}
    exec(example("py", f"class {name}"), names)
    return names[name]


@pytest.fixture
def pets(monkeypatch):
    monkeypatch.setitem(sources.SOURCES, "pets", example_class("Pets"))
    for record in (GameOptions, PuzzleOptions, GenerateOptions, WorksheetOptions):
        monkeypatch.setitem(record.__annotations__, "pets", Annotated[bool, Option("ladders to DOG")])


@pytest.mark.usefixtures("pets")
def test_a_new_source_serves_files_sheets_games_and_calendars(run):
    setter = Setter()
    setter.generate(2, pets=True, from_date="2027-01-01").save("pets.json")
    assert run("generate --extend pets.json --pets").status == 0
    assert [puzzle.start for puzzle in open_puzzles("pets.json")] == ["cat", "rat", "hen"]
    for layout in LAYOUTS:
        html = setter.worksheet(pets=True, layout=layout).html.upper()
        text = re.sub("<[^>]*>", " ", html.rpartition("</STYLE>")[2])
        assert re.search(r"\bH\s*E\s*N\b", text), layout  # a card has it only in boxes
    assert re.findall(r"[Tt]urn (\w+)", run("play --pets", stdin=b"give up\n\n" * 3).out) == [
        "cat",
        "rat",
        "hen",
    ]
    assert "turn rat" in run("play --pets --daily --date 2026-12-25").out
    with pytest.raises(ValueError, match="length= does not go with pets="):
        setter.generate(pets=True, length=3)


@pytest.mark.usefixtures("pets")
def test_a_new_layout_prints_every_source(monkeypatch):
    monkeypatch.setitem(printing.templates(), "strip", example("mustache", "boxes"))
    monkeypatch.setitem(LAYOUTS, "strip", example_class("Strip")())
    setter, two = Setter(), ["cat dog", "cold warm"]
    stored = setter.generate(pairs=two)
    for options in [{}, {"related": True}, {"pairs": two}, {"puzzles": stored}, {"pets": True, "number": 2}]:
        html = setter.worksheet(layout="strip", **options).html
        assert (html.count("<h2>"), html.count("<table"), html.count("<li>")) == (2, 2, 2)


def test_a_source_with_no_puzzle_makes_no_sheet(pets, monkeypatch):
    monkeypatch.setattr(sources.SOURCES["pets"], "deal", lambda source, number: Dealt(source.pool, []))
    with pytest.raises(NotEnoughPuzzles):
        Setter().worksheet(pets=True)


@pytest.mark.parametrize("method", ["generate", "worksheet"])
def test_a_misspelt_option_is_refused(method):
    with pytest.raises(TypeError, match="lenght"):
        getattr(Setter(), method)(lenght=3)


@pytest.mark.parametrize("options", [{}, {"clues": True}, {"layout": "infant"}, {"number": 12}])
@pytest.mark.parametrize("has_clues", [True, False])
def test_an_unseeded_sheet_on_an_own_list_has_no_word_twice(monkeypatch, options, has_clues):
    monkeypatch.setattr(sources.dealer, "fresh_seed", map(str, range(100)).__next__)
    setter = Setter([word if has_clues else word[::-1] for word in Solver(level="young").words("3-4")])
    for _ in range(5):
        words = [word for puzzle in setter.worksheet(**options).puzzles for word in puzzle.ladder]
        assert len(words) == len(set(words))
