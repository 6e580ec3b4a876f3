"""Faults that other digital tabletops are known for: leaks, lossy saves and stuck games."""

import json
import time

import pytest

import kitchentable as kt
from tests.games.heroes.scenario import (
    BEAR,
    FILLER,
    FOE,
    OX,
    WOLF,
    YOU,
    cast,
    creature,
    deck_file,
    gear,
    hero,
    position,
    refused,
    set_file,
    side,
    spell,
)

SPY = creature("Spy", 2, 2, "Stealth.")
MOLE = creature("Mole", 5, 1, "Stealth, Protection from magic. Close: Draw a card.")
SNARE = spell("Ambush 1 when an enemy creature attacks. Destroy target creature.", "Snare")


def all_that_is_sent(table, seat):
    return table.game.view(seat), table.events(seat)


@pytest.mark.parametrize("seat", [FOE, None])
def test_no_view_or_event_tells_which_creature_was_hidden_or_which_card_was_drawn(seat):
    sent = []
    for played, other, deck in ((SPY, MOLE, [WOLF, BEAR]), (MOLE, SPY, [BEAR, WOLF])):
        table = position(side(hand=[played, other], deck=deck))
        table.play(played)
        table.end_turn(2)
        table.reveal()
        sent.append(all_that_is_sent(table, seat))

    assert sent[0] == sent[1]


def test_a_player_hears_their_own_secrets_and_a_draw_is_marked_as_a_surprise():
    table = cast("Draw a card.", you=side(deck=[WOLF]))

    (draw,) = [event for event in table.events(YOU) if event.key.startswith("draw")]

    assert (draw.values["card"], draw.reveals, draw.surprise) == ("Wolf", True, True)


@pytest.mark.parametrize("text", ["Destroy a random creature.", "Discard a card at random."])
def test_luck_is_marked_so_that_it_cannot_be_taken_back(text):
    table = cast(text, you=side(WOLF, BEAR, hand=[WOLF, BEAR]))

    assert any(event.surprise for event in table.events(None))


def test_no_refusal_tells_which_creature_is_hidden_or_what_the_opponent_holds():
    reasons = []
    for hidden, held, buried in ((SPY, MOLE, BEAR), (MOLE, BEAR, SPY)):
        you = side(creature("Archer", 1, 1, "Shot 1."), hand=[spell("Close target creature.")])
        table = position(you, side(hidden(hidden=True), hand=[held], deck=[buried]))
        archer, id = table["Archer"].id, table[hidden].id
        probes = [("attack", archer, id), ("shoot", archer, id), ("play", "Spell", id)]
        probes += [("use", id, 0), ("attack", id, 0), ("shoot", id, 0), ("play", "Bear")]
        reasons.append([])
        for probe in probes:
            with pytest.raises(kt.IllegalAction) as refusal:
                table.game.apply(probe)
            reasons[-1].append(str(refusal.value))

    assert reasons[0] == reasons[1]


def test_a_card_cannot_be_followed_into_a_hand_and_back_by_its_id():
    table = position(side(SPY, hand=[spell("Return target creature to its owner's hand.")]))
    old = table[SPY].id

    table.play("Spell", SPY)
    table.play(SPY)

    assert table[SPY].id != old


def test_a_view_holds_no_key_to_the_games_chance():
    game = kt.new_game("heroes", seed=1)
    key = json.loads(kt.dumps(game))["state"]["chance"]["key"]

    assert all(key not in json.dumps(game.view(seat)) for seat in (YOU, FOE, None))


def test_being_asked_does_not_tell_whether_the_ambush_is_in_hand():
    sent = []
    for held, buried in ((SNARE, BEAR), (BEAR, SNARE)):
        table = position(you=[WOLF], foe=side(hand=[held], deck=[buried], coins=1))
        table.attack(WOLF)
        assert table.asked == (FOE, "ambush")
        table.no_ambush()
        sent.append(all_that_is_sent(table, YOU))

    assert sent[0] == sent[1]


def test_being_asked_does_not_tell_that_the_last_ambush_lies_face_down():
    lurker = creature("Lurker", 1, 1, "Stealth. Ambush 0 when an enemy creature attacks.")
    table = position(you=[WOLF], foe=side(lurker(hidden=True), hand=[SPY]))

    table.attack(WOLF)

    assert table.asked == (FOE, "ambush")


