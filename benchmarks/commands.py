"""Whole commands, as a new environment's own `pip install` leaves them."""

import json
import random
import subprocess
import venv
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path

from checker import is_ladder, island_of
from peers import igraph_of, words_of
from timing import Result, medians, output_of, peak_mebibytes, verify

_STARTS = 401  # one start of Python differs from the next by more than the margins measured here


class Installation:
    def __init__(self, folder: Path) -> None:
        venv.create(folder, symlinks=True, with_pip=True)
        self.python, self.doublets = str(folder / "bin/python"), str(folder / "bin/doublets")
        project = str(Path(__file__).parents[1])
        subprocess.run([self.python, "-m", "pip", "install", "-q", f"{project}[pdf]"], check=True)
        verify("C engine" in output_of([self.doublets, "--version"]), "the C extension was built")


def cold_solves(installed: Installation, classic: Path) -> Iterator[Result]:
    bundled = set(output_of([installed.doublets, "words"]).split())
    cases: tuple[tuple[str, list[str], str, set[str], float], ...] = (
        ("cold solve", [], "", bundled, 2.5),
        ("cold solve, Python engine", [], "python", bundled, 4),
        ("cold solve, list from a file", ["--words", str(classic)], "", set(words_of(classic)), 3.5),
    )
    for work, extra, engine, words, target in cases:
        yield _cold_solve(
            installed, work, [installed.doublets, "chaos", "order", *extra], engine, words, target
        )
    program = "import doublets; print(doublets.solve('chaos', 'order'))"
    yield _cold_solve(installed, "cold doublets.solve", [installed.python, "-c", program], "", bundled, 2.5)
    plain = [installed.doublets, "chaos", "order"]
    times = medians(lambda: output_of([*plain, "--words", str(classic)]), lambda: output_of(plain), _STARTS)
    yield Result("cold solve, 64,000-word file", "the bundled list", *times, 1.25)


def refusals(installed: Installation) -> Iterator[Result]:
    dream, chaos = [installed.doublets, "dream", "nightmare"], [installed.doublets, "chaos", "order"]
    island = island_of("dream", set(output_of([installed.doublets, "words"]).split()))
    told = output_of(dream, status=1)
    verify("nightmare" not in island and f" {len(island):,} words" in told, "dream's island has that size")
    times = medians(lambda: output_of(dream, status=1), lambda: output_of(chaos), 21)
    yield Result("dream nightmare, which has no ladder", "chaos order", *times, 8)

    usual = [installed.doublets, "generate"]
    too_long = [*usual, "--length", "3-8", "--steps", "32", "--moves", "change,add,remove"]

    def refuse() -> None:
        verify("has 0 fair puzzles" in output_of(too_long, status=1), "no puzzle is that long")

    times = medians(refuse, lambda: output_of(usual), 3)
    yield Result("refusing puzzles of 32 steps", "generate", *times, 10)


def _cold_solve(
    installed: Installation, work: str, command: list[str], engine: str, words: set[str], target: float
) -> Result:
    verify(
        is_ladder(output_of(command, engine).strip().split(" --> "), "chaos", "order", words),
        "it is a ladder",
    )
    bare = [installed.python, "-c", "pass"]
    times = medians(lambda: output_of(command, engine), lambda: output_of(bare), _STARTS)
    return Result(work, "python -c pass", *times, target)


def export(installed: Installation, scratch: Path) -> Iterator[Result]:
    folders = (scratch / f"export-{number}" for number in count())

    def site() -> None:
        output_of([installed.doublets, "site", "--out", str(folder := next(folders))])
        verify(any(folder.glob("app-*/data/puzzles-random5.json")), "the site has its games")

    times = medians(site, lambda: output_of([installed.doublets, "generate"]), 9)
    yield Result("site", "generate", *times, 6)


def class_words(installed: Installation, scratch: Path) -> Iterator[Result]:
    words = output_of([installed.doublets, "words", "--list", "basic", "--length", "3-6"]).split()
    (scratch / "class.txt").write_text("\n".join(chosen := random.Random(1).sample(words, 200)), "utf-8")
    through = [installed.doublets, "generate", "--through", str(scratch / "class.txt")]
    verify(len(set(chosen).intersection(output_of(through).split())) > 100, "most of the words are used")
    times = medians(lambda: output_of(through), lambda: output_of([installed.doublets, "generate"]), 9)
    yield Result("generate --through 200 words", "generate", *times, 2)

    lessons = [installed.doublets, "sheet", "--layout", "lesson", "--out", str(scratch / "lessons.html")]
    times = medians(lambda: output_of([*lessons, *through[2:]]), lambda: output_of(lessons), 9)
    yield Result("lessons through 200 words", "five lessons", *times, 2)


