"""Measuring the pages of a book or of cards, as pdfplumber reads them. Lengths are in points."""

from itertools import combinations, pairwise

MM = 72 / 25.4


def rails_on(page):
    """Return the heavy upright lines, of which each ladder has two."""
    return [line for line in page.lines if line["linewidth"] > 2 and line["height"] > 1]


def share_of_boxes(page):
    """Return the share of the page's height that boxes fill, by their upright sides."""
    heights = {(line["top"], line["bottom"]) for line in page.lines if line["linewidth"] < 2}
    covered, reach = 0, 0
    for top, bottom in sorted(heights):
        covered += max(0, bottom - max(top, reach))
        reach = max(reach, bottom)
    return covered / page.height


def gaps_between_ladders(page):
    """Return the space between each two ladders that stand side by side."""
    rows = {}
    for rail in rails_on(page):
        rows.setdefault(round(rail["top"]), []).append(rail["x0"])
    return [right - left for row in rows.values() for left, right in list(pairwise(sorted(row)))[1::2]]


def collisions(page):
    """Return the words that another word or a line runs through."""

    def core(word):
        """Return the part of a word that its small letters fill."""
        quarter = (word["bottom"] - word["top"]) / 4
        return word["x0"] + 0.3, word["top"] + quarter, word["x1"] - 0.3, word["bottom"] - quarter

    def meet(one, other):
        return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]

    words = [(word["text"], core(word)) for word in page.extract_words(use_text_flow=True, x_tolerance=1)]
    lines = [(line["x0"], line["top"], line["x1"], line["bottom"]) for line in page.lines]
    crossed = [text for text, place in words if any(meet(place, line) for line in lines)]
    return crossed + [(a, b) for (a, one), (b, other) in combinations(words, 2) if meet(one, other)]


def fonts_on(page):
    return {char["fontname"].partition("+")[2] for char in page.chars}
