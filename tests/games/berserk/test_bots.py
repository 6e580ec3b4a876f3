"""The bots' squads and choices, and the bundled set that they play."""

from collections import Counter

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.games.berserk.ai.ratings import rating
from kitchentable.games.berserk.rules.decks import LIBRARY
from kitchentable.games.berserk.rules.vocabulary import VOCABULARY
from tests.games.berserk.scenario import (
    ARCHER,
    GUARD,
    HAWK,
    KNIGHT,
    MOUSE,
    OGRE,
    STINGER,
    creature,
    position,
    recruiting,
)
from tests.games.scenario import FOE


def choices(table, name="medium"):
    """What the bot would do, whatever it imagines of the dice."""
    return {kt.bot(name, seed).choose(table.game) for seed in range(8)}


def play_while(game, kind):
    bot, seat = kt.bot("medium", seed=1), game.to_move
    while game.to_move == seat and not game.over and game.view(None)["asking"]["kind"] == kind:
        game.apply(bot.choose(game))


def is_sudden(card):
    return any(power.ability.costs.sudden for power in card.powers)


OF_THE_RULEBOOK = (
    *("Armour", "Attack experience", "Defence experience", "Directed strike", "Discharge"),
    *("Flying", "Horde", "Poison", "Protection from magic", "Protection from shots"),
    *("Regeneration", "Shooting experience", "Shot", "Throw", "Unique"),
)
"""The other keywords are those of the Extended Rules, for published cards."""


def test_the_set_has_every_element_and_keyword():
    cards = list(LIBRARY.bundled)

    assert Counter(card.elements for card in cards) == dict.fromkeys(
        [(), *((element,) for element in VOCABULARY.elements)], 19
    )
    used = {word for card in cards for word in card.keywords}
    assert used - set(VOCABULARY.defined) == set(OF_THE_RULEBOOK)
    assert len({card.icon for card in cards}) == len(cards)


def test_no_card_is_priced_far_from_its_rating():
    assert [card.name for card in LIBRARY.bundled if abs(rating(card) - card.cost) > 2] == []


@pytest.mark.parametrize("name", LIBRARY.decks)
def test_a_bundled_deck_is_two_halves_and_a_beginners_has_nothing_sudden(name):
    cards = LIBRARY.legal(name, LIBRARY.bundled, "full").cards

    assert list(Counter(card.elements for card in cards).values()) == [15, 15]
    assert any(map(is_sudden, cards)) is (name not in ("highroad", "wildwood"))


@pytest.mark.parametrize("options", [{}, {"size": "mini"}, {"draft": True}], ids=str)
def test_a_bot_spends_nearly_all_its_crystals(options):
    left = []
    for seed in range(10):
        game, bot = kt.new_game("berserk", seed, **options), kt.bot("medium", seed)
        while game.view(None)["phase"] != "deploy":
            game.apply(bot.choose(game))
        left += [sum(state_of(game).purse(seat)[:2]) for seat in (0, 1)]

    assert sum(left) / len(left) < 2


def test_a_bot_gives_its_shooters_a_screen_even_if_they_are_better_value():
    sniper = creature("Sniper", "Shot 2-2-3.", cost=5, life=5)
    soldier = creature("Soldier", cost=5, life=9)
    table = recruiting([sniper] * 9 + [soldier] * 6)

    play_while(table.game, "recruit")

    recruits = state_of(table.game).sides[0].squad
    squad = Counter(card.name for card in recruits)
    assert max(recruits, key=rating).name == "Sniper"
    assert squad["Soldier"] >= squad["Sniper"] >= 3


def test_a_bot_redeals_a_hand_that_it_cannot_spend():
    titan = creature("Titan", cost=20, elite="yes")

    assert choices(recruiting([titan] * 15, deck=[KNIGHT] * 15)) == {("redeal",)}


def test_a_bot_deploys_each_shooter_behind_a_fighter():
    squad = [ARCHER, ARCHER, HAWK, OGRE, OGRE, OGRE]
    table = recruiting(squad)
    table.recruit_squad(*squad)
    table.recruit_squad("Page")

    play_while(table.game, "deploy")

    cards = {piece["cell"]: piece["card"] for piece in table.seen("pieces", 0)}
    assert [cards[table.cell(cell)] for cell in ("B3", "C3", "D3")] == ["Ogre"] * 3
    assert all(cell < table.cell("A3") for cell, card in cards.items() if card == "Archer")


