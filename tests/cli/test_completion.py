"""Tab, in real shells."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from doublets.cli.commands import COMMANDS


@pytest.fixture(autouse=True)
def on_path(tmp_path, monkeypatch):
    script = tmp_path / "bin/doublets"
    script.parent.mkdir()
    script.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m doublets "$@"\n')
    script.chmod(0o755)
    monkeypatch.setenv("PATH", f"{script.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("HOME", str(tmp_path))
    Path("mine.txt").touch()


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("", " ".join(COMMANDS)),
        ("--ver", "--version"),
        ("--completion z", "zsh"),
        ("cold warm --av", "--avoid"),
        ("cold warm --list h", "huge"),
        ("cold warm --moves change,a", "change,add change,anagram"),
        ("sheet --layout ", "standard infant lesson book card"),
        ("sheet --av", ""),
        ("stats --words mi", "mine.txt"),
        ("stats --fold", "--fold-accents"),
        ("site --out bi", "bin/"),
    ],
)
def test_what_fish_offers(need, typed, offered):
    script = f"doublets --completion fish | source; complete -C 'doublets {typed}'"
    lines = subprocess.check_output([need(shutil.which("fish"), "fish"), "-N", "-c", script], text=True)
    assert {line.split()[0] for line in lines.splitlines()} == set(offered.split())


@pytest.mark.parametrize(
    ("shell", "start"), [("bash --norc", "true"), ("zsh -f", "autoload compinit; compinit -u")]
)
def test_tab_finishes_a_line(need, shell, start):
    name = shell.split()[0]
    need(shutil.which(name), name)
    with pexpect.spawn(shell, encoding="utf-8", timeout=60) as terminal:
        terminal.sendline(f'{start}; eval "$(doublets --completion {name})"; echo ready$?')
        terminal.expect("ready0")
        terminal.sendline("doublets neig\t--of warm --list bas\t")
        assert terminal.expect(["farm", "doublets: "]) == 0


@pytest.mark.parametrize("line", ["--completion", "--completion dos", "--completion bash zsh"])
def test_a_shell_must_be_named(run, line):
    assert run(line) == (2, "", "doublets: --completion takes the name of a shell: bash, zsh, fish\n")
