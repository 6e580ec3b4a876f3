"""From an idea for a card to playing it, on screen and on paper."""

from playwright.sync_api import expect
from pypdf import PdfReader

import kitchentable as kt
from tests.browser.driver import PHONE

NAME = "<b>Mud</b> =1+1"


def link(player, name):
    return player.page.get_by_role("link", name=name, exact=True)


def field(player, name):
    return player.page.get_by_role("textbox", name=name, exact=True)


def downloaded(player, button):
    with player.page.expect_download() as download:
        player.press(player.button(button))
    return download.value.path()


def test_a_card_is_invented_put_in_a_deck_played_against_a_bot_and_printed(player):
    page = player.page
    player.go_home()
    link(player, "Workshop").click()
    link(player, "My cards").click()
    editor = page.get_by_role("region", name="Card editor")

    field(player, "Name").fill(NAME)
    field(player, "Cost").fill("0")
    field(player, "Text").fill("Horde. When this arrives, draw a crad")
    expect(editor.locator("u")).to_have_text("crad")
    expect(editor.get_by_role("status")).to_contain_text('Did you mean "card"?')
    field(player, "Text").fill("Horde. When this arr")
    player.button("arrives").wait_for()
    field(player, "Text").press("Tab")
    player.button(",").click()
    field(player, "Text").press_sequentially("draw a card")
    expect(editor).to_contain_text("When this arrives, draw a card.")
    player.button("Save, and put it in a deck").click()

    for _ in range(2):
        player.button(f"Add {NAME}").click()
    expect(page.get_by_role("status")).to_contain_text("this has 5")
    player.button("Finish this deck for me").click()
    expect(page.get_by_role("status")).to_have_text("This deck is legal.")
    page.reload()
    player.button("Print").click()
    printed = "".join(
        sheet.extract_text() for sheet in PdfReader(downloaded(player, "Download the PDF")).pages
    )
    assert printed.count(NAME) == 5
    player.button("Close").click()
    page.get_by_label("Opponent").select_option("bot:easy")
    player.button("Play this deck").click()

    # The shuffle is the server's, so the game may have to be played again before the card comes.
    bot = kt.bot("medium", seed=1)
    while not player.await_question() or ("play", NAME) not in player.game.actions():
        player.note_seat()
        if player.game.over:
            player.button("Rematch").click()
            page.wait_for_url(lambda url: player.table not in url)
        else:
            player.send_from_elsewhere([bot.choose(player.game)])
    player.play(("play", NAME))
    expect(player.log).to_contain_text(f"You played {NAME}.")


def test_a_card_in_borrowed_words_shows_how_it_is_read_and_can_be_renamed(new_player):
    player = new_player(PHONE)
    player.go_home()
    link(player, "Workshop").click()
    link(player, "My cards").click()
    read_as = player.page.get_by_role("region", name="Read as")

    field(player, "Name").fill("Imp")
    field(player, "Text").fill("Battlecry: Imp deals 1 damage to a minion")
    expect(read_as).to_contain_text("When this arrives, deal 1 wound to target creature.")
    field(player, "Name").press_sequentially("ish")
    expect(field(player, "Text")).to_have_value("Battlecry: ~ deals 1 damage to a minion")
    expect(player.page.get_by_text("This card is ready to play.")).to_be_visible()
    field(player, "Text").fill("dash")
    expect(read_as).to_have_count(0)


def test_a_list_is_imported_mended_and_shared_with_its_own_cards(new_player, server):
    player, friend = new_player(), new_player(PHONE)
    page = player.page
    page.goto(f"{server.url}/workshop/tragic/cards")
    sheet = "Название;Тип;Стоимость;Сила;Ловкость;Выносливость;Текст\n"
    sheet += "Ёж;тварь;1;1;1;2;Sneak\nКрот;тварь;;1;1;1;"
    file = {"name": "сет.csv", "mimeType": "text/csv", "buffer": sheet.encode("cp1251")}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("dialog")).to_contain_text("row 3, Крот: A critter needs a cost")
    player.button("Add to my cards").click()
    expect(player.button("Edit Крот")).to_contain_text("mend")

    link(player, "Decks").click()
    player.button("Import").click()
    page.get_by_label("Paste a list").fill("Deck\n4 еж (AB1) 1\n2 Vault 31 (AB1) 2")
    player.button("Read it").click()
    expect(page.get_by_role("dialog")).to_contain_text('line 3: There is no card called "Vault 31"')
    player.button("Open it as it is").click()
    for _ in range(2):
        player.button("One fewer Vault 31").click()
    page.get_by_label("Search").fill("vault 13")
    player.button("Add Vault 13").click()
    assert downloaded(player, "Export").read_text().splitlines()[2:] == ["4 Ёж", "1 Vault 13"]
    player.button("Hand").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(5)
    player.button("Close").click()
    player.button("Share").click()

    friend.page.goto(page.get_by_label("Link to this deck").input_value())
    friend.press(friend.button("Add it to my decks"))
    expect(friend.button("Add Ёж")).to_contain_text("×4")
    assert friend.fits_the_screen()


def test_six_boosters_are_opened_and_built_from_and_the_deck_is_offered_at_home(new_player, server):
    player = new_player(PHONE)
    player.page.goto(f"{server.url}/workshop/heroes/sealed")
    player.press(player.button("Take six boosters"))
    for number in range(1, 7):
        player.press(player.button(f"Booster {number}"))
        expect(player.page.get_by_role("listitem")).to_have_count(15)
    player.press(player.button("Build my deck"))
    player.press(player.button("Show the deck (0)"))
    player.press(player.button("Finish this deck for me"))
    expect(player.page.get_by_role("status")).to_have_text("This deck is legal.")

    player.go_home()
    player.choose("Sealed")
    player.choose("Sealed 1")
    player.press(player.button("Play"))

    player.await_question()
    [deck] = player.page.evaluate(
        "JSON.parse(localStorage['kitchentable.workshop.heroes.1']).decks"
    )
    assert set(player.game.view(0)["sides"][0]["deck_list"]) <= set(deck["pool"])


def test_a_keyword_is_defined_used_in_russian_and_goes_with_a_shared_deck(player):
    page = player.page
    page.goto(f"{player.server.url}/workshop/heroes/cards")
    editor = page.get_by_role("region", name="Card editor")

    editor.get_by_label("Type").select_option("keyword")
    field(player, "Name").fill("Grumpy")
    field(player, "Russian name").fill("Ворчун")
    field(player, "Text").fill("When this attacks, gain 1 prayer.")
    expect(editor.get_by_role("status")).to_contain_text("This keyword is ready")
    player.press(player.button("Save"))
    field(player, "Name").fill("Grumpy")
    field(player, "Class").fill("Orc")
    field(player, "Text").fill("Ворчун. Рывок.")
    expect(editor.get_by_role("region", name="Read as")).to_contain_text("Grumpy")
    player.press(player.button("Save, and put it in a deck"))

    expect(player.button("Add Grumpy")).to_have_count(1)
    player.press(player.button("Share"))
    shared = page.get_by_role("dialog").get_by_role("textbox").input_value()
    page.evaluate("localStorage.removeItem('kitchentable.workshop.heroes.1')")
    player.go_home()
    page.goto(player.server.url + shared[shared.index("/workshop") :])
    player.press(player.button("Add it to my decks"))
    player.press(player.button("Finish this deck for me"))
    expect(page.get_by_role("status")).to_have_text("This deck is legal.")
    expect(player.button("Add Grumpy")).to_contain_text("Orc")
