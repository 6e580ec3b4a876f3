import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.accessibility import AccessibilityCheck
from tests.browser.chromium import launch
from tests.browser.driver import DESKTOP, PHONE, Player
from tests.browser.heroes import HeroesPlayer
from tests.browser.tabs import Tabs
from tests.effort import THOROUGH
from tests.serving import Server

expect.set_options(timeout=20_000)
if THOROUGH:
    Player.accessibility = AccessibilityCheck()


@pytest.fixture(scope="package")
def tabs():
    with sync_playwright() as playwright:
        yield Tabs(launch(playwright))


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def new_player(tabs, server):
    """Makes players, each in an empty browser profile. Any console error fails the test."""
    players = []

    def new_player(screen=DESKTOP, kind=HeroesPlayer, **how):
        players.append(kind(tabs, server, screen, **how))
        return players[-1]

    yield new_player
    for player in players:
        player.check_accessibility()
    errors = [error for player in players for error in player.errors]
    for player in players:
        tabs.give_back(player.tab, server.url)
    assert errors == []


@pytest.fixture(
    params=[pytest.param(DESKTOP, marks=pytest.mark.soak), PHONE], ids=["desktop", "phone"]
)
def screen(request):
    """Most other tests use the desktop, so these use it only in the long runs."""
    return request.param


@pytest.fixture
def player(new_player):
    return new_player()
