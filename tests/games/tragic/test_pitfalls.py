"""Faults that other digital tabletops have had, and whole games of awkward cards."""

import json
import random
from functools import cache

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.core.preview import preview
from kitchentable.core.steps import Question
from kitchentable.effects.saving import RECORDS as SHARED_RECORDS
from kitchentable.games.tragic import SPEC
from kitchentable.games.tragic.rules.saving import RECORDS
from tests.conformance import check_copies, check_game, check_leaving, seats_left
from tests.effort import repeat, rounds
from tests.games.scenario import FOE, YOU, refused
from tests.games.tragic.awkward import awkward_game
from tests.games.tragic.scenario import (
    BRUTE,
    CELL,
    FILLER,
    SCOUT,
    STIM,
    THIRD,
    WALL,
    ZAP,
    dose,
    drug,
    new_table,
    position,
    side,
    technology,
    unit,
)

SAVED = [record.kind for record in (*RECORDS, *SHARED_RECORDS)]
OF_OTHER_GAMES = {
    *("ambush", "naming", "victim"),
    *("cell", "dead", "deflect", "grave", "place", "search", "taker", "under"),
    *("pause", "last pause"),  # Those of a table with cards by hand are in tests/by_hand.
}
QUESTIONS = sorted({kind.tag for kind in SAVED if issubclass(kind, Question)} - OF_OTHER_GAMES)
SELDOM_ASKED = {
    "counter": "Put a charge counter on you. Put a rage counter on you. Remove a counter from you.",
    "sharer": "Deal 3 damage divided as you choose among any number of targets.",
    "number": "Draw up to two cards.",
    "targets": "Deal 1 damage to up to two target Commanders.",
    "mode": "Choose one: draw a card; or gain 1 AP.",
    "cards": "Exile a card from your morgue.",
    "sacrifice": "Summon two 1/1/1 Rat critters, then sacrifice a unit.",
    "accept": "Each opponent may draw a card.",
    "recover": "Revive a unit from your morgue.",
    "player": "Target player draws a card.",
}
HOARDER = unit("Hoarder", "1/1/1", "This gets +1 EN for each card in your hand.")


def holding_or_not(card, *in_play):
    """Two sides that look alike to the others. One has the card in hand, and one in its deck."""
    return side(*in_play, hand=[card], deck=[FILLER]), side(*in_play, hand=[FILLER], deck=[card])


def known_to(table, seat):
    asked = table.asked
    return asked, table.game.view(seat), table.events(seat)


@pytest.mark.parametrize(("card", "question"), [(ZAP, "answer"), (STIM, "save")])
def test_being_asked_does_not_tell_what_a_hand_holds(card, question, players):
    foes = holding_or_not(card, SCOUT)
    one, other = (dose("Destroy each unit.", None, [], foe, players=players) for foe in foes)

    assert one.asked == (FOE, question)
    for seat in (YOU, None):
        assert known_to(one, seat) == known_to(other, seat)


@pytest.mark.parametrize(
    "foe",
    [
        side(hand=[], deck=[ZAP]),
        side(hand=[FILLER], morgue=[ZAP]),
        side(CELL(tapped=True), hand=[drug("Draw a card.", cost=1)]),
    ],
    ids=["no hand", "no drug unseen", "no AP"],
)
def test_nobody_is_asked_who_plainly_cannot_answer(foe):
    table = position(side(WALL, hand=[SCOUT]), foe)

    table.play(SCOUT)

    assert table.asked == (YOU, "main")


def test_a_preview_does_not_tell_what_a_hand_holds():
    tables = [position([BRUTE], foe) for foe in holding_or_not(STIM, SCOUT)]
    attack = [("combat",), ("attack", tables[0][BRUTE].id, FOE)]

    one, other = (preview(SPEC.previewer, table.game, attack) for table in tables)

    assert one == other != []


def test_a_refusal_does_not_tell_what_a_deck_or_another_hand_holds():
    table = position(side(deck=[SCOUT]), side(hand=[WALL]))

    for name in ("Scout", "Wall", "Nonesuch"):
        with refused(f'^You hold no card called "{name}".$'):
            table.play(name)


def test_a_mulligan_and_a_draw_name_no_card_to_the_others():
    table = new_table(players=4)
    seat = table.game.to_move

    table.do("mulligan", "mulligan")
    table.do("mulligan", "keep")
    table.bottom(table.game.actions()[0][1])
    for _ in range(3):
        table.do("mulligan", "keep")

    assert "Card " in str(table.events(seat))
    for other in ((seat + 1) % 4, None):
        assert "Card " not in str(table.events(other))
        assert table.game.view(other)["sides"][seat]["hand"] is None


def test_a_card_returned_to_hand_cannot_be_followed_by_its_id():
    table = position(side(SCOUT, hand=[drug("Return target unit to its owner's hand.")]))
    before = table[SCOUT].id

    table.play("Drug", SCOUT)
    table.play(SCOUT)

    assert table[SCOUT].id != before


