"""Finding the final answer in a model's text."""

import json
import random

import pytest

from doublets import Solver

JUDGE = Solver(bundled="large")
RIGHT, WRONG = "COLD, CORD, CARD, WARD, WARM", "COLD, WOLD, WORM, WARM"
WORDS = RIGHT.split(", ")
ARROWS = " → ".join(WORDS)


def verdict(text):
    return JUDGE.check(text, start="cold", end="warm", extract=True)


FORMS = [
    "{commas}",
    "{spaces}",
    "{lines}",
    "<answer>{commas}</answer>",
    "Use <answer> tags, you said.\n<ANSWER>\n{lines}\n</ANSWER>\nCOLD to BOLD to BALD is worse.",
    "<answer>Ladder: {arrows}</answer>",
    "<answer>{spaces}</answer>",
    "<answer>So it is $\\boxed{{{latex}}}$</answer>",
    "Thus \\[ \\boxed{{{latex}}} \\]",
    "$${latex}$$",
    "Sure! Here is one: {lower}. Hope that helps.",
    "Sure, {commas}, which is four steps.",
    "The ladder is {spaces} and no shorter one exists.",
    "the ladder is {lower_spaces}. It takes cold into warm.",
    "Here it is ({arrows}).",
    "I go from {tos}.",
    "**Final answer:** `{arrows}`\n\nThis turns COLD → WARM in 4 steps.",
    "{arrows}\n\nThe last step, WARD → WARM, changes D to M. All of cord, card, ward are words.",
    "Answer\n{lines}\n\nFrom COLD to WARM, done.",
    "Ladder:\n{bullets}\nThat is all.",
    "{numbered}\n\nThat is four steps.",
    "{dashed}",
    "{with_notes}",
    "{steps}\nDone.",
    "{sentences}",
    "| Step | Word | Change |\n|---|---|---|\n{table}",
    '```json\n{{"ladder": {json}}}\n```',
    "{broken}",
    "{hyphens}",
    "So {inline_steps}.",
    "{spaced_lines}",
    "Here it is: {spaced_arrows}.",
    "<answer>{spaced_arrows}</answer>",
    "{explained}",
    "Sure!\nHere is the ladder\n{explained}\nThat is four steps.",
    "{explained_lower}",
    "{explained_arrows}",
    "<answer>{explained_arrows}</answer>",
]


def written(form, words):
    numbered = list(enumerate(words, 1))
    return form.format(
        commas=", ".join(words),
        spaces=" ".join(words),
        lower_spaces=" ".join(words).lower(),
        lines="\n".join(words),
        arrows=" → ".join(words),
        spaced_lines="\n".join(map(" ".join, words)),
        spaced_arrows=" -> ".join(map(" ".join, words)).lower(),
        explained="\n\nChange one letter of the word.\n\n".join(words),
        explained_lower="\n(swap l for r)\n".join(words).lower(),
        explained_arrows="\n↓ swap L for R\n".join(words),
        hyphens="-".join(words),
        broken=" ->\n".join(words),
        lower=" -> ".join(words).lower(),
        tos=" to ".join(words),
        latex=" \\to ".join(f"\\text{{{word}}}" for word in words),
        json=json.dumps(words),
        bullets="\n".join(f"- **{word[0]}**{word[1:]}" for word in words),
        numbered="\n".join(f"{n}. {word} (change L to R)" for n, word in numbered),
        dashed="\n".join(f"Step {n}: {word.lower()} - a real word, I think" for n, word in numbered),
        with_notes="\n\n".join(f"{n}) **{word}**\n   - one letter is new" for n, word in numbered),
        inline_steps=", ".join(f"{word} -> {words[n]}" for n, word in numbered[:-1]),
        steps="\n".join(f"{n}. {word} → {words[n]}: a new letter" for n, word in numbered[:-1]),
        sentences="\n".join(f"{n}. Change the L to get {word}." for n, word in numbered),
        table="\n".join(f"| {n} | {word} | a letter |" for n, word in numbered),
    )


@pytest.mark.parametrize("form", FORMS)
def test_the_answer_is_found_and_no_wrong_rung_is_skipped(form):
    assert verdict(written(form, WORDS)).score == 1
    for at in range(1, 5):
        for wrong in ("CXRD", "BOLD", "HOUSE"):
            words = [*WORDS[:at], wrong, *WORDS[at:]]
            assert verdict(written(form, words)).words == tuple(map(str.lower, words))
    for words in (["BOLD", *WORDS], [*WORDS, "WORM"], WORDS[:4]):
        assert not verdict(written(form, words)).valid


def test_only_the_last_try_counts():
    dice = random.Random(1)
    plain = [form for form in FORMS if "nswer>" not in form.lower() and "boxed" not in form]
    for _ in range(300):
        first, second = dice.sample([WORDS, WRONG.split(", ")], 2)
        text = "\n\nNo, wait. Let me try again.\n\n".join(
            written(dice.choice(plain), w) for w in (first, second)
        )
        assert verdict(text).words == tuple(map(str.lower, second)), text


@pytest.mark.parametrize(
    "text",
    [
        f"<answer>{RIGHT}</answer> or $\\boxed{{{WRONG}}}$",
        f"\\boxed{{{RIGHT}}} <answer>{WRONG}</answer>",
        f"{RIGHT} <answer></answer>",
        f"<answer>{WRONG}</answer> but really {RIGHT}",
        f"<answer>{WRONG} or {RIGHT}</answer>",
        "<answer>COLD, CORD/BOLD, CARD, WARD, WARM</answer>",
        "<answer>COLD, CORD, (CXRD), CARD, WARD, WARM</answer>",
        "COLD → CORD → not sure → CARD → WARD → WARM",
        "I could not get from COLD to WARM. Some words are CORD, CARD and WARD.",
        "",
    ],
)
def test_gaming_scores_nothing(text):
    assert verdict(text).score == 0


