import http.client
import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from visiting import slow

WORDS = "cat cot cog dot dog bat bag bog big dig pig pit pat"


def data(name):
    (path,) = Path("site").glob(f"app-*/data/{name}.json")
    return json.loads(path.read_text("utf-8"))


def test_a_folder_of_other_files_is_never_touched(run):
    Path("site").mkdir()
    Path("site/index.html").write_text("mine")
    outcome = run("site --out site", words=WORDS)
    assert (outcome.status, [path.read_text() for path in Path("site").iterdir()]) == (2, ["mine"])


def test_a_new_export_replaces_only_its_own_files(run):
    run("site --out site", words=f"{WORDS} lantern")
    for path in ("site/CNAME", "outside"):
        Path(path).write_text("mine")
    manifest = Path("site/.doublets-site.json")
    manifest.write_text(manifest.read_text().replace('"about.html"', '"about.html", "../outside"'))
    assert run("site --out site", words=WORDS).status == 0
    (app,) = Path("site").glob("app-*")
    assert not (app / "data/words-7.json").exists()
    assert Path("site/CNAME").read_text() == Path("outside").read_text() == "mine"


def contents():
    return {str(path): path.is_file() and path.read_bytes() for path in Path("site").rglob("*")}


def test_a_fresh_clone_is_a_fit_folder(run):
    mine = ["site/.git/HEAD", "site/CNAME", "site/.DS_Store", "site/README.md", "site/LICENSE"]
    Path("site/.git").mkdir(parents=True)
    for name in mine:
        Path(name).write_text("mine")
    assert run("site --out site", words=WORDS).status == 0
    assert {Path(name).read_text() for name in mine} == {"mine"}


def test_an_export_of_the_first_release_is_replaced(run):
    Path("site").mkdir()
    for name in ("index.html", "gone.js"):
        Path("site", name).write_text("old")
    Path("site/.doublets-site.json").write_text('{"format": 1, "files": ["gone.js", "index.html"]}')
    assert "too old to tell whether you edited it" in run("site --out site", words=WORDS).err
    kept = sorted(
        str(path) for path in Path("site").rglob("*.*") if path.is_file() and path.read_bytes() == b"old"
    )
    assert kept == ["site/.doublets-edited-1/gone.js", "site/.doublets-edited-1/index.html"]


def test_an_edited_file_is_kept_aside(run):
    run("site --out site", words=WORDS)
    Path("site/icon.svg").write_text("mine")
    Path("site/about.html").write_bytes(Path("site/about.html").read_bytes().replace(b"\n", b"\r\n"))
    assert "edited 1 file of the site, such as icon.svg" in run("site --out site").err
    assert Path("site/.doublets-edited-1/icon.svg").read_text() == "mine"
    assert "edited" not in run("site --out site").err


@pytest.mark.parametrize("name", ["doublets.js", slow("doublets.d.ts")])
def test_the_hosts_own_script_stays_until_it_is_taken_away(run, name):
    run("site --out site", words=WORDS)
    ours = Path("site", name).read_text("utf-8")
    Path("site", name).write_text("mine")
    for _ in range(2):  # as a file that was edited, and then as one that no export lists
        outcome = run("site --out site")
        assert (outcome.status, f"{name} is your own" in outcome.err) == (0, True)
        assert Path("site", name).read_text() == "mine"
        assert Path("site/doublets.d.ts").exists() == (name == "doublets.d.ts")
    Path("site", name).unlink()
    assert "your own" not in run("site --out site").err
    assert Path("site", name).read_text("utf-8") == ours


@pytest.mark.parametrize("call", [slow(1), slow(30), 61, slow(90)])
@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_export_leaves_the_old_site(run, monkeypatch, call, failure):
    run("site --out site", words=WORDS)
    Path("site/about.html").write_text("mine")
    before, calls, replace = contents(), [], os.replace

    def failing(*paths):
        calls.append(paths)
        if len(calls) == call:
            raise failure
        replace(*paths)

    monkeypatch.setattr(os, "replace", failing)
    assert run("site --out site --title New", words=f"{WORDS} lantern").status in (2, 130)
    assert contents() == before


