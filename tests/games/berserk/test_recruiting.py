"""Cards, decks, recruiting, the draft and deployment (B1-B12)."""

from collections import Counter
from itertools import permutations

import pytest

import kitchentable as kt
from kitchentable.core.errors import CodedError
from kitchentable.core.game import state_of
from kitchentable.games.berserk.rules.decks import LIBRARY
from tests.games.berserk.scenario import (
    ARCHER,
    GUARD,
    HAWK,
    KNIGHT,
    OGRE,
    PAGE,
    RUNNER,
    STINGER,
    Table,
    creature,
    position,
    recruiting,
)
from tests.games.scenario import FOE, YOU, deck_file, refused, set_file

SINGLES = [creature(f"Card {number}") for number in range(51)]
NAMES = [card.name for card in SINGLES]
ANT = creature("Ant", "Horde.", cost=1)


def with_deck(lines, *cards, **options):
    decks = [deck_file(*lines), "highroad"]
    return kt.new_game("berserk", 1, cards=set_file(*SINGLES, *cards), decks=decks, **options)


def crystals(table):
    purse = table.seen("recruiting")
    return purse["gold"], purse["silver"]


def deploying(yours, foes=1, **options):
    table = recruiting([ANT] * yours, [ANT] * foes, **options)
    table.recruit_squad(*[ANT] * yours)
    table.recruit_squad(*[ANT] * foes)
    return table


def cells(columns, rows):
    return {column + row for column in columns for row in rows}


def test_b1_a_deck_mixes_any_elements_with_neutral_cards():
    elements = ["steppes", "mountains", "forest", "swamps", "darkness", "fire", ""]
    cards = [creature(f"Of {element or 'none'}", element=element) for element in elements]

    game = with_deck([card.name for card in cards] + NAMES[:23], *cards)

    assert {card.name for card in cards} <= set(game.view(0)["sides"][0]["deck_list"])
    with pytest.raises(ValueError, match="water"):
        with_deck(NAMES[:30], creature("Fish", element="water"))


@pytest.mark.parametrize(("size", "cards"), [("full", 30), ("full", 50), ("mini", 15)])
def test_b2_a_deck_of_a_legal_size_plays(size, cards):
    assert len(with_deck(NAMES[:cards], size=size).view(0)["sides"][0]["deck_list"]) == cards


@pytest.mark.parametrize(("size", "cards"), [("full", 29), ("full", 51), ("mini", 14)])
def test_b2_a_deck_of_another_size_is_refused(size, cards):
    with pytest.raises(ValueError, match=f"this has {cards} "):
        with_deck(NAMES[:cards], size=size)


def test_b2_an_illegal_deck_is_refused_with_each_reason():
    with_deck(["3 Card 50", "5 Ant", *NAMES[:22]], ANT)

    with pytest.raises(ValueError, match="this has 10 ") as refusal:
        with_deck(["4 Card 50", "6 Ant", "Nobody"], ANT)

    assert all(name in str(refusal.value) for name in ("Card 50", "Ant", "Nobody"))


def test_b3_a_creature_has_three_strengths_life_and_moves():
    card = creature("Troll", life=9, moves=2, weak=2, medium=3, strong=5)

    troll = position([card.at("A1")], [PAGE.at("A6")])[card]

    assert (troll.strike, troll.life, troll.moves) == ([2, 3, 5], 9, 2)


def test_b4_each_player_recruits_from_fifteen_cards_and_either_may_be_first():
    games = [kt.new_game("berserk", seed) for seed in range(12)]

    assert {game.to_move for game in games} == {0, 1}
    for game in games:
        assert game.view(None)["first"] == game.to_move
        assert [len(game.view(seat)["recruiting"]["hand"]) for seat in (0, 1)] == [15, 15]


def test_b4_a_squad_has_a_card_and_only_from_the_hand():
    table = recruiting([KNIGHT], deck=[OGRE])

    with refused("at least 1 creature"):
        table.recruit_squad()
    with refused('no card called "Ogre"'):
        table.recruit(OGRE)
    table.recruit(KNIGHT)
    with refused('no card called "Knight"'):
        table.recruit(KNIGHT)


def test_b5_the_second_player_has_a_crystal_more_of_each_kind():
    table = recruiting([KNIGHT])
    assert crystals(table) == (24, 22)

    table.recruit_squad(KNIGHT)

    assert crystals(table) == (25, 23)


def test_b5_an_elite_takes_only_gold_and_an_ordinary_card_either():
    lord, mob = creature("Lord", cost=13, elite="yes"), creature("Mob", cost=16)
    table = recruiting([lord, lord, mob, mob, mob])

    table.recruit(lord)
    with refused("elite and costs 13 gold, and you have 11"):
        table.recruit(lord)
    table.recruit(mob, mob)

    assert crystals(table) == (1, 0)
    with refused("costs 16, and your crystals come to 1"):
        table.recruit(mob)