def test_being_asked_in_sealed_does_not_tell_whether_the_deck_has_an_ambush():
    plain = creature("Plain", 1, 1, "Dash.")
    cards = set_file(hero("Hermit"), plain, SNARE)
    asked = []
    for lines in (["30 Plain"], ["29 Plain", "Snare"]):
        decks = [deck_file("Hermit", "30 Plain"), deck_file("Hermit", *lines)]
        game = kt.new_game("heroes", seed=1, format="sealed", decks=decks, cards=cards)
        for action in [("first", FOE), ("keep",), ("keep",), ("end",), ("play", "Plain")]:
            game.apply(action)
        game.apply(next(action for action in game.actions() if action[0] == "attack"))
        asked.append(game.view(YOU))

    assert asked[0]["asking"]["kind"] == "ambush"
    assert asked[0] == asked[1]


@pytest.mark.parametrize(
    "foe",
    [
        side(hand=[], deck=[SNARE], coins=1),
        side(hand=[BEAR], graveyard=[SNARE], coins=1),
        side(hand=[SNARE], coins=0),
    ],
)
def test_nobody_is_asked_when_all_can_see_that_no_answer_is_possible(foe):
    table = position(you=[WOLF], foe=foe)

    table.attack(WOLF)

    assert table.asked == (YOU, "main")


def test_being_asked_to_discard_does_not_tell_whether_the_cards_are_alike():
    table = cast("Your opponent discards a card.", foe=side(hand=[WOLF, WOLF]))

    assert table.asked == (FOE, "discard")
    assert table.game.view(YOU)["asking"]["options"] == []


def test_creatures_picked_for_revealing_are_secret_until_they_turn_up():
    table = position(foe=[SPY(hidden=True), MOLE(hidden=True)])
    table.end_turn()
    games = [table.game.clone(), table.game.clone()]

    for game, pick in zip(games, table.game.actions(), strict=False):
        game.apply(pick)

    assert games[0].view(YOU) == games[1].view(YOU)
    assert kt.dumps(games[0].resample(YOU, 1)) == kt.dumps(games[1].resample(YOU, 1))
    assert games[0].resample(FOE, 1).actions() == games[0].actions()


def test_a_resampled_game_depends_on_nothing_hidden():
    tables = [
        position(side(deck=mine), side(hidden(hidden=True), hand=[held], deck=[rest]), seed=seed)
        for seed, mine, (hidden, held, rest) in (
            (1, [WOLF, BEAR], (SPY, MOLE, OX)),
            (2, [BEAR, WOLF], (MOLE, OX, SPY)),
        )
    ]

    assert len({kt.dumps(table.game.resample(YOU, 7)) for table in tables}) == 1


def test_a_game_saved_at_each_question_of_one_effect_does_the_rest_once():
    text = (
        "Gain 1 prayer. Close two target creatures. You may discard a card, then draw a card. "
        "Choose one: gain 1 prayer; or gain 5 prayers. "
        "Return a creature from your graveyard to your hand. Gain 10 prayers."
    )
    you = side(hand=[WOLF, BEAR], graveyard=[OX])
    table = cast(text, WOLF, you=you, foe=[WOLF, BEAR, OX])

    for answer, *choice in [
        (table.target, OX),
        (table.accept,),
        (table.discard, BEAR),
        (table.mode, 1),
        (table.recover, OX),
    ]:
        question = table.game.view(YOU)["asking"]
        table.reload()
        assert table.game.view(YOU)["asking"] == question
        answer(*choice)

    assert (table.you.prayers, table.you.hand) == (16, ["Wolf", FILLER.name, "Ox"])
    assert [piece.closed for piece in table.foe.creatures] == [True, False, True]


def test_a_reloaded_game_plays_on_alike_after_a_start_of_turn_ability_has_left():
    monk = creature("Monk", 1, 1, "At the start of your turn, gain 1 prayer.")
    text = "If you have 1 or more coins, this gets -0/-1. When this dies, you may draw a card."
    table = cast("Destroy target creature.", monk, foe=[monk, creature("Hermit", 1, 1, text)])

    table.end_turn()
    table.accept()

    assert table.foe.hand_size == 2


def test_once_a_turn_survives_a_reload():
    veteran = creature("Veteran", 2, 5, "Attack experience. Pay 0: Gain 1 prayer.")
    warden = creature("Warden", 0, 9, "Defence experience, Armour 2.")
    lens = gear("amulet", "Lens", "Whenever a creature attacks, draw a card. Once a turn.")
    table = position(you=[veteran, BEAR, WOLF, lens], foe=[warden])
    table.use(veteran)
    table.attack(veteran)
    table.defend(warden)

    table.reload()

    for move in (table.use, table.attack):
        with refused("H17"):
            move(veteran)
    table.attack(BEAR, warden)
    table.attack(WOLF)
    assert (table[warden].wounds, table.foe.hero.wounds, table.you.hand_size) == (3, 2, 1)


