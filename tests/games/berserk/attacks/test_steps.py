"""The steps of an attack, a card's acts, and instants (B34, B37, B38)."""

from tests.games.berserk.scenario import (
    ARCHER,
    CROW,
    GUARD,
    HAWK,
    HURLER,
    KNIGHT,
    MOUSE,
    OGRE,
    PAGE,
    creature,
    duel,
    position,
)
from tests.games.scenario import FOE, YOU, refused

STURDY = creature("Sturdy", "Stamina.")
SNAPPER = creature("Snapper", "Instant, action: Close target creature.")
NIPPER = creature("Nipper", "Instant, action: Deal 1 wound to target creature.")


def test_b34_a_return_blow_sets_off_what_a_strike_does():
    viper = creature("Viper", "When this succeeds with an attack, poison the other fighter for 1.")
    table = duel(KNIGHT, viper)
    table.strike(KNIGHT, viper, (1, 6))
    assert (table[KNIGHT].wounds, table[KNIGHT].poison) == (2, 1)


def test_b34_declaring_comes_before_the_dice_and_missing_after():
    text = (
        "When this declares an attack, deal 1 wound to this. When this misses, poison this for 1."
    )
    oaf = creature("Oaf", text)
    table = position([oaf.at("C3")], [OGRE.at("C4"), GUARD.at("B4")])
    table.strike(oaf, OGRE, (1, 3))
    assert table.asked == (FOE, "defend")
    assert (table[oaf].wounds, table[oaf].poison) == (1, 0)
    table.do("defend", "allow")
    assert table[oaf].poison == 1


def test_b34_a_card_that_is_killed_does_not_answer_but_its_death_may():
    thorn = "When this suffers a melee attack, make a special strike at the other fighter for 2."
    burst = "When this dies, make a special strike at target card of either side for 3."
    for text, life, wounds in ((thorn, 9, 2), (thorn, 1, 0), (burst, 1, 3)):
        target = creature("Target", text, life=life)
        table = position([KNIGHT.at("C3")], [target.at("C4", closed=True), PAGE.at("A6")])
        table.strike(KNIGHT, target)
        assert table.wounds(KNIGHT) == (wounds,)


def test_b34_an_attack_is_redirected_once_and_not_after_a_defender():
    text = "Instant, action: Deflect a simple strike one step to target friendly creature."
    trickster = creature("Trickster", text)
    foes = [OGRE.at("C4"), GUARD.at("B4"), PAGE.at("C5", closed=True), trickster.at("A6")]
    table = position([KNIGHT.at("C3")], foes)
    table.strike(KNIGHT, OGRE)
    table.do("defend", "allow")
    table.use(trickster, PAGE, "priority")
    assert table.wounds(OGRE, PAGE) == (0, 1)
    table = position([KNIGHT.at("C3")], foes)
    table.strike(KNIGHT, OGRE)
    table.defend(GUARD)
    assert table.wounds(GUARD) == (1,)


def test_b34_the_opponent_may_be_the_one_to_redirect():
    text = "When this declares an attack, let your opponent deflect an attack to target enemy."
    giant = creature("Giant", text)
    table = position([giant.at("C3")], [OGRE.at("C4", closed=True), PAGE.at("A6", closed=True)])
    table.strike(giant, OGRE)
    assert table.asked == (FOE, "deflect")
    table.do("deflect", "target", table[PAGE].id)
    assert table.wounds(OGRE, PAGE) == (0, 1)


def test_b34_a_blocked_attack_does_nothing_but_is_paid_for():
    text = "When this is about to suffer a shot, block a shot against this."
    monk = creature("Monk", text)
    table = position([ARCHER.at("C2")], [monk.at("C4")])
    table.attack("shoot", ARCHER, monk)
    assert (table[monk].wounds, table[ARCHER].closed) == (0, True)


def test_b34_a_strike_that_an_effect_makes_has_no_defender_and_closes_nobody():
    text = (
        "Action: Choose target enemy creature, then have each friendly creature next to it "
        "deal a simple strike to it."
    )
    chief = creature("Chief", text, weak=0)
    even = [creature(name, weak=2, strong=2).at(cell) for name, cell in (("A", "C3"), ("B", "B3"))]
    table = position([chief.at("A1"), *even], [OGRE.at("C4"), GUARD.at("B4")])
    table.use(chief, OGRE)
    table.resolve_first("A")
    assert (table[OGRE].wounds, table["A"].closed, table["B"].closed) == (4, False, False)


