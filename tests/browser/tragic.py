"""Positions of Tragic, with cards that are never rebalanced, and the gesture for each move."""

from pathlib import Path

import kitchentable as kt
from tests.browser.driver import DESKTOP, Player

CARDS = Path(__file__).with_name("wasteland.csv")
# The questions that the page answers together with the action before them.
FOLLOWING = {
    "play": ("aim",),
    "use": ("aim ability",),
    "combat": ("attack",),
    "attack": ("attack",),
    "block": ("block",),
    "hold": ("attack", "block"),
}


def position(*sides, after=(), active=0, **options):
    """Each side has three sources unless it says otherwise. `after` are actions already made."""
    sides = [{"sources": ["Dynamo"] * 3, "deck": ["Giant"] * 8, **side} for side in sides]
    layout = {"sides": sides, "active": active}
    game = kt.new_game(
        "tragic", seed=1, players=len(sides), cards=CARDS, position=layout, **options
    )
    for action in after:
        game.apply([id_of(game, part) if isinstance(part, tuple) else part for part in action])
    return game


def id_of(game, where):
    """The piece at (seat, name), or at (seat, name, which copy)."""
    seat, name, *copy = where
    side = game.view(None)["sides"][seat]
    upgrades = [upgrade for unit in side["units"] for upgrade in unit["upgrades"]]
    pieces = [*side["units"], *upgrades, *side["sources"]]
    return [piece["id"] for piece in pieces if piece["card"] == name][copy[0] if copy else 0]


def seated(new_player, game, screen=DESKTOP, hot_seat=False, **how):
    """A player in the first seat, or in all of them, who is being asked something."""
    player = new_player(screen, TragicPlayer, **how)
    player.sit_at(game, ["me", *["me" if hot_seat else "bot:medium"] * (game.players - 1)])
    player.await_question()
    return player


class TragicPlayer(Player):
    def id(self, *where):
        return id_of(self.game, where)

    def find(self, *where):
        return self.piece(self.id(*where))

    def side(self, seat):
        return self.game.view(seat)["sides"][seat]

    def await_question(self):
        """None, too, once the player is out."""
        self.page.wait_for_selector('main[data-question]:not([data-question=""]), dialog[open]')
        if self.button("Watch").count():
            return None
        return super().await_question()

    def touch_piece(self, id):
        """A unit in a strip is reached by enlarging its side."""
        plate = self.page.locator(f'button:has([data-anchor="piece:{id}"])')
        if plate.count():
            self.press(plate)
        super().touch_piece(id)

    def next_move(self, bot):
        game, run = self.game.clone(), []
        seat, split = game.to_move, game.view(None)["dividing"]
        while True:
            action = bot.choose(game)
            if action[0] in ("all", "done") and game.view(seat)["declaring"]:
                units = [choice["unit"] for choice in game.view(seat)["declaring"]]
                if action[0] == "all":
                    return run + [("attack", unit, action[1]) for unit in units]
                return run + [("hold", unit) for unit in units]
            run.append(action)
            game.apply(action)
            view = game.view(None)
            if game.over or game.to_move != seat:
                return run
            sharing = split and (view["dividing"] or {}).get("attacker") == split["attacker"]
            if not sharing and view["asking"]["kind"] not in FOLLOWING.get(action[0], ()):
                return run

    def gesture(self, run):
        """`run` is one move: a list of actions."""
        targets = [action[1] for action in run[1:]]
        match run[0]:
            case ("play" | "discard" | "bottom" as verb, name):
                eager = verb == "play" and self.question == "main" and not self.touch
                self.pick_from_hand(name)
                if targets or not eager:
                    self.aim_and_confirm(targets)
            case ("use", id, _):
                self.touch_piece(id)
                self.choose_deed(run[0])
                self.aim_and_confirm(targets)
            case ("target" | "tap" | "shield", id):
                self.aim_and_confirm([id])
            case ("combat" | "attack" | "block" | "hold", *_):
                self._declare([action for action in run if action[0] in ("attack", "block")])
            case ("deal", *_):
                self._share({id: share for _, id, share in run})
            case action:
                self.press(self.button(self.game.describe(action)).first)

    def _declare(self, fights):
        if not fights and self.question == "main":
            return self.press(self.button("End turn"))
        for verb, unit, foe in fights:
            if verb == "attack":
                self.touch_piece(foe)
            self.touch_piece(unit)
            if self.button("Cancel").count():
                self.touch_piece(foe)
        return self.press(self.last_answer)

    def _share(self, shares):
        split = self.game.view(None)["dividing"]
        shares[split["blockers"][-1]] = split["left"] - sum(shares.values())
        for id, share in shares.items():
            for _ in range(share):
                self.press(self.page.locator(f'[data-share="{id}"] > button').last)
        self.press(self.button("Strike"))
