"""Every refusal has a code and its values. The tests' client checks that each can be worded."""

import asyncio
import pickle
from http import HTTPStatus

import httpx
import pytest

import kitchentable as kt
from kitchentable.core.errors import Reason
from kitchentable.core.problems import BadFile, Problem
from kitchentable.server import app
from kitchentable.server.addresses import ServerAddress
from kitchentable.server.refusal import Label, Refusal
from tests.positions import position
from tests.server.clients import TableClient
from tests.server.refusals import check_problem

TABLE = {"game": "heroes", "seats": ["me", "me"]}
BATTLE = TABLE | {"game": "battles"}
UPLOAD = {"game": "heroes", "kind": "army", "text": ""}


@pytest.mark.parametrize(
    ("path", "body", "status", "code"),
    [
        ("/nowhere", None, 404, "request.not_found"),
        ("/tables", None, 405, "request.wrong_method"),
        ("/tables", TABLE | {"name": "x" * 70_000}, 413, "request.too_large"),
        ("/tables", TABLE | {"seats": ["me", "dog"]}, 422, "new_table.unknown_player"),
        ("/tables", TABLE | {"seats": ["me", "bot:dog"]}, 422, "game.unknown_bot"),
        ("/tables", TABLE | {"options": {"cards": "x"}}, 422, "upload.no_such_set"),
        ("/tables", BATTLE | {"options": {"layout": "x"}}, 422, "upload.no_such"),
        ("/uploads", UPLOAD, 422, "upload.wrong_kind"),
        ("/uploads", UPLOAD | {"game": "overworld"}, 422, "upload.none_taken"),
        ("/school/heroes/nothing", {}, 404, "new_table.no_such_lesson"),
    ],
)
def test_a_refusal_has_its_status_and_its_code(server, path, body, status, code):
    refused = server.call(path, body)

    assert (refused.status_code, refused.json()["code"]) == (status, code)


def test_the_frameworks_refusals_keep_their_words_and_their_headers(server):
    wrong_method = server.http.delete("/api/games")
    json_body = {"Content-Type": "application/json"}
    unreadable = server.http.post("/api/tables", content=b'"\xff"', headers=json_body)

    assert wrong_method.headers["allow"] == "GET"
    assert wrong_method.json()["detail"] == "Method Not Allowed"
    assert (unreadable.status_code, unreadable.json()["code"]) == (400, "request.unreadable")
    assert server.http.get("/assets/nothing.js").json()["detail"] == "Not Found"
    assert server.http.get("/nowhere", headers={"Accept": "text/html"}).text.startswith("<!")


def test_a_malformed_body_names_each_field_and_repeats_no_value(server):
    body = {"seats": ["dog"], "clock": {"seconds": 0}, "name": 7, "token": "my-own-secret"}

    problem = server.call("/tables", body).json()

    faults = {fault["values"].pop("where")[0]: fault for fault in problem["values"]["faults"]}
    assert faults == {
        "body.game": {"code": "request.field_missing", "values": {}},
        "body.clock.seconds": {"code": "request.field_too_small", "values": {"limit": 1}},
        "body.name": {"code": "request.field_wrong_type", "values": {}},
        "body.token": {"code": "request.field_unknown", "values": {}},
    }
    assert problem["detail"].startswith("The request is malformed. body.name: Input should be")
    assert "my-own-secret" not in problem["detail"]


@pytest.mark.parametrize("headers", [{}, {"Prefer": "return=minimal"}])
def test_an_illegal_move_has_the_games_own_code_and_english(server, headers):
    table = TableClient(server, position({"hand": ["Titan"]}, {}))
    headers = headers | {"Authorization": f"Bearer {table.tokens[0]}"}
    move = {"step": 1, "action": ["play", "Titan"]}

    problem = server.http.post(f"/api/tables/{table.id}/moves", json=move, headers=headers).json()

    assert (problem["code"], problem["values"]["card"]) == ("why.too_dear", "Titan")
    assert problem["detail"].startswith("Titan costs 9")


def test_a_bad_file_has_each_of_its_problems_and_a_name_that_can_be_translated(server):
    rows = "name,type,cost\nMole,beast,1\nVole,spell,dear\n"
    cards = server.call("/uploads", {"game": "heroes", "kind": "cards", "text": rows}).json()["id"]

    problem = server.call("/tables", TABLE | {"options": {"cards": cards}}).json()

    assert problem["detail"].startswith("The set has ")
    assert problem["values"]["name"] == {"code": "upload.the_set", "values": {}}
    assert len(problem["values"]["problems"]) == problem["detail"].count("\n") > 1


def test_an_uploads_name_comes_whole_from_another_process():
    name = Reason("upload.list_of_seat", seat=1)
    error = BadFile(Label.of(name), [Problem(None, Reason("game.over"))])

    problem = Refusal.from_error(pickle.loads(pickle.dumps(error))).as_json()

    assert problem["detail"] == "The list of seat 1: The game is over."
    assert problem["values"]["name"] == name.as_json()


def test_an_error_with_no_code_gets_the_general_one():
    refusal = Refusal.from_error(ValueError("No {{such}} thing."))

    assert check_problem(refusal.as_json()) == "request.invalid"
    assert refusal.status == HTTPStatus.UNPROCESSABLE_ENTITY
    assert refusal.detail == refusal.as_json()["values"]["text"] == "No {{such}} thing."


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [("/api/health", 500, "request.crashed"), ("/", 503, "serve.page_not_built")],
)
def test_a_broken_server_answers_with_a_code_too(monkeypatch, tmp_path, path, status, code):
    monkeypatch.setattr(app, "STATIC", tmp_path)
    unstarted = httpx.ASGITransport(app.create_app(None, ServerAddress()), False)
    client = httpx.AsyncClient(transport=unstarted, base_url="http://127.0.0.1")

    response = asyncio.run(client.get(path))

    assert (response.status_code, check_problem(response.json(), str(tmp_path))) == (status, code)


@pytest.mark.parametrize("game_id", ["heroes", "tragic", "berserk", "overworld"])
def test_a_refused_move_is_told_the_same_whatever_is_hidden(server, game_id):
    """It tries what both seats could do at other times, and the rival's hidden cards with it."""
    game, bot, tried = kt.new_game(game_id, seed=3), kt.bot("random", seed=3), {}
    for _ in range(40):
        tried |= {action[:2]: action for action in game.actions()}
        game.apply(bot.choose(game))
    worlds = game, game.resample(game.to_move, 1)
    tables = [TableClient(server, world, ["me", "me"]) for world in worlds]
    illegal = [action for action in tried.values() if action not in game.actions()][-12:]

    problems = [
        [table.call(0, "/moves", {"step": 1, "action": action}).json() for action in illegal]
        for table in tables
    ]

    assert kt.dumps(worlds[0]) != kt.dumps(worlds[1])
    assert len(illegal) > 3 and all("code" in problem for problem in problems[0])
    assert problems[0] == problems[1]


@pytest.mark.parametrize(
    "problem",
    [
        {"detail": "No."},
        {"detail": "No.", "code": "no.such_code", "values": {}},
        {"detail": "No.", "code": "table.stale_step", "values": {}},
        {"detail": "No.", "code": "table.not_over", "values": {"what": Reason("no").as_json()}},
        {"detail": "No.", "code": "request.invalid", "values": {"text": __file__}},
        {"detail": "No.", "code": "request.invalid", "values": {"text": "a-token"}},
    ],
)
def test_the_clients_check_can_fail(problem):
    with pytest.raises(AssertionError):
        check_problem(problem, "a-token")