def test_until_end_of_turn_survives_a_reload():
    table = cast("Target creature gets +2/+0 and Dash until end of turn.", WOLF, you=[WOLF])

    table.reload()
    assert (table[WOLF].strike, table[WOLF].keywords) == (4, {"Dash": 1})
    table.end_turn()

    assert (table[WOLF].strike, table[WOLF].keywords) == (2, {})


def test_a_saved_game_keeps_its_cards_after_they_are_rebalanced(tmp_path):
    cards = tmp_path / "cards.csv"
    heading = "name,type,element,cost,strike,life,text\n"
    cards.write_text(heading + 'Pif,creature,,0,7,7,"When this arrives, gain 3 prayers."')
    setting = {"sides": [{"hand": ["Pif"]}, {}]}
    saved = kt.dumps(kt.new_game("heroes", position=setting, cards=cards))
    cards.write_text(heading + "Pif,creature,,9,1,1,")

    game = kt.loads(saved)
    game.apply(("play", "Pif"))

    seen = game.view(YOU)["sides"][YOU]
    assert (seen["creatures"][0]["strike"], seen["prayers"]) == (7, 3)
    assert kt.new_game("heroes", position=setting, cards=cards).actions() == [("end",)]


@pytest.mark.parametrize(
    "effect",
    [
        "destroy target enemy creature",
        "close three target enemy creatures",
        "deal 1 wound to a random enemy creature, then close it",
        "discard 2 cards",
        "your opponent discards a card at random",
        "return a spell from your graveyard to your hand",
        "choose one: destroy target weapon; or discard a card",
        "draw 3 cards",
    ],
)
def test_a_choice_with_no_legal_answer_is_skipped(effect):
    imp = creature("Imp", 1, 1, f"When this arrives, {effect}. Gain 1 prayer.")
    table = position(side(hand=[imp], deck=[]))

    table.play(imp)

    assert table.you.prayers == 1


def test_two_triggers_that_feed_each_other_draw_the_game():
    cradle = gear("event", "Cradle", "Whenever a creature dies, summon a 1/1 Ant creature.")
    grave = gear("event", "Grave", "Whenever a creature arrives, destroy it.")

    table = cast("Summon a 1/1 Ant creature.", you=[cradle], foe=[grave])

    assert table.result == ((), "endless chain")


def test_triggers_that_flood_the_board_stop_at_the_limit():
    nest = gear("event", "Nest", "Whenever a creature arrives, summon two 1/1 Ant creatures.")

    table = cast("Summon a 1/1 Ant creature.", you=[nest])

    assert (len(table.you.creatures), table.result) == (50, None)


def test_triggers_that_multiply_are_cut_off_quickly():
    text = "Whenever a creature is wounded, deal 1 wound to each creature."
    gong = creature("Gong", 0, 999, text)
    crow = creature("Crow", 1, 1, "Ambush 0 when a creature is wounded.")
    table = position(side(*[gong] * 40, hand=[spell("Deal 1 wound to target creature."), crow]))
    began = time.process_time()

    table.game.apply(("play", "Spell", table.you.creatures[0].id))

    assert table.result == ((), "endless chain")
    assert time.process_time() - began < 1


def test_an_ambush_that_answers_itself_for_ever_draws_the_game():
    text = "Ambush 0 when you play a spell. Return this to its owner's hand."
    table = cast(text)

    for _ in range(500):
        table.game.apply(("ambush", "Spell"))

    assert table.game.result == ((), "endless chain")


def test_a_number_that_feeds_on_itself_stays_within_bounds():
    table = cast("Gain 999 prayers for each prayer you have. " * 9, you=side(prayers=1))

    assert table.you.prayers == 9999


def test_rules_go_by_a_cards_type_and_text_and_never_by_its_name():
    impostor = creature("Higarth the Unique Horde", 1, 1)
    table = position(side(impostor, hand=[impostor, spell("Summon a 4/4 Pif creature.")]))

    table.play(impostor)
    table.play("Spell")
    table.reload()

    assert [piece.size for piece in table.you.creatures] == [(1, 1), (1, 1), (4, 4)]