def test_a_bot_never_makes_a_strike_that_only_luck_would_pay_for():
    twig = creature("Twig", life=3, moves=0, weak=0, medium=0, strong=1)

    assert choices(position([twig.at("C3")], [OGRE.at("C4")])) == {("end",)}


def test_a_bot_takes_the_sure_kill_before_the_likely_one():
    rat = creature("Rat", life=1)
    table = position([KNIGHT.at("C3")], [MOUSE.at("B4"), rat.at("D2", closed=True)])

    assert choices(table) == {("strike", table[KNIGHT].id, table[rat].id)}


def test_a_bot_steps_back_to_shoot_and_steps_up_to_heal():
    table = position([ARCHER.at("C3")], [creature("Stump", moves=0).at("C4")])
    assert choices(table) == {("move", table[ARCHER].id, table.cell("C2"))}

    healer = creature("Healer", "Close: Heal 5 wounds from target adjacent creature.")
    table = position([healer.at("A1"), OGRE.at("C1", wounds=15, closed=True)], [GUARD.at("A6")])
    play_while(table.game, "main")
    assert table.wounds(OGRE) == (10,)


def test_a_bot_boosts_before_it_strikes():
    smith = creature("Smith", "Close: Target friendly creature gets +5 strike until end of turn.")
    table = position([smith.at("A1"), KNIGHT.at("C3")], [OGRE.at("C4", closed=True)])

    play_while(table.game, "main")

    assert table.wounds(OGRE) >= (6,)


def test_a_bot_defends_the_dying_and_not_with_the_dying():
    table = position([KNIGHT.at("C3")], [OGRE.at("C4", wounds=19), GUARD.at("B4")])
    guard = table[GUARD].id
    table.strike(KNIGHT, OGRE)
    assert choices(table) == {("defend", guard)}

    table = position([KNIGHT.at("C3")], [OGRE.at("C4", wounds=19), GUARD.at("B4")])
    table.strike(KNIGHT, GUARD)
    assert choices(table) == {("allow",)}


@pytest.mark.parametrize(("own", "other", "choice"), [(17, 0, "weaken"), (0, 18, "full")])
def test_a_bot_weakens_to_live_and_strikes_in_full_to_kill(own, other, choice):
    table = position([KNIGHT.at("C3", wounds=own)], [OGRE.at("C4", wounds=other)])
    table.strike(KNIGHT, OGRE, (3, 1))

    assert choices(table) == {(choice,)}


def test_a_bot_kills_an_attacker_with_a_sudden_action():
    table = position(
        [OGRE.at("C3", wounds=19), KNIGHT.at("A1")], [GUARD.at("C4"), STINGER.at("A6")]
    )
    use = ("use", table[STINGER].id, 0, table[OGRE].id)
    table.strike(OGRE, GUARD)

    assert table.asked == (FOE, "sudden") and choices(table) == {use}


def test_bots_on_the_ground_bring_down_the_last_flyer():
    game, bot = position([OGRE.at("A1"), KNIGHT.at("C1")], [HAWK]).game, kt.bot("medium", 1)
    while not game.over:
        game.apply(bot.choose(game))

    assert game.result == ((0,), "squad destroyed")


def test_bots_use_all_of_the_game_and_beat_random():
    used = set()
    for seed in range(12):
        game = kt.new_game("berserk", seed, draft=seed % 2 == 0)
        bots = [kt.bot("medium", seed), kt.bot("random" if seed < 3 else "medium", seed)]
        while not game.over:
            action = bots[game.to_move].choose(game)
            used |= {action[0]} if game.to_move == 0 else set()
            game.apply(action)
        assert game.result.reason == "squad destroyed" and (
            seed >= 3 or game.result.winners == (0,)
        )

    assert used >= {"move", "strike", "shoot", "throw", "discharge", "use", "defend", "weaken"}
