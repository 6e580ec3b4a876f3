"""The page in Russian, and as axe-core sees it."""

import gzip

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from tests.browser.accessibility import serious_faults
from tests.browser.battles_driver import BattlesPlayer, position
from tests.browser.driver import DESKTOP, PHONE, Player
from tests.browser.russian import RUSSIAN, english_words
from tests.games.large import LARGE_GAMES


def under_way(game):
    game, bot = kt.new_game(game, seed=3), kt.bot("easy", seed=3)
    for _ in range(60):
        game.apply(bot.choose(game))
    return game


@pytest.mark.parametrize("game", LARGE_GAMES)
def test_a_table_is_all_in_russian_and_has_no_serious_fault_of_access(new_player, server, game):
    player, bot = new_player(DESKTOP | RUSSIAN, Player), kt.bot("medium", seed=1)
    BattlesPlayer(player)  # For the flat table, which is quick to draw.
    id, token = server.create_table(under_way(game), ("me", "me"))
    for _ in range(25):
        step = server.call(f"/tables/{id}", token=token).json()["step"]
        move = {"step": step, "action": bot.choose(server.game(id))}
        server.call(f"/tables/{id}/moves", move, token).raise_for_status()
    player.take_seat(id, token)
    player.page.locator("main[data-step]").wait_for()
    if player.page.locator("[data-look=opaque]").count():
        player.page.locator("[data-look=opaque] button").click()
    player.page.wait_for_selector('main[data-question]:not([data-question=""])')

    assert english_words(player) == []
    assert serious_faults(player.page) == []


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/games",
        "/learn/berserk",
        "/learn/tragic/start",
        "/rules/overworld",
        "/workshop/heroes/decks",
        "/workshop/tragic/lab",
        "/workshop/heroes/print",
        "/battles/armies",
        "/battles/muster",
    ],
)
def test_a_page_is_in_russian_fits_a_phone_and_has_no_serious_fault(new_player, server, path):
    player = new_player(PHONE | RUSSIAN, Player)
    player.page.goto(server.url + path, wait_until="networkidle")
    player.page.locator("main:not([data-loading])").wait_for()

    expect(player.page.locator("html")).to_have_attribute("lang", "ru")
    assert english_words(player) == []
    assert player.fits_the_screen()
    assert serious_faults(player.page) == []


def test_a_phone_on_its_side_shows_both_heroes_whole_and_is_played_by_touch(new_player):
    size = {"width": 844, "height": 390}
    player = new_player(PHONE | {"viewport": size, "screen": size})
    player.open_school("heroes/attack")
    player.await_question()
    foe, own = (player.piece(id).bounding_box() for id in (1, 0))

    player.play(("attack", 2, 1))

    assert foe["y"] + foe["height"] < own["y"]
    expect(player.page.locator("[data-standing=done]")).to_be_visible()


def test_two_players_at_one_table_read_it_each_in_their_own_language(new_player, server):
    id, token = server.create_table(under_way("heroes"), ("me", "bot:random"))
    one, other = new_player(DESKTOP | RUSSIAN), new_player()
    one.take_seat(id, token)
    other.page.goto(f"{server.url}/table/{id}")

    expect(one.button("Правила")).to_be_visible()
    expect(other.button("Rules")).to_be_visible()

    one.button("Меню").click()
    one.page.get_by_role("radio", name="English").click()
    expect(one.page.get_by_role("button", name="Rules")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "words"), [("/no/such/page/here", "страницы"), ("/table/gone", "Такого стола нет.")]
)
def test_a_dead_link_is_explained_in_russian_with_a_way_on(new_player, server, path, words):
    player = new_player(PHONE | RUSSIAN, Player)
    player.page.goto(server.url + path)

    expect(player.page.get_by_role("alert")).to_contain_text(words)
    player.page.get_by_role("link").tap()
    expect(player.page.get_by_role("button", name="English")).to_be_visible()
    player.ignore_errors("404")


@pytest.mark.parametrize("what", ["api", "assets"])
def test_a_server_that_is_down_is_explained_in_russian_with_a_way_on(new_player, server, what):
    player = new_player(PHONE | RUSSIAN, Player)
    player.page.goto(server.url, wait_until="networkidle")
    player.page.route(f"**/{what}/**", lambda route: route.abort())

    player.page.get_by_role("link", name="Мастерская").first.tap()

    expect(player.page.get_by_role("alert")).to_contain_text("Сервер не отвечает.")
    player.page.unroute_all()
    player.button("Повторить").tap()
    expect(player.page.get_by_role("link", name="Баланс")).to_be_visible()
    player.ignore_errors("ERR_FAILED", "dynamically imported", "preload CSS")


def test_the_card_editor_and_a_pieces_sheet_explain_themselves_in_russian(new_player, server):
    player = new_player(DESKTOP | RUSSIAN, Player)
    player.page.goto(f"{server.url}/workshop/heroes/cards")
    player.page.locator("textarea").fill("When this arives, draw a card.")
    expect(player.page.get_by_text('Может быть, "arrives"?')).to_be_visible()
    player.page.locator("textarea").fill("When this arrives, destroy target hero.")
    expect(player.page.get_by_text("не действует на такие карты: герои.")).to_be_visible()

    general = BattlesPlayer(player)
    general.sit_at(
        position(
            "tradition",
            [("falcon.1", 200, 300)],
            [("skeletons.1", 700, 300)],
            phase="manoeuvre",
            roll=4,
        )
    )
    general.touch_piece(0)
    player.button("Что это значит").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("Прибавляется к кубику")
    expect(player.page.get_by_role("link", name="F19")).to_have_attribute(
        "href", "/rules/battles#F19"
    )


def test_the_home_page_loads_under_300_kb_of_compressed_script(new_player, server):
    player, scripts = new_player(PHONE | RUSSIAN, Player), []
    player.tab.listen("response", lambda got: got.url.endswith(".js") and scripts.append(got))
    player.page.goto(server.url, wait_until="networkidle")
    expect(player.button("Играть")).to_be_visible()

    assert 50_000 < sum(len(gzip.compress(got.body(), 5)) for got in scripts) < 300_000
