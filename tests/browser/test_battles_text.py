"""Every sheet, spell and artifact of Fantasy Battles is drawn, and none of its text is cut off."""

import re

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from kitchentable.games.battles.armies.price_list import price_list
from kitchentable.games.battles.components.bundled import bundled
from tests.browser.battles_driver import BattlesPlayer, position
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.russian import RUSSIAN
from tests.effort import repeat
from tests.games.battles.scenario import written

# Text is cut off where it leaves a box that clips it, unless the box can be scrolled that way.
CUT_OFF = """async (roots) => {
  await document.fonts.ready;
  const cut = new Set();
  for (const root of roots) {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      const range = new Range();
      range.selectNode(text);
      const { left, right, top, bottom, width } = range.getBoundingClientRect();
      if (!width || !text.data.trim()) continue;
      // A line's box is taller than its letters.
      const leading = parseFloat(getComputedStyle(text.parentElement).fontSize) * 0.2;
      let [across, down] = [true, true];
      for (let box = text.parentElement; box; box = box.parentElement) {
        const { overflowX, overflowY, display } = getComputedStyle(box);
        const frame = box.getBoundingClientRect();
        const holds = root.contains(box) && !["inline", "contents"].includes(display);
        across &&= overflowX !== "auto";
        down &&= overflowY !== "auto";
        const wide = left < frame.left - 1 || right > frame.right + 1;
        const tall = top + leading < frame.top - 1 || bottom - leading > frame.bottom + 1;
        if (across && wide && (holds || overflowX !== "visible")) cut.add(text.data);
        if (down && tall && (holds || overflowY !== "visible")) cut.add(text.data);
      }
    }
  }
  return [...cut];
}"""
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
FOE = [("skeletons.1", 850, 550)]


@pytest.fixture(
    params=[
        pytest.param(PHONE | RUSSIAN, id="phone-russian"),
        repeat(DESKTOP | RUSSIAN, id="720-russian"),
        repeat(LAPTOP | RUSSIAN, id="800-russian"),
        repeat(PHONE, id="phone-english"),
        repeat(DESKTOP, id="720-english"),
        repeat(LAPTOP, id="800-english"),
    ]
)
def general(new_player, request):
    return BattlesPlayer(new_player(request.param))


def cut_off(things):
    things.first.wait_for()
    return things.evaluate_all(CUT_OFF)


def test_every_sheet_in_the_army_builder_fits(general):
    general.page.goto(f"{general.player.server.url}/battles/armies")
    general.settle()
    sheets, drawn, cut = general.page.locator("article"), 0, []

    for shelf in general.page.locator("label:has([data-army])").all():
        general.player.press(shelf)
        cut += cut_off(sheets)
        drawn += sheets.count()

    assert (drawn, cut) == (len(price_list()), [])


def test_every_spell_fits_its_card(general):
    """Classic has no supply, so the cards that only it has are looked at while in force."""
    left, cut = dict(bundled("magic")), []
    for rules, place in [("empire", "supply"), ("tradition", "supply"), ("classic", "spells")]:
        keys = [key for key in list(left) if rules in left[key]["rules"] and left.pop(key)]
        own = {"own_side": {place: keys}, "phase": "magic" if place == "supply" else "manoeuvre"}
        game = position(rules, [("zarvek", 100, 100)], FOE, **own)
        id, token = general.player.server.create_table(game, ["me", "bot:random"])
        general.page.goto(f"{general.player.server.url}/table/{id}#seat={token}")
        general.await_question()
        if place == "supply":
            cards = general.page.locator("[data-card] > span")
            cut += cut_off(cards)
        else:
            cards = general.player.named("region", "Spells in force").get_by_role("button")
            cut += cut_off(cards)
            for card in cards.all():
                card.focus()
                cut += cut_off(general.page.locator("[data-cast]"))
        assert cards.count() == len(keys)

    assert (left, cut) == ({}, [])


def with_every_troop():
    """Each has a die. Of a squad there is the keeper of its artifact, or else its best gunner."""
    troops = [ware.sheets for ware in price_list().values() if ware.sheets]
    sheets = [max(troop, key=lambda s: (bool(s.artifact), len(s.serves))) for troop in troops]
    own = [(s.key, 60 + 85 * (n % 8), 60 + 85 * (n // 8)) for n, s in enumerate(sheets)]
    own.append({"sheet": "tomb_guardians.3", "status": "destroyed"})  # For the Urn to bring back.
    game = position("empire", own, FOE, phase="manoeuvre", dice=[6] * len(sheets))
    for id, sheet in enumerate(sheets):
        if sheet.kind != "gun":
            game.apply(("give", id, 6))
    return game, len(sheets)


def test_every_troops_facts_and_every_artifact_fit_at_the_table(general):
    game, count = with_every_troop()
    general.sit_at(game, ["me", "me"])
    tray = general.player.named("region", "Pieces and choices")
    artifacts = tray.get_by_role("button", name=re.compile("artifact of|артефакт отряда"))
    cut = cut_off(tray)

    assert artifacts.count() == len(bundled("artifacts"))
    for artifact in artifacts.all():
        artifact.dispatch_event("click")
        cut += cut_off(general.page.get_by_role("dialog"))
        general.page.keyboard.press("Escape")
    for id, piece in enumerate(game.view(0)["pieces"][:count]):
        general.player.piece(id).dispatch_event("click")
        expect(tray.locator("p")).to_contain_text(
            piece["name_ru" if general.player.russian else "name"]
        )
        cut += cut_off(tray)

    assert cut == []


def test_the_names_of_players_and_armies_fit_their_panels(general, tmp_path):
    name = "The Most Honourable Company of the Northern Marches"
    decks = [written(tmp_path, f"Name: {name}", "Hawk", "Wasp"), "legion_watch"]
    game = kt.new_game("battles", 1, rules="empire", decks=decks)
    general.player.sit_at(game, ["me", "bot:random"])

    assert cut_off(general.page.locator("main section:has(> h2)")) == []
