"""Picking cards by what they are not, by name, by rank, and beside another card."""

import pytest

from tests.cards.designer import mistakes_in, standard
from tests.games.berserk import scenario as berserk
from tests.games.heroes.scenario import BEAR, OX, WOLF, cast, creature, gear, position, side, spell
from tests.games.tragic import scenario as tragic

RUNNER = creature("Runner", 3, 1, "Dash.", cost=4, element="forest")
AXE = gear("amulet", "Charm")


@pytest.mark.parametrize(
    ("words", "picked"),
    [
        ("target creature without Dash", ["Wolf", "Bear", "Ox"]),
        ("target creature with Stealth or Dash", ["Runner"]),
        ("target card that isn't a creature or a weapon", ["Charm"]),
        ("a haste minion", ["Runner"]),
        ("an undamaged creature", ["Wolf", "Ox", "Runner"]),
        ("target non-forest enemy creature", ["Bear", "Ox"]),
        ("target noncreature permanent", ["Charm"]),
        ("target creature named Ox", ["Ox"]),
        ("target creature not named Ox", ["Wolf", "Bear", "Runner"]),
        ("the creature with the highest strike", ["Bear", "Runner"]),
        ("the strongest creature you control", ["Wolf"]),
        ("the most expensive enemy creature", ["Runner"]),
        ("target friendly creature or enemy hero", ["Foe Hero", "Wolf"]),
        ("target hero, weapon or amulet other than your hero", ["Foe Hero", "Charm"]),
    ],
)
def test_what_each_phrase_can_pick(words, picked):
    you = side(WOLF, hand=[spell(f"Close {words}.")])

    assert position(you, [BEAR(wounds=1), OX, RUNNER, AXE]).targets() == picked


def test_all_that_tie_are_picked_before_any_is_changed():
    table = cast("Each creature with the highest strike gets -3/-0.", foe=[BEAR, RUNNER, WOLF])

    assert [piece.strike for piece in table.foe.creatures] == [0, 0, 2]


def test_a_bonus_for_the_highest_does_not_break_the_tie_itself():
    crown = gear("event", "Crown", "Each creature with the highest strike gets +1/+0.")
    table = position([crown, BEAR, RUNNER, WOLF])

    assert [piece.strike for piece in table.you.creatures] == [4, 4, 2]


def test_tokens_are_told_from_cards():
    table = cast("Summon a 1/1 Rat. Destroy all nontoken creatures.", you=[OX])

    assert table.you.in_play == ["Rat"]


@pytest.mark.parametrize(
    "text",
    [
        "Deal 3 damage to a minion and 1 to all other minions.",
        "Deal 3 damage to a minion. Deal 1 damage to each other minion.",
        "Нанесите 3 урона существу и 1 урон всем остальным существам.",
    ],
)
def test_other_is_reckoned_from_the_target(text):
    table = cast(text, OX, foe=[OX, BEAR])

    assert (table[OX].wounds, table[BEAR].wounds) == (3, 1)


def test_a_card_is_compared_with_one_that_has_left_play():
    text = "Destroy target friendly creature and all other creatures with the same name."
    table = position(side(WOLF, hand=[spell(text)]), [WOLF, BEAR])
    table.play("Spell", table.you.creatures[0])

    assert table.you.in_play + table.foe.in_play == ["Bear"]


def test_a_dead_card_s_last_number_is_compared():
    imp = creature("Imp", 2, 1, "When this dies, close each creature with less strike than this.")
    table = cast("Target creature gets +1/-1.", imp, [imp], [WOLF, BEAR])

    assert (table[WOLF].closed, table[BEAR].closed) == (True, False)


def test_two_groups_as_a_subject_are_picked_at_once():
    table = cast("You and each enemy creature take 1 damage.", you=[WOLF], foe=[BEAR])

    assert (table.you.hero.wounds, table[WOLF].wounds) == (1, 0)
    assert (table.foe.hero.wounds, table[BEAR].wounds) == (0, 1)


def test_legends_and_equipped_units_among_three_players():
    armed = tragic.BRUTE(upgrades=(tragic.PLATE,))
    text = "Tap each legendary unit. Deal 1 damage to each equipped unit."
    table = tragic.dose(text, None, [tragic.SCOUT], [tragic.MAYOR], [armed])

    assert [table[name].tapped for name in ("Scout", "Mayor", "Brute")] == [False, True, False]
    assert [table[name].damage for name in ("Scout", "Mayor", "Brute")] == [0, 0, 1]


def test_elite_creatures_in_berserk():
    mage = berserk.creature("Mage", "Close: Deal 1 wound to each ordinary enemy.")
    lord = berserk.creature("Lord", elite="yes")
    table = berserk.position([mage.at("A1")], [lord.at("A4"), berserk.KNIGHT.at("B4")])
    table.use(mage)

    assert (table[lord].wounds, table[berserk.KNIGHT].wounds) == (0, 1)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Close: He gets +1/+0.", "Close: This gets +1/+0."),
        ("Close: Close both heroes.", "Close: Close each hero."),
        ("Close: Close a creature at random.", "Close: Close a random creature."),
        ("Close: Close an ally of your choice.", "Close: Close another target friendly creature."),
        ("Close: Close this. Then poison it for 1.", "Close: Close this. Poison this for 1."),
        (
            "Close: Close two creatures. Cure those creatures.",
            "Close: Close two target creatures. Cure it.",
        ),
        (
            "Закройте: закройте существо с меньшей стоимостью.",
            "Close: Close target creature with cost less than this card's.",
        ),
    ],
)
def test_other_words_for_the_same(typed, meant):
    assert standard(typed) == meant


@pytest.mark.parametrize(
    "text",
    [
        "Destroy target non-creature creature.",
        "Destroy target Goblin that isn't a Goblin.",
        "Destroy the weapon with the highest cost in your graveyard.",
        "Return the creature with the highest strike from your graveyard to your hand.",
        "Destroy all creatures except enemy Goblins.",
        "Close two creatures or a hero.",
    ],
)
def test_what_can_pick_nothing_or_could_be_misread_is_refused(text):
    assert mistakes_in(text, "spell")


def test_a_creature_in_heroes_is_attacking_or_defending_only_during_the_attack():
    horn = gear("event", "Horn", "Your attacking creatures get +2/+0.")
    wall = gear("event", "Wall", "Your defending creatures get +1/+0.")
    table = position([BEAR, WOLF, horn], [OX, wall])
    table.attack(BEAR)
    table.reload()
    assert table.asked == (1, "defend")
    assert (table[BEAR].strike, table[WOLF].strike, table[OX].strike) == (5, 2, 1)

    table.defend(OX)

    assert (table[OX].wounds, table[BEAR].wounds) == (5, 2)
    assert (table[BEAR].strike, table[OX].strike) == (3, 1)
