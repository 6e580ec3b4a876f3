"""The workshop loses no work, and says nothing that it has not checked."""

import json
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from kitchentable.core.game import state_of
from kitchentable.games import library_of
from tests.browser.driver import PHONE
from tests.browser.test_stored_cards import workspace_of
from tests.browser.test_workshop import downloaded, field, link

FIXTURE = Path(__file__).parents[1] / "fixtures/workshop-1/browser.json"
THEN = json.loads(FIXTURE.read_text(encoding="utf-8"))
LEGAL = "This deck is legal."
FILL_STORAGE = """(workspace) => {
  localStorage["kitchentable.workshop.heroes.1"] = JSON.stringify(workspace);
  for (let size = 2 ** 22, n = 0; size >= 1; n++) {
    try { localStorage.setItem(n, "x".repeat(size)) } catch { size /= 2 }
  }
}"""


def enter(player, tab, stored=True):
    if stored:
        player.remember(
            "workshop.heroes.1", THEN["bench"] | {"open": THEN["bench"]["decks"][1]["id"]}
        )
    player.page.goto(f"{player.server.url}/workshop/heroes/{tab}")
    return player.page


def rows_of(player):
    return [
        {c: cell for c, cell in card.items() if c != "id"} for card in workspace_of(player)["cards"]
    ]


def test_stored_namesakes_are_separate_and_decks_follow_a_card_through_renaming_and_removal(player):
    page = enter(player, "cards")
    expect(field(player, "Life")).to_have_value("7")
    assert rows_of(player) == THEN["bench"]["cards"]
    expect(player.button("Edit Pif Senior")).not_to_contain_text("mend")

    player.button("Edit Twin").filter(has_text="mend").click()
    player.button("Take out of my cards").dblclick()
    expect(player.button("Edit Twin")).to_have_count(1)
    player.button("Bring back the card “Twin”").click()
    player.button("Edit Twin").filter(has_text="111").click()
    field(player, "Name").fill("Elder")
    player.button("Save").click()
    expect(player.button("Edit Elder")).to_be_visible()
    costs = {card["name"]: card["cost"] for card in rows_of(player)}
    assert (costs["Elder"], costs["Twin"]) == ("1", "2")

    link(player, "Decks").click()
    player.button("Delete").click()
    player.button("Delete it").click()
    page.reload()
    player.button("Removed (1)").click()
    player.button("Bring back the deck “My deck”").click()
    expect(page.get_by_role("status")).to_have_text(LEGAL)
    expect(player.button("Add Elder")).to_contain_text("×2")


def test_no_draft_vanishes_and_each_copy_plays(new_player):
    player = new_player(PHONE)
    page = enter(player, "cards")
    status = player.named("region", "Card editor").get_by_role("status")
    copy = page.get_by_label("Copy a bundled card")

    copy.select_option("Pif")
    expect(status).to_contain_text("It will replace the bundled card")
    field(player, "Name").fill("Piffle")
    expect(field(player, "Russian name")).to_have_value("")
    copy.select_option("Puf")
    expect(field(player, "Name")).to_have_value("Puf 2")
    expect(status).to_have_text("This card is ready to play.")
    field(player, "Russian name").fill("twin")
    expect(status).to_have_text("You have another card of this name.")
    player.press(player.button("Clear"))
    field(player, "Text").fill("Dash")
    player.press(player.button("Edit Puf"))
    sheet = b"name,type,element,cost,strike,life,text\nYeti,creature,,1,1,1,"
    file = {"name": "set.csv", "mimeType": "text/csv", "buffer": sheet}
    page.locator("input[type=file]").set_input_files(file)
    player.press(player.button("Use only these"))
    page.reload()

    drafts = player.named("region", "Not saved yet").get_by_role("button")
    expect(drafts).to_have_text(["Yeti", "Piffle", "No name"])
    player.press(player.button("Edit Yeti"))
    expect(field(player, "Life")).to_have_value("7")
    player.press(player.button("Removed (2)"))
    player.press(player.button("Bring back my cards as they were (6)"))
    assert sorted(map(str, rows_of(player))) == sorted(map(str, THEN["bench"]["cards"]))
    assert player.fits_the_screen()


def test_with_storage_full_and_two_tabs_neither_loses_anything(player):
    player.go_home()
    player.page.evaluate(FILL_STORAGE, THEN["bench"])
    page = enter(player, "cards", stored=False)
    field(player, "Name").fill("Snowman")
    player.button("Save").click()
    expect(page.get_by_role("alert")).to_contain_text("no room")
    assert workspace_of(player) == THEN["bench"]

    other = player.context.new_page()
    other.goto(page.url)
    other.evaluate(
        "Object.keys(localStorage).map((key) => key >= 0 && localStorage.removeItem(key))"
    )
    other.get_by_role("button", name="Edit Puf").click()
    other.get_by_role("textbox", name="Name", exact=True).fill("Puff")
    other.get_by_role("button", name="Save", exact=True).click()
    player.button("Edit Puff").click()

    expect(page.get_by_role("alert")).to_have_count(0)
    names = [card["name"] for card in rows_of(player)]
    assert sorted(names) == ["Pif Junior", "Pif Senior", "Puff", "Snowman", "Twin", "Twin"]


