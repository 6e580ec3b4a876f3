"""A player brings a card database and a Russian deck list."""

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.server.storage.collections import Collections
from tests.server.published import GUARDS, HERO, MUTE_HERO, ODD, ODD_TEXT, database, deck_list

END = ("end",)
DRAWS = "At the start of your turn, draw a card."


@pytest.fixture
def collections(server):
    """Other tests' home pages must offer none."""
    store = Collections(server.store.engine)
    yield store
    for one in store.installed():
        store.remove(one.game, one.id)


def give_file(player, button, name, data):
    with player.page.expect_file_chooser() as chooser:
        player.button(button).click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def paste(page, text):
    page.get_by_role("button", name="Import", exact=True).click()
    page.get_by_label("Paste a list").fill(text)
    page.get_by_role("button", name="Read it").click()
    expect(page.get_by_text("This deck is legal.")).to_be_visible()


def save_text(page, text):
    page.get_by_role("textbox", name="Text", exact=True).fill(text)
    expect(page.get_by_text("The rules will run all of it.")).to_be_visible()
    page.get_by_role("button", name="Save", exact=True).click()


def test_a_database_is_imported_and_a_russian_list_is_played_against_a_bot(player, collections):
    page = player.page
    page.goto(f"{player.server.url}/workshop/heroes/decks")
    player.button("Published cards…").click()
    give_file(player, "Add a database", "storms.json", database())
    page.get_by_label("Set").select_option("Вторая гроза")
    page.get_by_label("Rules").select_option("By hand")
    expect(page.get_by_role("button", name="Add ")).to_have_count(1)
    assert [one.name for one in collections.installed()] == ["storms"]

    paste(page, deck_list(HERO, ODD))
    expect(page.get_by_text(f"played by hand: {ODD}.")).to_be_visible()
    player.button(f"Text · by hand: {ODD}").click()
    expect(page.get_by_role("region", name="Printed")).to_contain_text(ODD_TEXT)
    player.button("Reword it").click()
    save_text(page, "When this arrives, draw a card.")
    page.reload()
    assert GUARDS[0] in page.evaluate("JSON.stringify(localStorage)")
    assert ODD_TEXT not in page.evaluate("JSON.stringify(localStorage)")
    page.get_by_label("Opponent").select_option("bot:easy")
    player.button("Play this deck").click()

    bot, played = kt.bot("easy", seed=1), False
    while player.await_question():
        player.note_seat()
        actions = player.game.actions()
        plays = [action for action in actions if action[0] == "play"]
        if plays and not played:
            player.play(plays[0])
            played = True
        else:
            player.send_from_elsewhere([END if END in actions else bot.choose(player.game)])
    assert played and player.game.over
    assert state_of(player.game).catalogue.cards[ODD].enforced


def test_a_friend_builds_from_the_hosts_database_and_types_in_a_hero(new_player, server):
    host, friend = new_player(), new_player()
    upload = server.http.post("/api/workshop/heroes/collections", content=database() + b"\n")
    stacks = [[HERO, 1], [ODD, 1], *([name, 5] for name in GUARDS)]
    deck = {"id": "a", "name": "Storm", "format": "standard", "main": stacks, "side": []}
    own = {"collections": [{"id": upload.json()["id"], "name": "mine"}]}
    host.remember("workshop.heroes.1", own | {"decks": [deck | {"collection": "mine"}]})
    host.go_home()
    host.page.get_by_label("Opponent's deck").select_option("Storm")
    expect(host.page.get_by_role("alert")).to_contain_text("A bot cannot play cards by hand")
    expect(host.button("Play")).to_be_disabled()
    host.choose("A friend")
    host.choose("Storm")
    expect(host.page.get_by_text(f"played by hand: {ODD}.")).to_be_visible()
    host.button("Play").click()

    friend.page.goto(host.page.locator("input[readonly]").input_value())
    with friend.context.expect_page() as opened:
        friend.page.get_by_role("link", name="Paste or build a deck").click()
    workshop = opened.value
    paste(workshop, deck_list(MUTE_HERO))
    workshop.get_by_role("button", name="Type it in").click()
    save_text(workshop, "В начале вашего хода возьмите карту.")
    expect(workshop.get_by_role("region", name="A missing text")).to_be_hidden()
    workshop.close()
    friend.choose("Imported deck")
    friend.button("Sit down").click()

    friend.page.wait_for_selector("main[data-step]")
    assert state_of(friend.game).pieces[1].card.row()["text"] == DRAWS
