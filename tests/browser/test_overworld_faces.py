"""No text of Overworld is cut off: every card, monster and player is measured in the browser."""

import pytest

from kitchentable.core.game import state_of
from kitchentable.games.overworld.rules.fighters import Effect, Monster
from kitchentable.games.overworld.rules.tables.cards import EFFECTS
from kitchentable.games.overworld.rules.tables.reading import bundled
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.overworld import OverworldPlayer, position, seated
from tests.browser.russian import RUSSIAN
from tests.effort import repeat

# Each line of text must lie within its frame, and within all that it is in, up to that frame.
CUT_OFF = """async frames => {
  await document.fonts.ready;
  const cut = new Set();
  for (const frame of frames) {
    const texts = document.createTreeWalker(frame, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      const range = new Range();
      range.selectNode(text);
      // A line's box is taller than its letters, and is rounded to a pixel.
      const leading = parseFloat(getComputedStyle(text.parentElement).fontSize) / 4 + 1;
      for (let box = text.parentElement; frame.contains(box); box = box.parentElement) {
        const { left, right, top, bottom } = box.getBoundingClientRect();
        const spills = (line) =>
          line.left < left - 1 || line.right > right + 1 ||
          line.top < top - leading || line.bottom > bottom + leading;
        if (right > left && [...range.getClientRects()].some(spills)) cut.add(text.data);
      }
    }
  }
  return [...cut];
}"""
OVER_PICTURES = """cards => cards.filter((card) => {
  const [picture, name] = [...card.firstChild.children].map((part) => part.getBoundingClientRect());
  return name.top < picture.bottom - 1;
}).map((card) => card.textContent)"""
PROMPTS = """async cards => {
  const prompts = [];
  for (const card of cards) {
    card.click();
    await new Promise((drawn) => setTimeout(drawn));
    const line = document.querySelector("main p[aria-live]");
    const room = line.closest("main > * > *").offsetHeight + 1;
    const fits = [line, line.nextSibling].every((part) => part.offsetHeight <= room);
    prompts.push([line.textContent, fits]);
  }
  return prompts;
}"""
LONGEST_NAME = "Аполлинария Щедринская-Шишкова"  # All that the page lets one type.
SCREENS = {
    "phone-ru": PHONE | RUSSIAN,
    "desktop-ru": DESKTOP | RUSSIAN,
    "phone-en": PHONE,
    "desktop-en": DESKTOP,
}


def each_screen(tightest):
    """The others wait for the long run."""
    cases = [screen if id == tightest else repeat(screen) for id, screen in SCREENS.items()]
    return pytest.mark.parametrize("screen", cases, ids=SCREENS)


def among_friends(new_player, game, screen):
    """Their bar takes some of the room."""
    player = new_player(screen, OverworldPlayer)
    id, (token, *friends) = player.server.create_table_with_friends(game)
    for friend in friends:
        player.server.call(f"/tables/{id}/name", {"name": LONGEST_NAME}, friend).raise_for_status()
    player.take_seat(id, token)
    player.await_question()
    return player


def cut_off(frames, count):
    frames.nth(count - 1).wait_for(state="attached")
    return frames.evaluate_all(CUT_OFF)


@each_screen("desktop-ru")
def test_every_cards_name_fits_it_and_its_text_fits_the_prompt(new_player, screen):
    cards = list(bundled().supply)
    you = {"loot": cards, "health": 1, "weapon": "bow", "charge": "ready", "armour": "iron_armour"}
    player = among_friends(new_player, position(you, {"hand": ["bread"]}), screen)
    faces = player.page.locator("[data-card]")

    assert cut_off(faces, len(cards)) == []
    assert faces.evaluate_all(OVER_PICTURES) == []
    held = player.page.locator("[data-card][data-live=true]").evaluate_all(PROMPTS)
    assert len(held) > len(cards) / 2
    assert [prompt for prompt, fits in held if not fits] == []


@each_screen("phone-ru")
def test_every_monsters_plate_fits_its_row(new_player, screen):
    breeds = bundled().monsters.values()
    game = position({}, {}, buildings=[{"site": "trial_vault"}])
    game.apply(("explore",))
    effects = tuple(Effect(name, 3, 0) for name in ("poison", "burning", "weakness"))
    state_of(game).fight.monsters = [
        Monster(10 + n, breed.health, effects, breed, 2 + n % 4) for n, breed in enumerate(breeds)
    ]
    player = seated(new_player, game, screen)
    lane = player.named("region", "The fight")

    assert cut_off(lane.locator("button:has([data-meter])"), len(breeds) + 1) == []
    assert cut_off(player.page.locator("main p[aria-live] + div, [data-deed]"), 5) == []
    assert player.hidden_buttons() == []


@each_screen("phone-ru")
@pytest.mark.parametrize("players", [repeat(2), 4])
def test_every_players_plate_holds_the_longest_name(new_player, screen, players):
    laden = {"extra": 16, "breath": 3, "loot": ["iron"], "effects": dict.fromkeys(EFFECTS, 12)}
    laden |= {"weapon": "crossbow", "charge": "ready"}
    player = among_friends(new_player, position(*[laden] * players), screen)

    assert cut_off(player.page.locator("main section[data-own]"), players) == []
    assert cut_off(player.page.locator("main p[aria-live] + div, [data-deed]"), 7) == []
    assert player.fits_the_screen()
