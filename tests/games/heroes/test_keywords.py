"""The keywords that have no file of their own."""

from pathlib import Path

import pytest

from kitchentable.games.heroes.rules.vocabulary import VOCABULARY
from tests.games.heroes.scenario import (
    BEAR,
    FOE,
    FOE_HERO,
    OX,
    WOLF,
    YOU,
    YOUR_HERO,
    cast,
    creature,
    gear,
    position,
    refused,
    side,
    spell,
)

DUELLIST = creature("Duellist", 2, 2, "First strike.")
KNIGHT = creature("Knight", 0, 9, "Armour 3.")
ARCHER = creature("Archer", 1, 2, "Shot 2.")
WARDED = creature("Warded", 1, 3, "Protection from magic.")
KING = creature("King", 1, 3, "Unique. When this dies, gain 1 prayer.")
NUMBERED = [name for name in VOCABULARY.printed_keywords if VOCABULARY.keywords[name].numbered]


def test_the_rulebook_explains_every_keyword():
    rulebook = (Path(__file__).parents[3] / "docs/rules/heroes.md").read_text(encoding="utf-8")

    assert [
        name for name in [*VOCABULARY.printed_keywords, "Ambush"] if f"| {name}" not in rulebook
    ] == []


@pytest.mark.parametrize("keyword", NUMBERED)
@pytest.mark.parametrize(("printed", "given", "lent"), [(3, 1, 2), (1, 3, 2), (1, 2, 3), (3, 3, 3)])
def test_two_values_of_a_keyword_do_not_add(keyword, printed, given, lent):
    beast = creature("Beast", 1, 1, f"{keyword} {printed}.")
    aura = gear("event", "Aura", f"Friendly creatures get {keyword} {lent}.")

    table = cast(f"Target creature gets {keyword} {given}.", beast, you=[beast, aura])

    assert table[beast].keywords == {keyword: 3}


def test_the_lower_value_is_back_when_the_higher_ends():
    table = cast("Target creature gets Armour 5 until end of turn.", KNIGHT, you=[KNIGHT])

    table.end_turn()

    assert table[KNIGHT].keywords == {"Armour": 3}


def test_keyword_dash_attacks_or_closes_on_arrival():
    hare = creature("Hare", 2, 1, "Dash. Close: Gain 1 prayer.")
    table = position(side(hand=[hare, hare]))
    table.play(hare)
    table.play(hare)
    first, second = table.you.creatures

    table.attack(first)
    table.use(second)

    assert (table.foe.hero.wounds, table.you.prayers) == (2, 1)


def test_keyword_directed_strike_allows_no_defender_but_the_target_strikes_back():
    hawk = creature("Hawk", 1, 5, "Directed strike.")
    table = position(you=[hawk], foe=[WOLF, OX])

    table.attack(hawk, WOLF)

    assert (table[WOLF].wounds, table[hawk].wounds) == (1, 2)


def test_keyword_first_strike_kills_without_an_answer():
    table = position(you=[DUELLIST], foe=[WOLF])

    table.attack(DUELLIST, WOLF)

    assert (table.foe.graveyard, table[DUELLIST].wounds) == (["Wolf"], 0)
    assert table[DUELLIST].closed


def test_keyword_first_strike_is_answered_by_a_survivor():
    table = position(you=[DUELLIST], foe=[BEAR])

    table.attack(DUELLIST, BEAR)

    assert (table[BEAR].wounds, table.you.graveyard) == (2, ["Duellist"])


def test_keyword_first_strike_serves_an_open_target_and_a_defender():
    table = position(you=[WOLF, creature("Dog", 2, 2)], foe=[DUELLIST])

    table.attack(WOLF, DUELLIST)
    table.attack("Dog")
    table.defend(DUELLIST)

    assert (table.you.graveyard, table[DUELLIST].wounds) == (["Wolf", "Dog"], 0)


def test_keyword_first_strike_does_nothing_for_a_closed_target():
    table = position(you=[WOLF], foe=[DUELLIST(closed=True)])

    table.attack(WOLF, DUELLIST)

    assert (table.foe.graveyard, table[WOLF].wounds) == (["Duellist"], 0)


def test_keyword_first_strike_on_both_sides_cancels_out():
    table = position(you=[DUELLIST], foe=[DUELLIST])

    table.attack(table.you.creatures[0], table.foe.creatures[0])

    assert table.you.graveyard == table.foe.graveyard == ["Duellist"]


def test_keyword_armour_stops_the_first_wounds_of_each_turn_from_strikes_and_shots():
    table = position(you=[WOLF, ARCHER, BEAR], foe=[KNIGHT])

    table.attack(WOLF, KNIGHT)
    assert table[KNIGHT].wounds == 0
    table.shoot(ARCHER, KNIGHT)
    assert table[KNIGHT].wounds == 1
    table.attack(BEAR, KNIGHT)
    assert table[KNIGHT].wounds == 4


def test_keyword_armour_is_whole_again_in_either_players_turn():
    table = position(you=[BEAR], foe=[KNIGHT])
    table.attack(BEAR, KNIGHT)
    table.end_turn(2)
    table.end_turn()

    table.attack(KNIGHT, BEAR)
    table.end_turn()
    table.attack(BEAR, KNIGHT)

    assert table[KNIGHT].wounds == 0


def test_keyword_armour_does_not_stop_spells_or_poison():
    table = cast("Deal 2 wounds to target creature.", KNIGHT, foe=[KNIGHT(poison=1)])

    table.end_turn()

    assert table[KNIGHT].wounds == 3


