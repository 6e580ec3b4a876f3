"""Type is sized by counting letters, so every card is measured in every form that it is drawn in.

One page holds many cards, and is resized from screen to screen.
"""

import pytest

import kitchentable as kt
from kitchentable.effects.view.faces import face
from kitchentable.games import spec_of
from kitchentable.games.berserk.rules.vocabulary import FLYING
from kitchentable.games.tragic.rules.vocabulary import UNITS
from tests.browser.driver import DESKTOP, PHONE
from tests.browser.russian import RUSSIAN
from tests.effort import repeat

SCREENS = [DESKTOP["viewport"], {"width": 1280, "height": 800}, PHONE["viewport"]]
# A piece is as wide as the number of its fellows allows. Below these it shows no name.
PIECE_WIDTHS = {"heroes": (68, 110), "tragic": (66, 90, 130)}
SMALLEST_NAME = 7.5  # In pixels.
BERSERK_CELLS = 30
HANDFUL = 40
PIECES = "section[data-crowded] > div"
SET_WIDTH = "{ width: %dpx !important; padding: 0 !important }"

MEASURING = """
const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const writes = (box) => [...box.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
const isCut = (box) => {
  const style = getComputedStyle(box);
  const ends = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
  const clips = style.overflowY !== "visible";
  const wide = box.scrollWidth > box.clientWidth + (ends ? 0 : 1);
  // A font's box is taller than its letters, and than a tight line.
  const tall = box.scrollHeight > box.clientHeight + Math.max(parseFloat(style.fontSize) / 4, 1);
  return box.clientWidth > 0 && (clips || writes(box)) && (wide || (clips && tall));
};
const cutIn = (things) => things
  .flatMap((thing) => [...thing.querySelectorAll("*")])
  .filter((box) => box.textContent && isCut(box))
  .map((box) => box.textContent);
"""
CUT = f"""async (things) => {{ {MEASURING}
  await document.fonts.ready;
  await frame();
  return cutIn(things);
}}"""
CUT_CLOSE_UP = f"""async (things) => {{ {MEASURING}
  const closeUp = document.querySelector("main > [class*=inspector]");
  const until = async (done) => {{
    for (let frames = 0; !done(); frames++) {{
      if (frames > 1000) throw new Error("The close-up did not follow the pointer.");
      await frame();
    }}
  }};
  const cut = [];
  for (const thing of things) {{
    const point = (how) =>
      thing.dispatchEvent(new PointerEvent(how, {{ bubbles: true, pointerType: "mouse" }}));
    point("pointerover");
    await until(() => closeUp.textContent);
    cut.push(...cutIn([closeUp.querySelector("[class*=card]")]));
    point("pointerout");
    await until(() => !closeUp.textContent);
  }}
  return cut;
}}"""
SHOWN_NAMES = """(things) => things
  .flatMap((thing) => [...thing.querySelectorAll("[class*=name]")])
  .filter((name) => name.checkVisibility())
  .map((name) => parseFloat(getComputedStyle(name).fontSize))"""

each_language = pytest.mark.parametrize("language", [RUSSIAN, repeat({})], ids=["ru", "en"])


def bundled(game, wanted):
    return [card.name for card in spec_of(game).library.bundled if wanted(card)]


def sit(player, game, sides):
    player.sit_at(kt.new_game(game, position={"sides": sides}))
    player.await_question()


def sit_at_each(player, game, positions):
    """One browser holds a seat at all of them, since a new one is slow to start."""
    games = [kt.new_game(game, position={"sides": sides}) for sides in positions]
    tokens = dict(player.server.create_table(each, ("me", "bot:medium")) for each in games)
    player.remember("seats", {id: {"token": token, "seen": 0} for id, token in tokens.items()})
    for id, sides in zip(tokens, positions, strict=True):
        player.page.goto(f"{player.server.url}/table/{id}")
        player.await_question()
        yield sides


def each_screen(player):
    for screen in SCREENS:
        player.page.set_viewport_size(screen)
        yield screen


def assert_whole(things, count, screen, measure=CUT):
    assert things.count() == count
    assert things.evaluate_all(measure) == [], screen


