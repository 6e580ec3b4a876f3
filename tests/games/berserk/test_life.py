"""Extra lives, vampirism, moved wounds, and what meddles with healing or poison."""

from tests.games.berserk.scenario import KNIGHT, OGRE, PAGE, creature, position

LEECH = creature("Leech", "True vampirism. This can't have more than 12 life.", life=10)
MARTYR = creature("Martyr", "Close: Move 2 wounds from target ally to this.")
NURSE = creature("Nurse", "Close: Heal 2 wounds from target creature.")


def test_b55_vampirism_heals_and_then_adds_lives_up_to_the_maximum():
    table = position([LEECH.at("C3", wounds=1)], [OGRE.at("C4", closed=True)])

    table.strike(LEECH, OGRE, dice=(6, 1))

    assert (table[LEECH].wounds, table[LEECH].life) == (0, 12)


def test_b55_vampirism_takes_no_more_than_the_victim_had_left():
    table = position(
        [LEECH.at("C3", wounds=5)], [OGRE.at("C4", closed=True, wounds=19), PAGE.at("E6")]
    )

    table.strike(LEECH, OGRE, dice=(6, 1))

    assert table.wounds(LEECH) == (4,)


def test_b55_wounds_are_moved_only_as_far_as_there_are_any():
    table = position([MARTYR.at("A1"), KNIGHT.at("C3", wounds=1)], [OGRE.at("E6")])

    table.use(MARTYR, KNIGHT)

    assert table.wounds(MARTYR, KNIGHT) == (1, 0)


def test_a_healing_may_be_blocked_or_doubled():
    miser = creature("Miser", "Whenever an enemy is about to be healed, block that healing.")
    glutton = creature("Glutton", "When this is about to be healed, double that healing.")
    for foe, left in ((miser, 5), (OGRE, 1)):
        table = position([NURSE.at("A1"), glutton.at("C3", wounds=5)], [foe.at("E6")])

        table.use(NURSE, glutton)

        assert table.wounds(glutton) == (left,)


def test_poison_is_raised_only_up_to_its_limit():
    adder = creature("Adder", "Close: Raise the poison of each enemy by 1, to 2 at most.")
    table = position(
        [adder.at("A1")], [OGRE.at("E6", poison=1), PAGE.at("D6", poison=3), KNIGHT.at("C6")]
    )

    table.use(adder)

    assert [table[card].poison for card in (OGRE, PAGE, KNIGHT)] == [2, 3, 0]


def test_a_death_by_poison_tells_how_strong_the_poison_was():
    crow = creature(
        "Crow", "Whenever an enemy is killed with poison, heal this for the poison on it."
    )
    table = position([crow.at("A1", wounds=5)], [OGRE.at("E6", poison=2, wounds=19), PAGE.at("D6")])

    table.end_turn()

    assert table.wounds(crow) == (3,)


def test_b55_the_wounds_of_a_blow_are_shared_out_before_they_kill():
    hermit = creature(
        "Hermit",
        "Instant, action: Redistribute a simple strike against target ally among any friendly "
        "creatures.",
    )
    table = position(
        [OGRE.at("C3")], [KNIGHT.at("C4", closed=True, wounds=19), PAGE.at("A6"), hermit.at("E6")]
    )
    table.strike(OGRE, KNIGHT)

    table.use(hermit, KNIGHT, when="priority")
    for card in (PAGE, hermit, PAGE):
        table.do("taker", "target", table._find(card).id)

    assert table.wounds(KNIGHT, PAGE, hermit) == (19, 2, 1)
