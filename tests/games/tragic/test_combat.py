"""T8-T14, and the worked examples."""

import pytest

from kitchentable.core.preview import preview
from kitchentable.games.tragic import SPEC
from tests.games.scenario import FOE, YOU, refused
from tests.games.tragic.scenario import (
    BRUTE,
    CELL,
    FOURTH,
    RAT,
    SCOUT,
    THIRD,
    WALL,
    ZAP,
    dose,
    drug,
    position,
    side,
    technology,
    unit,
)


def fight(attacker, *blockers, text="", **options):
    """One attacker, and blockers called A, B and C, each given as ST/AG/EN."""
    foes = [unit(name, size) for name, size in zip("ABC", blockers, strict=False)]
    table = position([unit("Attacker", attacker, text)], foes, **options)
    table.attack("Attacker")
    table.block(*[(foe, "Attacker") for foe in foes])
    return table


def test_worked_example_a_faster_attacker_kills_unhurt(players):
    table = fight("3/3/2", "4/2/3", players=players)

    assert (table["Attacker"].damage, table.foe.morgue) == (0, ["A"])


def test_worked_example_at_equal_agility_both_die(players):
    table = fight("3/2/2", "4/2/3", players=players)

    assert (table.you.morgue, table.foe.morgue) == (["Attacker"], ["A"])


def test_worked_example_a_blocker_that_survives_strikes_back(players):
    table = fight("2/3/2", "4/2/3", players=players)

    assert (table.you.morgue, table["A"].damage) == (["Attacker"], 2)


def test_worked_example_an_attacker_kills_both_before_the_slower_strikes(players):
    table = fight("4/2/4", "2/3/2", "2/1/2", players=players)

    assert (table.asked, table["Attacker"].damage) == ((YOU, "divide"), 2)
    table.deal("A", 2)

    assert (table["Attacker"].damage, table.foe.morgue) == (2, ["A", "B"])


def test_worked_example_a_slow_attacker_dies_without_striking(players):
    table = fight("4/1/4", "2/3/2", "2/2/2", players=players)

    assert (table.you.morgue, table["A"].damage, table["B"].damage) == (["Attacker"], 0, 0)


@pytest.mark.parametrize("type", ["recruit", "character", "critter"])
def test_t8_each_type_of_unit_attacks_and_blocks(type):
    table = position([unit("One", "2/1/5", type=type)], [unit("Other", "1/3/4", type=type)])

    table.attack("One")
    table.block(("Other", "One"))

    assert (table["One"].damage, table["Other"].damage, table["Other"].size) == (1, 2, "1/3/4")


def test_t9_attackers_tap_and_cannot_block_until_their_next_turn(players):
    table = position([SCOUT, WALL], [BRUTE], players=players)

    table.attack(SCOUT)
    table.block()
    table.end_turn()
    table.attack(BRUTE, at=YOU)
    with refused("Scout is tapped, and cannot block"):
        table.do("block", "block", SCOUT, BRUTE)
    table.block()
    assert (table[SCOUT].tapped, table[WALL].tapped) == (True, False)
    table.end_turn(players - 1)

    assert not table[SCOUT].tapped


def test_t9_each_attacker_names_its_commander():
    table = position([SCOUT, BRUTE, RAT], players=4)

    table.attack(SCOUT, BRUTE, RAT, at=[FOURTH, FOE, FOURTH])

    assert table.hp == [20, 17, 20, 17]


def test_t9_all_that_are_left_can_be_sent_or_held_at_once():
    sent, held = (position([SCOUT, BRUTE, RAT], players=4) for _ in range(2))

    for table in (sent, held):
        table.combat()
        table.do("attack", "attack", SCOUT, FOE)
    sent.do("attack", "all", THIRD)
    held.do("attack", "done")

    assert (sent.hp, held.hp) == ([20, 18, 16, 20], [20, 18, 20, 20])


@pytest.mark.parametrize(
    ("attacker", "foe", "reason"),
    [
        (BRUTE, YOU, "another Commander"),
        (BRUTE, FOURTH, "still in the game"),
        (BRUTE, WALL, "another Commander"),
        (SCOUT, FOE, "already attacking"),
        (RAT, FOE, "Brute .* is next"),
        (WALL, FOE, "You have no card"),
        (CELL, FOE, "Only units fight"),
        ("Tired", FOE, "is tapped"),
        ("New", FOE, "only just arrived"),
    ],
)
def test_t9_an_illegal_attack_says_why(attacker, foe, reason):
    unfit = unit("Tired", "1/1/1")(tapped=True), unit("New", "1/1/1")(fresh=True)
    table = position([SCOUT, BRUTE, RAT, CELL, *unfit], [WALL], players=4)
    table.concede(FOURTH)
    table.combat()
    table.do("attack", "attack", SCOUT, FOE)

    with refused(reason):
        table.do("attack", "attack", attacker, foe)


