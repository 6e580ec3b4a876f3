"""The two ways to install without a checkout, each into an empty environment."""

import subprocess
import sys
import venv
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import kitchentable as kt
from tests.browser.chromium import launch
from tests.browser.heroes import HeroesPlayer
from tests.browser.tabs import Tabs
from tests.serving import Server

ROOT = Path(__file__).parents[2]


def wheel(folder):
    subprocess.run(["git", "clone", "--quiet", ROOT, folder / "clone"], check=True)
    subprocess.run([sys.executable, "-m", "build", "-o", folder, folder / "clone"], check=True)
    return next(folder.glob("*.whl"))


def git_url(_folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.soak
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_a_playable_game(tmp_path, source):
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / "bin"
    subprocess.run([programs / "pip", "install", "--quiet", source(tmp_path)], check=True)

    with Server(tmp_path, [programs / "kitchentable"]) as server, sync_playwright() as playwright:
        player = HeroesPlayer(Tabs(launch(playwright)), server)
        player.go_home()
        player.press(player.button("Play"))
        player.play_to_the_end(kt.bot("medium"))

        assert player.game.over
        assert player.errors == []
