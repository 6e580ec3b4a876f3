"""T23: cards that change who may attack and block, and how they strike."""

from tests.games.scenario import FOE, YOU, refused
from tests.games.tragic.scenario import (
    BRUTE,
    CELL,
    PLATE,
    SCOUT,
    THIRD,
    WALL,
    ZAP,
    drug,
    position,
    side,
    technology,
    unit,
)


def ace(text, size="2/2/5", name="Ace"):
    return unit(name, size, text)


def verbs(table):
    return [action[0] for action in table.game.actions()]


def test_t23_a_unit_that_must_attack_is_decided_first_and_cannot_be_held():
    rager = ace("This attacks each turn if able.")
    table = position([SCOUT, rager])
    with refused("Ace must attack"):
        table.end_turn()
    table.combat()

    assert verbs(table) == ["attack", "all"]
    with refused("Ace must attack"):
        table.do("attack", "hold", rager)


def test_cant_attack_you_leaves_the_other_commanders():
    moat = technology("Enemy units can't attack you.")
    table = position([SCOUT], [moat], [], players=3)
    table.combat()
    with refused("Scout cannot attack Commander 2"):
        table.game.apply(("attack", table.game.actions()[0][1], FOE))

    assert [action[2:] for action in table.game.actions()] == [(), (THIRD,)]


def test_a_unit_that_cannot_attack_alone_commits_the_last_of_the_others():
    shy = ace("This can't attack alone.")
    assert "combat" not in verbs(position([shy]))

    table = position([shy, SCOUT])
    table.combat()
    table.game.apply(table.game.actions()[1])

    assert verbs(table) == ["attack"]


def test_no_more_attack_than_a_limit_allows():
    table = position([SCOUT, BRUTE], [technology("No more than one unit can attack each turn.")])
    table.combat()
    assert verbs(table) == ["hold", "attack", "done"]
    table.game.apply(table.game.actions()[1])

    assert table.hp == [20, 18]


def test_t23_a_block_that_needs_company_commits_a_later_unit():
    thug = ace("Menace.")
    alone = position([thug], [WALL])
    alone.attack(thug)
    assert alone.hp == [20, 18]

    table = position([thug], [WALL, BRUTE])
    table.attack(thug)
    assert table.asked == (FOE, "block")
    table.do("block", "block", WALL, thug)

    assert verbs(table) == ["block"]
    with refused("only by 2 or more"):
        table.game.apply(("hold", table.game.actions()[0][1]))


def test_a_block_is_not_offered_if_its_only_partner_is_needed_elsewhere():
    one, two = ace("Menace."), ace("Menace.", name="Two")
    table = position([one, two], [WALL, BRUTE, SCOUT])
    table.attack(one, two)
    assert table.asked == (FOE, "block")
    wall, brute, first = table[WALL].id, table[BRUTE].id, table[one].id
    table.game.apply(("block", wall, first))

    assert table.game.actions() == [("hold", brute), ("block", brute, first)]


def test_one_that_takes_a_single_blocker_is_not_offered_to_a_second():
    slim = ace("This can't be blocked by more than one unit.")
    table = position([slim], [WALL, BRUTE])
    table.attack(slim)
    table.game.apply(table.game.actions()[1])

    assert verbs(table) == ["hold"]


def test_must_be_blocked_falls_to_the_last_that_is_able_and_a_lure_to_all():
    bait = ace("This must be blocked if able.")
    table = position([bait], [WALL, BRUTE])
    table.attack(bait)
    assert verbs(table) == ["hold", "block"]
    table.game.apply(table.game.actions()[0])
    assert verbs(table) == ["block"]

    lure = ace("All units able to block this do so.")
    table = position([lure, SCOUT], [WALL, BRUTE])
    table.attack(lure, SCOUT)

    assert table.asked == (FOE, "block")
    assert table.game.actions() == [("block", table[WALL].id, table[lure].id)]


