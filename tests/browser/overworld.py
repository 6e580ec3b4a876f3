"""Positions of Overworld, and the gesture for each move."""

import re

import kitchentable as kt
from tests.browser.driver import DESKTOP, Player

SLOTS = ("weapon", "armour", "offhand")


def position(*players, **layout):
    """The players stand side by side from E5, on open plains, unless they say otherwise."""
    layout = {"players": list(players), **layout}
    return kt.new_game("overworld", seed=1, players=len(players), position=layout)


def seated(new_player, game, screen=DESKTOP, hot_seat=False, **how):
    """A player in the first seat, or in all of them, who is being asked something."""
    player = new_player(screen, OverworldPlayer, **how)
    player.sit_at(game, ["me", *["me" if hot_seat else "bot:medium"] * (game.players - 1)])
    player.await_question()
    return player


class OverworldPlayer(Player):
    def state(self, seat):
        return self.game.view(seat)["players"][seat]

    def cell(self, cell):
        return self.piece(1000 + cell)

    def slot(self, seat, slot):
        return self.piece(3000 + seat * len(SLOTS) + SLOTS.index(slot))

    def held(self, name):
        hand = self.named("region", "Your hand")
        return hand.get_by_role("button", name=re.compile(rf"^{self.pattern(name)}( .\d+)?$"))

    def deed(self, verb):
        return self.page.locator(f'[data-deed="{verb}"]')

    def answer(self, action):
        return self.page.locator(f'[data-action="{",".join(map(str, action))}"]')

    def dialog(self, name):
        return self.page.get_by_role("dialog", name=name)

    def await_question(self):
        """A chest that is in the way is emptied."""
        question = super().await_question()
        if question and self.button("Take it all").count():
            self.press(self.button("Take it all"))
        return question

    def gesture(self, action):
        game = self.game
        view = game.view(game.to_move)
        names = {id: card["name"] for id, card in view["cards"].items()}

        match action:
            case ("start" | "move" | "push", cell):
                self._walk(self.cell(cell), action)
            case ("step", row):
                self._walk(self.piece(2000 + row), action, position={"x": 30, "y": 8})
            case ("charge" | "guard" | "wait" | "flee" as verb,):
                self.press(self.deed(verb) if verb in ("charge", "guard") else self.answer(action))
                if any(cost["action"] == [verb] for cost in view["offers"]["costs"]):
                    self._confirm(action)
            case ("explore",):
                self.press(self.deed("explore"))
                self.press(self.button("Go in"))
            case ("craft", card):
                self.press(self.deed("craft"))
                self.press(self.button(f"Make {names[card]}"))
            case ("take" | "enter" | "pay" | "leave", *_):
                self.press(self.button(game.describe(action)))
            case _:
                for thing in self._touches(action, view, names):
                    self.press(thing)
                self._confirm(action)

    def _touches(self, action, view, names):
        """What is picked up and aimed at, before the answer in the prompt is pressed."""

        def fighter(id):
            return self.piece(id) if view["fight"] else self.cell(view["players"][id]["cell"])

        match action:
            case ("attack" | "shoot" | "throw", *_, target):
                return [fighter(target)]
            case ("eat" | "drink" | "equip", card):
                return [self.held(names[card])]
            case ("play", card, target):
                return [self.held(names[card]), fighter(target)]
            case ("jump", card, cell):
                return [self.held(names[card]), self.cell(cell)]
            case ("enchant", book, slot, seat):
                return [self.held(names[book]), self.slot(seat, slot)]
            case ("discard", slot):
                return [self.slot(view["seat"], slot)]
            case ("trade", card):
                return [self.deed("trade"), self.held(names[card])]
        return []

    def _walk(self, place, action, **how):
        """A click walks at once, and a tap asks first."""
        self.press(place, **how)
        if self.touch:
            self._confirm(action)

    def _confirm(self, action):
        self.press(self.answer(action))
