"""Databases of published cards, at the workshop's routes and at tables."""

import json
from itertools import count

import pytest

import kitchentable as kt
from kitchentable.lab import fingerprint
from kitchentable.server.addresses import ServerAddress
from kitchentable.server.storage.collections import Collections
from tests.server.clients import WaitingTable
from tests.server.published import (
    GUARDS,
    HERO,
    MUTE_HERO,
    ODD,
    ODD_TEXT,
    database,
    deck_list,
    records,
)
from tests.serving import wait_for

PATH = "/workshop/heroes/collections"
EDITIONS = count(1)


def new_database():
    """Each has an id of its own, so that a test may remove it."""
    return database() + b" " * next(EDITIONS)


def add(server, data, headers=None, game="heroes", **query):
    path = f"/api/workshop/{game}/collections"
    return server.http.post(path, content=data, params=query, headers=headers)


def installed(server):
    return [one["name"] for one in server.call("/collections").json()["installed"]]


def deck(server, text):
    return server.call("/uploads", {"game": "heroes", "kind": "deck", "text": text}).json()["id"]


def card(server, collection, name):
    cards = server.call(f"{PATH}/{collection}/cards").json()
    return next(one for one in cards if one["face"]["name"] == name)


def reworded(server, collection, name, text, **changes):
    published = card(server, collection, name)
    row = {"id": published["id"], "hash": published["hash"], "text": text} | changes
    return server.call(f"{PATH}/{collection}/rewordings", {"rows": [row]}).json()


def new_table(server, cards, lists, seats=("me", "bot:easy"), **options):
    decks = [text and deck(server, text) for text in lists]
    options |= {"cards": cards, "decks": decks}
    return server.call("/tables", {"game": "heroes", "seats": seats, "options": options})


def waiting_table(server, cards, text, **options):
    options |= {"cards": cards, "decks": [deck(server, text), None]}
    return WaitingTable(server, game="heroes", options=options)


@pytest.fixture(scope="module")
def collection(server):
    return add(server, database(), name="storms").json()["id"]


def test_an_uploaded_database_is_read_card_by_card_and_offered_to_nobody_else(server, collection):
    wait_for(lambda: server.call(f"{PATH}/{collection}").json()["ready"], "the reading")
    odd, mute = (card(server, collection, name) for name in (ODD, MUTE_HERO))

    assert (odd["printed"], odd["face"]["unread"]) == (ODD_TEXT, [ODD_TEXT])
    assert (odd["sets"], odd["lacks_text"], mute["lacks_text"]) == (["Вторая гроза"], False, True)
    assert card(server, collection, "Пиф")["face"]["text"] == "Dash."
    assert "storms" not in installed(server)


def test_a_running_server_offers_what_is_installed_beside_it_and_the_latest_of_a_name(server):
    store = Collections(server.store.engine)
    first, second = (store.install("heroes", "club", new_database()) for _ in range(2))

    assert installed(server) == ["club"]
    assert new_table(server, second.id, [deck_list(), None]).status_code == 201
    assert new_table(server, first.id, [deck_list(), None]).status_code == 201
    assert server.call(f"{PATH}/{second.id}/remove", {}).status_code == 204
    assert server.call(f"{PATH}/{first.id}").json()["id"] == first.id
    assert installed(server) == []


@pytest.mark.parametrize("header", ["X-Forwarded-For", "Forwarded", "X-Real-IP", "Via"])
def test_nobody_installs_or_removes_through_a_proxy(server, collection, header):
    proxied = {header: "127.0.0.1"}

    assert server.call("/collections").json()["may_install"]
    assert not server.http.get("/api/collections", headers=proxied).json()["may_install"]
    assert add(server, database(), proxied, install=True).json()["code"] == "request.host_only"
    assert server.http.post(f"/api{PATH}/{collection}/remove", headers=proxied).status_code == 403
    assert add(server, database(), proxied).json()["installed"] is False


