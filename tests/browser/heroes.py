"""The gesture that makes each action of Heroes."""

from tests.browser.driver import Player


class HeroesPlayer(Player):
    def gesture(self, action):
        match action:
            case ("play" | "ambush" | "discard" as verb, name, *target):
                self.pick_from_hand(name)
                if target or self.touch or verb != "play":
                    self.aim_and_confirm(target)
            case ("attack" | "shoot" | "use", id, *rest):
                deed, target = (action[:3], rest[1:]) if action[0] == "use" else (action[:2], rest)
                self.press(self.piece(id))
                self.choose_deed(deed)
                self.aim_and_confirm(target)
            case ("defend" | "target", id):
                self.aim_and_confirm([id])
            case ("replace", _):
                self.press(self.button(self.game.describe(action)).first)
                self.press(self.button("Replace 1 card"))
            case ("reveal", _) | ("done",):
                self.press(self.last_answer)
            case _:
                self.press(self.button(self.game.describe(action)).first)