def test_once_a_turn_and_until_end_of_turn_outlive_a_reload():
    monk = unit("Monk", "1/1/1", "Pay 0: This gets +1 ST until end of turn.")
    table = position([monk])
    table.use(monk)

    table.reload()

    assert table[monk].size == "2/1/1"
    with refused("again this turn"):
        table.use(monk)


def test_a_saved_game_carries_its_cards():
    saved = kt.dumps(position([unit("Mayor", "1/2/3", "Sneak.", legendary="yes")]).game)

    rows = {row["name"]: row for row in json.loads(saved)["setup"]["cards"]}
    assert (rows["Mayor"]["text"], rows["Mayor"]["legendary"]) == ("Sneak.", "yes")


def test_units_that_die_together_see_each_other_die_even_if_saving_was_offered(players):
    one, other = (unit(name, "2/1/2", "Whenever another unit dies, draw a card.") for name in "AB")
    table = position([one], side(other, hand=[STIM]), players=players)

    table.attack(one)
    table.block((other, one))
    table.no_save(FOE)

    assert (table.you.hand, table.foe.hand) == (["Filler"], ["Stim", "Filler"])


def test_a_bonus_goes_with_its_source_between_strikes():
    captain = unit("Captain", "0/0/1", "Other friendly units get +5 ST.")
    table = position([captain, BRUTE], [SCOUT])

    table.attack(captain, BRUTE)
    table.block((SCOUT, captain))

    assert table.foe.hp == 17


def test_a_card_whose_only_target_dies_of_its_leaving_the_hand_comes_to_nothing():
    table = position(side(HOARDER(damage=1), hand=[ZAP]))

    table.play(ZAP)

    assert table.you.morgue == ["Hoarder", "Zap"]


def test_a_discard_goes_on_when_saving_has_emptied_the_hand():
    foe = side(HOARDER(damage=3), hand=[FILLER, STIM, STIM])
    table = dose("Each opponent discards two cards.", None, [], foe)

    table.discard(FILLER)
    table.save(STIM, HOARDER)

    assert (table.foe.hand, table.foe.in_play) == ([], ["Hoarder"])


def test_a_payment_goes_on_when_tapping_one_source_kills_the_others():
    boss = unit("Boss", "0/0/9", "While this is untapped, your units get +1 EN. Tap: Gain 2 AP.")
    mule = unit("Mule", "0/0/1", "Tap: Gain 1 AP.")
    dear = unit("Dear", "1/1/1", cost=3)
    table = position(side(boss, mule(damage=1), mule(damage=1), hand=[dear]))

    table.play(dear)

    assert table.you.in_play == ["Boss", "Dear"]


def test_a_unit_tapped_while_blocks_are_being_chosen_cannot_block():
    leaning = unit("Leaning", "1/1/1", "When this dies, tap each enemy unit.")
    prop = technology("All units get +1 EN.")
    table = position([SCOUT, leaning(damage=1)], [WALL], [prop])
    table.attack(SCOUT)

    table.concede(THIRD)

    assert table.foe.hp == 18


@cache
def one_of_each_question(players):
    """A game at each kind of question, found by random play at a table of this size."""
    opening = new_table(players).game
    found = {"mulligan": opening.clone()}
    opening.apply(("mulligan",))
    opening.apply(("keep",))
    found["bottom"] = opening
    for question, text in SELDOM_ASKED.items():
        found[question] = dose(text, you=side(morgue=[SCOUT, WALL]), players=players).game
    found["share"] = found["sharer"].clone()
    found["share"].apply(found["share"].actions()[0])
    for seed in range(players - 2, 500, 5):
        game, chance = awkward_game(seed), random.Random(seed)
        while not game.over and len(seats_left(game)) == players:
            if (tag := state_of(game).question.tag) not in found:
                found[tag] = game.clone()
            game.apply(chance.choice(game.actions()))
        if len(found) == len(QUESTIONS):
            break
    return found


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize("players", [3, 4, repeat(5), repeat(6)])
def test_play_goes_on_whoever_leaves_at_any_question(question, players):
    game, chance = one_of_each_question(players)[question], random.Random(0)

    for seat in (None, *range(players)):
        after = check_leaving(game, seat)
        for _ in range(30):
            if not after.over:
                assert after.to_move in seats_left(after)
                after.apply(chance.choice(after.actions()))


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_game_saved_at_any_question_plays_on_alike(question):
    game = one_of_each_question(3)[question]

    for action in game.actions()[:3]:
        check_copies(game, kt.dumps(game), action)


def test_a_commander_who_is_out_cannot_concede_again():
    table = position(players=4)
    table.concede(FOE)

    with refused("already out"):
        table.concede(FOE)


@pytest.mark.parametrize("seed", rounds(30))
def test_a_game_of_awkward_cards_conforms(seed):
    assert check_game(awkward_game(seed), seed, probe_rate=0.03, leaving_rate=0.01)


@pytest.mark.soak
@pytest.mark.parametrize("first", range(100, 1100, 100))
def test_many_games_of_awkward_cards_conform(first):
    seeds = range(first, first + 100)
    assert sum(check_game(awkward_game(seed), seed, 0.1, 0.015) for seed in seeds)
