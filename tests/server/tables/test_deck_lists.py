"""A person's deck list is kept from other people, and nothing else betrays it."""

import random

import pytest

import kitchentable as kt
from kitchentable.ai.coach import Coach
from kitchentable.core.game import state_of
from kitchentable.effects.data.catalogue import Catalogue
from kitchentable.effects.secret_lists import forget_secret_lists, keep_lists_secret
from kitchentable.effects.secrets import deck_list
from kitchentable.games import library_of
from kitchentable.server.tables.new_games import start
from tests.conformance import check_game
from tests.effort import rounds
from tests.positions import CARDS, position
from tests.server.clients import TableClient, WaitingTable

each_game = pytest.mark.parametrize("game", ["heroes", "tragic", "berserk"])


def bundled(game):
    library = library_of(game)
    return [deck for deck in library.decks.values() if deck.format == library.formats[0]]


def table_with(server, game, deck, rival="friend", **more):
    table = WaitingTable(server, ["me", rival], game, options={"decks": [deck, None]}, **more)
    if rival == "friend":
        table.join()
    return table


def listed(state):
    return [side["deck_list"] is not None for side in state["view"]["sides"]]


@each_game
def test_each_sees_only_their_own_list_until_the_game_ends(server, game):
    name = bundled(game)[0].name
    table = table_with(server, game, name)

    assert [listed(table.do(seat)) for seat in (0, 1)] == [[True, False], [False, True]]
    assert listed(table.do(None)) == listed(table.do(None, "/steps/1")) == [False, False]
    assert [table.do(seat)["options"]["decks"][0] for seat in (0, 1, None)] == [name, None, None]

    table.do(1, "/concede", {})
    assert listed(table.do(None)) == [True, True]


@each_game
def test_a_bots_list_is_open_and_so_are_all_at_a_table_that_says_so(server, game):
    name = bundled(game)[0].name
    alone, open = (
        table_with(server, game, name, "bot:random"),
        table_with(server, game, name, open_lists=True),
    )

    assert (listed(alone.do(0)), listed(alone.do(None))) == ([True, True], [False, True])
    assert (listed(open.do(None)), open.do(1)["options"]["decks"][0]) == ([True, True], name)


def test_playing_on_from_a_finished_game_has_open_lists_and_says_so(server):
    table = table_with(server, "tragic", None)
    table.do(0, "/concede", {})

    table.id = table.do(0, "/branches", {"step": 1, "seats": ["me", "me"]})["id"]

    assert (listed(table.do(None)), table.do(None)["open_lists"]) == ([True, True], True)


@each_game
def test_the_cards_that_a_table_may_meet_do_not_tell_a_list(server, game):
    table = table_with(server, game, bundled(game)[0].name)
    state = state_of(server.game(table.id))

    faces = {face["name"] for face in table.do(None, "/cards")}

    legal = {card.name for card in library_of(game).bundled if state.could_bring(0, card)}
    assert faces >= legal > {card.name for card in deck_list(state, 0)}


def test_a_rival_hears_the_same_of_two_decks_and_is_told_the_same_by_the_coach(server):
    """One deck is all ambushes and spies, and the other has neither."""
    heard, pool = [], library_of("heroes").cards(CARDS)
    upload = {"game": "heroes", "kind": "cards", "text": CARDS.read_text(encoding="utf-8")}
    cards = server.call("/uploads", upload).json()["id"]
    for card in ("Trap", "Pawn"):
        game = position({"creatures": ["Knight"]}, {"hand": [card] * 2, "deck": [card] * 8})
        keep_lists_secret(game, [0, 1], pool)
        table, attack = (
            TableClient(server, game, options={"cards": cards}),
            {"step": 1, "action": ["attack", 2, 1]},
        )
        for seat in (0, 1):
            table.do(seat, "/hints", {"agree": True})
        told = [table.do(0, path) for path in ("/cards", "/suggestion")]
        told += [table.do(0, "/preview", attack), Coach(1).advise(forget_secret_lists(game, pool))]
        assert table.do(0, "/hint")["moves"]
        heard.append([*told, table.do(0, "/moves", attack)["view"], table.do(None)["view"]])

    assert heard[0] == heard[1]
    assert heard[0][-1]["asking"]["kind"] == "ambush"


def with_other_cards(game, seat, pool):
    """The same game, had this seat brought other cards than those that it has yet to show."""
    world = forget_secret_lists(game, pool).resample(1 - seat, 7)
    table = state_of(world)
    heroes = [
        [card for card in cards if card.kind == "hero"] for cards in table.catalogue.possible_cards
    ]
    lists = [[*deck_list(table, owner), *heroes[owner]] for owner in (0, 1)]
    table.catalogue = Catalogue(lists, open_lists=True)
    keep_lists_secret(world, [0, 1], pool)
    return world


@each_game
def test_whoever_is_asked_and_whatever_a_person_imagines_is_the_same_for_any_list(game):
    differed, pool = 0, library_of(game).bundled
    for seed in rounds(6):
        chance, real = random.Random(seed), kt.new_game(game, seed)
        keep_lists_secret(real, [0, 1], pool)
        for _ in range(80):
            if real.over:
                break
            seat, action = real.to_move, chance.choice(real.actions())
            twins = [real.resample(seat, 1), with_other_cards(real, 1 - seat, pool)]
            differed += twins[0].view(1 - seat) != twins[1].view(1 - seat)
            worlds = [forget_secret_lists(twin, pool).resample(seat, 2) for twin in twins]
            assert kt.dumps(worlds[0]) == kt.dumps(worlds[1])
            heard = []
            for twin in twins:
                twin.apply(action, events := [])
                heard.append([event for event in events if event.seen_by(seat)])
            if heard[0] == heard[1]:
                assert twins[0].view(seat)["asking"] == twins[1].view(seat)["asking"]
            real.apply(action)
    assert differed


@each_game
def test_bots_still_know_both_lists_and_the_game_still_conforms(game):
    real = kt.loads(kt.dumps(start(game, {}, 2, [0, 1])))
    world = real.resample(0, 1)

    assert real.view(0)["sides"][1]["deck_list"] is None
    assert world.view(1)["sides"][1]["deck_list"] == real.view(1)["sides"][1]["deck_list"]

    seeded = kt.new_game(game, seed=1)
    keep_lists_secret(seeded, [0, 1], library_of(game).bundled)
    check_game(seeded, seed=1, probe_rate=0.03)
