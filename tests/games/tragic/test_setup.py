"""T1-T4, and the options and positions that a game can start from."""

import pytest

import kitchentable as kt
from tests.games.scenario import FOE, YOU, refused
from tests.games.tragic.scenario import (
    BUNKER,
    CELL,
    MAYOR,
    NAMES,
    PLATE,
    RAT,
    SCOUT,
    SINGLES,
    VAULT,
    ZAP,
    dose,
    drug,
    keep_all,
    new_table,
    position,
    side,
)


@pytest.mark.parametrize("players", range(2, 7))
def test_t1_each_commander_starts_at_20_of_20(players):
    table = new_table(players)
    keep_all(table)

    assert table.hp == [20] * players
    assert {table.side(seat).most_hp for seat in range(players)} == {20}


def test_t1_healing_stops_at_the_maximum(players):
    assert dose("Heal your Commander for 5.", you=side(hp=18), players=players).you.hp == 20


def test_t1_a_higher_maximum_heals_nothing_but_can_be_healed_up_to(players):
    table = position(side(hand=[BUNKER, drug("Heal your Commander for 9.")]), players=players)

    table.play(BUNKER)
    table.no_answer(YOU)
    assert (table.you.hp, table.you.most_hp) == (20, 25)
    table.play("Drug")
    assert table.you.hp == 25


@pytest.mark.parametrize(("before", "after"), [(24, 20), (12, 12)])
def test_t1_hp_drops_to_fit_a_lower_maximum_and_no_further(before, after):
    table = dose("Destroy target technology.", BUNKER, side(BUNKER, hp=before))

    assert (table.you.hp, table.you.most_hp) == (after, 20)


def test_t1_hp_lost_to_a_passing_fall_does_not_come_back():
    table = dose("Your opponent's maximum HP is 5 lower.")

    table.end_turn()

    assert (table.foe.hp, table.foe.most_hp) == (15, 20)


def test_t1_a_maximum_of_nothing_is_defeat():
    assert dose("Your opponent's maximum HP is 20 lower.").result.winners == (YOU,)


@pytest.mark.parametrize("card", [SINGLES[0], MAYOR, VAULT, CELL], ids=lambda card: card.name)
def test_t2_four_of_any_card_may_go_in_a_deck_but_not_five(card):
    table = new_table(lines=[*NAMES[1:], f"4 {card.name}"])
    assert table.game.view(None)["sides"][YOU]["deck_list"][card.name] == 4

    with pytest.raises(ValueError, match=f"5 copies of {card.name}, and 4 is the most"):
        new_table(lines=[*NAMES[1:], f"4 {card.name}", card.name])


def test_t2_a_deck_has_at_least_40_cards():
    with pytest.raises(ValueError, match="at least 40 cards, and this has 39"):
        new_table(lines=NAMES[1:])


def test_t2_an_illegal_deck_is_refused_with_each_reason():
    with pytest.raises(ValueError, match=r"(?s)no card called.*at least 40.*6 copies of Cell"):
        new_table(lines=["6 Cell", "Nonesuch"])


@pytest.mark.parametrize("card", [MAYOR, VAULT], ids=lambda card: card.name)
@pytest.mark.parametrize("holder", range(4))
def test_t3_a_name_in_play_on_any_side_cannot_be_played(card, holder):
    sides = [side(*[card] * (seat == holder), hand=[card] * (seat == YOU)) for seat in range(4)]
    table = position(*sides)

    with refused("only one at the table"):
        table.play(card)


def test_t3_plain_cards_may_be_in_play_many_times(players):
    table = position(side(SCOUT, hand=[SCOUT]), [SCOUT], players=players)

    table.play(SCOUT)

    assert table.you.in_play == ["Scout", "Scout"]


def test_t3_a_name_in_play_cannot_be_revived():
    table = dose("Revive two units from your morgue.", None, side(morgue=[MAYOR, SCOUT]), [MAYOR])

    assert (table.you.in_play, table.you.morgue) == (["Scout"], ["Mayor", "Drug"])


def test_t3_reviving_everything_brings_one_of_a_name():
    table = dose("Revive all units from your morgue.", you=side(morgue=[MAYOR, MAYOR]))

    assert table.you.in_play == ["Mayor"]