def test_the_strict_default_stays_and_a_ladder_may_set_its_own_task():
    assert not JUDGE.check(f"Here: {ARROWS}", start="cold", end="warm").valid
    assert JUDGE.check(f"Well, let me see. Here: {ARROWS}. Yes, no, maybe.", extract=True).steps == 4
    assert JUDGE.check("So: CAT -> COT.", start="cat", end="cot", extract=True).valid


@pytest.mark.parametrize(
    "unit",
    [
        "<answer>",
        "\\boxed{",
        "\\boxed{1}",
        "final answer ",
        "a",
        "a ",
        "a,",
        "(",
        " ",
        "-",
        "cold\n",
        "1. cold\n",
        "cold → cord → warm\n",
        "\\",
    ],
)
def test_any_long_text_gets_a_short_verdict(unit):
    """A pattern that went back over the text would not finish."""
    found = verdict(unit * (300_000 // len(unit)))
    assert (found.valid, len(found.problems) <= 24) == (False, True)


def test_a_verdict_lists_few_problems_and_still_names_the_wrong_end():
    codes = [
        problem.code for problem in JUDGE.check("we ramble on " * 5000, start="cold", end="warm").problems
    ]
    assert (len(codes) <= 24, codes[0], codes[-2:]) == (
        True,
        "wrong_start",
        ["too_many_problems", "wrong_end"],
    )


def test_the_command_scores_and_tallies_by_par(run):
    answers = [
        ("cold", "warm", f"So {ARROWS}!"),
        ("cold", "warm", "COLD,BOLD,BALD,BARD,WARD,WARM"),
        ("cat", "dog", "No."),
    ]
    lines = "\n".join(
        json.dumps(dict(zip(("start", "end", "answer"), each, strict=True))) for each in answers
    )
    outcome = run("check --answers - --extract", stdin=lines.encode())
    assert [json.loads(line)["score"] for line in outcome.out.splitlines()] == [1, 0.8, 0]
    assert "par 3: 1 answer, 0% on par, 0% legal but longer, 100% wrong" in outcome.err
    assert "par 4: 2 answers, 50% on par, 50% legal but longer, 0% wrong" in outcome.err


@pytest.mark.parametrize(
    "text",
    [
        "Start: COLD\nStep 1: CORD\nStep 2: CARD\nStep 3: WARD\nEnd: WARM",
        "**Start:** COLD\n1. CORD\n2. CARD\n3. WARD\n4. WARM\nEnd: WARM",
        '{"ladder": ["cold", "cord", "card", "ward", "warm"], "steps": 4}',
        f"{ARROWS}\nThat is \\boxed{{4}} steps.",
        f"<answer>{RIGHT}</answer> That is \\boxed{{4}} steps.",
        f"I will use <answer></answer> tags.\n{ARROWS}",
        f"<answer>{RIGHT.lower()}",
        f"<answer>{RIGHT}</answer> It is in <answer> tags.",
        "\n↓ (change a letter)\n".join(WORDS),
        f"<answer>{' to '.join(WORDS)}</answer>",
        f"<answer>{' -&gt; '.join(WORDS)}</answer>",
        "\\boxed{\\begin{aligned}" + "\\\\".join(WORDS) + "\\end{aligned}}",
        f"{ARROWS}\nThat is my final answer.",
        "\n".join("\xa0".join(word) + "&nbsp;(a word)" for word in WORDS),
    ],
)
def test_an_answer_is_found_among_labels_numbers_and_stray_tags(text):
    assert verdict(text).score == 1


@pytest.mark.parametrize(
    "text",
    [
        f"{ARROWS}\nActually no. Final answer: COLD → WARM",
        f"{ARROWS}\nNo. My final answer:\nCOLD → CORD → CARD",
        f"{ARROWS}\nShorter final answer: CARD → WARD → WARM",
        f"<answer>{ARROWS}</answer> Hmm, no. <answer>cold wald warm",
        f"<answer>{ARROWS}</answer> Hmm, no. <answer></answer>",
        f"<think><answer>{ARROWS}</answer></think> Final: COLD → WALD → WALM → WARM",
        f"<think>maybe {ARROWS}</think> I cannot find one.",
        "1. COLD\n2. CORD\n3. ???\n4. CARD\n5. WARD\n6. WARM",
    ],
)
def test_a_ladder_that_was_taken_back_or_has_a_gap_earns_nothing(text):
    assert verdict(text).score == 0


@pytest.mark.parametrize(
    "line",
    [
        "Change O to X to get CXRD",
        "change o to x, giving cxrd, and go on",
        "cxrd is my next word",
        "↓ swap a letter to get house",
        "house: a place to live",
        "then house",
        "↓ house",
        "bake lake like",
        "C 0 R D",
        "???",
        "swap O for X\nsomething else here",
    ],
)
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_a_line_that_may_hold_a_rung_is_no_explanation(line, case):
    text = case("COLD\nswap L for R\nCORD\n{}\nCARD\nswap C for W\nWARD\nswap D for M\nWARM")
    text = text.replace("SWAP", "swap").replace("FOR", "for")
    assert verdict(text.format("Change the O of CORD to get CARD")).score == 1
    assert verdict(text.format(line)).score == 0
