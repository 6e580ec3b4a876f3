"""Uploading armies and battlefields, checking drafts, and the clock."""

import json
import re

import pytest

import kitchentable as kt
from kitchentable.server.storage.records import ClockState, Snapshot
from kitchentable.server.storage.store import step_row
from tests.serving import Server, wait_for

ARMY = "Name: Наши\nBudget: 600\n2 Hawk\n1 Wasp\n"
FIELD = "Name: Yard\nTable: 1000 x 600\ncamp 0 0 250 600\ncamp 750 0 1000 600\nwall 490 0 510 90"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server
        assert "Traceback" not in server.log.read_text()


def upload(server, kind, text, game="battles"):
    return server.call("/uploads", {"game": game, "kind": kind, "text": text})


def create_table(server, seats=("me", "me"), **options):
    table = {"game": "battles", "options": {"rules": "empire", **options}, "seats": seats}
    return server.call("/tables", table)


def test_what_is_uploaded_is_named_by_its_id_even_after_a_restart(server):
    army, field = (
        upload(server, *file).json()["id"] for file in [("deck", ARMY), ("layout", FIELD)]
    )
    assert upload(server, "deck", ARMY).json() == {"id": army}
    created = create_table(server, ["me", "friend"], decks=[army, None], layout=field).json()
    server.kill()
    server.start()

    join = {"invite": created["invite"], "deck": "guard_patrol"}
    refused = server.call(f"/tables/{created['id']}/join", join)
    server.call(f"/tables/{created['id']}/join", join | {"deck": "guild_posse"}).raise_for_status()

    assert refused.status_code == 422 and "on the other side" in refused.json()["detail"]
    view = server.call(f"/tables/{created['id']}").json()["view"]
    assert [side["name"] for side in view["sides"]] == ["Наши", "Guild Posse"]
    assert (view["battlefield"]["name"], view["terms"]["budget"]) == ("Yard", 600)


def test_no_request_names_a_file_and_an_id_is_good_only_for_its_kind(server):
    (server.folder / "army.txt").write_text(ARMY, encoding="utf-8")
    (server.folder / "field.txt").write_text(FIELD, encoding="utf-8")
    army = upload(server, "deck", ARMY).json()["id"]

    for options in (
        *({"decks": [name, None]} for name in ("army.txt", ["army.txt", ARMY], 7)),
        *({"layout": name} for name in ("field.txt", army, ["field.txt", FIELD], "\0")),
    ):
        assert create_table(server, **options).status_code == 422


def test_an_illegal_army_is_refused_at_the_table_with_each_reason_and_its_line(server):
    army = upload(server, "deck", "Falcon 1-2\n3 Hawk\nBulldog").json()["id"]

    detail = create_table(server, decks=[army, None]).json()["detail"]

    assert "line 1: That is part of a squad" in detail and "line 3: The army costs" in detail


@pytest.mark.parametrize(
    "body",
    [
        '"game": "overworld", "kind": "deck", "text": ""',
        '"game": "battles", "kind": "set", "text": ""',
        '"game": "chess", "kind": "deck", "text": ""',
        r'"game": "battles", "kind": "deck", "text": "\u0000"',
        r'"game": "battles", "kind": "deck", "text": "\ud800"',
    ],
)
def test_a_bad_upload_is_refused(server, body):
    headers = {"Content-Type": "application/json"}

    assert (
        server.http.post("/api/uploads", content=f"{{{body}}}", headers=headers).status_code == 422
    )


def test_a_draft_is_priced_judged_and_filled_without_losing_a_word_of_it(server):
    draft = "Budget: 700\nHawk  # the quick ones\nDragon"

    report = server.call("/battles/army", {"text": draft}).json()
    filled = server.call("/battles/army", {"text": draft, "fill": True}).json()

    assert (report["dice"], report["purchases"]) == (2, [{"line": 2, "copies": 1, "key": "hawk"}])
    assert [problem["line"] for problem in report["problems"]] == [3, None]
    assert re.match(r"Budget: 700\n(\d )?Hawk  # the quick ones\nDragon\n", filled["text"])
    assert 600 < filled["cost"] <= 700
    assert [problem["line"] for problem in filled["problems"]] == [3]


def test_filling_adds_to_the_lines_that_an_army_has(server):
    draft = "Budget: 2500\nHawk # ours\nFalcon\nAnvil\nWasp"

    filled = server.call("/battles/army", {"text": draft, "fill": True}).json()

    keys = [purchase["key"] for purchase in filled["purchases"]]
    assert len(keys) == len(set(keys))
    assert any(purchase["copies"] > 1 for purchase in filled["purchases"][:4])
    assert "Hawk # ours" in filled["text"]