def test_t10_several_may_block_one_attacker_and_blocking_does_not_tap(players):
    table = fight("0/0/9", "1/1/1", "2/1/1", "3/1/1", players=players)

    assert table["Attacker"].damage == 6
    assert not any(blocker.tapped for blocker in table.foe.units)


def test_t10_each_attacked_commander_blocks_their_own_attackers_in_order_of_play():
    table = position([WALL], [RAT], [SCOUT, BRUTE], [unit("Post", "0/0/9")], active=THIRD)

    table.attack(SCOUT, BRUTE, at=[YOU, FOURTH])
    assert table.asked == (FOURTH, "block")
    with refused("Scout is not attacking you"):
        table.block(("Post", SCOUT))
    table.block(("Post", BRUTE))
    table.block((WALL, SCOUT))

    assert (table["Post"].damage, table[WALL].damage, table.hp) == (3, 2, [20] * 4)


@pytest.mark.parametrize(
    ("blocker", "attacker", "reason"),
    [
        (WALL, BRUTE, "never blocks several"),
        (RAT, "Idler", "not attacking you"),
        (RAT, 99, "No card in play"),
        (CELL, SCOUT, "Only units fight"),
        ("Idler", SCOUT, "You have no card"),
    ],
)
def test_t10_an_illegal_block_says_why(blocker, attacker, reason):
    table = position([SCOUT, BRUTE, unit("Idler", "1/1/1")], [WALL, RAT, CELL])
    table.attack(SCOUT, BRUTE)
    table.do("block", "block", WALL, SCOUT)

    with refused(reason):
        table.do("block", "block", blocker, attacker)


def test_t11_only_unblocked_attackers_reach_the_commander(players):
    giant = unit("Giant", "9/5/9")
    table = position([SCOUT, giant], [RAT], players=players)

    table.attack(SCOUT, giant)
    table.block((RAT, giant))

    assert (table.foe.hp, table.foe.morgue) == (18, ["Rat"])


def test_t11_an_attacker_stays_blocked_when_its_blocker_has_gone(players):
    table = position(side(BRUTE, hand=[ZAP]), [RAT], players=players)

    table.attack(BRUTE)
    table.no_answer(YOU)
    table.block((RAT, BRUTE))
    table.answer(ZAP, RAT)

    assert (table.foe.hp, table[BRUTE].damage) == (20, 0)


def test_t12_one_order_covers_blocked_and_unblocked_attackers(players):
    table = position([BRUTE, unit("Slug", "1/0/1"), RAT], [SCOUT], players=players)

    table.attack(BRUTE, "Slug", RAT)
    table.block((SCOUT, BRUTE))

    assert table.story("strike") == ["Rat", "Scout", "Brute", "Slug"]


def test_t12_a_fast_attacker_can_win_before_a_slow_blocker_strikes():
    table = position([SCOUT, RAT], side(BRUTE, hp=1))

    table.attack(SCOUT, RAT)
    table.block((BRUTE, SCOUT))

    assert (table.result.winners, table.you.morgue) == ((YOU,), [])


def test_t12_the_order_is_fixed_but_strength_is_read_at_each_moment():
    berserk = "When this is damaged, it gets +2 ST and +9 AG."
    table = fight("1/1/9", "1/3/9", "1/2/9", text=f"{berserk} Once a turn.")

    table.deal("A", 3)

    assert (table.story("strike"), table["A"].damage) == (["A", "B", "Attacker"], 3)


def test_t12_agility_gained_after_blocks_counts():
    jet = drug("Target unit gets +3 AG until end of turn.")
    table = position(side(BRUTE, hand=[jet]), [SCOUT])

    table.attack(BRUTE)
    table.no_answer(YOU)
    table.block((SCOUT, BRUTE))
    table.answer(jet, BRUTE)

    assert (table[BRUTE].damage, table.foe.morgue) == (0, ["Scout"])


def test_t12_strength_below_nothing_heals_nobody():
    table = position([SCOUT], side(technology("Enemy units get -5 ST."), hp=10))

    table.attack(SCOUT)

    assert table.foe.hp == 10


def test_t12_agility_below_nothing_ties_with_nothing():
    table = fight("1/0/1", "1/0/1", text="This gets -3 AG.")

    assert (table.you.morgue, table.foe.morgue) == (["Attacker"], ["A"])


@pytest.mark.parametrize("shares", [(0, 0, 5), (1, 2, 2), (4, 0, 1)])
def test_t13_an_attacker_divides_its_strength_as_its_commander_likes(shares, players):
    table = fight("5/1/9", "0/0/9", "0/0/9", "0/0/9", players=players)

    table.deal("A", shares[0])
    table.deal("B", shares[1])

    assert tuple(blocker.damage for blocker in table.foe.units) == shares


