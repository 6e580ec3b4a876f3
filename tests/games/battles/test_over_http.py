"""The route that the page measures with, and a shot as the log keeps it."""

import json

import pytest

from tests.games.battles.scenario import at, battery, moving, shooting
from tests.serving import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server
        assert "Traceback" not in server.log.read_text()


def test_the_deciding_seat_measures_and_then_sends_its_draft_as_one_move(server):
    table = moving([at("falcon.1", 500, 500), at("falcon.2", 500, 540)])
    id, token = server.create_table(table.game, ["me", "me"])

    def measure(*query, **more):
        return server.call(f"/tables/{id}/measure", {"step": 1, "query": query, **more}, token)

    draft = measure("group", 600, 520, 0, 0, 1).json()["actions"]
    before, after = (measure("reach", "move", 0, actions=run).json() for run in ([], draft))
    moved = server.call(f"/tables/{id}/moves", {"step": 1, "actions": draft}, token).json()

    assert min(x for x, _ in before["regions"][0]["rings"][0]) == pytest.approx(320, abs=1)
    assert min(x for x, _ in after["regions"][0]["rings"][0]) == pytest.approx(520, abs=1)
    assert [piece["at"] for piece in moved["view"]["pieces"][:2]] == [[600, 500, 0], [600, 540, 0]]
    assert measure("look").status_code == 409


@pytest.mark.parametrize(
    "body", [{"query": "look"}, {"query": [1.5]}, {"query": ["look"], "actions": [["fly"]]}, {}]
)
def test_a_bad_question_is_refused(server, body):
    id, token = server.create_table(moving().game, ["me", "me"])

    assert server.call(f"/tables/{id}/measure", {"step": 1, **body}, token).status_code == 422


def test_a_spectator_cannot_measure_and_a_card_game_has_nothing_to(server):
    id, _ = server.create_table(moving().game, ["me", "me"])
    cards = server.call("/tables", {"game": "heroes", "seats": ["me", "me"]}).json()
    body = {"step": 1, "query": ["look"]}

    assert server.call(f"/tables/{id}/measure", body).status_code == 403
    answer = server.call(f"/tables/{cards['id']}/measure", body, cards["token"])
    assert (answer.status_code, "nothing to measure" in answer.text) == (422, True)


def test_a_shot_is_previewed_with_odds_and_kept_in_the_log_with_its_film(server):
    id, token = server.create_table(
        shooting(battery(), [at("skeletons.1", 700, 500)]).game, ["me", "me"]
    )
    move = {"step": 1, "action": ["fire", 0, 3]}

    outcomes = server.call(f"/tables/{id}/preview", move, token).json()["outcomes"]
    server.call(f"/tables/{id}/moves", move, token).raise_for_status()
    shot = server.call(f"/tables/{id}/log").json()[-1]["events"][0]

    assert 0.3 < sum(outcome["chance"] for outcome in outcomes if outcome["harm"]) < 0.7
    assert json.loads(shot["values"]["film"])["shells"][0][:4] == [0, 300, 500, 25]