def test_t3_the_name_is_free_once_its_card_is_in_the_morgue(players):
    table = position(side(hand=[ZAP, MAYOR]), [MAYOR], players=players)

    table.play(ZAP, MAYOR)
    table.play(MAYOR)

    assert (table.you.in_play, table.foe.morgue) == (["Mayor"], ["Mayor"])


def test_t3_the_name_is_free_once_its_owner_has_left():
    table = position(side(hand=[MAYOR]), [MAYOR], players=4)

    table.concede(FOE)
    table.play(MAYOR)

    assert table.you.in_play == ["Mayor"]


def test_t3_a_card_whose_name_is_taken_while_it_waits_goes_to_the_morgue():
    raising = drug("Revive a unit from your morgue.")
    table = position(side(hand=[MAYOR]), side(hand=[raising], morgue=[MAYOR]))

    table.play(MAYOR)
    table.answer(raising)

    assert (table.you.morgue, table.foe.in_play) == (["Mayor"], ["Mayor"])


def test_t4_anyone_may_go_first(players):
    assert {new_table(players, seed).game.to_move for seed in range(20)} == set(range(players))


def test_t4_each_draws_seven_and_is_asked_in_order_of_play(players):
    table = new_table(players)
    first = table.game.to_move

    for place in range(players):
        seat = (first + place) % players
        assert (table.asked, table.side(seat).hand_size) == ((seat, "mulligan"), 7)
        table.do("mulligan", "keep")

    assert table.asked == (first, "main")


def test_t4_a_mulligan_draws_a_new_seven_and_costs_a_card_each_time():
    table = new_table()
    seat, _ = table.asked
    old = table.side(seat).hand

    table.do("mulligan", "mulligan")
    table.do("mulligan", "mulligan")
    table.do("mulligan", "keep")
    assert table.asked == (seat, "bottom")
    new = table.side(seat).hand
    table.bottom(new[0])
    table.bottom(new[1])
    table.do("mulligan", "keep")

    assert (len(new), table.side(seat).hand) == (7, new[2:])
    assert set(new) != set(old)


def test_t4_a_card_put_under_the_deck_is_drawn_last():
    table = new_table()
    seat = table.game.to_move
    table.do("mulligan", "mulligan")
    table.do("mulligan", "keep")
    _, card = table.game.actions()[0]

    table.bottom(card)
    events, game = [], table.game
    while not game.over:
        game.apply(game.actions()[0], events)

    drawn = [e.values["card"] for e in events if e.key == "draw" and e.values["seat"] == seat]
    assert (len(drawn), card in drawn) == (33, False)


def test_t4_six_mulligans_are_the_most():
    table = new_table()
    for _ in range(6):
        table.do("mulligan", "mulligan")

    with refused("Six mulligans"):
        table.do("mulligan", "mulligan")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"players": 1}, "2, 3, 4, 5"),
        ({"players": 7}, "2, 3, 4, 5"),
        ({"turn_limit": 0}, "turn_limit"),
        ({"turn_limit": True}, "turn_limit"),
        ({"turn_limit": 2.5}, "turn_limit"),
        ({"lasting_wounds": "perhaps"}, "lasting_wounds"),
        ({"wounds": True}, "lasting_wounds"),
        ({"players": 3, "decks": [None, None]}, "list of 3 decks"),
        ({"decks": ["nonesuch", None]}, "no such bundled deck"),
        ({"decks": [None, None], "position": {}}, "brings its own cards"),
        ({"players": 3, "position": {"sides": [{}, {}]}}, "should list 3 sides"),
    ],
)
def test_a_bad_option_says_why(options, reason):
    with pytest.raises(ValueError, match=reason):
        kt.new_game("tragic", **options)


@pytest.mark.parametrize(
    ("you", "reason"),
    [
        (side(MAYOR, MAYOR), "only one Mayor"),
        (side(RAT(upgrades=[PLATE])), "takes no upgrades"),
        (side(SCOUT(upgrades=[PLATE, PLATE])), "only one armour"),
        (side(SCOUT(upgrades=[RAT])), "Rat"),
        (side(SCOUT(wounds=1)), "has no 'wounds'"),
        (side(CELL(damage=1)), "has no 'damage'"),
        (side(units=[CELL]), "Cell"),
        (side(hp=21), "from 1 to 20"),
        (side(hand=["Nonesuch"]), "no card called"),
    ],
)
def test_a_bad_position_says_why(you, reason):
    with pytest.raises(ValueError, match=reason):
        position(you)