def test_t13_only_blockers_alive_at_its_moment_share_it():
    thorns = "When this is damaged, destroy each enemy unit with AG 3."
    table = fight("4/1/9", "1/3/1", "0/0/9", text=thorns)

    assert (table.foe.morgue, table["B"].damage) == (["A"], 4)


def test_t13_divided_damage_lands_with_the_other_strikes_of_its_moment():
    table = fight("2/1/2", "1/1/1", "1/1/1")

    table.deal("A", 1)

    assert (table.you.morgue, table.foe.morgue) == (["Attacker"], ["A", "B"])


@pytest.mark.parametrize(
    ("blocker", "share", "reason"),
    [("A", 4, "0 to 3"), ("A", -1, "0 to 3"), ("B", 1, "A's is next"), (FOE, 1, "No blocker of")],
)
def test_t13_an_illegal_split_says_why(blocker, share, reason):
    with refused(reason):
        fight("3/1/9", "0/0/9", "0/0/9").deal(blocker, share)


def test_t13_a_share_too_large_to_list_is_still_legal():
    table = fight("900/1/9", "0/0/999", "0/0/999")

    assert len(table.game.actions()) < 200
    table.deal("A", 456)

    assert (table["A"].damage, table["B"].damage) == (456, 444)


def test_t14_damage_adds_up_within_a_turn_until_it_reaches_endurance(players):
    table = position(side(hand=[ZAP]), [BRUTE(damage=2)], players=players)

    table.play(ZAP, BRUTE)

    assert table.foe.morgue == ["Brute"]


def test_t14_losing_endurance_kills_too():
    table = dose("Each unit gets -2 EN.", None, [SCOUT], [BRUTE(damage=2), WALL])

    assert (table.you.in_play, table.foe.in_play) == ([], ["Wall"])


@pytest.mark.parametrize(("lasting", "left"), [(False, 0), (True, 3)])
def test_t14_damage_clears_after_each_turn_unless_wounds_last(lasting, left, players):
    sides = side(WALL(damage=3), hp=9), [BRUTE(damage=3)]
    table = position(*sides, players=players, lasting_wounds=lasting)

    table.end_turn()

    assert (table[WALL].damage, table[BRUTE].damage, table.you.hp) == (left, left, 9)


def test_a_preview_of_blocks_tells_the_strikes_and_who_would_die():
    table = position([BRUTE], [SCOUT])
    table.attack(BRUTE)
    assert table.asked == (FOE, "block")
    scout, brute = table[SCOUT].id, table[BRUTE].id

    (outcome,) = preview(SPEC.previewer, table.game, [("block", scout, brute)])

    strikers = [e["values"]["card"] for e in outcome["events"] if e["key"] == "strike"]
    assert strikers == ["Scout", "Brute"]
    assert {harm["piece"]: harm["fate"] for harm in outcome["harm"]} == {
        brute: "stays",
        scout: "dies",
    }


def test_an_ability_too_far_down_to_list_may_still_go_next():
    drum = technology("Whenever a friendly unit attacks, heal it for 1.")
    game = position([*[WALL] * 30, *[drum] * 8]).game
    game.apply(("combat",))
    game.apply(("all", FOE))

    game.apply(("resolve", 239))

    with refused("not one of the choices"):
        game.apply(("resolve", 239))


def test_no_menu_passes_200_actions_with_30_attackers_and_30_blockers():
    soldier = unit("Soldier", "150/1/9", "Pay 0: Target unit gets +1 EN.")
    drum = technology("Whenever a friendly unit attacks, heal it for 1.")
    game = position(side(*[soldier] * 30, *[drum] * 8, hand=[ZAP]), [WALL] * 30).game
    largest = {}

    game.apply(("combat",))
    game.apply(("all", FOE))
    while not game.settled:
        actions = game.actions()
        largest.setdefault(actions[-1][0], len(actions))
        assert len(actions) <= 200
        game.apply(actions[1] if actions[0][0] == "hold" else actions[0])

    assert largest.keys() >= {"resolve", "use", "block", "deal"}


def test_a_preview_of_an_attack_sees_past_the_choices_that_it_sets_off():
    stinger = unit("Stinger", "2/2/2", "When this attacks, deal 1 damage to target enemy unit.")
    spitter = unit("Spitter", "3/2/2", "When this attacks, you may draw a card.")
    table = position([stinger, spitter], [WALL, BRUTE])

    (outcome,) = preview(SPEC.previewer, table.game, [("combat",), ("all", FOE)])

    assert {"piece": FOE, "wounds": 5, "fate": "stays"} in outcome["harm"]