@each_language
@pytest.mark.parametrize("game", ["heroes", "tragic"])
def test_every_card_is_whole_in_hand_and_in_play(new_player, game, language):
    player = new_player(DESKTOP | language)
    cards = bundled(game, lambda card: card.kind != "hero")
    fighters = bundled(game, lambda card: card.kind in {"creature", *UNITS})
    sit(player, game, [{"hand": cards}, {"creatures" if game == "heroes" else "units": fighters}])
    pieces = player.page.locator(PIECES)

    for screen in each_screen(player):
        assert_whole(player.page.locator("[data-card]"), len(cards), screen)
        for width in PIECE_WIDTHS[game]:
            player.page.add_style_tag(content=PIECES + SET_WIDTH % width)
            assert_whole(pieces, len(fighters), (screen, width))
            names = pieces.evaluate_all(SHOWN_NAMES)
            assert len(names) == len(fighters) and min(names) >= SMALLEST_NAME


@pytest.mark.soak
@pytest.mark.parametrize("language", [RUSSIAN, {}], ids=["ru", "en"])
@pytest.mark.parametrize("game", ["heroes", "tragic", "berserk"])
def test_every_card_is_whole_close_up(new_player, game, language):
    player, cards = new_player(DESKTOP | language), bundled(game, lambda card: card.kind != "hero")
    hands = [cards[start : start + HANDFUL] for start in range(0, len(cards), HANDFUL)]

    for own, _ in sit_at_each(player, game, [[{"hand": hand}] * 2 for hand in hands]):
        for screen in each_screen(player):
            assert_whole(player.page.locator("[data-card]"), len(own["hand"]), screen, CUT_CLOSE_UP)


@each_language
@pytest.mark.parametrize("which", [slice(2), repeat(slice(2, None))], ids=["wordiest", "others"])
def test_every_hero_is_whole_on_its_panel_and_close_up(new_player, language, which):
    player = new_player(DESKTOP | language)
    gear = [
        bundled("heroes", lambda card, kind=kind: card.kind == kind)[0]
        for kind in ("weapon", "armour", "amulet", "event")
    ]
    heroes = [card for card in spec_of("heroes").library.bundled if card.kind == "hero"]
    heroes.sort(key=lambda hero: -len(face(hero)["text"]))
    mirrors = [[{"hero": hero.name, "gear": gear, "coins": 10}] * 2 for hero in heroes[which]]
    panels = player.page.locator("section[data-active]")

    for _ in sit_at_each(player, "heroes", mirrors):
        for screen in each_screen(player):
            assert_whole(panels, 2, screen)
            assert_whole(panels.last.locator("[data-shape=hero]"), 1, screen, CUT_CLOSE_UP)
            far, near = (panel.bounding_box() for panel in panels.all())
            assert far["y"] + far["height"] <= near["y"] <= screen["height"] - near["height"]


@each_language
def test_every_creature_of_berserk_is_whole_on_the_field_and_in_the_air(new_player, language):
    player = new_player(DESKTOP | language)
    walkers = bundled("berserk", lambda card: FLYING not in card.keywords)
    flyers = bundled("berserk", lambda card: FLYING in card.keywords)
    tokens = player.page.locator("main button[data-squad]")
    starts = range(0, len(walkers), BERSERK_CELLS)
    positions = []
    for page, start in enumerate(starts):
        standing = enumerate(walkers[start : start + BERSERK_CELLS])
        pieces = [{"card": card, "cell": cell} for cell, card in standing]
        pieces += [{"card": card} for card in flyers[page :: len(starts)]]
        positions.append([{"creatures": pieces[seat::2]} for seat in (0, 1)])

    for sides in sit_at_each(player, "berserk", positions):
        for screen in each_screen(player):
            assert_whole(tokens, sum(len(side["creatures"]) for side in sides), screen)
            assert min(tokens.evaluate_all(SHOWN_NAMES)) >= SMALLEST_NAME


@each_language
def test_every_card_of_berserk_is_whole_on_offer(new_player, language):
    player, cards = new_player(DESKTOP | language), bundled("berserk", lambda card: True)
    sit(player, "berserk", [{"hand": cards}, {"hand": cards[:1]}])

    for screen in each_screen(player):
        assert_whole(player.page.locator("[data-card]"), len(cards), screen)
