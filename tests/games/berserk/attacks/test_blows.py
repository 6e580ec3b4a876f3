"""The keywords, modifiers and dice of the Extended Rules (B30-B33, B35, B36, B39)."""

import pytest

from tests.games.berserk.scenario import (
    ARCHER,
    GUARD,
    HAWK,
    HURLER,
    KNIGHT,
    MOUSE,
    OGRE,
    PAGE,
    WIZARD,
    creature,
    duel,
    load_dice,
    position,
)
from tests.games.scenario import FOE, YOU

WEAK, MEDIUM, STRONG = (1, 1), (4, 1), (6, 1)
"""Both for one die and for two."""
MAULER = creature("Mauler", "Action: Make a special strike at target card of either side for 3.")
CASTER = creature("Caster", "Action: Make a magic strike at target card of either side for 3.")
HEXER = creature("Hexer", "Action: As a spell, deal 3 wounds to target creature.")
PRODDER = creature("Prodder", "Action: Deal 3 wounds to target creature.")


def afar(attacker, target, **marks):
    return position([attacker.at("C2")], [target.at("C4", **marks)])


def hurt_by(attacker, text):
    """The wounds that the weakest use of one card's attack or ability leaves on another."""
    target = creature("Target", text)
    verb = {ARCHER: "shoot", HURLER: "throw", WIZARD: "discharge"}.get(attacker)
    placed = HAWK if attacker is HAWK else attacker.at("C2" if verb else "C3")
    table = position([placed], [target.at("C4", closed=True)])
    if verb or attacker in (OGRE, HAWK):
        table.attack(verb or "strike", attacker, target)
    else:
        table.use(attacker, target)
    return table[target].wounds


@pytest.mark.parametrize(("text", "closed"), [("", True), ("Stamina.", False)])
def test_b30_an_attacker_closes_last_only_in_a_game_with_an_extended_card(text, closed):
    table = position([KNIGHT.at("C3")], [OGRE.at("C4"), creature("Other", text).at("B4")])
    table.strike(KNIGHT, OGRE)
    assert table.asked == (FOE, "defend")
    assert table[KNIGHT].closed is closed
    table.do("defend", "allow")
    assert table[KNIGHT].closed


@pytest.mark.parametrize(
    ("attacker", "wounds"),
    [(OGRE, 1), (ARCHER, 0), (MAULER, 1), (WIZARD, 2), (CASTER, 3), (HEXER, 3), (PRODDER, 3)],
)
def test_keyword_armour_against_attacks_stops_only_those_that_are_not_magical(attacker, wounds):
    assert hurt_by(attacker, "Armour against attacks 2.") == wounds


def test_b39_a_card_of_your_own_can_be_attacked_and_does_not_answer():
    yours = [KNIGHT.at("C3"), PAGE.at("B3"), GUARD.at("B2")]
    assert position(yours, [OGRE.at("C4")]).targets("strike", KNIGHT) == {"Ogre"}
    table = position(yours, [OGRE.at("C4"), CASTER.at("A6")])
    assert table.targets("strike", KNIGHT) == {"Ogre", "Page", "Guard"}
    table.strike(KNIGHT, PAGE, (1, 6))
    assert table.wounds(KNIGHT, PAGE) == (0, 1)


def test_keyword_shot_experience_is_not_for_throws():
    both = creature("Both", "Shot 1-2-3. Throw 1-2-3. Shot experience 2.")
    for verb, wounds in (("shoot", 3), ("throw", 2)):
        table = afar(both, OGRE)
        table.attack(verb, both, OGRE, (4, 1))
        assert table.wounds(OGRE) == (wounds,)


def test_keyword_unanswered_strike_has_no_defender_and_one_die():
    lurker = creature("Lurker", "Unanswered strike.")
    table = position([lurker.at("C3")], [OGRE.at("C4"), GUARD.at("B4")])
    table.strike(lurker, OGRE, (1, 6))
    assert table.wounds(lurker, OGRE) == (0, 1)


