"""Clients of one table, for tests."""

from tests.positions import position


class TableClient:
    def __init__(self, server, game=None, seats=None, clock=None, options=None):
        self.server, game = server, game or position({}, {})
        self.id, self.tokens = server.create_table_with_friends(game, seats, clock, options)

    def call(self, seat, path="", body=None):
        """`seat` counts the tokens, and None is a spectator."""
        token = None if seat is None else self.tokens[seat]
        return self.server.call(f"/tables/{self.id}{path}", body, token)

    def do(self, seat, path="", body=None):
        answer = self.call(seat, path, body)
        assert answer.is_success, answer.text
        return answer.json()

    def refusal(self, seat, path="", body=None):
        answer = self.call(seat, path, body)
        assert answer.is_client_error, answer.text
        return f"{answer.status_code} {answer.json()['detail']}"

    @property
    def now(self):
        return {"step": self.do(None)["step"]}

    def play(self, seat, *action, **more):
        return self.do(seat, "/moves", {**self.now, "action": action, **more})

    def play_without_ending(self, seat):
        """The suggested move, or another if that would end the game. None if they all would."""
        game, suggested = self.server.game(self.id), self.do(seat, "/suggestion")
        for actions in (suggested["actions"], *([action] for action in game.actions())):
            twin = game.clone()
            for action in actions:
                twin.apply(action)
            if not twin.over:
                return self.do(seat, "/moves", suggested | {"actions": actions})
        return None

    def listening(self, seat, **hello):
        token = None if seat is None else self.tokens[seat]
        return self.server.listening(self.id, {"token": token, "room": True, **hello})


class WaitingTable(TableClient):
    """A table that waits for friends. Each friend who joins adds a token."""

    def __init__(self, server, seats=("me", "friend"), game="tragic", **body):
        body = {"game": game, "seats": seats, "options": {"players": len(seats)}} | body
        created = server.call("/tables", body).json()
        self.server, self.id, self.tokens = server, created["id"], [created["token"]]
        self.invite = {"invite": created["invite"]}

    def join(self, **body):
        seated = self.do(None, "/join", self.invite | body)
        self.tokens.append(seated["token"])
        return seated

    def seats(self, key):
        return [seat[key] for seat in self.do(None)["seats"]]
