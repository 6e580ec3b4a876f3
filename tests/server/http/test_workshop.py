"""Decks and cards of one's own, over HTTP."""

import pytest

import kitchentable as kt
from kitchentable.games import library_of

CARDS = {
    "heroes": {"type": "creature", "cost": "1", "strike": "9", "life": "9"},
    "tragic": {"type": "recruit", "cost": "1", "st": "9", "ag": "9", "en": "9"},
    "berserk": dict.fromkeys(("cost", "life", "moves", "weak", "medium", "strong"), "3"),
}


def workshop(server, game, route, body):
    return server.call(f"/workshop/{game}/{route}", body)


def finished(server, game, **draft):
    stacks = workshop(server, game, "decks/finish", draft).json()["main"]
    text = "\n".join(f"{stack['count']} {stack['name']}" for stack in stacks)
    return server.call("/uploads", {"game": game, "kind": "deck", "text": text}).json()["id"]


@pytest.mark.parametrize("game", CARDS)
def test_a_friend_brings_a_deck_of_the_hosts_cards_and_they_travel_with_the_game(server, game):
    cards = workshop(server, game, "sets", {"rows": [{"name": "=1+1", **CARDS[game]}]}).json()["id"]
    deck = finished(server, game, text="3 =1+1", format=library_of(game).formats[0], cards=cards)
    table = {"game": game, "seats": ["me", "friend"]}
    plain, own = (
        server.call("/tables", {**table, "options": o}).json() for o in ({}, {"cards": cards})
    )

    def join(created):
        return server.call(
            f"/tables/{created['id']}/join", {"invite": created["invite"], "deck": deck}
        )

    assert 'no card called \\"=1+1' in join(plain).text
    assert join(own).status_code == 200
    assert "=1+1" in [face["name"] for face in server.call(f"/tables/{own['id']}/cards").json()]
    saved = kt.loads(kt.dumps(server.game(own["id"])))
    assert saved.view(1)["sides"][1]["deck_list"]["=1+1"] == 3


def test_a_sealed_deck_meets_a_bots_own_and_nobody_else_learns_its_id(server):
    packs = workshop(server, "heroes", "boosters", {}).json()
    pool = [name for pack in packs for name in pack]
    deck = finished(server, "heroes", text="", format="sealed", pool=pool)
    options = {"format": "sealed", "decks": [deck, None]}

    created = server.call(
        "/tables", {"game": "heroes", "options": options, "seats": ["me", "bot:easy"]}
    ).json()

    assert [len(pack) for pack in packs] == [15] * 6
    own = server.call(f"/tables/{created['id']}", token=created["token"]).json()
    assert own["options"] == options and set(own["view"]["sides"][0]["deck_list"]) <= set(pool)
    assert own["view"]["sides"][1]["deck_list"] is None
    assert deck not in server.call(f"/tables/{created['id']}").text


@pytest.mark.parametrize(
    ("game", "route", "body", "status"),
    [
        ("overworld", "card", {"row": {}}, 404),
        ("tragic", "boosters", {}, 404),
        ("heroes", "decks/check", {"text": "", "format": "vintage"}, 422),
        ("heroes", "decks/check", {"text": "", "format": "standard", "cards": "../cards.csv"}, 422),
        ("heroes", "decks/gather", {"decks": [{"text": "", "cards": "nothing"}]}, 422),
        ("heroes", "sets", {"rows": [{}] * 5001}, 422),
        ("heroes", "print", {"part": "magic"}, 422),
        ("heroes", "print", {"part": "own"}, 422),
        ("heroes", "print", {"text": "999999999 Pif"}, 422),
        ("overworld", "print", {"text": "1 Bow"}, 422),
        ("chess", "print", {}, 422),
    ],
)
def test_a_wrong_request_is_refused(server, game, route, body, status):
    assert workshop(server, game, route, body).status_code == status


def test_a_deck_is_compared_only_with_a_card_games_table(server):
    created = server.call("/tables", {"game": "overworld", "seats": ["me", "friend"]}).json()

    assert server.call(f"/tables/{created['id']}/decks/compare", {"text": ""}).status_code == 404


@pytest.mark.parametrize("route", ["sets/read", "decks/read"])
def test_a_file_may_be_5_mb(server, route):
    def send(size):
        return server.http.post(f"/api/workshop/heroes/{route}", content=b"\n" * size)

    assert send(100_000).status_code == 200
    assert (send(5 * 2**20 + 1).status_code, "5 MB" in send(5 * 2**20 + 1).text) == (413, True)
