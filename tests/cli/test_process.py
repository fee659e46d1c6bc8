"""What only a real process, pipe or terminal can show."""

import os
import shutil
import signal
import subprocess
import sys
from itertools import product
from pathlib import Path

import pexpect
import pytest

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "doublets"]
ENDLESS = ["a" * 14, "b" * 14, "--all"]
STALLED_HALF_WAY = """
import sys, time, doublets.solver.analysis.stats, doublets.cli
def stalled(words, moves, distances, progress):
    progress(len(words) // 2)
    while True:
        time.sleep(0.01)
doublets.solver.analysis.stats.measure = stalled
sys.exit(doublets.cli.main())
"""
# All that a plain solve may load, beyond what Python starts with. Each further module costs start-up time.
STANDARD_MODULES = {"__future__", "_contextvars", "contextvars", "itertools"}
OWN_MODULES = """
    cli cli.commands cli.plain cli.terminal errors notices
    solver solver.search solver.search.question solver.search.shortest
    solver.graph solver.graph._native solver.graph.adjacency solver.graph.index solver.graph.kernels
    solver.graph.neighbors solver.graph.python_kernels solver.graph.shelf
    wordlists wordlists.bundled wordlists.ladder
    wordlists.letters wordlists.lexicon wordlists.moves
"""
READER_MODULES = """
    text text.input_files wordlists.own wordlists.reading
    wordlists.reading.entries wordlists.reading.labels
    wordlists.reading.options
    wordlists.reading.reader wordlists.reading.sifting
"""