def test_keyword_armour_on_equipment_serves_the_hero_and_does_not_add():
    foe = [gear("armour", "Mail", "Armour 2."), gear("amulet", "Charm", "Armour 1.")]
    table = position(you=[BEAR], foe=foe)

    table.attack(BEAR)

    assert table.foe.hero.wounds == 1


@pytest.mark.parametrize("target", [BEAR, FOE_HERO])
def test_keyword_shot_closes_and_wounds_with_no_answer_and_no_defender(target):
    table = position(you=[ARCHER], foe=[BEAR, OX])

    table.shoot(ARCHER, target)

    assert (table[target].wounds, table[ARCHER].wounds, table[ARCHER].closed) == (2, 0, True)


@pytest.mark.parametrize(
    ("shooter", "target", "reason"),
    [
        (ARCHER(closed=True), FOE_HERO, "H18"),
        (ARCHER(fresh=True), FOE_HERO, "H19"),
        (ARCHER, YOUR_HERO, "enemy"),
        (WOLF, FOE_HERO, "no Shot"),
    ],
)
def test_keyword_shot_is_a_closing_ability_aimed_at_the_enemy(shooter, target, reason):
    with refused(reason):
        position(you=[shooter]).shoot(shooter, target)


def test_keyword_shot_is_once_a_turn():
    table = position(side(ARCHER, hand=[spell("Open target creature.")]))
    table.shoot(ARCHER)
    table.play("Spell", ARCHER)

    with refused("H17"):
        table.shoot(ARCHER)


def test_keyword_shot_is_no_strike_and_no_attack():
    text = "Shot 1, Poison 1, Vampirism 1. When this attacks, gain 1 prayer."
    table = position(you=[creature("Imp", 1, 2, text)])

    table.shoot("Imp")

    assert (table.foe.hero.poison, table["Imp"].life, table.you.prayers) == (0, 2, 0)


def test_keyword_shot_on_a_weapon_closes_the_weapon():
    bow = gear("weapon", "Bow", "Shot 1.")
    table = position(you=[bow])

    table.shoot(bow)

    assert (table.foe.hero.wounds, table[bow].closed, table.you.hero.closed) == (1, True, False)


def test_keyword_attack_experience_stays_open_but_attacks_once():
    veteran = creature("Veteran", 1, 5, "Attack experience.")
    table = position(you=[veteran], foe=[WOLF(closed=True)])

    table.attack(veteran)

    assert not table[veteran].closed
    with refused("H17"):
        table.attack(veteran)
    table.end_turn()
    table.attack(WOLF, YOUR_HERO)
    table.defend(veteran)
    assert table[veteran].closed


def test_keyword_defence_experience_stays_open_but_defends_once():
    warden = creature("Warden", 1, 9, "Defence experience.")
    table = position(you=[WOLF, BEAR], foe=[warden])

    table.attack(WOLF)
    table.defend(warden)
    table.attack(BEAR)

    assert (table[warden].closed, table.foe.hero.wounds) == (False, 3)
    table.end_turn()
    table.attack(warden, YOUR_HERO)
    assert table[warden].closed


def test_keyword_protection_from_magic_stops_only_the_enemys_spells_from_targeting():
    zap = spell("Deal 1 wound to target creature.")
    table = position(side(WARDED, hand=[zap]), foe=[WARDED, OX])

    with refused("Protection from magic"):
        table.play(zap, table.foe.creatures[0])
    table.play(zap, table.you.creatures[0])

    assert table.you.creatures[0].wounds == 1


def test_keyword_protection_from_magic_holds_for_a_spells_later_targets():
    table = cast("Close target hero. Destroy target creature.", FOE_HERO, foe=[WARDED, OX])

    assert table.foe.graveyard == ["Ox"]


def test_keyword_protection_from_magic_stops_wounds_but_no_other_untargeted_effect():
    table = cast("Deal 2 wounds to each creature. Close each creature.", foe=[WARDED, OX])

    assert (table[WARDED].wounds, table[WARDED].closed, table[OX].wounds) == (0, True, 2)


def test_keyword_protection_from_magic_does_not_stop_abilities():
    wand = gear("weapon", "Wand", "Close: Deal 1 wound to target creature.")
    table = position(you=[wand], foe=[WARDED])

    table.use(wand, WARDED)

    assert table[WARDED].wounds == 1


def test_keyword_protection_from_magic_on_equipment_serves_the_hero_alone():
    cloak = gear("armour", "Cloak", "Protection from magic.")
    table = cast("Deal 2 wounds to the enemy hero. Destroy target armour.", cloak, foe=[cloak])

    assert (table.foe.hero.wounds, table.foe.graveyard) == (0, ["Cloak"])


def test_keyword_unique_sends_the_players_older_copy_to_its_death():
    table = position(side(KING(wounds=1), creature("Queen", 1, 1, "Unique."), hand=[KING]), [KING])

    table.play(KING)

    assert [(c.card, c.wounds) for c in table.you.creatures] == [("Queen", 0), ("King", 0)]
    assert (table.you.graveyard, table.you.prayers, table.foe.in_play) == (["King"], 1, ["King"])


def test_keyword_unique_waits_until_a_hidden_copy_is_revealed():
    shade = creature("Shade", 1, 3, "Stealth, Unique.")
    table = position(side(shade(wounds=1), hand=[shade, shade]))
    table.play(shade)
    table.play(shade)
    table.end_turn(2)
    assert table.asked == (YOU, "reveal")
    assert table.you.graveyard == []
    _, second, third = table.you.creatures

    table.reveal(third, second)
    table.end_turn()

    assert table.asked == (FOE, "main")
    assert [piece.id for piece in table.you.creatures] == [third.id]
