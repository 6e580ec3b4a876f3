"""Berserk in the browser: recruiting, each way of touching the field, and whole games."""

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from tests.browser.berserk import BerserkPlayer
from tests.browser.driver import DESKTOP, PHONE
from tests.games.berserk.scenario import load_dice

VERDICT = "dialog[open] [data-verdict]"
HAND = ["Khan Temirtas", "Khan Temirtas", "Outrider", "Yew Bowman", "Night Owl"]


def seated(new_player, sides, screen=DESKTOP, dice=None, seats=("me", "bot:medium"), **fields):
    game = kt.new_game("berserk", 1, position={"sides": sides, **fields})
    if dice:
        load_dice(game, *dice)
    player = new_player(screen, BerserkPlayer)
    player.sit_at(game, seats)
    player.await_question()
    return player


def squad(**cells):
    """A card is its name, or its name and marks. Its key is its cell."""
    cards = [(cell, *((c, {}) if isinstance(c, str) else c)) for cell, c in cells.items()]
    return {"creatures": [{"card": card, "cell": cell, **marks} for cell, card, marks in cards]}


def cells_of(player):
    return {piece["card"]: piece["cell"] for piece in player.game.view(0)["pieces"]}


def test_an_opening_is_played_with_help_and_outlasts_a_reload(new_player, screen):
    player, bot = new_player(screen, BerserkPlayer), kt.bot("medium", seed=1)
    player.open_the_box()
    for question, helper in (("recruit", "Recruit for me"), ("deploy", "Deploy for me")):
        assert player.await_question() == question
        player.edit(player.button(helper))
        assert player.fits_the_screen() and player.raw_words() == []
        player.play(("done",))
    for _ in range(4):
        player.await_question()
        player.play(player.next_move(bot))
    question, told = player.await_question(), player.log.text_content()

    player.page.reload()

    assert player.await_question() == question
    expect(player.log).to_have_text(told)
    assert player.fits_the_screen() and player.raw_words() == []


def test_a_squad_is_edited_and_dragged_into_place_before_anything_is_sent(new_player):
    player = seated(new_player, [{"hand": HAND}, {"hand": ["Pack Mule"]}])
    for name in ("Khan Temirtas", "Night Owl", "Outrider"):
        player.gesture(("recruit", name))
    player.press(player.card("Your cards", "Khan Temirtas", pressed=False), force=True)
    expect(player.prompt).to_contain_text("Unique")
    player.edit(player.card("Your cards", "Night Owl"))
    assert not any(held["recruited"] for held in player.game.view(0)["recruiting"]["hand"])
    player.play(("done",))

    assert player.await_question() == "deploy"
    player.press(player.cell(0))
    expect(player.prompt).to_contain_text("cannot deploy on that cell")
    player.card("Waiting to deploy", "Khan Temirtas").drag_to(player.cell(12))
    expect(player.card("Waiting to deploy", "Khan Temirtas")).to_have_count(0)
    player.gesture(("deploy", "Outrider", 7))
    player.press(player.cell(7))
    player.edit(player.cell(12))
    player.play(("done",))

    assert cells_of(player).items() >= {("Khan Temirtas", 7), ("Outrider", 12)}


def test_an_unconfirmed_squad_and_deployment_outlast_a_reload_but_not_an_undo(new_player):
    player = seated(new_player, [{"hand": HAND}, {"hand": ["Pack Mule"]}])
    for name in ("Night Owl", "Outrider"):
        player.gesture(("recruit", name))

    player.page.reload()
    expect(player.region("Your squad of 2")).to_contain_text("Outrider")
    player.play(("done",))
    assert player.await_question() == "deploy"
    player.gesture(("deploy", "Outrider", 7))
    player.page.reload()
    expect(player.cell(7).get_by_role("img", name="Outrider")).to_be_attached()
    player.edit(player.button("Deploy for me"))
    player.play(("done",))
    assert cells_of(player)["Outrider"] == 7

    player.await_question()
    player.press(player.button("Undo my last move"))
    expect(player.region("Waiting to deploy").get_by_role("button")).to_have_count(2)
    assert player.game.view(0)["phase"] == "deploy"