def test_t23_a_unit_that_blocks_two_takes_both_blows_and_divides_its_own():
    guard = ace("This can block an additional unit.", "3/3/9")
    table = position([SCOUT, BRUTE], [guard])
    table.attack(SCOUT, BRUTE)
    for attacker in (BRUTE, SCOUT):
        assert table.asked == (FOE, "block")
        table.do("block", "block", guard, attacker)
    assert table.asked == (FOE, "divide")
    table.deal(BRUTE, 1)

    assert (table.hp, table[guard].damage, table.side(YOU).morgue) == ([20, 20], 3, ["Scout"])


def test_t23_first_strike_comes_before_any_agility():
    duellist = ace("First strike.", "2/0/1")
    table = position([duellist], [SCOUT])
    table.attack(duellist)
    assert table.asked == (FOE, "block")
    table.block((SCOUT, duellist))

    assert (table.side(YOU).morgue, table.side(FOE).morgue) == ([], ["Scout"])


def test_a_second_strike_tramples_over_a_dead_blocker():
    giant = ace("Double strike, Trample.", "3/0/5")
    table = position([giant], [SCOUT])
    table.attack(giant)
    assert table.asked == (FOE, "block")
    table.block((SCOUT, giant))

    assert table.hp == [20, 20 - 1 - 3]


def test_t23_windfury_takes_a_second_combat_for_that_unit_alone():
    twin = ace("Windfury.")
    table = position([twin, SCOUT])
    table.attack(twin)
    table.combat()
    assert verbs(table) == ["hold", "attack"]
    table.game.apply(table.game.actions()[1])

    assert (table.hp, verbs(table)) == ([20, 16], ["end"])


def test_flash_lets_a_unit_be_played_in_time_to_block():
    for text, others in (("Flash.", []), ("", [technology("Your units have Flash.")])):
        table = position([SCOUT], side(*others, hand=[cat := ace(text)]))
        table.attack(SCOUT)
        assert table.asked == (FOE, "answer")
        table.answer(cat)

        assert table.asked == (FOE, "block")


def test_a_drug_fizzles_if_its_target_gains_hexproof():
    veil = drug("Target unit gains Hexproof.", "Veil")
    table = position(side(hand=[ZAP]), side(SCOUT, hand=[veil]))
    table.play(ZAP, SCOUT)
    assert table.asked == (FOE, "answer")
    table.answer(veil, SCOUT)

    assert table.story("fizzle") == ["Zap"]


def test_an_upgrade_is_no_drug_but_can_be_ruled_out_itself():
    clean, bare = ace("This can't be targeted by drugs."), ace("This can't be equipped.", name="B")
    table = position(side(clean, bare, hand=[PLATE]))
    table.play(PLATE)

    assert table.asked == (YOU, "aim")
    assert table.offered() == ["Ace"]


def test_stealth_is_face_up_and_ends_with_an_attack():
    spy = ace("Stealth, Dash.")
    table = position(side(hand=[spy]))
    table.play(spy)
    assert table[spy].keywords == ["Dash", "Stealth"]
    table.attack(spy)

    assert table[spy].keywords == ["Dash"]


def test_an_additional_powersource_is_one_more():
    rig = technology("You may play an additional powersource each turn.")
    table = position(side(rig, hand=[CELL] * 3))
    table.play(CELL)
    table.play(CELL)

    with refused("already played"):
        table.play(CELL)


def test_a_source_that_cannot_use_abilities_pays_nothing():
    table = position([CELL], [technology("Enemy powersources can't use abilities.")])

    assert table.side(YOU).ap == 0


def test_a_unit_removed_from_combat_strikes_nothing():
    fog = technology("Whenever an enemy unit attacks, remove it from combat.")
    table = position([SCOUT], [fog])
    table.attack(SCOUT)

    assert (table.hp, table[SCOUT].tapped) == ([20, 20], True)