def test_b37_a_card_that_stays_open_has_still_acted():
    brute = creature("Brute", "This stays open after declaring attacks.")
    table = duel(brute, closed=True)
    table.strike(brute, OGRE)
    assert not table[brute].closed
    assert table.game.actions() == [("end",)]


def test_b37_two_attacks_in_a_row_are_at_different_cards():
    text = "This can declare simple strikes twice in a row against different cards."
    raver = creature("Raver", text)
    foes = [OGRE.at("C4", closed=True), GUARD.at("B4", closed=True)]
    table = position([raver.at("C3"), PAGE.at("A1")], foes)
    table.strike(raver, OGRE)
    assert table.targets("strike", raver) == {"Guard"}
    table.move(PAGE, "A2")
    assert table.targets("strike", raver) == set()


def test_b37_a_card_that_sweeps_closes_after_its_last_neighbour():
    text = "This can declare simple strikes against each enemy neighbour in a row."
    heads = creature("Heads", text)
    table = position([heads.at("C3")], [OGRE.at("C4", closed=True), GUARD.at("B4", closed=True)])
    table.strike(heads, OGRE)
    assert not table[heads].closed
    table.strike(heads, GUARD)
    assert table[heads].closed


def test_b37_a_lure_is_the_only_target_at_any_range():
    idol = creature("Idol", "This lures all throws from enemy cards.")
    table = position([HURLER.at("C2"), ARCHER.at("B2")], [OGRE.at("C4"), idol.at("A6")])
    assert table.targets("throw", HURLER) == {"Idol"}
    assert table.targets("shoot", ARCHER) >= {"Idol", "Ogre"}


def test_b37_a_card_that_must_strike_keeps_the_turn_from_ending():
    text = "This must declare simple strikes against closed enemy creatures if possible."
    bully = creature("Bully", text)
    table = position([bully.at("C3")], [OGRE.at("C4", closed=True), GUARD.at("D4")])
    assert table.targets("strike", bully) == {"Ogre"}
    with refused("must"):
        table.end_turn()


def test_b37_a_defender_may_stay_open_and_defend_again():
    text = "This stays open after defending. This can defend 3 times a turn."
    keeper = creature("Keeper", text)
    table = position([KNIGHT.at("C3"), PAGE.at("B3")], [OGRE.at("C4"), keeper.at("B4")])
    for striker in (KNIGHT, PAGE):
        table.strike(striker, OGRE)
        table.defend(keeper)
    assert (table[keeper].wounds, table[keeper].closed) == (2, False)


def test_b37_a_flyer_may_defend_a_creature_on_the_ground_from_a_flyer():
    table = position([HAWK, PAGE.at("A1")], [STURDY.at("C4"), CROW])
    table.strike(HAWK, STURDY)
    assert table.asked == (FOE, "defend")
    assert table.defenders() == {"Crow"}


def test_b38_an_instant_answers_an_attack_before_it_is_made():
    table = position([KNIGHT.at("C3")], [OGRE.at("C4"), SNAPPER.at("A6")])
    table.strike(KNIGHT, OGRE)
    table.use(SNAPPER, KNIGHT, "priority")
    assert (table[OGRE].wounds, table[KNIGHT].closed) == (0, True)


def test_b38_the_last_instant_is_the_first_to_happen():
    frail = creature("Frail", NIPPER.text, life=1)
    table = position([frail.at("A1"), PAGE.at("B1")], [MOUSE.at("C4"), NIPPER.at("A6")])
    table.use(frail, MOUSE)
    table.use(NIPPER, frail, "priority")
    assert (table.you.graveyard, table.foe.graveyard) == (["Frail"], [])


def test_b38_the_turn_goes_on_if_its_end_is_answered():
    table = position([KNIGHT.at("C3")], [NIPPER.at("A6")])
    table.end_turn()
    table.use(NIPPER, KNIGHT, "priority")
    assert table.asked == (YOU, "main")


def test_b38_nobody_is_asked_who_has_nothing_to_use():
    damper = creature("Damper", "Instant, action: Lower a shot against target creature by 1.")
    table = position([KNIGHT.at("C3"), ARCHER.at("A1")], [OGRE.at("C4"), damper.at("A6")])
    table.strike(KNIGHT, OGRE)
    table.attack("shoot", ARCHER, OGRE)
    table.use(damper, OGRE, "priority")
    assert table.wounds(OGRE) == (1 + 1,)