def test_b5_the_order_of_recruiting_makes_no_difference():
    cards = [
        creature("Lord", cost=20, elite="yes"),
        creature("Mob", cost=21),
        creature("Few", cost=5),
    ]
    for order in permutations(cards):
        table = recruiting(cards)
        table.recruit(*order)
        assert crystals(table) == (0, 0)


def test_b6_each_element_after_the_first_costs_a_gold_and_neutral_is_free():
    fire, ash = creature("Imp", element="fire"), creature("Ash", element="fire")
    mixed = creature("Mud", element="swamps/forest")
    table = recruiting([fire, ash, mixed, PAGE])

    table.recruit(PAGE, fire, ash)
    assert crystals(table) == (24, 13)
    table.recruit(mixed)

    assert crystals(table) == (22, 10)


def test_b6_silver_cannot_pay_for_an_element():
    lord = creature("Lord", cost=24, elite="yes", element="fire")
    elf = creature("Elf", element="forest")
    table = recruiting([lord, elf])
    table.recruit(lord)

    with refused("new element"):
        table.recruit(elf)


def test_b7_a_redeal_costs_a_gold_for_as_long_as_there_is_any():
    table, hands = recruiting(SINGLES[:15], deck=SINGLES[15:30]), set()
    for gold in (23, 22, 21):
        table.do("recruit", "redeal")
        hands.add(frozenset(held["card"] for held in table.seen("recruiting")["hand"]))
        assert crystals(table) == (gold, 22)

    assert [len(hand) for hand in hands] == [15] * 3
    for _ in range(21):
        table.do("recruit", "redeal")
    with refused("no gold left"):
        table.do("recruit", "redeal")


def test_b7_a_redeal_comes_before_any_recruit():
    table = recruiting([KNIGHT], deck=[OGRE])
    table.recruit(KNIGHT)

    with refused("before you recruit"):
        table.do("recruit", "redeal")


@pytest.mark.parametrize(("size", "limit"), [("full", 15), ("mini", 8)])
def test_b7_flyers_take_only_so_many_crystals(size, limit):
    roc, gnat = creature("Roc", "Flying.", cost=limit - 1), creature("Gnat", "Flying.", cost=1)
    table = recruiting([roc, gnat, gnat], size=size)
    table.recruit(roc, gnat)

    with refused("only 0 more may go on flyers"):
        table.recruit(gnat)


def test_keyword_unique_appears_once_in_a_squad():
    king = creature("King", "Unique.")
    table = recruiting([king, king], [king])
    table.recruit(king)

    with refused("King is Unique"):
        table.recruit(king)
    table.recruit_squad()
    table.recruit_squad(king)
    assert table.asked == (YOU, "deploy")


def test_keyword_horde_allows_five_copies():
    assert with_deck(["5 Ant", *NAMES[:25]], ANT).view(0)["sides"][0]["deck_list"]["Ant"] == 5


def test_b7_a_player_who_can_afford_nothing_loses():
    table = recruiting([creature("Titan", cost=47)])

    table.recruit_squad()
    table.recruit_squad(PAGE)

    assert table.result == ((FOE,), "no squad")