def in_terminal(*arguments, command=COMMAND, **environment):
    settings = {key: value for key, value in os.environ.items() if key != "NO_COLOR"} | {"TERM": "xterm"}
    return pexpect.spawn(
        command[0],
        [*command[1:], *arguments],
        env=settings | environment,
        encoding="utf-8",
        timeout=60,
        # Tests that run in the background would hand down an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def screen_of(*arguments, **environment):
    with in_terminal(*arguments, **environment) as terminal:
        return terminal.read()


@pytest.fixture
def hypercube():
    Path("wordlist.txt").write_text("\n".join(map("".join, product("ab", repeat=14))))


def test_a_checkout_runs_with_nothing_installed(tmp_path, monkeypatch):
    monkeypatch.delenv("DOUBLETS_DATA")
    shutil.copytree(
        ROOT / "src", tmp_path / "src", ignore=shutil.ignore_patterns("*.so", "__pycache__", "clues")
    )
    script = shutil.copy(ROOT / "doublets", tmp_path)

    def bare(*arguments, typed=""):
        command = [sys.executable, "-S", "-E", script, *arguments]
        return subprocess.run(command, input=typed, capture_output=True, text=True)

    assert bare("lead", "gold").stdout == "lead --> load --> goad --> gold\n"
    for text in ("\ufeffcôte\r\ncôté\r\n", "word,count\r\ncôte,2\r\ncôté,1\r\n"):
        Path("list").write_bytes(text.encode())
        assert bare("côte", "côté", "--words", "list").stdout == "côte --> côté\n"
    Path("list").write_bytes("côte\ncôté\n".encode("cp1252"))
    assert "--encoding, or install chardet" in bare("côte", "côté", "--words", "list").stderr
    assert bare("côte", "côté", "--words", "list", "--encoding", "cp1252").stdout == "côte --> côté\n"
    assert "The sides meet at" in bare("lead", "gold", "--trace").stderr
    assert "(Python engine)" in bare("--version").stdout
    assert bare("stats", "--length", "3").returncode == 0
    assert "needs the package pystache" in bare("sheet", "--out", "sheet.html").stderr
    assert bare("generate", "--length", "3", "--out", "puzzles.json").returncode == 0
    games = bare("play", "--length", "3", typed="give up\ny\ngive up\nn\n")
    assert (games.returncode, games.stdout.count("You gave up"), games.stderr.count("not recorded")) == (
        0,
        2,
        2,
    )


@pytest.mark.parametrize("words", [None, "cold cord card ward warm"])
def test_a_plain_solve_imports_only_what_is_listed(words):
    if words:
        Path("wordlist.txt").write_text("\n".join(words.split()))
    program = (
        "import sys, os; before = {*sys.modules}; from doublets.cli import main; main(['cold', 'warm']); "
    )
    program += "print(*{*sys.modules} - before)"
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    done = subprocess.run(
        [sys.executable, "-S", "-c", program], capture_output=True, text=True, env=environment, check=True
    )
    loaded = set(done.stdout.splitlines()[1].split())
    own = OWN_MODULES.split() + (READER_MODULES.split() if words else [])
    listed = {"doublets", *(f"doublets.{name}" for name in own), *STANDARD_MODULES}
    assert "doublets.solver.search.question" in loaded
    assert loaded - listed == set()


def test_a_solve_in_the_library_imports_no_more_of_the_standard_library():
    program = "import sys, os; before = {*sys.modules}; import doublets; doublets.solve('cold', 'warm'); "
    program += "print(*{*sys.modules} - before)"
    environment = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    loaded = subprocess.check_output(
        [sys.executable, "-S", "-c", program], text=True, env=environment
    ).split()
    assert {name for name in loaded if not name.startswith("doublets")} <= STANDARD_MODULES


def test_the_engine_can_be_forced():
    done = subprocess.run(
        [*COMMAND, "--version"], env=os.environ | {"DOUBLETS_ENGINE": "python"}, capture_output=True
    )
    assert b"(Python engine)" in done.stdout


def test_a_terminal_gets_colour_unless_it_says_no():
    assert "l\x1b[1;4;36mo\x1b[0mad" in screen_of("lead", "gold")
    assert screen_of("lead", "gold", NO_COLOR="1") == "lead --> load --> goad --> gold\r\n"


def test_a_terminal_is_pointed_to_the_command_it_may_have_meant():
    assert "doublets table --help" in screen_of("table", "cable")


@pytest.mark.parametrize("options", [[], ["--prefer", "familiar"]])
def test_help_and_a_command_give_a_ladder_and_on_a_terminal_a_pointer(run, options):
    screen = screen_of("help", "sheet", *options, NO_COLOR="1")
    assert "see doublets sheet --help" in screen
    assert "help --> " in screen
    piped = run("help sheet", *options)
    assert (piped.status, piped.err) == (0, "")
    assert piped.out.endswith(" --> sheet\n")


def test_help_and_another_word_give_only_a_ladder():
    assert "--help" not in screen_of("help", "heap")


def test_words_print_in_an_ascii_locale():
    Path("wordlist.txt").write_text("côte\ncôté", "utf-8")
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert (
        subprocess.run([*COMMAND, "words"], env=environment, capture_output=True).stdout.decode()
        == "côte\ncôté\n"
    )


@pytest.mark.usefixtures("hypercube")
def test_a_closed_pipe_is_quiet():
    with subprocess.Popen([*COMMAND, *ENDLESS], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"a" * 14)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.usefixtures("hypercube")
def test_ctrl_c_is_quiet():
    with in_terminal(*ENDLESS) as terminal:
        terminal.expect("\r\n")
        terminal.sendintr()
        assert "Traceback" not in terminal.read()
    assert terminal.exitstatus == 130


def test_long_work_shows_a_progress_bar_and_can_be_interrupted():
    with in_terminal("stats", "--length", "3", command=[sys.executable, "-c", STALLED_HALF_WAY]) as terminal:
        terminal.expect("Measuring.*50%")
        terminal.sendintr()
        assert "Traceback" not in terminal.read()
    assert terminal.exitstatus == 130


def test_a_whole_game_in_a_terminal():
    Path("wordlist.txt").write_text("cat\ncot\ncog\ndog\nbat")
    with in_terminal("play", "--daily", "--to", "dog", NO_COLOR="1") as terminal:
        terminal.expect("turn bat into dog. Par is 4 steps")
        for typed, reply in [
            ("cog", "Not a move: cog changes 3 letters"),
            ("bxt", "Not a word: bxt"),
            ("CAT", " 1  cat >"),
            ("undo", " 0  bat >"),
            ("?", "dog is 4 steps away"),
            ("hint", "Change letter 1."),
            ("cat", " 1  cat >"),
            ("bat", " 2  bat >"),
            *((word, f"{word} >") for word in ("cat", "cot", "cog")),
            ("dog", "Solved in 6 steps, 2 over par"),
        ]:
            terminal.sendline(typed)
            terminal.expect_exact(reply)
        ending = terminal.read()
    assert "Par was lost at step 2, cat to bat" in ending
    assert "A shortest ladder: bat --> cat --> cot --> cog --> dog" in ending
    assert "Streak: 1 day" in ending
    assert terminal.exitstatus == 0
