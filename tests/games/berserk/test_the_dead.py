"""The graveyard and the deck during the battle."""

import kitchentable as kt
from kitchentable.core.game import state_of
from tests.games.berserk.scenario import (
    ARCHER,
    GUARD,
    KNIGHT,
    MOUSE,
    OGRE,
    PAGE,
    Table,
    creature,
    game_of,
    position,
)

HERO = creature("Hero", "Valhalla: Deal 1 wound to each enemy.", life=1)
WIGHT = creature("Wight", "Incarnation 2.", life=1)
HYENA = creature("Hyena", "Corpse eating. Shot 1-1-1.")
WISP = creature("Wisp", "Incorporeal.", life=1)
SEER = creature(
    "Seer", "Close: Prophesy 2. If an elite card was revealed this way, deal 1 wound to each enemy."
)
DUKE = creature("Duke", elite="yes")


def table_of(yours, foes=None, **piles):
    return Table(game_of([{"creatures": yours, **piles}, {"creatures": foes or [OGRE.at("E6")]}]))


def deck_of(game):
    return [card.name for card in state_of(game).sides[0].deck]


def test_b52_valhalla_goes_off_in_each_of_its_turns_after_a_death_by_an_attack():
    table = position([KNIGHT.at("C3")], [HERO.at("C4", closed=True), OGRE.at("E6")])
    table.strike(KNIGHT, HERO)

    table.end_turn(3)

    assert table.wounds(KNIGHT) == (2,)


def test_b52_a_death_by_poison_earns_no_valhalla():
    table = position([KNIGHT.at("C3")], [HERO.at("C4", poison=1), OGRE.at("E6")])

    table.end_turn(3)

    assert table.wounds(KNIGHT) == (0,)


def test_keyword_incarnation_counts_only_its_own_players_turns():
    table = position([ARCHER.at("C3")], [WIGHT.at("C5"), OGRE.at("E6")])
    table.attack("shoot", ARCHER, WIGHT)

    table.end_turn(2)

    assert [grave["tokens"] for grave in table.foe.graves] == [1]


def test_b53_a_card_incarnates_once_closed_in_the_back_row():
    table = position([ARCHER.at("C3")], [WIGHT.at("C5"), OGRE.at("E6")])
    table.attack("shoot", ARCHER, WIGHT)
    table.end_turn()
    assert [grave["tokens"] for grave in table.foe.graves] == [1]

    table.end_turn(2)
    assert {action[-1] for action in table.game.actions()} == {
        table.cell(name) for name in ("A6", "B6", "C6", "D6")
    }
    table.do("cell", "cell", table.cell("A6"))
    assert table[WIGHT].closed
    table.end_turn()
    table.attack("shoot", ARCHER, WIGHT)

    assert (table.foe.graveyard, table.story("to_exile")) == ([], ["Wight"])


def test_keyword_corpse_eating_is_from_next_to_it_and_not_from_afar():
    far = creature("Vole", life=1)
    table = position(
        [HYENA.at("C3", wounds=5, poison=1)],
        [MOUSE.at("C4", closed=True), far.at("C6"), OGRE.at("E6")],
    )
    table.attack("shoot", HYENA, far)
    assert table.wounds(HYENA) == (5,)
    table.end_turn(2)
    table.strike(HYENA, MOUSE, dice=(6, 1))

    assert (table[HYENA].wounds, table[HYENA].poison, table.foe.graveyard) == (0, 0, ["Vole"])


def test_b54_the_incorporeal_leave_no_corpse():
    table = position([HYENA.at("C3", wounds=5)], [WISP.at("C4", closed=True), OGRE.at("E6")])

    table.strike(HYENA, WISP)

    assert (table.wounds(HYENA), table.foe.graveyard) == ((5,), [])


def test_b56_a_prophecy_shows_the_top_cards_and_puts_them_under():
    table = table_of([SEER.at("C3")], deck=[DUKE, DUKE, PAGE, GUARD])

    table.use(SEER)

    assert deck_of(table.game) == ["Duke", "Duke", "Guard", "Page"]
    assert table.wounds(OGRE) == (1,)


def test_b56_a_guess_at_the_deck_moves_only_the_cards_that_were_not_seen():
    others = [creature(f"Serf {letter}") for letter in "ABCDE"]
    table = table_of([SEER.at("C3")], deck=[DUKE, DUKE, *others])
    table.use(SEER)

    guesses = {tuple(deck_of(table.game.resample(1, seed))) for seed in range(5)}

    assert len(guesses) > 1
    assert {guess[:2] for guess in guesses} == {("Duke", "Duke")}
    assert deck_of(kt.loads(kt.dumps(table.game))) == deck_of(table.game)


def test_b56_a_prophecy_fails_with_an_empty_deck():
    augur = creature("Augur", "When your turn ends, prophesy 1. Deal 1 wound to each enemy.")
    table = table_of([augur.at("C3")])

    table.end_turn()

    assert table.wounds(OGRE) == (0,)


def test_b57_a_summoned_card_comes_open_next_to_the_summoner():
    caller = creature("Caller", "Close: Summon a creature from your deck.")
    table = table_of([caller.at("A1")], deck=[PAGE])
    table.use(caller)
    table.do("search", "choose", "Page")

    assert {action[-1] for action in table.game.actions()} == {
        table.cell(name) for name in ("A2", "B1", "B2")
    }
    table.do("cell", "cell", table.cell("B2"))
    assert (table[PAGE].closed, deck_of(table.game)) == (False, [])


def test_b57_a_unique_card_is_not_summoned_beside_its_copy():
    king = creature("King", "Unique. Close: Summon a creature from your deck.")
    table = table_of([king.at("A1")], deck=[king])

    table.use(king)

    assert [action for action in table.game.actions() if "King" in action] == []


def test_b52_the_first_valhalla_of_a_turn_can_go_off_twice():
    skald = creature("Skald", "Your first Valhalla ability each turn goes off twice.")
    table = position([KNIGHT.at("C3")], [HERO.at("C4", closed=True), skald.at("E6")])
    table.strike(KNIGHT, HERO)

    table.end_turn()

    assert table.wounds(KNIGHT) == (2,)


def test_a_card_learns_an_ability_from_each_name_in_the_deck_once():
    pupil = creature("Pupil", "Close: Learn an ability for a strong simple strike from your deck.")
    brute = creature("Brute", "When this succeeds with a strong simple strike, heal this for 2.")
    table = table_of([pupil.at("C3", wounds=5)], [OGRE.at("C4")], deck=[brute, brute, PAGE])
    table.use(pupil)
    table.do("search", "choose", "Brute")
    table.end_turn(2)

    table.strike(pupil, OGRE, dice=(6, 1))
    assert table.wounds(pupil) == (3,)
    table.end_turn(2)
    table.use(pupil)

    assert table.game.actions() == [("done",)]
