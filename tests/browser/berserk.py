"""The gesture that makes each action of Berserk."""

import re

from playwright.sync_api import expect

from tests.browser.driver import Player

CONFIRMATIONS = {"recruit": "Confirm squad", "deploy": "To battle"}


class BerserkPlayer(Player):
    def region(self, name):
        return self.named("region", name)

    def card(self, region, name, **how):
        named = re.compile(f"^{self.pattern(name)}, ")
        return self.region(region).get_by_role("button", name=named, **how).first

    def cell(self, cell):
        """An empty cell, or while deploying, the card that has been put on it."""
        return self.piece(-1 - cell)

    @property
    def odds(self):
        return self.page.get_by_role("status", name="What will happen")

    def edit(self, thing):
        """Change a squad or a deployment that is not yet confirmed."""
        self.press(thing)
        self.page.wait_for_selector("main[aria-busy=false]")

    def open_the_box(self, *choices):
        self.go_home()
        for choice in ("Berserk", *choices):
            self.choose(choice)
        self.press(self.button("Play"))

    def next_move(self, bot):
        """A squad or a deployment is one move, made of all its actions."""
        if self.question not in CONFIRMATIONS:
            return bot.choose(self.game)
        game, run = self.game, []
        while not run or run[-1][0] not in ("done", "redeal"):
            run.append(bot.choose(game))
            game.apply(run[-1])
        return run

    def gesture(self, action):
        match action:
            case [tuple(), *_]:
                for part in action:
                    self.gesture(part)
            case ("pick", name):
                self.press(self.card("The pack", name))
                self.press(self.button("Take it"))
            case ("recruit", name):
                self.edit(self.card("Your cards", name, pressed=False))
            case ("redeal",):
                self.press(self.button("Redeal"))
                self.press(self.button("Pay 1 gold"))
            case ("deploy", name, cell):
                self.press(self.card("Waiting to deploy", name))
                self.edit(self.cell(cell))
            case ("done",):
                self.press(self.button(CONFIRMATIONS[self.question]))
            case ("move", id, cell):
                self.pick_up(id)
                self.press(self.cell(cell))
            case ("strike" | "shoot" | "throw" | "discharge" | "prepare" | "use", id, *rest):
                deed, target = (action[:3], rest[1:]) if action[0] == "use" else (action[:2], rest)
                self.pick_up(id)
                self.choose_deed(deed)
                self.aim_and_confirm(target)
            case ("cell", cell):
                there = [one["id"] for one in self.game.view(0)["pieces"] if one["cell"] == cell]
                self.press(self.piece(there[0] if there else -1 - cell))
            case ("defend" | "target", id):
                self.aim_and_confirm([id])
            case _:
                self.let_go()
                self.press(self.button(self.game.describe(action)).first)

    def touch_piece(self, id):
        """A flyer that takes off is also on its cell, until it has faded from there."""
        expect(self.piece(id)).to_have_count(1)
        super().touch_piece(id)

    def let_go(self):
        """A creature that has moved stays in hand while it has a target."""
        if self.button("Cancel").count():
            self.press(self.button("Cancel"))

    def pick_up(self, id):
        self.let_go()
        self.touch_piece(id)
