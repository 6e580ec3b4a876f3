"""Creating a table, joining it and playing at it, over HTTP."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.positions import position
from tests.serving import wait_for

END = {"step": 1, "action": ["end"]}


def create_table(server, seats=("me", "bot:random"), **options):
    answer = server.call("/tables", {"game": "heroes", "options": options, "seats": seats})
    assert answer.status_code == 201, answer.text
    return f"/tables/{answer.json()['id']}", answer.json()


def at_position(server, you, foe, seats=("me", "me"), active=0):
    id, token = server.create_table(position(you, foe, active), seats)
    return f"/tables/{id}", token


def friends(server):
    path, table = create_table(server, ["me", "friend"])
    joined = server.call(f"{path}/join", {"invite": table["invite"]}).json()
    return path, [table["token"], joined["token"]]


@pytest.mark.parametrize("format", ["standard", "training", "sealed"])
def test_a_game_against_a_bot_can_be_played_to_its_end(server, format):
    path, table = create_table(server, ["me", "bot:medium"], format=format)

    def my_turn():
        state = server.call(path, token=table["token"]).json()
        return (state["actions"] or state["result"]) and state

    while not (state := wait_for(my_turn, "the bot"))["result"]:
        move = {"step": state["step"], "action": state["actions"][0]}
        assert server.call(f"{path}/moves", move, table["token"]).status_code == 200

    assert state["result"] == {"winners": [1], "reason": "hero defeated"}
    assert (state["to_move"], state["actions"]) == (None, [])


def test_a_table_waits_for_its_friend_who_may_bring_a_name_and_a_deck(server):
    path, table = create_table(server, ["me", "friend"], decks=["forest", None])
    waiting = server.call(path, token=table["token"]).json()
    invite = {"invite": table["invite"]}

    assert (waiting["view"], waiting["to_move"], waiting["actions"]) == (None, None, [])
    assert server.call(f"{path}/join", {"invite": "a guess"}).status_code == 403
    assert server.call(f"{path}/join", {**invite, "deck": "caravan"}).status_code == 422
    joined = server.call(f"{path}/join", {**invite, "name": "Olga", "deck": "mountains"}).json()
    state = server.call(path, token=joined["token"]).json()

    assert joined["seat"] == state["view"]["seat"] == 1
    assert state["step"] > waiting["step"]
    assert state["seats"][1]["name"] == "Olga"
    assert state["view"]["sides"][1]["hero"]["card"] == "Hrothgar"
    assert server.call(f"{path}/join", invite).status_code == 409


def test_a_move_is_refused_for_the_first_reason_that_fits_and_changes_nothing(server):
    path, tokens = friends(server)
    before = server.call(path).json()
    mover, other = tokens[before["to_move"]], tokens[1 - before["to_move"]]
    stale, nonsense = {"step": 0, "action": 7}, {"step": before["step"], "action": 7}

    for body, token, status, words in [
        (stale, None, 403, "no seat"),
        (stale, "forged", 403, "no seat"),
        (stale, create_table(server)[1]["token"], 403, "no seat"),
        (stale, other, 409, "stale"),
        (nonsense, other, 403, "not your decision"),
        (nonsense, mover, 422, "not an action"),
        ({**nonsense, "action": ["end"]}, mover, 422, "Who goes first"),
        ({**nonsense, "action": ["first", True]}, mover, 422, "not an action"),
        ({"action": ["first", 0]}, mover, 422, "step"),
        ({**nonsense, "actions": [["first", 0]]}, mover, 422, "not both"),
    ]:
        answer = server.call(f"{path}/moves", body, token)
        assert (answer.status_code, words in answer.json()["detail"]) == (status, True), answer.text
    assert server.call(path).json() == before


def test_a_move_that_asks_for_no_answer_gets_none_and_is_refused_as_any_other_is(server):
    path, token = at_position(server, {}, {})

    def send(body, token=token, **prefer):
        headers = {"Authorization": f"Bearer {token}", **prefer}
        answer = server.http.post(f"/api{path}/moves", json=body, headers=headers)
        return answer.status_code, answer.text

    assert send(END, Prefer="return=minimal") == (204, "")
    assert server.call(path).json()["step"] == 2
    for wrong in [(END,), (END, "forged"), ({"step": 2, "action": 7},), ({"step": "2"},), ([],)]:
        assert send(*wrong, Prefer="return=minimal") == send(*wrong)
        assert send(*wrong)[0] in (403, 409, 422)


def test_one_move_sent_many_times_at_once_is_played_once(server):
    path, token = at_position(server, {}, {})

    with ThreadPoolExecutor(20) as pool:
        answers = pool.map(lambda _: server.call(f"{path}/moves", END, token), range(20))

    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 19


def test_a_run_of_actions_is_one_step_and_all_or_none(server):
    path, token = at_position(server, {"hand": ["Pawn", "Knight", "Titan"]}, {})

    def run(*names):
        body = {"step": 1, "actions": [["play", name] for name in names]}
        return server.call(f"{path}/moves", body, token)

    assert "Titan costs 9" in run("Pawn", "Titan").json()["detail"]
    state = run("Pawn", "Knight").json()
    assert (state["step"], len(state["view"]["sides"][0]["creatures"])) == (2, 2)


def test_a_run_cannot_be_used_to_ask_what_a_draw_will_be(server):
    path, token = at_position(server, {"hand": ["Study"], "deck": ["Knight", "Pawn"]}, {})

    def guess(name):
        body = {"step": 1, "actions": [["play", "Study"], ["play", name]]}
        return server.call(f"{path}/moves", body, token)

    assert guess("Knight").status_code == 422
    assert guess("Knight").json() == guess("Pawn").json()


def test_a_run_cannot_answer_for_the_opponent(server):
    path, token = at_position(
        server, {"creatures": ["Knight"]}, {"creatures": ["Pawn"]}, ("me", "bot:easy")
    )

    body = {"step": 1, "actions": [["attack", 2, 1], ["allow"]]}

    assert "another seat" in server.call(f"{path}/moves", body, token).json()["detail"]


def test_a_hot_seat_token_sees_the_deciding_seat_and_a_log_without_secrets(server):
    path, token = at_position(server, {"hand": ["Pawn"]}, {"deck": ["Titan"]})

    view = server.call(f"{path}/moves", END, token).json()["view"]

    assert view["sides"][0]["hand"] is None
    assert [held["card"] for held in view["sides"][1]["hand"]] == ["Titan"]
    assert "Titan" not in server.call(f"{path}/log", token=token).text


def test_nobody_is_sent_another_seats_cards(server):
    path, tokens = friends(server)
    chooser = tokens[server.call(path).json()["to_move"]]
    server.call(f"{path}/moves", {"step": 1, "action": ["first", 0]}, chooser)

    for seat, token in [(0, tokens[0]), (1, tokens[1]), (None, None)]:
        hands = [side["hand"] for side in server.call(path, token=token).json()["view"]["sides"]]
        events = server.call(f"{path}/log", token=token).json()[-1]["events"]
        named = [event["values"]["seat"] for event in events if "card" in event["values"]]
        assert [hand is not None for hand in hands] == [seat == 0, seat == 1]
        assert named == ([] if seat is None else [seat] * 4)


def test_a_preview_gives_each_defence_and_changes_nothing(server):
    path, token = at_position(
        server, {"creatures": ["Knight"]}, {"creatures": ["Pawn"], "hand": ["Trap"]}
    )

    answer = server.call(f"{path}/preview", {"step": 1, "actions": [["attack", 2, 1]]}, token)

    undefended, defended = answer.json()["outcomes"]
    assert undefended == {
        "answer": ["allow"],
        "chance": 1,
        "harm": [{"piece": 1, "wounds": 3, "fate": "stays"}],
        "events": [],
        "winners": None,
    }
    assert [(harm["piece"], harm["fate"]) for harm in defended["harm"]] == [
        (2, "stays"),
        (3, "dies"),
    ]
    assert server.call(path).json()["step"] == 1


def test_a_preview_of_luck_gives_odds_and_of_an_illegal_move_its_reason(server):
    path, token = at_position(
        server, {"hand": ["Wild Shot", "Titan"]}, {"creatures": ["Pawn", "Knight"]}
    )

    def preview(name):
        return server.call(f"{path}/preview", {"step": 1, "actions": [["play", name]]}, token)

    chances = [outcome["chance"] for outcome in preview("Wild Shot").json()["outcomes"]]
    assert chances == [pytest.approx(0.5, abs=0.1)] * 2
    assert (preview("Titan").status_code, "costs 9" in preview("Titan").text) == (422, True)


def test_a_suggestion_is_a_move_that_answers_the_whole_question(server):
    spies = [{"card": "Spy", "hidden": True}] * 2
    path, token = at_position(server, {}, {"creatures": spies})
    server.call(f"{path}/moves", END, token)

    suggestion = server.call(f"{path}/suggestion", token=token).json()

    assert suggestion == {"step": 2, "actions": [["reveal", 2], ["reveal", 3], ["done"]]}
    assert server.call(f"{path}/moves", suggestion, token).status_code == 200


def test_a_seat_may_concede_out_of_turn_but_only_for_itself(server):
    path, tokens = friends(server)
    waiting = 1 - server.call(path).json()["to_move"]

    assert server.call(f"{path}/concede", {"seat": 1 - waiting}, tokens[waiting]).status_code == 403
    result = server.call(f"{path}/concede", {}, tokens[waiting]).json()["result"]
    assert result == {"winners": [1 - waiting], "reason": "conceded"}
    assert "over" in server.call(f"{path}/concede", {}, tokens[waiting]).json()["detail"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"game": "chess"}, "heroes"),
        ({"seats": ["me"]}, "2 seats"),
        ({"seats": ["me", "dog"]}, "friend"),
        ({"seats": ["me", "bot:some.module:Class"]}, "medium"),
        ({"options": {"format": "draft"}}, "sealed"),
        ({"options": {"seed": 1}}, "no option"),
        ({"options": {"cards": "tables.db"}}, "No set has been uploaded"),
        ({"options": {"position": {}}}, "no option"),
        ({"options": {"decks": ["server.log", None]}}, "forest"),
        ({"options": {"decks": [{"a": 1}, []]}}, "forest"),
        ({"options": {"decks": "forest"}}, "each seat"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_bad_table_is_refused_with_its_reason(server, change, words):
    answer = server.call("/tables", {"game": "heroes", "seats": ["me", "me"], **change})

    assert answer.status_code == 422
    assert words in answer.json()["detail"]


@pytest.mark.parametrize("body", [b"", b"{", b"[" * 5000, b'{"game": "\\ud800", "seats": ["me"]}'])
def test_a_malformed_body_gets_a_sentence(server, body):
    answer = server.http.post(
        "/api/tables", content=body, headers={"Content-Type": "application/json"}
    )

    assert answer.status_code in (400, 422)
    assert isinstance(answer.json()["detail"], str)


def test_an_unknown_table_is_not_found(server):
    assert server.call("/tables/0123abcd").status_code == 404


def test_secrets_are_stored_hashed_and_never_logged(server):
    path, table = create_table(server, ["me", "friend"])
    server.call(path, token=table["token"])

    written = b"".join(file.read_bytes() for file in server.folder.iterdir())

    assert table["id"].encode() in written
    assert table["token"].encode() not in written
    assert table["invite"].encode() not in written