def test_b31_a_special_strike_is_for_a_neighbour_and_gets_no_defender_or_answer():
    table = position([MAULER.at("C3")], [OGRE.at("C4"), GUARD.at("B4"), PAGE.at("C5")])
    assert table.targets("use", MAULER) == {"Ogre", "Guard"}
    load_dice(table.game, 1, 6)
    table.use(MAULER, OGRE)
    assert table.wounds(MAULER, OGRE) == (0, 3)


def wounds_with(text, die):
    striker = creature("Striker", text)
    table = duel(striker, closed=True)
    table.strike(striker, OGRE, (die, 1))
    return table[OGRE].wounds


def test_keyword_blessing():
    assert wounds_with("Blessing.", 3) == 2


def test_keyword_curse():
    assert wounds_with("Curse.", 6) == 2


def test_keyword_clumsiness():
    assert wounds_with("Clumsiness 2.", 5) == 1


def stopped_by(text, *attackers):
    return [one for one in attackers if not hurt_by(one, text)]


def test_keyword_shield_against_shots():
    assert stopped_by("Shield against shots.", ARCHER, HURLER) == [ARCHER]


def test_keyword_shield_against_throws():
    assert stopped_by("Shield against throws.", HURLER, ARCHER) == [HURLER]


def test_keyword_shield_against_discharges():
    assert stopped_by("Shield against discharges.", WIZARD, CASTER) == [WIZARD]


def test_keyword_shield_against_spells():
    assert stopped_by("Shield against spells.", HEXER, WIZARD) == [HEXER]


def test_keyword_shield_against_magic():
    assert stopped_by("Shield against magic.", HEXER, WIZARD, CASTER, PRODDER) == [
        HEXER,
        WIZARD,
        CASTER,
    ]


def test_keyword_shield_against_flyers():
    assert stopped_by("Shield against flyers.", HAWK, OGRE) == [HAWK]


def test_keyword_stamina():
    assert stopped_by("Stamina.", PRODDER, HEXER) == [PRODDER]


def test_keyword_shield_against_poison():
    viper, hardy = creature("Viper", "Poison 1."), creature("Hardy", "Shield against poison.")
    table = duel(viper, hardy, closed=True)
    table.strike(viper, hardy)
    assert (table[hardy].wounds, table[hardy].poison) == (1, 0)


def test_b32_a_shield_stops_what_rides_on_the_attack():
    viper = creature("Viper", "When this succeeds with an attack, poison the other fighter for 1.")
    for text, poison in (("", 1), ("This gains a shield against weak simple strikes.", 0)):
        target = creature("Target", text)
        table = duel(viper, target, closed=True)
        table.strike(viper, target)
        assert table[target].poison == poison


def test_b32_a_card_that_ignores_abilities_passes_shields_armour_and_modifiers():
    giant = creature("Giant", "This ignores the abilities of the cards attacked.", weak=3)
    wall = creature("Wall", "Armour against attacks 1. This subtracts 1 from incoming attacks.")
    table = duel(giant, wall, closed=True)
    table.strike(giant, wall)
    assert table.wounds(wall) == (3,)


def test_b33_what_follows_happens_only_if_the_first_part_succeeds():
    text = "Action: Shoot target card of either side for 1, then if that succeeds, close it."
    netter = creature("Netter", text)
    for shield, closed in (("", True), ("Shield against shots.", False)):
        target = creature("Target", shield)
        table = afar(netter, target)
        table.use(netter, target)
        assert table[target].closed is closed


def test_b33_finishing_is_for_a_neighbour_with_little_life_left():
    ghoul = creature("Finisher", "Action: Finish off target creature for 2.")
    foes = [OGRE.at("C4", wounds=18), GUARD.at("B4", wounds=17), MOUSE.at("C6")]
    table = position([ghoul.at("C3")], foes)
    assert table.targets("use", ghoul) == {"Ogre"}
    table.use(ghoul, OGRE)
    assert table.foe.graveyard == ["Ogre"]


def test_b35_strength_then_doubling_then_sums_then_caps():
    own = "This doubles its simple strikes. This adds 3 to its simple strikes."
    striker = creature("Striker", own, weak=2)
    for text, wounds in (("", 7), ("This caps incoming attacks at 5.", 5)):
        target = creature("Target", f"This makes incoming simple strikes weak. {text}")
        table = duel(striker, target, closed=True)
        table.strike(striker, target, STRONG)
        assert table.wounds(target) == (wounds,)


