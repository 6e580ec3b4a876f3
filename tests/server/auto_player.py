"""A script that plays both seats of one table after another, and records each acknowledged move."""

from contextlib import suppress

import httpx


class AutoPlayer:
    def __init__(self, server, game):
        self.server, self.game = server, game
        self.id = self.token = None
        self.acknowledged = []

    def call(self, path="", body=None):
        answer = self.server.call(f"/tables/{self.id}{path}", body, self.token)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def move(self):
        if self.id is None or self.call()["result"]:
            created = self.server.call("/tables", {"game": self.game, "seats": ["me", "me"]}).json()
            self.id, self.token = created["id"], created["token"]
        move = self.call("/suggestion")
        state = self.call("/moves", move)
        self.acknowledged.append((self.id, move["actions"], state["step"], state["view"]))

    def move_and_undo(self):
        """Two more steps, and a game no nearer its end."""
        self.move()
        self.call("/undo", {"step": self.acknowledged[-1][2]})

    def play_until_cut_off(self):
        with suppress(httpx.TransportError):
            while True:
                self.move()

    def check_all_is_there(self):
        for id, actions, step, view in self.acknowledged:
            kept = self.server.store.read_step(id, step)
            assert (kept.actions, kept.game.view(kept.game.to_move)) == (actions, view)
        self.move()
