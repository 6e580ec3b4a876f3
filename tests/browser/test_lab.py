"""The balance lab's page."""

import re

from playwright.sync_api import expect

from tests.browser.driver import THINKING

OLD_SET = b"name,type,element,cost,strike,life,text\nMole,creature,,1,2,2,\n"
NEUTRALS = (
    *("Pif", "Puf", "Paf", "Gate Warden", "Highway Robber", "Sellsword", "Caravan Guard"),
    *("Bridge Troll", "Hill Giant", "Witch Hunter", "Second Wind", "Duelling Mistress"),
)


def test_a_run_shows_progress_outlives_a_reload_and_reports_when_cancelled(player, server):
    page = player.page
    page.goto(f"{server.url}/workshop/heroes/lab")
    player.choose("Easy")
    player.choose("5,000")
    page.locator("input[type=file]").set_input_files(
        {"name": "old.csv", "mimeType": "text/csv", "buffer": OLD_SET}
    )
    expect(page.get_by_label("Compare with")).to_contain_text("old.csv")

    player.button("Play the games").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.reload()
    page.wait_for_selector('progress[value]:not([value="0"])', timeout=THINKING)
    player.button("Cancel").click()

    report = page.frame_locator("iframe").locator("main")
    expect(report).to_contain_text("Stopped short of the 5000")
    expect(report).to_contain_text("Mole")
    with page.expect_download() as download:
        player.button("Save the cards as CSV").click()
    assert download.value.path().read_text("utf-8-sig").startswith("version,card,games_drawn")


def test_only_the_decks_that_can_run_are_ticked_and_each_own_card_gets_a_verdict(player, server):
    def deck(id, name, main):
        return {"id": id, "name": name, "format": "standard", "main": main, "side": []}

    legal = [["Hrothgar", 1], ["Piranha", 5], *([name, 3] for name in NEUTRALS)]
    decks = [deck("1", "Sketch", [["Pif", 2]]), deck("2", "Twin", legal), deck("3", "Twin", legal)]
    gift = {"name": "Gift", "type": "creature", "cost": "1", "strike": "1", "life": "1"}
    decks.append(deck("4", "Shared", [*legal, ["Gift", 2]]) | {"cards": [gift]})
    ant = {"name": "Wood Ant", "type": "creature", "element": "darkness", "text": "Horde."}
    ant |= {"cost": "1", "strike": "1", "life": "1"}
    workspace = {"decks": decks, "open": "", "cards": [ant], "draft": {}, "replacing": None}
    player.remember("workshop.heroes.1", workspace)
    page = player.page

    page.goto(f"{server.url}/workshop/heroes/lab")

    expect(page.get_by_label("Twin (2)")).to_be_checked(timeout=THINKING)
    for title, fault in (("Sketch", "A deck has one hero"), ("The Wild Hunt", "Wood Ant is of")):
        box = page.get_by_label(re.compile(f"{title} ?{fault}"))
        expect(box).not_to_be_checked()
        expect(box).to_be_disabled()
    player.choose("Easy")
    player.choose("20")
    player.button("Play the games").click()
    report = page.frame_locator("iframe").locator("main")
    expect(report).to_contain_text("Wood Ant yours too few games", timeout=THINKING)
    expect(report).to_contain_text("Twin (2)")
    expect(report).to_contain_text("Gift yours")