def test_only_the_servers_own_machine_is_the_hosts_and_none_behind_a_public_address():
    assert ServerAddress("0.0.0.0").is_own("127.0.0.1", "localhost")
    assert not ServerAddress("0.0.0.0").is_own("192.0.2.7", "localhost")
    assert not ServerAddress("0.0.0.0").is_own("127.0.0.1", "192.0.2.1")
    assert not ServerAddress(public_url="https://games.example.org").is_own("::1", "localhost")


@pytest.mark.parametrize(
    ("game", "data", "code"),
    [
        ("berserk", database(), "database.of_another_game"),
        ("tragic", database(), "database.none_for_the_game"),
        ("heroes", database()[:-40], "database.damaged"),
        ("heroes", b" " * (10 * 2**20 + 1), "request.too_large"),
    ],
    ids=["another game's", "no such thing", "cut short", "too large"],
)
def test_a_wrong_file_is_refused_with_its_reason(server, game, data, code):
    assert code in add(server, data, game=game, install=True).text
    assert installed(server) == []


def test_a_table_carries_only_its_decks_cards_and_outlives_its_collection(server):
    id = add(server, new_database()).json()["id"]
    table = waiting_table(server, id, deck_list())
    assert table.do(None, "/collection")["id"] == id
    table.join(deck=deck(server, deck_list(HERO, "Пиф")))

    faces = table.do(0, "/cards")

    server.call(f"{PATH}/{id}/remove", {})

    saved = json.loads(kt.dumps(server.game(table.id)))["setup"]["cards"]
    assert {row["name"] for row in saved if not row["name"].isascii()} == {HERO, "Пиф", *GUARDS}
    assert id not in [one["id"] for one in server.call("/collections").json()["installed"]]
    assert table.do(0, "/cards") == faces
    assert table.play_without_ending(table.do(None)["to_move"])


def test_a_collection_that_no_table_uses_is_gone_once_removed(server):
    id = add(server, new_database()).json()["id"]

    server.call(f"{PATH}/{id}/remove", {})

    assert new_table(server, id, [deck_list(), None]).json()["code"] == "upload.no_such_collection"


def test_the_faces_at_a_table_do_not_tell_a_rivals_list(server, collection):
    def faces(text):
        table = waiting_table(server, collection, deck_list(), by_hand=True)
        table.join(deck=deck(server, text))
        return table.do(0, "/cards")

    assert faces(deck_list(HERO, ODD)) == faces(deck_list(HERO, "Пиф"))


def test_a_person_may_play_cards_by_hand_against_a_bot_which_is_never_dealt_one(server, collection):
    odd = deck_list(HERO, ODD)
    draft = {"text": odd, "format": "standard", "cards": collection}

    assert server.call("/workshop/heroes/decks/check", draft).json()["by_hand"] == [ODD]
    assert new_table(server, collection, [odd, None]).json()["code"] == "by_hand.not_allowed"
    assert new_table(server, collection, [odd, None], by_hand=True).status_code == 201
    refusal = new_table(server, collection, [None, odd], by_hand=True).json()
    assert (refusal["code"], refusal["values"]) == ("new_table.bot_by_hand", {"cards": [ODD]})


def test_a_deck_is_finished_with_enforced_cards_even_if_no_hero_has_a_text(server):
    id = add(server, database(records()[1:])).json()["id"]
    draft = {"text": "", "format": "standard", "cards": id}

    report = server.call("/workshop/heroes/decks/finish", draft).json()

    assert (report["problems"], report["by_hand"]) == ([], [MUTE_HERO])


def test_a_rewording_enforces_a_card_at_the_tables_that_name_it(server, collection):
    with_text = reworded(server, collection, ODD, "When this arrives, draw a card.")
    table = new_table(server, with_text["id"], [deck_list(HERO, ODD), None]).json()

    assert [one["face"]["enforced"] for one in with_text["cards"]] == [True]
    assert "When this arrives, draw a card." in kt.dumps(server.game(table["id"]))
    assert not card(server, collection, ODD)["face"]["enforced"]


