"""The examples in the manual succeed, and print what the manual shows."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from doublets.cli.commands import COMMANDS
from doublets.cli.dispatch import command_parser
from doublets.phonics.spellings import GROUPS
from doublets.phonics.stages import STAGES
from doublets.setter import Setter
from doublets.text.catalogue import say
from doublets.wordlists.reading.options import FORMS

ROOT = Path(__file__).parents[1]
PACKAGE_PAGES = sorted(ROOT.glob("src/doublets/**/README.md"))
PAGES = [
    ROOT / "README.md",
    *sorted(ROOT.glob("docs/*.md")),
    ROOT / "tools/README.md",
    ROOT / "benchmarks/README.md",
    *PACKAGE_PAGES,
]
PAGES += [ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md"]
README_COMMANDS = re.findall(r"\| `doublets (.*)` \|", PAGES[0].read_text("utf-8"))
INPUTS = {
    "mine.txt": "cold cord card ward warm",
    "class.txt": "rain snow wind cold warm heat mist hail",
    "answers.jsonl": '{"start": "cat", "end": "dog", "answer": "cat cot dot dog"}',
}


def blocks(page, language):
    return "".join(
        re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    )


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda p: p.name
    )


@pages_with("console")
@pytest.mark.slow
def test_console_examples(page, tmp_path):
    (tmp_path / "doublets").symlink_to(ROOT / "doublets")
    path = os.pathsep.join([str(tmp_path), os.path.dirname(sys.executable), os.environ["PATH"]])
    for example in re.split(r"^\$ ", blocks(page, "console"), flags=re.MULTILINE)[1:]:
        command, _, expected = example.partition("\n")
        done = subprocess.run(
            command, shell=True, env=os.environ | {"PATH": path}, capture_output=True, text=True
        )
        assert done.returncode == 0, f"{command}: {done.stderr}"
        assert expected in ("", done.stdout), f"{command} printed {done.stdout}"


@pages_with("js")
def test_javascript_examples(page, need, usual_site):
    script = blocks(page, "js")
    # Node's own fetch reads no files.
    fetch = "import fs from 'fs'; globalThis.fetch = async (u) => new Response(fs.readFileSync(new URL(u)));"
    command = [need(shutil.which("node"), "Node.js"), "--input-type=module"]
    printed = subprocess.check_output(command, input=fetch + script, cwd=usual_site, text=True)
    assert printed.splitlines() == re.findall(r"; // (.*)", script)


@pages_with("python")
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(blocks(page, "python"), {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("line", README_COMMANDS)
@pytest.mark.slow
def test_the_commands_in_the_readmes_tables(run, line):
    for name, text in INPUTS.items():
        Path(name).write_text(text, "utf-8")
    outcome = run(line, stdin=b"/quit\n")
    assert outcome.status == 0, outcome.err


def test_links_lead_to_a_file_and_a_heading():
    def anchors(path):
        headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    for page in PAGES:
        for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            assert not anchor or anchor in anchors(target), (page.name, name, anchor)


def test_every_option_is_in_the_manual():
    manual = set(re.findall(r"--[a-z-]+", "".join(page.read_text("utf-8") for page in PAGES)))
    options = {flag for name in COMMANDS for flag in command_parser(name)._option_string_actions}
    assert options - manual == {"-h"}


@pytest.mark.parametrize(
    "line",
    [
        "cat dog",
        "cat to dog",
        "cat–dog",
        "cat cot (a small bed) dot dog",
        "Drive PIG into STY",
        "pig,sty,Home at last",
    ],
)
def test_the_manuals_shapes_of_a_pair(line):
    assert f"`{line}`" in (ROOT / "docs/setter.md").read_text("utf-8")
    Path("pairs.txt").write_text(line, "utf-8")
    (puzzle,) = Setter().generate(pairs="pairs.txt")
    assert puzzle.id in ("cat-dog", "pig-sty")


def test_the_manual_has_a_row_for_each_form_stage_and_group_of_spellings():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    rows = [f"| `{form}` |" for form in FORMS if form != "auto"]
    rows += [f"| `{name}` | `{' '.join(stage.newest)}` |" for name, stage in STAGES.items()]
    rows += [f"| {say(f'page.group_{name}').lower()} | `{' '.join(row)}` |" for name, row in GROUPS.items()]
    assert [row for row in rows if row not in manual] == []


@pytest.mark.parametrize(
    "path",
    [ROOT / "docs/architecture.md", ROOT / "CONTRIBUTING.md", *PACKAGE_PAGES],
    ids=lambda path: path.parent.name,
)
def test_a_page_for_contributors_names_files_and_code_that_exist(path):
    page = re.sub(r"(?ms)^ *```.*?```", "", path.read_text("utf-8"))
    folders = ("src", "tests", "benchmarks", "tools")
    sources = [
        path
        for folder in folders
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".js", ".c", ".h", ".json", ".css", ".html")
    ]
    for name in re.findall(r"`([\w/-]+\.(?:py|js|c|h|json|css|html))`", page):
        assert "NAME" in name or any(path.as_posix().endswith(f"/{name}") for path in sources), name
    code = "".join(path.read_text("utf-8") for path in sources if path.suffix != ".json")
    names = re.findall(r"`(\w*_\w+|[A-Z]{4,}|\w*[a-z][A-Z]\w*)`", page)
    assert [name for name in names if name not in code] == []
