import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

import kitchentable as kt
from kitchentable.cli import app
from tests.serving import Server

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)


def commands(page):
    lines = [line for block in blocks(page, "sh") for line in block.splitlines()]
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("kitchen")]


def check_examples(page, **names):
    result = doctest.testfile(str(ROOT / page), False, globs=names, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def run(*arguments):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, (arguments, result.output)
    return result.stdout


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/lab.md"])
def test_the_examples_run_as_shown(page):
    check_examples(page)


def test_the_game_by_script_is_played(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with Server(tmp_path) as server:
        check_examples("docs/http.md", server=server.url)


@pytest.mark.parametrize("page", ["armies", "cards", "lab", "workshop"])
def test_the_commands_run_as_shown_but_for_fewer_games(page, tmp_path, monkeypatch):
    """A cluster and a bot of one's own have their own tests."""
    monkeypatch.chdir(tmp_path)
    Path("my-deck.txt").write_text(run("deck", "show", "tragic", "vault"), encoding="utf-8")
    if page == "lab":
        Path("my-set.csv").write_text(blocks("docs/cards.md", "csv")[0], encoding="utf-8")
    run("set", "export", "tragic", "my-set.xlsx")
    shown = [c for c in commands(f"docs/{page}.md") if not re.search("cluster|eager", str(c))]

    assert shown
    for command in shown:
        if command[0] == "simulate":
            run(*command, "--games", "1", "--bots", "easy,easy")
        elif ">" in command:
            Path(command[-1]).write_text(run(*command[:-2]), encoding="utf-8")
        else:
            run(*command)


def test_the_hosts_commands_are_understood():
    """Other tests run them. Some listen on the network, or need nginx."""
    known, shown = get_command(app).commands, commands("docs/hosting.md")

    assert {name for name, *_ in shown} == {"serve", "backup", "restore"}
    for name, *flags in shown:
        known[name].make_context(name, flags)


def test_the_files_that_are_shown_are_played_with(tmp_path):
    texts = [*blocks("docs/armies.md", "text"), *blocks("docs/python.md", "toml")]
    army, layout, tables = files = [tmp_path / name for name in ("army", "layout", "tables")]
    for file, text in zip(files, texts, strict=True):
        file.write_text(text, encoding="utf-8")

    battle = kt.new_game(
        "battles", rules="empire", budget=600, decks=[army, "guild_posse"], layout=layout
    )

    assert "Mill Lane" in kt.dumps(battle)
    assert "Hawk II" in kt.dumps(battle)
    assert kt.new_game("overworld", tables=tables).view(0)["cards"]["cake"]["name"] == "Cake"


def test_the_labs_own_bot_plays_by_the_command_that_is_shown(tmp_path):
    page = (ROOT / "docs/lab.md").read_text(encoding="utf-8")
    code, command = re.search(r"(class Eager.*?)```\s*```sh\n(.*?)\n", page, re.DOTALL).groups()
    (tmp_path / "eager.py").write_text(code)
    name, *arguments = command.split()

    program = Path(sys.executable).with_name(name)
    run = subprocess.run([program, *arguments], cwd=tmp_path, capture_output=True, text=True)

    assert (run.returncode, run.stdout.split()[:2]) == (0, ["10", "games"]), run.stderr


def test_every_link_between_pages_leads_somewhere():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\(([^):#]+)[)#]", page.read_text(encoding="utf-8"))
    ]

    assert links
    assert [link for link in links if not link.exists()] == []
