"""Cards in format 1, in a browser's storage or in a link, keep their meaning."""

import json
from pathlib import Path

from playwright.sync_api import expect

FIXTURE = Path(__file__).parents[1] / "fixtures/texts-1/browser.json"
THEN = json.loads(FIXTURE.read_text(encoding="utf-8"))
TYPO = "When this attacks, poisn it for 1."
IN_DOUBT = "When this attacks, poison it for 1."
CLEAR = "When this attacks, poison this for 1."


def workspace_of(player):
    return player.page.evaluate("JSON.parse(localStorage['kitchentable.workshop.heroes.1'])")


def test_stored_cards_are_reworded_once_and_new_text_is_refused(player):
    player.remember("workshop.heroes.1", THEN["bench"])
    player.page.goto(f"{player.server.url}/workshop/heroes/cards")
    text = player.named("textbox", "Text")

    expect(text).to_have_value(THEN["bench"]["draft"]["text"].replace("hero", "closed hero"))
    assert [card["text"] for card in workspace_of(player)["cards"]] == [TYPO, CLEAR]
    [deck], adder = THEN["bench"]["decks"], workspace_of(player)["cards"][1]
    assert workspace_of(player)["decks"] == [deck | {"ids": {"Adder": adder["id"]}}]

    text.fill(IN_DOUBT)
    player.page.reload()

    expect(text).to_have_value(IN_DOUBT)
    editor = player.named("region", "Card editor")
    expect(editor.get_by_role("status")).to_contain_text(f'write "{CLEAR}"')


def test_stored_cards_are_reworded_for_a_game_from_the_home_page(player):
    cards = {**THEN["bench"], "decks": []}
    player.remember("workshop.heroes.1", cards)
    player.go_home()

    player.choose("With mine")
    with player.page.expect_response("**/workshop/heroes/sets") as judged:
        player.press(player.button("Play"))

    assert [bool(card["mistakes"]) for card in judged.value.json()["cards"]] == [True, False]
    player.await_question()


def test_a_links_cards_are_reworded(player):
    player.page.goto(player.server.url + THEN["link"])

    player.press(player.button("Add it to my decks"))

    assert [card["text"] for card in workspace_of(player)["decks"][0]["cards"]] == [CLEAR]