@pytest.mark.parametrize(
    ("changes", "words"),
    [({"hash": "0" * 10}, "has another text"), ({"text": "Dassh it all."}, "Dassh")],
)
def test_a_rewording_that_is_outdated_or_wrong_is_not_used_and_says_so(
    server, collection, changes, words
):
    answer = reworded(server, collection, ODD, **{"text": "Dash."} | changes)

    assert [one["face"]["enforced"] for one in answer["cards"]] == [False]
    assert words in answer["problems"][0]["message"]


def test_a_missing_text_is_typed_as_printed_and_kept_in_the_standard_wording(server, collection):
    def check(name, text):
        draft = {"id": card(server, collection, name)["id"], "text": text}
        return server.call(f"{PATH}/{collection}/card", draft).json()

    printed = card(server, collection, HERO)

    assert check(MUTE_HERO, printed["printed"])["row"]["text"] == printed["face"]["text"]
    assert check(MUTE_HERO, ODD_TEXT)["row"]["text"] == f"By hand: {ODD_TEXT}"
    assert check(ODD, ODD_TEXT)["mistakes"]
    assert check(ODD, "Draw a crad.")["marks"] == [[7, 11]]


def test_a_guest_brings_the_missing_text_of_their_own_card_and_no_other(server, collection):
    texts = {MUTE_HERO: "Close: Draw a card.", "Пиф": "Horde."}
    cards = {name: card(server, collection, name) for name in texts}
    rows = [{"id": one["id"], "hash": one["hash"], "text": texts[n]} for n, one in cards.items()]
    own = server.call(f"{PATH}/{collection}/rewordings", {"rows": rows}).json()["id"]
    text = f"{deck_list(MUTE_HERO, 'Пиф')}# Texts: {own}\n"
    table = waiting_table(server, collection, deck_list())

    compared = table.do(None, "/decks/compare", {"text": text, "cards": own})
    table.join(deck=deck(server, text))

    assert (compared["other"], compared["missing"], compared["by_hand"]) == (["Пиф"], [], [])
    played = {face["name"]: face["text"] for face in table.do(0, "/cards")}
    assert (played[MUTE_HERO], played["Пиф"]) == ("Close: Draw a card.", "Dash.")

    shared = waiting_table(server, collection, deck_list(MUTE_HERO), by_hand=True)
    shared.join(deck=deck(server, text))
    assert texts[MUTE_HERO] not in kt.dumps(server.game(shared.id))


def test_an_enforced_deck_is_gathered_into_a_set_for_the_lab(server, collection):
    body = {"decks": [{"text": deck_list(HERO, "Пиф"), "cards": collection}]}
    merged = server.call("/workshop/heroes/decks/gather", body).json()
    text = "".join(f"{line['count']} {line['name']}\n" for line in merged["decks"][0]["main"])
    draft = {"text": text, "format": "standard", "cards": merged["cards"]}

    assert "2 Пиф (2)" in text
    assert server.call("/workshop/heroes/decks/check", draft).json()["problems"] == []


def test_rewordings_pass_through_their_file(server):
    rows = [{"id": "7", "hash": "a" * 10, "text": '+1 strike, "так"\nDash.', "class": "Гном"}]
    file = server.call("/workshop/heroes/rewordings/write", {"rows": rows}).content

    def read(data):
        return server.http.post("/api/workshop/heroes/rewordings/read", content=data).json()

    assert read(file) == {"rows": rows, "problems": []}
    assert read(database())["problems"][0]["code"] == "rewordings.no_heading"


def test_a_stored_reading_serves_only_the_version_that_made_it(server):
    store, reader = Collections(server.store.engine), fingerprint.of_process((), ())

    def text_after_storing(version):
        id = store.upload("heroes", "", new_database()).id
        stored = [
            ({"name": one["name"], "type": "spell", "text": "Draw a card."}, False)
            for one in records()
        ]
        store.keep_reading("heroes", id, version, stored)
        return id, card(server, id, "Пиф")["face"]["text"]

    assert text_after_storing(reader)[1] == "Draw a card."
    id, text = text_after_storing("another")
    assert text == "Dash."
    assert "Dash." in [row.get("text") for row, _ in store.reading("heroes", id, reader)]