def test_a_file_comes_back_as_its_text_and_what_each_line_says(server):
    text = "NAME : Крыло Сокола\r\nЯстреб\t11  # быстрые\r\nДракон"

    read = server.http.post("/api/battles/armies/read", content=text.encode("cp1251")).json()
    picture = server.http.post("/api/battles/armies/read", content=b"\x89PNG\r\n\x1a\n\0\0\0\r")

    name, hawks, dragon = read["lines"]
    assert read["text"] == text
    assert (name["heading"]["title"], name["heading"]["value"]) == ("Name", "Крыло Сокола")
    assert (hawks["purchase"], hawks["comment"]) == ({"key": "hawk", "copies": 11}, "  # быстрые")
    assert dragon == {"text": "Дракон", "comment": ""}
    assert picture.status_code == 422


def test_a_piece_that_is_not_allowed_is_still_outlined_so_that_it_can_be_mended(server):
    text = "Table: 9 × 600 mm\nWall; 5000; 90; 4995; 0"

    table, wall = server.call("/battles/fields/outline", {"text": text}).json()["lines"]

    assert table["heading"]["numbers"] == [9, 600]
    assert wall["feature"] == {
        "kind": "wall",
        "rect": [4995, 0, 5000, 90],
        "height": 60,
        "rises": "",
    }


def test_a_draft_is_judged_for_its_seat_its_field_and_its_enemy(server):
    catalogue = server.call("/battles/catalogue").json()
    citadel = next(f["text"] for f in catalogue["battlefields"] if f["key"] == "citadel")
    query = {"text": ARMY, "layout": citadel, "fortifications": "siege", "against": "Anvil"}

    defender, attacker = (server.call("/battles/army", query | {"seat": s}).json() for s in (0, 1))

    price = server.call("/battles/layout", {"text": citadel}).json()["works"][0]["price"]
    assert (defender["ground"], attacker["ground"]) == (price, 0)
    assert "on the other side" in attacker["problems"][0]["message"]


@pytest.mark.parametrize("left", [1.0, -100.0])
def test_f66_the_server_keeps_the_time_and_tells_the_game_when_it_is_up(server, left):
    game = kt.new_game("battles", seed=1, rules="empire", victory="time", minutes=2)
    id, _ = server.create_table(game, ["me", "me"])
    begun = Snapshot(2, game, clocks=ClockState([], [], 120 - left, []))
    server.store.add_steps([step_row(id, begun)])

    result = wait_for(lambda: server.call(f"/tables/{id}").json()["result"], "the clock")

    assert result == {"winners": [], "reason": "most damage"}
    assert server.game(id).over


def test_only_a_table_with_a_clock_shows_one(server):
    timed, untimed = (
        create_table(server, victory=victory).json()["id"] for victory in ("time", "rout")
    )

    assert server.call(f"/tables/{timed}").json()["seconds_left"] == pytest.approx(1800, abs=60)
    assert server.call(f"/tables/{untimed}").json()["seconds_left"] is None


GREEDY = "Dame Oriel\nOld Heron\nMorvane the Pale\ngorm\nWasp"


@pytest.mark.parametrize(
    ("options", "because"),
    [
        ({"decks": ["army", "guild_posse"], "layout": "field"}, None),
        ({"victory": "turns", "turns": 0}, "from 1 to 80"),
        ({"victory": "time", "minutes": 601}, "from 1 to 600"),
        ({"decks": [None, "greedy"]}, "all four armies"),
        ({"fortifications": "siege", "budget": 300}, "too little for an army"),
        ({"fortifications": "siege", "battlefield": "marches"}, "in the second camp"),
        ({"position": {}}, "no option"),
        ({"layout": "army.txt"}, "No layout has been uploaded"),
    ],
)
def test_a_trial_refuses_what_a_new_table_does(server, options, because):
    texts = {"army": ARMY, "greedy": GREEDY, "field": FIELD}
    uploaded = json.dumps(options)
    for name, text in texts.items():
        id = upload(server, "layout" if name == "field" else "deck", text).json()["id"]
        uploaded = uploaded.replace(f'"{name}"', f'"{id}"')

    trial = {"options": {"rules": "empire", **options}, "texts": texts}
    tried = server.call("/battles/trial", trial).json()
    refusal, real = tried["refusal"], create_table(server, **json.loads(uploaded)).json()

    assert (refusal, tried["code"]) == (real.get("detail"), real.get("code"))
    assert tried["values"] == real.get("values", {})
    assert because in refusal if because else refusal is None


def test_an_army_that_leaves_no_enemy_is_not_called_legal(server):
    (problem,) = server.call("/battles/army", {"text": GREEDY}).json()["problems"]

    assert "all four armies" in problem["message"]