def accept(player):
    player.page.goto(player.server.url + THEN["link"])
    player.press(player.button("Add it to my decks"))
    expect(player.page.get_by_role("status")).to_have_text(LEGAL)


def strikes(player, name):
    cards = state_of(player.game).catalogue.cards
    return {card.name: card.stats[0] for card in cards.values() if card.name.startswith(name)}


def test_a_shared_deck_keeps_its_cards_to_itself_in_a_file_a_link_and_a_game(player):
    twin = {"name": "Twin", "type": "creature", "cost": "5", "strike": "5", "life": "5"}
    mine = THEN["bench"]["decks"][1] | {"name": "Bot's"}
    player.remember("workshop.heroes.1", {"cards": [twin], "decks": [mine]})
    page = player.page
    accept(player)
    sent = workspace_of(player)["decks"][0]["cards"]
    assert rows_of(player) == [twin] and len(sent) == 3

    file = downloaded(player, "Export")
    player.button("Import").click()
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_label("Your decks").locator("option")).to_have_count(4)
    player.button("Share").click()
    page.goto(page.get_by_label("Link to this deck").input_value())
    player.button("Add it to my decks").click()
    assert [deck.get("cards") for deck in workspace_of(player)["decks"]] == [sent] * 3 + [None]

    player.go_home()
    player.choose("My deck")
    page.get_by_label("Opponent's deck").select_option(label="Bot's")
    player.press(player.button("Play"))
    player.await_question()
    held = player.game.view(0)["sides"][0]["deck_list"]
    assert (held["Twin (2)"], held["Puf (2)"]) == (2, 1)
    assert strikes(player, "Twin") == {"Twin": 5, "Twin (2)": 1}
    assert strikes(player, "Puf") == {
        "Puf": library_of("heroes").bundled.find("Puf").stats[0],
        "Puf (2)": 9,
    }


def test_a_guest_plays_a_shared_deck_where_the_table_has_its_cards(player, server):
    def invite(rows):
        cards = server.call("/workshop/heroes/sets", {"rows": rows}).json()["id"]
        table = {"game": "heroes", "seats": ["me", "friend"], "options": {"cards": cards}}
        laid = server.call("/tables", table).json()
        player.page.goto(f"{server.url}/table/{laid['id']}#invite={laid['invite']}")
        player.choose("My deck")

    accept(player)
    twin, *others = workspace_of(player)["decks"][0]["cards"]

    invite(others)
    expect(player.page.get_by_role("alert")).to_contain_text("This table lacks these cards: Twin.")
    expect(player.button("Sit down")).to_be_disabled()
    invite([twin | {"life": "9"}, *others])
    expect(player.page.get_by_role("status")).to_contain_text("your deck would use them: Twin.")
    expect(player.button("Sit down with this table's cards")).to_be_enabled()
    invite([twin | {"life": "9"}, twin | {"name": "Twin (2)"}, *others])
    player.press(player.button("Sit down"))
    player.page.wait_for_selector("main[data-step]")
    assert player.game.view(1)["sides"][1]["deck_list"]["Twin (2)"] == 2


def test_a_verdict_waits_for_the_check_and_a_file_keeps_the_format_and_sideboard(player):
    page = enter(player, "decks")
    status = page.get_by_role("status")
    expect(status).to_have_text(LEGAL)

    player.ignore_errors("ERR_INTERNET_DISCONNECTED")
    player.context.set_offline(True)
    page.get_by_label("Format").select_option("training")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(status).to_have_text("Checking…")
    expect(player.button("Play this deck")).to_be_disabled()
    page.get_by_label("Add to").select_option("side")
    player.button("Add Pif Junior").click()
    player.button("Move one Twin to the sideboard").click()
    player.context.set_offline(False)
    expect(status).to_contain_text("A training deck has 20 cards")

    text = downloaded(player, "Export").read_text()
    player.button("Import").click()
    page.get_by_label("Paste a list").fill(text)
    page.reload()
    player.button("Import").click()
    player.button("Read it").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    fresh = workspace_of(player)["decks"][0]
    assert (fresh["format"], fresh["side"]) == ("training", [["Pif Junior", 1], ["Twin", 1]])


def test_heroes_that_a_pool_is_too_small_for_are_marked_before_one_is_picked(player):
    sealed = THEN["bench"]["decks"][0]
    sealed = sealed | {"pool": sealed["pool"][:70]}
    player.remember("workshop.heroes.1", THEN["bench"] | {"decks": [sealed]})
    page = enter(player, "decks", stored=False)

    expect(player.button("Add Higarth")).to_contain_text("Usable cards: 70")
    page.get_by_role("button").filter(has_text="Too few cards").first.click()

    expect(page.get_by_role("status")).to_contain_text("Choose another hero")
    expect(player.button("Add Higarth")).to_be_visible()


def test_a_bundled_deck_is_printed_with_the_players_edits(player):
    pif = {"name": "Pif", "type": "creature", "cost": "1", "strike": "77", "life": "1"}
    player.remember("workshop.heroes.1", {"cards": [pif]})
    page = enter(player, "print", stored=False)

    page.get_by_label("What to print").select_option(label="The Stone Watch")

    sheets = PdfReader(downloaded(player, "Download the PDF")).pages
    assert "77" in "".join(sheet.extract_text() for sheet in sheets)