def books(installed: Installation, scratch: Path) -> Iterator[Result]:
    def book(number: int, kind: str) -> None:
        command = [installed.doublets, "sheet", "--layout", "book", "--press", "--seed", "1"]
        path = scratch / f"book-{number}.{kind.lower()}"
        output_of([*command, "--number", str(number), "--out", str(path)])
        verify(kind.encode() in path.read_bytes()[:20].upper(), f"it is {kind}")
        path.unlink()

    for kind, target in (("HTML", 10), ("PDF", 12)):
        times = medians(partial(book, 1000, kind), partial(book, 100, kind), 3)
        yield Result(f"a book of 1,000 puzzles, as {kind}", "one of 100", *times, target)


def grading(installed: Installation, scratch: Path) -> Iterator[Result]:
    deal = [
        installed.doublets,
        "generate",
        "--format",
        "tasks",
        "--number",
        "10000",
        "--length",
        "4-5",
        "--seed",
        "1",
    ]
    tasks = [json.loads(line) for line in output_of(deal).splitlines()]
    forms = (
        "I will change a letter at a time, checking each word. That should work.\n<answer>{commas}</answer>",
        "Let me think about which letters differ. Here is one: {arrows}. Each step is a real word, I hope.",
        "We need to reach the target in few steps.\n\n{lines}\n\nThat is as short as I can make it.",
    )

    def answered(number: int, task: dict[str, str]) -> str:
        words = task["answer"].upper().split(", ")
        lines = "\n".join(f"{n}. {word}" for n, word in enumerate(words, 1))
        text = forms[number % len(forms)].format(
            commas=", ".join(words), arrows=" → ".join(words), lines=lines
        )
        return json.dumps({"start": task["start"], "end": task["end"], "answer": text})

    answers, pairs = scratch / "answers.jsonl", scratch / "pairs.txt"
    answers.write_text("\n".join(answered(*each) for each in enumerate(tasks)), "utf-8")
    pairs.write_text("\n".join(f"{task['start']} {task['end']}" for task in tasks), "utf-8")
    check = [installed.doublets, "check", "--answers", str(answers), "--extract", "--list", "large"]
    solve = [installed.doublets, "solve", "--pairs", str(pairs), "--list", "large"]
    verify(output_of(check).count('"score": 1.0') == len(tasks), "every answer is found")
    times = medians(lambda: output_of(check), lambda: output_of(solve), 5)
    yield Result("grading 10,000 answers with --extract", "solve --pairs", *times, 2)


def whole_stats(installed: Installation, enable: Path) -> Iterator[Result]:
    graph = igraph_of(words_of(enable, 5))
    command = [installed.doublets, "stats", "--length", "5", "--json", "--words", str(enable)]
    figures, largest = json.loads(output_of(command)), graph.connected_components().giant()
    verify((figures["edges"], figures["diameter"]) == (graph.ecount(), graph.diameter()), "igraph agrees")
    verify(abs(figures["mean_distance"] - largest.average_path_length()) < 1e-9, "igraph has the same mean")
    times = medians(lambda: output_of(command), graph.average_path_length, 5)
    yield Result("stats --length 5, whole command", "igraph average_path_length", *times, 1 / 8)


def large_list(installed: Installation, polish: Path, scratch: Path) -> Iterator[Result]:
    lines = polish.read_text("utf-8").split()
    start, end = "malowanie", "rysowanie"
    solve = [installed.doublets, start, end, "--words", str(polish)]
    verify(is_ladder(output_of(solve).strip().split(" --> "), start, end, set(lines)), "it is a ladder")
    read = [installed.python, "-c", f"set(open({str(polish)!r}, encoding='utf-8').read().split())"]
    times = medians(lambda: output_of(solve), lambda: output_of(read), 5)
    yield Result("one solve on wpolish", "reading it into a set", *times, 0.4, peak_mebibytes(solve), 600)

    # Runs of 2,000 lines keep a word with its inflections, so the tenth is as densely linked as the whole.
    tenth = scratch / "tenth.txt"
    tenth.write_text("\n".join(line for at, line in enumerate(lines) if at // 2000 % 10 == 0), "utf-8")
    whole, part = (
        [installed.doublets, "stats", "--no-distances", "--json", "--words", str(p)] for p in (polish, tenth)
    )
    graph = igraph_of([word for word in words_of(tenth) if word.islower() and word.isalpha()])
    verify(json.loads(output_of(part))["components"] == len(graph.connected_components()), "igraph agrees")
    times = medians(lambda: output_of(whole), lambda: output_of(part), 5)
    yield Result("islands of wpolish", "a tenth of the list", *times, 15, peak_mebibytes(whole), 2048)

    table = [word for word in whole if word != "--json"]
    times = medians(lambda: output_of(table), lambda: output_of(read), 3)
    work = "stats --no-distances on wpolish"
    yield Result(work, "reading it into a set", *times, 3, peak_mebibytes(table), 1024)
