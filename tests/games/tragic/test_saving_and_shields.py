"""T15."""

import pytest

from tests.games.scenario import FOE, YOU, refused
from tests.games.tragic.scenario import (
    BRUTE,
    FOURTH,
    GUARD,
    PLATE,
    RAT,
    SCOUT,
    STIM,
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

DECOY = unit("Decoy", "0/0/1", "Living shield.")
MERCY = drug("Save a dying unit.", "Mercy")


def test_t15_a_drug_saves_a_dying_unit_undamaged_with_its_upgrades(players):
    patient = unit("Patient", "1/1/1", "When this dies, draw a card.")
    foe = side(patient(upgrades=[PLATE]), hand=[STIM])
    table = dose("Deal 9 damage to target unit.", patient, [], foe, players=players)

    table.save(STIM, patient)

    assert (table[patient].damage, table[patient].upgrades, table.foe.hand) == (0, ["Plate"], [])


def test_t15_a_technology_saves_a_destroyed_unit(players):
    doctor = technology("Tap: Save a dying friendly unit.")
    table = dose("Destroy each unit.", None, [], [SCOUT, RAT, doctor], players=players)

    table.use(doctor, RAT, when="save")

    assert (table.foe.in_play, table.foe.morgue) == (["Rat", "Machine"], ["Scout"])


def test_t15_the_chance_goes_round_from_the_active_commander_at_each_death():
    kind = side(hand=[MERCY])
    table = position(kind, [SCOUT, RAT], side(hand=[ZAP, ZAP, MERCY]), kind, active=THIRD)

    table.play(ZAP, SCOUT)
    table.no_answer(THIRD)
    table.no_save(THIRD, FOURTH, YOU)
    table.play(ZAP, RAT)
    table.no_save(THIRD)
    table.save(MERCY, RAT)

    assert (table.foe.in_play, table.foe.morgue) == (["Rat"], ["Scout"])


def test_t15_a_death_is_the_time_for_saving_and_nothing_else():
    table = position(side(SCOUT, WALL, hand=[ZAP, ZAP, STIM]))

    with refused("when a unit is dying"):
        table.play(STIM)
    table.play(ZAP, SCOUT)
    table.no_answer(YOU)
    with refused("cannot save any"):
        table.save(ZAP)
    table.save(STIM)
    with refused("cannot target Wall"):
        table.aim(WALL)


def test_t15_a_saving_drug_cannot_be_answered():
    table = position(side(SCOUT, hand=[ZAP, STIM]), side(hand=[ZAP]))

    table.play(ZAP, SCOUT)
    table.no_answer(FOE)
    table.save(STIM, SCOUT)

    assert table.you.in_play == ["Scout"]


def test_t15_a_saved_blocker_is_out_of_combat_and_its_attacker_stays_blocked(players):
    slow = unit("Slow", "5/0/2")
    table = position([SCOUT], side(slow, hand=[STIM]), players=players)

    table.attack(SCOUT)
    table.block((slow, SCOUT))
    table.save(STIM, slow)

    assert (table[SCOUT].damage, table[slow].damage, table.foe.hp) == (0, 0, 20)


def test_t15_a_saved_attacker_neither_strikes_nor_is_struck_again():
    frail = unit("Frail", "5/1/1")
    table = position(side(frail, hand=[STIM]), [RAT, SCOUT])

    table.attack(frail)
    table.block((RAT, frail), (SCOUT, frail))
    table.save(STIM, frail)

    assert (table.story("strike"), table[frail].tapped) == (["Rat"], True)


def test_t15_a_unit_with_no_endurance_left_dies_again():
    table = dose("Target unit gets -2 EN.", SCOUT, side(SCOUT, hand=[STIM]))

    table.save(STIM, SCOUT)

    assert table.you.morgue == ["Drug", "Stim", "Scout"]


def test_t15_a_revived_unit_is_as_if_newly_played(players):
    herald = unit("Herald", "1/1/1", "When this arrives, draw a card.")
    you = side(morgue=[SCOUT, herald, PLATE])
    table = dose("Revive a unit from your morgue.", you=you, players=players)

    assert table.game.actions() == [("recover", "Scout"), ("recover", "Herald")]
    table.recover(herald)

    assert (table[herald].fresh, table.you.hand) == (True, ["Filler"])


def test_t15_a_unit_is_revived_on_its_owners_side():
    ghoul = technology("Whenever a unit dies, revive it.")
    table = dose("Destroy target unit.", SCOUT, [ghoul], [SCOUT])

    assert (table.foe.in_play, table.foe.morgue) == (["Scout"], [])


def test_keyword_living_shield_takes_a_whole_blow_tapped_and_without_blocking(players):
    giant = unit("Giant", "9/1/1")
    table = position([giant], [GUARD(tapped=True)], players=players)

    table.attack(giant)

    assert (table.foe.hp, table.foe.morgue) == (20, ["Guard"])


def test_t15_a_shield_takes_every_blow_of_one_moment_and_none_after_its_death():
    table = position([SCOUT, unit("Twin", "4/2/1"), RAT, BRUTE], [GUARD(tapped=True)])

    table.attack(SCOUT, "Twin", RAT, BRUTE)

    assert table.foe.hp == 17


def test_t15_a_shield_takes_damage_from_effects_for_its_own_commander_only():
    table = dose("Deal 2 damage to each Commander.", None, [], [GUARD], players=4)

    assert (table.hp, table[GUARD].damage) == ([18, 20, 18, 18], 2)


def test_t15_with_several_shields_their_commander_picks_one_for_each_blow(players):
    shields = [GUARD(tapped=True), DECOY(tapped=True), WALL(tapped=True)]
    table = position([SCOUT, unit("Twin", "7/2/1")], shields, players=players)

    table.attack(SCOUT, "Twin")
    assert (table.asked, table.offered()) == ((FOE, "shield"), ["Guard", "Decoy"])
    table.shield(GUARD)
    table.shield(DECOY)

    assert (table[GUARD].damage, table.foe.morgue, table.foe.hp) == (2, ["Decoy"], 20)


def test_t15_shields_that_a_blast_will_kill_still_take_their_commanders_share():
    table = dose("Deal 3 damage to each unit and Commander.", None, [], [GUARD, DECOY])

    table.shield(DECOY)

    assert (table.hp, table.foe.morgue) == ([17, 20], ["Guard", "Decoy"])


@pytest.mark.parametrize(("foe", "drawn"), [([], ["Filler"]), ([GUARD(tapped=True)], [])])
def test_t15_a_blow_that_a_shield_takes_does_not_hit_the_commander(foe, drawn):
    thief = unit("Thief", "1/1/1", "Whenever this hits a Commander, draw a card.")
    table = position([thief], foe)

    table.attack(thief)

    assert table.you.hand == drawn
