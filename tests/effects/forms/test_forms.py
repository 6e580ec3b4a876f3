"""Tokens, copies, numbers that are set, and how a card arrives or comes back."""

import pytest

from kitchentable.core.game import state_of
from kitchentable.effects.secrets import deck_list
from kitchentable.effects.view.faces import faces
from tests.cards.designer import mistakes_in, standard
from tests.games.berserk import scenario as berserk
from tests.games.heroes.scenario import BEAR, OX, WOLF, cast, creature, gear, position, side, spell
from tests.games.tragic import scenario as tragic
from tests.games.tragic.scenario import MAYOR, PLATE, SCOUT, dose

SAGE = creature("Sage", 1, 3, "When this arrives, draw a card.", cost=4)
KILL = spell("Destroy target creature.", "Kill")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Summon two Wolves (2/2).", "Summon two 2/2 Wolf creatures."),
        ("Make a Bat with 1 attack and 2 health.", "Summon a 1/2 Bat creature."),
        ("Put a 1/1 token into play tapped.", "Summon a closed 1/1 creature."),
        ("Create a 2/2 creature token named Tom.", "Summon a 2/2 Tom creature."),
        ("Create a 1/1 Bat. It has haste.", "Summon a 1/1 Bat creature with Dash."),
        ("Призовите двух волков 2/2 с Рывком.", "Summon two 2/2 Wolf creatures with Dash."),
        (
            "Призовите противнику старых жаб 1/1.",
            "Your opponent summons a 1/1 Старая Жаба creature.",
        ),
        ("Summon a 1/1 copy of a minion.", "Summon a 1/1 copy of target creature."),
        ("Удвойте атаку существа.", "Target creature has its strike doubled."),
        ("Reduce a minion's attack by 2.", "Target creature gets -2/-0."),
        ("Заберите себе вражеское существо.", "Target enemy creature comes under your control."),
    ],
)
def test_designers_words(typed, meant):
    assert standard(typed, "spell") == meant


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Close: Enemy creatures arrive closed.", "a sentence of its own"),
        ("Close: This becomes a copy of each creature.", "one other card"),
        ("Close: Revive this with 1 life.", "must follow the death"),
        ("Close: Target creature loses Stealth.", "No effect can take away"),
        ("Close: Silence target creature for each prayer.", "no number"),
        ('Your creatures have "Other creatures lose all abilities".', "a given ability cannot"),
    ],
)
def test_what_could_not_work_is_refused(text, said):
    assert said in str(mistakes_in(text)[0])


def test_a_token_has_its_text_and_a_face():
    text = 'Summon a 1/1 Egg with "When this dies, summon a 3/3 Hen". Destroy it.'
    table = cast(text)

    assert table.you.in_play == ["Hen"]
    assert {"Egg", "Hen"} <= {face["name"] for face in faces(state_of(table.game).catalogue)}


def test_they_means_every_kind_that_was_summoned():
    table = cast("Summon a closed 1/1 Rat and a 2/2 Fox. They get +1/+0.", you=[WOLF])

    seen = [(piece.strike, piece.closed) for piece in table.you.creatures]
    assert seen == [(2, False), (2, True), (3, False)]


def test_a_token_may_be_another_players():
    table = cast("Destroy target creature. Its controller summons a 1/1 Ghost.", OX, foe=[OX])

    assert (table.you.in_play, table.foe.in_play) == ([], ["Ghost"])


def test_the_card_that_summons_a_critter_may_improve_it():
    den = tragic.technology("Tap: Summon a 1/1 Rat. It gets +1 ST until end of turn.")
    table = tragic.position([den])

    table.use(den)

    assert table["Rat"].size == "2/1/1"


def test_a_summoned_copy_has_the_text_but_not_the_changes_and_is_no_card():
    table = cast("Target creature gets +5/+5. Summon a copy of it.", SAGE, foe=[SAGE(wounds=1)])

    [copy] = table.you.creatures
    assert (copy.size, copy.wounds, copy.token, table.you.hand) == ((1, 3), 0, True, ["Filler"])
    assert "Sage" not in [card.name for card in deck_list(state_of(table.game), 0)]


def test_a_creature_that_copies_itself_on_arrival_does_so_once():
    twin = creature("Twin", 2, 2, "Battlecry: Summon a 1/1 copy of this minion.")
    table = position(side(hand=[twin]))

    table.play(twin)

    assert [piece.size for piece in table.you.creatures] == [(2, 2), (1, 1)]


def test_a_dead_creature_can_be_copied():
    urn = gear("amulet", "Urn", "Whenever an enemy creature dies, summon a 1/1 copy of it.")
    table = cast("Destroy target creature.", BEAR, [urn], [BEAR])

    assert (table[BEAR].size, table.you.in_play) == ((1, 1), ["Bear", "Urn"])


def test_a_character_in_play_is_not_copied():
    assert dose("Summon a copy of target unit.", MAYOR, [MAYOR]).you.in_play == ["Mayor"]


def test_a_card_that_enters_as_a_copy_does_what_that_does_and_dies_as_itself():
    mimic = creature("Mimic", 0, 1, "This enters as a copy of any creature.")
    table = position(side(hand=[mimic, KILL]), [SAGE])

    table.play(mimic)
    [copy] = table.you.creatures
    assert (copy.card, copy.size, table.you.hand) == ("Sage", (1, 3), ["Kill", "Filler"])

    table.play(KILL, copy)
    assert table.you.graveyard == ["Kill", "Mimic"]


def test_one_target_becomes_a_copy_of_another_for_a_turn():
    text = "Target creature becomes a copy of another target creature until end of turn."
    table = cast(text, WOLF, [WOLF], [BEAR, OX])
    table.target(BEAR)
    assert table.you.in_play == ["Bear"]

    table.end_turn()

    assert table.you.in_play == ["Wolf"]


