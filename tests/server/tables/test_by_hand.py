"""Acts by hand over HTTP, and contesting them."""

from typer.testing import CliRunner

from kitchentable.cli import app
from tests.by_hand.tables import SINGER, heroes_game
from tests.games.heroes.scenario import BEAR, OX, WOLF, creature, side
from tests.games.scenario import set_file
from tests.server.clients import TableClient, WaitingTable

CONTEST = {"contest": True}


def table_of(server):
    return TableClient(server, heroes_game(side(SINGER, deck=[OX]), side(BEAR, deck=[WOLF])))


def act(table, seat, *parts):
    return table.do(seat, "/by-hand", table.now | {"act": parts})


def test_either_seat_acts_and_all_hear_of_it(server):
    table = table_of(server)

    menu = table.do(1, "/by-hand/choices", table.now | {"act": ["card", 2]})
    after = act(table, 1, "card", 2, "close")

    assert menu["asked"] == "verb"
    assert [(o["part"], o["last"]) for o in menu["options"][:2]] == [
        ("wound", False),
        ("close", True),
    ]
    assert after["view"]["sides"][0]["creatures"][0]["closed"]
    assert [event["key"] for event in table.do(None, "/log")[-1]["events"]] == ["by_hand", "close"]


def test_what_is_refused(server):
    table = table_of(server)

    for route in ("/by-hand", "/by-hand/choices"):
        assert table.refusal(None, route, table.now | {"act": ["roll"]}).startswith("403")
        assert table.refusal(0, route, {"step": 9, "act": ["roll"]}).startswith("409")
        for bad in (["card", 99], "roll", [["roll"]], {"card": 2}, None, ["card", 2.0, "close"]):
            assert table.refusal(0, route, table.now | {"act": bad}).startswith("422")
    assert table.refusal(1, "/undo", table.now | CONTEST).endswith("done anything by hand.")


def test_a_contest_needs_no_consent_even_after_a_draw_and_takes_back_one_act(server):
    table = table_of(server)
    wounded = act(table, 0, "card", 3, "wound", 1)
    act(table, 0, "player", 0, "draw", 1)

    assert table.do(1, "/undo", table.now | CONTEST)["back_to"] == wounded["step"]
    assert table.do(0)["view"] == wounded["view"]
    assert table.do(1, "/undo", table.now | CONTEST)["back_to"] == 1


def test_after_a_further_move_a_contest_is_asked_like_any_undo(server):
    table = table_of(server)
    act(table, 0, "card", 3, "wound", 1)
    step = table.play(0, "end")["step"]

    assert table.do(1, "/undo", table.now | CONTEST)["step"] == step
    assert table.do(0, "/undo/answer", table.now | {"agree": True})["back_to"] == 1


def test_whoever_drew_by_hand_cannot_take_it_back_alone(server):
    table = table_of(server)
    step = act(table, 0, "player", 0, "draw", 1)["step"]

    assert table.do(0, "/undo", table.now)["step"] == step
    assert table.do(0, "/room")["undo"]["waiting"] == [1]


def test_a_friends_deck_obeys_the_option(server):
    def upload(kind, text):
        return server.call("/uploads", {"game": "heroes", "kind": kind, "text": text}).json()["id"]

    singles = [SINGER, *(creature(f"Wolf {n}", 1, 1) for n in range(19))]
    cards = upload("cards", set_file(*singles).read_text(encoding="utf-8"))
    deck = upload("deck", "\n".join(["Hrothgar", *(card.name for card in singles)]))
    strict, free = (
        WaitingTable(server, game="heroes", options={"format": "training", "cards": cards} | more)
        for more in ({}, {"by_hand": True})
    )

    assert strict.refusal(None, "/join", strict.invite | {"deck": deck}).endswith(": Singer.")
    free.join(deck=deck)
    assert free.do(1)["view"]["by_hand"] == {"open": False, "moments": []}


def test_a_replay_tells_the_acts_in_russian(server, tmp_path):
    table = table_of(server)
    act(table, 0, "card", 2, "keyword", "Dash", "this turn")
    table.do(1, "/concede", {})
    file = tmp_path / "game.ktr"
    file.write_bytes(table.call(0, "/replay").content)

    told = CliRunner().invoke(app, ["replay", str(file)], env={"LANGUAGE": "ru"})

    assert "«Рывок» до конца хода" in told.output