def test_b8_two_packs_pass_back_and_forth_and_the_picks_are_the_hand():
    table = Table(kt.new_game("berserk", 3, draft=True))
    picks, left = {0: [], 1: []}, {}
    for number in range(30):
        seat, pack = table.game.to_move, table.seen("drafting")["pack"]
        assert len(pack) == 15 - number // 2
        if number >= 2:
            assert pack == left[number // 2 - 1, 1 - seat]
        table.do("pick", "pick", pack[0])
        picks[seat].append(pack[0])
        left[number // 2, seat] = pack[1:]

    for seat in (0, 1):
        hand = table.seen("recruiting", seat)["hand"]
        assert Counter(held["card"] for held in hand) == Counter(picks[seat])
    with refused("no redeal in a draft"):
        table.do("recruit", "redeal")


def test_b8_a_draft_takes_no_decks_and_no_card_outside_the_pack():
    with pytest.raises(CodedError, match="A draft has no decks"):
        kt.new_game("berserk", draft=True, decks=["highroad", "ashes"])
    table = Table(kt.new_game("berserk", 3, draft=True))
    absent = next(c.name for c in LIBRARY.bundled if c.name not in table.seen("drafting")["pack"])

    with refused("The pack has no card"):
        table.do("pick", "pick", absent)


def test_b9_a_squad_goes_on_its_own_rows_one_card_to_a_cell():
    table = deploying(2)
    assert (table.seen("columns"), table.seen("rows")) == (5, 6)
    table.deploy(ANT, "C3")

    with refused("C3 is taken"):
        table.deploy(ANT, "C3")
    with refused("C4 is not on your own three rows"):
        table.deploy(ANT, "C4")
    with refused("no cell"):
        table.do("deploy", "deploy", "Ant", 30)
    with refused("1 card is still to be placed"):
        table.do("deploy", "done")


@pytest.mark.parametrize(
    ("cards", "allowed"),
    [
        (9, cells("BCD", "123")),
        (13, cells("ABCDE", "123") - {"A3", "E3"}),
        (14, cells("ABCDE", "123")),
    ],
)
def test_b10_the_first_player_fills_the_centre_then_the_rear_edges_then_the_corners(cards, allowed):
    assert deploying(cards).free_cells() == allowed


def test_b10_only_the_cards_that_overflow_may_leave_the_centre():
    table = deploying(10)
    table.deploy(ANT, "A1")

    assert table.free_cells() == cells("BCD", "123")
    with refused("fills the central 3×3"):
        table.deploy(ANT, "E2")


@pytest.mark.parametrize(
    ("cards", "allowed"), [(11, cells("BCD", "456") | {"A4", "E4"}), (12, cells("ABCDE", "456"))]
)
def test_b10_the_second_player_fills_the_front_and_the_centre_first(cards, allowed):
    table = deploying(1, cards)
    table.deploy(ANT, "C3")
    table.do("deploy", "done")

    assert table.free_cells() == allowed


def revealed():
    table = recruiting([KNIGHT, HAWK], [OGRE, GUARD, PAGE])
    table.recruit_squad(KNIGHT, HAWK)
    table.recruit_squad(OGRE, GUARD, PAGE)
    for squad in ({KNIGHT: "C1", HAWK: "C3"}, {OGRE: "C4", GUARD: "C5", PAGE: "C6"}):
        for card, cell in squad.items():
            table.deploy(card, cell)
        table.do("deploy", "done")
    return table


def test_b11_all_is_revealed_but_the_second_players_back_row_and_flyers_take_off():
    table = revealed()

    assert [p["card"] for p in table.seen("pieces")] == ["Knight", "Hawk", "Ogre", "Guard", None]
    assert table[HAWK].cell is None
    table.end_turn()
    assert table.seen("pieces", YOU)[-1]["card"] == "Page"


def test_b11_a_hidden_card_that_is_attacked_is_revealed():
    table = position([ARCHER.at("C1")], [PAGE.at("C6", hidden=True)])

    table.attack("shoot", ARCHER, PAGE)

    assert table.story("reveal") == ["Page"] and table.wounds(PAGE) == (2,)


def test_b11_an_attack_is_spent_on_a_hidden_card_that_is_protected_or_flies():
    turtle = creature("Turtle", "Protection from shots.")
    foes = [turtle.at("A6", hidden=True), HAWK.at("C6", hidden=True)]
    table = position([ARCHER.at("C1"), RUNNER.at("C5")], foes)

    table.attack("shoot", ARCHER, turtle)
    table.strike(RUNNER, HAWK)

    assert table.wounds(turtle, HAWK) == (0, 0) and table[ARCHER].closed and table[RUNNER].closed


def test_b11_a_hidden_card_does_not_defend_act_or_get_picked():
    mine = creature("Wasp", STINGER.text)
    table = position(
        [KNIGHT.at("C4"), mine.at("A1")], [OGRE.at("C5"), STINGER.at("B5", hidden=True)]
    )

    with refused("cannot pick a face-down card"):
        table.use(mine, STINGER)
    table.use(mine, OGRE)
    table.strike(KNIGHT, OGRE)

    assert table.wounds(OGRE) == (2,)


def test_b12_mini_has_half_the_crystals_three_columns_and_room_for_nine():
    table = recruiting([ANT] * 10, size="mini")
    assert crystals(table) == (12, 11) and table.seen("columns") == 3
    table.recruit(*[ANT] * 9)
    with refused("no cell for another card"):
        table.recruit(ANT)
    table.recruit_squad()

    assert crystals(table) == (12, 12)
    assert deploying(1, size="mini").free_cells() == cells("ABC", "123")


def test_b12_a_saved_mini_squad_that_took_13_gold_is_kept_whole():
    """Saves hold such squads, from when the second player had 13."""
    dear = creature("Dear", cost=13, elite="yes")
    table = recruiting([PAGE], [dear, ANT], size="mini")
    table.recruit_squad(PAGE)
    second = state_of(table.game).sides[FOE]
    second.squad = [second.hand.pop(0)]

    table = Table(kt.loads(kt.dumps(table.game)))

    assert crystals(table) == (0, 12)
    assert kt.bot("medium", seed=1).choose(table.game) == ("done",)
    table.recruit_squad()
    assert table.seen("deploying", FOE)["waiting"] == ["Dear"]