def test_a_clone_of_the_game_alters_its_own_pieces():
    table = position(side(hand=[spell("Turn target creature into a 1/1 Sheep.")]), [BEAR])
    twin = table.game.clone()

    table.play("Spell", BEAR)

    assert table.game.clone().view(0) == table.game.view(0)
    assert twin.view(0)["sides"][1]["creatures"][0]["card"] == "Bear"


def test_a_unit_that_turns_into_a_critter_loses_its_upgrades_and_a_drug_does_it_for_good():
    table = dose("Turn target unit into a 1/1 Mole.", SCOUT, [SCOUT(upgrades=(PLATE,))])
    table.end_turn()

    assert (table.you.in_play, table.you.morgue) == (["Mole"], ["Drug", "Plate"])


def test_a_drugs_change_lasts_if_it_says_permanently():
    table = dose("Target unit gets +1 ST permanently. It gets +1 AG.", SCOUT, [SCOUT])
    table.end_turn()

    assert table[SCOUT].size == "3/2/2"


def test_swapping_and_doubling_use_the_life_that_is_left():
    swapped = cast("Swap target creature's strike and life.", OX, [OX(wounds=2)])[OX]
    doubled = cast("Double target creature's life.", OX, [OX(wounds=2)])[OX]

    assert (swapped.strike, swapped.life - swapped.wounds) == (7, 1)
    assert doubled.life - doubled.wounds == 14


def test_in_berserk_a_flyer_stays_one_and_a_silenced_archer_cannot_shoot():
    text = "Close: Silence each enemy creature. Each enemy flyer turns into a 1/1 Moth."
    witch = berserk.creature("Witch", text)
    table = berserk.position([witch.at("C3")], [berserk.ARCHER.at("C5"), berserk.HAWK])

    table.use(witch)

    assert (table["Moth"].keywords, table["Moth"].cell) == ({"Flying": 1}, None)
    assert table[berserk.ARCHER].missiles == []


def test_a_given_sudden_action_can_be_used_in_an_attack():
    coach = berserk.creature("Coach", 'Other friendly creatures have "Sudden: Cure this".')
    table = berserk.position([berserk.KNIGHT.at("C3")], [berserk.OGRE.at("C4"), coach.at("A6")])

    table.strike(berserk.KNIGHT, berserk.OGRE)

    assert table.asked == (1, "sudden")


def test_cards_arrive_closed_by_their_own_text_or_anothers():
    fog = gear("event", "Fog", "Enemy creatures arrive closed.")
    table = cast("Summon a 1/1 Rat. Your opponent summons a 1/1 Bat.", foe=[fog])
    mine = tragic.Card("Mine", "powersource", "Enters play tapped.")
    other = tragic.position(tragic.side(hand=[mine]))
    other.play(mine)

    assert (table["Rat"].closed, table["Bat"].closed) == (True, False)
    assert (other[mine].tapped, other.you.ap) == (True, 0)


@pytest.mark.parametrize("text", ["Reborn.", "The first time this dies, revive it with 1 health."])
def test_a_creature_comes_back_once(text):
    bird = creature("Bird", 2, 5, text)
    table = position(side(bird, hand=[KILL, KILL]))

    table.play(KILL, bird)
    assert (table[bird].wounds, table.you.graveyard) == (4, ["Kill"])

    table.play(KILL, bird)
    assert (table.you.in_play, table.you.graveyard) == ([], ["Kill", "Kill", "Bird"])


def test_a_token_can_come_back_too():
    table = cast("Summon a 1/2 Bat with Reborn. Destroy it.")

    assert table["Bat"].wounds == 1


def test_the_view_tells_each_change_in_both_languages():
    hush = gear("event", "Hush", "Your creatures lose Dash.")
    table = cast("Set target creature's strike to 0 until end of turn.", WOLF, [WOLF, hush])

    assert [tuple(one.values()) for one in table[WOLF].altered["changes"]] == [
        (
            "Has its strike set to 0 until end of turn.",
            "Имеет удар 0 до конца хода.",
            "Spell",
            False,
        ),
        ("Loses Dash.", "Теряет «Рывок».", "Hush", True),
    ]


@pytest.mark.parametrize(("keyword", "size"), [("Undying", "3/1/4"), ("Persist", "1/1/2")])
def test_a_critter_comes_back_once_with_a_counter(keyword, size):
    roach = tragic.unit("Roach", "2/1/3", keyword, type="critter")
    kill = tragic.drug("Destroy target unit.")
    table = tragic.position(tragic.side(roach, hand=[kill, kill]), tragic.side(hand=[]))

    table.play(kill, roach)
    table.no_answer(0)
    assert table[roach].size == size

    table.play(kill, roach)
    assert table.you.in_play == []


def test_the_creature_that_was_wounded_is_the_one_silenced():
    moth = creature("Moth", 1, 9, "Whenever this deals damage to a creature, silence it.")
    table = position([moth], [creature("Monk", 0, 9, "Regeneration 1.")])

    table.attack(moth, "Monk")

    assert (table["Monk"].keywords, table[moth].altered) == ({}, None)


def test_counters_go_with_a_silence_and_count_after_a_number_is_set():
    put = "Put two +1/+1 counters on target creature."
    silenced = cast(f"{put} Silence it.", WOLF, [WOLF])[WOLF]
    reset = cast(f"{put} Set its strike to 1. Put a +1/+1 counter on it.", WOLF, [WOLF])[WOLF]

    assert (silenced.size, reset.size) == ((2, 2), (2, 5))