def test_a_draft_shows_the_pack_and_the_picks(new_player):
    player, bot = new_player(PHONE, BerserkPlayer), kt.bot("medium", seed=1)
    player.open_the_box("Draft", "Mini")

    for left in (15, 14):
        assert player.await_question() == "pick"
        expect(player.region("The pack").get_by_role("button")).to_have_count(left)
        player.play(player.next_move(bot))

    assert player.fits_the_screen() and player.raw_words() == []


def test_a_strike_shows_its_odds_then_its_dice_and_ends_the_game(new_player, screen):
    foes = squad(C4=("Pack Mule", {"wounds": 8}))
    player = seated(new_player, [squad(C1="Outrider"), foes], screen, dice=(4, 2))

    player.play(("move", 2, 12))
    player.await_question()
    player.pick_up(2)
    player.touch_piece(3)
    expect(player.odds).to_contain_text("Nobody can defend")
    expect(player.odds).to_contain_text("/36")
    player.press(player.last_answer)

    assert player.await_question() == "weaken"
    expect(player.log).to_contain_text("Outrider rolled 4 against Pack Mule's 2")
    player.play(("full",))
    expect(player.page.locator(VERDICT)).to_have_attribute("data-verdict", "victory")


def test_a_phone_shows_a_rolls_bonus_beside_the_choice_to_weaken_and_in_the_log(new_player):
    sides = [squad(C3="Sabre Dancer"), squad(C4="Pack Mule")]
    player = seated(new_player, sides, PHONE, dice=(6, 3))

    player.play(("strike", 2, 3))

    assert player.await_question() == "weaken"
    expect(player.region("The dice").get_by_text("6 + 1 = 7")).to_be_in_viewport(ratio=1)
    expect(player.log).to_contain_text("Sabre Dancer rolled 6 + 1 = 7 against Pack Mule's 3.")


def test_shots_and_abilities_are_made_by_touch_and_a_wrong_target_says_why(new_player):
    yours = squad(A1="Yew Bowman", B1="Berry Wife", C3=("Honey Bear", {"wounds": 5}))
    player = seated(new_player, [yours, squad(A6="Peat Turtle", E6="Pack Mule")], dice=(6, 1))

    player.pick_up(2)
    player.touch_piece(5)
    expect(player.prompt).to_contain_text("Protection from shots")
    player.play(("shoot", 2, 6))
    player.await_question()
    player.play(("use", 3, 0, 4))

    assert [piece["wounds"] for piece in player.game.view(0)["pieces"]] == [0, 0, 3, 0, 2]


def test_a_defender_and_a_sudden_action_are_chosen_on_one_screen(new_player):
    foes = squad(C4="Pack Mule", B4="Toll Guard", D4="Snare Setter")
    player = seated(new_player, [squad(C3="Honey Bear"), foes], dice=(1, 1), seats=("me", "me"))

    player.play(("strike", 2, 3))
    assert player.await_question() == "defend"
    expect(player.odds).to_contain_text("If Toll Guard defends")
    player.play(("defend", 4))
    assert player.await_question() == "sudden"
    player.play(("use", 5, 0, 2))

    assert [piece["wounds"] for piece in player.game.view(0)["pieces"]] == [2, 0, 3, 0]


@pytest.mark.soak
@pytest.mark.parametrize(
    ("screen", "choices"), [(DESKTOP, []), (PHONE, ["Mini", "Draft"])], ids=["full", "mini-draft"]
)
def test_a_whole_game(new_player, screen, choices):
    player = new_player(screen, BerserkPlayer)
    player.open_the_box(*choices)

    def look():
        assert player.fits_the_screen() and player.raw_words() == []

    assert player.play_to_the_end(kt.bot("medium", seed=1), look) > 10
    expect(player.page.locator(VERDICT)).to_be_visible()