@pytest.mark.slow
def test_a_polite_kill_leaves_the_old_site_and_a_hard_ones_litter_goes(run, monkeypatch):
    run("site --out site", words=WORDS)
    before, replace = contents(), os.replace

    def killed(*paths):
        replace(*paths)
        monkeypatch.setattr(os, "replace", replace)
        signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr(os, "replace", killed)
    assert (run("site --out site --title New").status, contents()) == (130, before)
    Path("site/.doublets-0.tmp").mkdir()
    os.utime("site/.doublets-0.tmp", (0, 0))
    assert (run("site --out site").status, contents()) == (0, before)


@pytest.mark.slow
def test_an_export_works_on_a_drive_whose_clock_is_behind(run, monkeypatch):
    later = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    assert run("site --out site", words=WORDS).status == 0


def test_a_failed_first_export_leaves_nothing(run, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    assert "No space left" in run("site --out site", words=WORDS).err
    assert not Path("site").exists()


@pytest.mark.slow
def test_a_read_only_file_stops_an_export(run):
    run("site --out site", words=WORDS)
    Path("site/index.html").chmod(0o444)
    before = contents()
    assert "read-only" in run("site --out site --title New").err
    assert contents() == before


def test_a_list_without_the_usual_target_gets_another(run):
    assert "--to picks another" in run("site --out site", words=WORDS).err
    assert data("site")["games"] == ["daily", "unlimited", "random3"]
    assert {puzzle["end"] for puzzle in data("puzzles-daily")} == {data("site")["target"]}


def test_a_list_too_small_for_games_still_gets_a_solver(run):
    assert "no daily game" in run("site --out site", words="a").err
    assert "too small for a game" in Path("site/play.html").read_text()


def test_ones_own_calendar_becomes_the_daily_game(run):
    days = run("generate --number 3 --from-date 2027-01-01 --out days.json --json", words=WORDS).json[
        "puzzles"
    ]
    run("site --out site --puzzles days.json")
    assert [(day["date"], day["id"]) for day in data("puzzles-daily")] == [(d["date"], d["id"]) for d in days]
    assert (
        f"#2: turn {days[1]['start']} into" in run("play --daily --puzzles days.json --date 2027-01-02").out
    )


@pytest.mark.slow
def test_no_other_game_or_example_gives_a_day_away(run):
    Path("pairs").write_text("head tail\ncat dog")
    run("generate --pairs pairs --from-date 2027-01-01 --out days.json")
    run("site --out site --puzzles days.json --list basic")
    assert "from=head" not in Path("site/index.html").read_text()
    assert "from=cold" in Path("site/index.html").read_text()
    run("site --out site", words=WORDS)
    days = {frozenset(puzzle["id"].split("-")) for puzzle in data("puzzles-daily")}
    others = [
        frozenset(puzzle["id"].split("-")) for puzzle in data("puzzles-random3") + data("puzzles-unlimited")
    ]
    assert others
    assert days.isdisjoint(others)


def test_a_schools_site_refuses_a_hidden_target(run):
    assert "choose another target" in run("site --out site --school --to POOP").err


def test_serve_answers_on_loopback_and_stops_quietly():
    Path("wordlist.txt").write_text("\n".join(WORDS.split()))
    command = [sys.executable, "-m", "doublets", "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        command, **pipes, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        try:
            address = process.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            answers = []
            for path in ("/", "/sw.js", "/../wordlist.txt"):
                with closing(http.client.HTTPConnection(address.split("/")[2])) as connection:
                    connection.request("GET", path)
                    with connection.getresponse() as response:
                        answers.append((response.status, response.headers.get_content_type()))
        finally:
            process.send_signal(signal.SIGINT)
        assert answers == [(200, "text/html"), (200, "text/javascript"), (404, "text/html")]
        assert "Traceback" not in process.stderr.read()


@pytest.mark.parametrize("port", [None, "99999"])
def test_a_port_that_cannot_be_used(run, port):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = run(f"serve --port {port or taken.getsockname()[1]}", words=WORDS)
    assert outcome.status == 2
    assert "port" in outcome.err
