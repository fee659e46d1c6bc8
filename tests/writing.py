"""Known pairs, ladders and chains, written in every shape of the grammar."""

import json
from itertools import zip_longest

ACROSS = [" ", ",", ", ", ";", "\t", " - ", " → ", " -> ", " > ", "–", "-", "/", " | "]
NUMBERINGS = ["", "{n}. ", "{n}) ", "• ", "- ", "Week {n}: "]
TITLES = ["", "", "Week 5 ladders\n", "# mine\n", "Rainy Day\n\n", "Word Ladders, Room 12\n"]
CAPTIONS = ["Come in by the fire", "Well, well", "A long way round!"]
SENTENCES = ["Drive {A} into {B}", "Can you get from {A} to {B}?", "With 3 moves, turn {a} into {b}"]
CLUES = [" {clue}", ": {clue}", "\t{clue}", ",{clue}", " - {clue}", " ({clue})"]


def in_lines(dice, lines, case):
    numbering = dice.choice(NUMBERINGS)
    return "\n".join(numbering.format(n=n) + case(line) for n, line in enumerate(lines, 1))


def in_columns(columns, delimiter):
    return "\n".join(map(delimiter.join, zip_longest(*columns, fillvalue="")))


def written_pairs(dice, pairs, *, with_json=True):
    """Return a text, and the words and the caption of each of its puzzles."""
    case, delimiter, caption = dice.choice([str, str.upper]), dice.choice(",;\t"), dice.choice(CAPTIONS)
    title, sign = dice.choice(TITLES), dice.choice([*ACROSS, " to ", " into "])
    bare, captioned = [(pair, "") for pair in pairs], [(pair, caption) for pair in pairs]
    sentence = dice.choice(SENTENCES)
    sentences = [sentence.format(a=a, b=b, A=a.upper(), B=b.upper()) for a, b in pairs]
    rows = [[*pair, caption] for pair in pairs]
    ways = [
        (title + in_lines(dice, map(sign.join, pairs), case), bare),
        (title + in_lines(dice, [f"{a} {b}: {caption}" for a, b in pairs], str), captioned),
        (title + in_lines(dice, sentences, str), list(zip(pairs, sentences, strict=True))),
        (title + ", ".join(case(dice.choice([" ", "/", " to "]).join(pair)) for pair in pairs), bare),
        (title + "\n".join(map(delimiter.join, rows)), captioned),
        (title + "\n".join(map(delimiter.join, [["From", "To", "Caption (optional)"], *rows])), captioned),
    ]
    if with_json:
        ways.append((json.dumps([{"startWord": a, "endWord": b} for a, b in pairs]), bare))
        ways.append((json.dumps(rows, indent=1), captioned))
    return dice.choice(ways)


def written_ladders(dice, ladders, *, with_json=True):
    """Return a text with some ladders or chains of three words or more, and the clues that it gives."""
    case, delimiter, title = dice.choice([str, str.upper]), dice.choice(",;\t"), dice.choice(TITLES)
    clues = {word: f"It begins with {word[0]} here" for ladder in ladders for word in ladder}
    clue = dice.choice(CLUES)
    clued = ("\n".join(case(word) + clue.format(clue=clues[word]) for word in each) for each in ladders)
    header = [f"Word {n}" for n in range(1, max(map(len, ladders)) + 1)]
    ways = [
        (title + in_lines(dice, map(dice.choice(ACROSS).join, ladders), case), {}),
        (title + "\n\n".join(case("\n".join(ladder)) for ladder in ladders), {}),
        (title + "\n\n".join(clued), clues),
        (title + in_columns(ladders, delimiter), {}),
        (in_columns([[f"Chain {n}", *ladder] for n, ladder in enumerate(ladders, 1)], delimiter), {}),
        ("\n".join(map(delimiter.join, [["No", *header], *(["1", *each] for each in ladders)])), {}),
    ]
    if with_json:
        ways.append((json.dumps(ladders), {}))
        ways.append(("\n".join(json.dumps({"words": ladder}) for ladder in ladders), {}))
    return dice.choice(ways)