def test_b35_a_modifier_is_only_for_its_sort_and_its_cards():
    text = "This subtracts 2 from incoming diagonal strikes of any kind."
    for cell, wounds in (("C3", 3), ("B3", 1)):
        target = creature("Target", text)
        table = position([OGRE.at(cell)], [target.at("C4", closed=True)])
        table.strike(OGRE, target)
        assert table.wounds(target) == (wounds,)
    hunter = creature("Hunter", "This adds 2 to its simple strikes against closed creatures.")
    for closed, wounds in ((True, 3), (False, 1)):
        table = duel(hunter, closed=closed)
        table.strike(hunter, OGRE)
        assert table.wounds(OGRE) == (wounds,)


def test_b35_a_blow_may_borrow_the_matching_strike():
    mimic = creature("Mimic", "This adds the matching strike of that card to its simple strikes.")
    table = duel(mimic, closed=True)
    table.strike(mimic, OGRE, MEDIUM)
    assert table.wounds(OGRE) == (2 + 5,)


def test_b35_a_changed_strength_decides_what_goes_off():
    text = "When this succeeds with a strong simple strike, poison the other fighter for 2."
    viper = creature("Viper", text)
    aide = creature("Aide", "Instant, action: Turn a simple strike from target creature strong.")
    table = position([viper.at("C3"), aide.at("A1")], [OGRE.at("C4", closed=True)])
    table.strike(viper, OGRE, WEAK)
    table.use(aide, viper, "priority")
    assert (table[OGRE].wounds, table[OGRE].poison) == (4, 2)


def test_b35_a_shield_may_be_against_one_value():
    text = (
        "When this succeeds with a simple strike, choose X up to that much, then friendly "
        "creatures next to this gain a shield against attacks of X until your next turn."
    )
    warden = creature("Warden", text)
    for die, wounds in ((1, 0), (4, 3)):
        foes = [OGRE.at("C4", closed=True), ARCHER.at("B6")]
        table = position([warden.at("C3"), PAGE.at("B3")], foes)
        table.strike(warden, OGRE, STRONG)
        table.number(2)
        table.end_turn()
        table.attack("shoot", ARCHER, PAGE, (die, 1))
        assert table.wounds(PAGE) == (wounds,)


def test_b36_a_die_can_be_changed_once_it_is_seen():
    gambler = creature("Gambler", "Instant, action: Lower the die of target card by 1.")
    table = position([KNIGHT.at("C3")], [OGRE.at("C4", closed=True), gambler.at("A6")])
    table.strike(KNIGHT, OGRE, STRONG)
    table.use(gambler, KNIGHT, "priority")
    assert table.wounds(OGRE) == (2,)


def test_b36_an_instant_may_wait_for_a_low_roll():
    jinx = creature("Jinx", "Instant, action: Deal 2 wounds to target creature with a roll of 1.")
    foes = [OGRE.at("C4", closed=True), jinx.at("A6")]
    table = position([KNIGHT.at("C3"), PAGE.at("B3")], foes)
    table.strike(KNIGHT, OGRE, MEDIUM)
    table.strike(PAGE, OGRE, WEAK)
    table.use(jinx, PAGE, "priority")
    assert table.wounds(KNIGHT, PAGE, OGRE) == (0, 2, 3)


def test_b36_a_card_that_rolls_twice_keeps_either_die():
    monk = creature("Monk", "This rolls twice in a fight and keeps either die.")
    table = duel(monk, closed=True)
    table.strike(monk, OGRE, STRONG)
    assert table.asked == (YOU, "die")
    table.do("die", "number", 6)
    assert table.wounds(OGRE) == (4,)


def test_b36_an_impact_with_three_strengths_rolls_one_die():
    pelter = creature("Pelter", "Action: Deal 1-2-5 wounds to target creature.")
    dealt = set()
    for die in (3, 4, 6):
        table = afar(pelter, OGRE)
        load_dice(table.game, die, die)
        table.use(pelter, OGRE)
        dealt.add(table[OGRE].wounds)
    assert dealt == {1, 2, 5}
