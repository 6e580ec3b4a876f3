"""The words with which a page can show any game: its phrases, and the present choices."""

import pytest

import kitchentable as kt
from kitchentable.core.errors import SLOT
from tests.server.clients import TableClient


@pytest.mark.parametrize("game_id", kt.game_ids())
def test_the_deciding_seat_gets_each_action_with_a_label_in_the_games_phrases(server, game_id):
    game = kt.new_game(game_id, seed=1)
    table, seat = TableClient(server, game), game.to_move

    choices = table.do(seat, "/choices")

    assert choices["step"] == 1
    assert [option["action"] for option in choices["options"]] == table.do(seat)["actions"]
    english, russian = (
        server.call(f"/games/{game_id}/phrases{query}").json() for query in ("", "?language=ru")
    )
    for said in (choices["prompt"], *(option["label"] for option in choices["options"])):
        one, other = (
            book.get(said["key"]) or book[f"{said['key']}_one"] for book in (english, russian)
        )
        assert one != other or not SLOT.sub("", one).strip(), (
            f"add the Russian for {said['key']!r} to games/{game_id}/content/phrases/ru.json"
        )
    for other_seat in (1 - seat, None):
        assert table.refusal(other_seat, "/choices").startswith("403")


def test_a_finished_game_has_no_choices(server):
    table = TableClient(server)
    table.do(1, "/concede", {})

    assert table.refusal(0, "/choices") == "403 The game is over."


def test_phrases_need_a_game_and_a_language_that_exist(server):
    assert server.call("/games/chess/phrases").status_code == 404
    assert server.call("/games/heroes/phrases?language=../en").status_code == 422
