"""Playing Fantasy Battles in Chromium as a person would: by touching what is on the table."""

import re

import kitchentable as kt

NO_WEBGL = """
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
  return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
};
"""
# Drawing in software takes a second a frame. The scene is still built, and its shaders compiled.
UNDRAWN = """
for (const call of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"])
  WebGL2RenderingContext.prototype[call] = () => {};
"""
WATCH = """name => new MutationObserver(() => {
  const seen = document.querySelector(`[${name}]`);
  if (seen) document.body.dataset.glimpsed ??= seen.getAttribute(name);
}).observe(document, {subtree: true, childList: true, attributes: true})"""
ASKED = 'main[data-question]:not([data-question=""])[data-busy="false"]'
NO_SHOT = "No gun has a shot worth taking."
CURTAIN = "dialog[open][data-look=opaque]"
RESULT = "dialog[open] [data-verdict]"


def position(rules, own, foe, **rest):
    """A game on a bare table. A piece is a sheet's name with x and y, or else a whole entry."""

    def side(pieces):
        entries = [p if isinstance(p, dict) else {"sheet": p[0], "at": list(p[1:])} for p in pieces]
        return {"pieces": entries}

    sides = [side(own) | rest.pop("own_side", {}), side(foe)]
    terms = rest.pop("terms", {})
    field = {} if rules == "castle" else {"battlefield": {"size": [900, 600]}}
    return kt.new_game(
        "battles", seed=1, rules=rules, position={"sides": sides, **field, **rest}, **terms
    )


class BattlesPlayer:
    """A player at this game's table. With `webgl` off, the page has to draw it in 2D."""

    def __init__(self, player, webgl=False):
        self.player = player
        self.page = player.page
        self.main = self.page.locator("main")
        self.log = self.page.get_by_role("log", include_hidden=True)
        self.prompt = self.page.locator("main p[aria-live]")
        if not webgl:
            player.tab.run_on_load(NO_WEBGL)

    def sit_at(self, game, seats=("me", "bot:medium")):
        self.player.sit_at(game, seats)
        return self.await_question()

    def start_from_home(self, *choices):
        self.player.remember("home", {"game": "battles"})
        self.player.go_home()
        for choice in choices:
            self.player.choose(choice)
        self.player.press(self.player.button("Play"))
        return self.await_question()

    def pieces(self):
        """As the server has them, without the page's draft."""
        return self.player.game.view(None)["pieces"]

    def await_question(self):
        """What the player is asked next, or None once the game is over."""
        self.page.wait_for_selector(f"{ASKED}, {CURTAIN}, {RESULT}", timeout=120_000)
        if self.page.locator(CURTAIN).count():
            self.player.press(self.page.locator(CURTAIN).get_by_role("button"))
            self.page.wait_for_selector(ASKED)
        return self.main.get_attribute("data-question") or None

    def press(self, name):
        self.player.press(self.player.button(name))
        self.settle()

    def settle(self):
        self.page.wait_for_selector('main[data-busy="false"]')

    def confirm(self, button):
        """Press what sends a move, and wait until the table has moved on."""
        step = self.main.get_attribute("data-step")
        self.player.press(self.player.button(button) if isinstance(button, str) else button)
        self.page.wait_for_selector(f'main:not([data-step="{step}"])')

    def glimpse(self, button, attribute):
        """Press a button, and give the first value that an attribute then has, however briefly."""
        self.page.evaluate(WATCH, attribute)
        self.player.press(self.player.button(button))
        return self.page.locator("[data-glimpsed]").get_attribute("data-glimpsed")

    def chip(self, name):
        name = re.compile(self.player.pattern(name)) if name and self.player.russian else name
        return self.player.named("region", "Pieces and choices").get_by_role("button", name=name)

    def centre(self, id):
        box = self.player.piece(id).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def between(self, id, other, share):
        """The point of the screen that is a share of the way from one piece to another."""
        ends = zip(self.centre(id), self.centre(other), strict=True)
        return tuple(start + (end - start) * share for start, end in ends)

    def touch(self, point):
        (self.page.touchscreen.tap if self.player.touch else self.page.mouse.click)(*point)
        self.settle()

    def touch_piece(self, id):
        self.touch(self.centre(id))

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()
        self.settle()

    def answer(self, question):
        """Any question, with whatever help the page offers."""
        answers = self.page.locator("main p[aria-live] + div > button")
        if question == "deploy" and self.chip("Deploy all for me").count():
            return self.confirm(self.chip("Deploy all for me"))
        if question in ("deploy", "manoeuvre"):
            self.press("Deploy for me" if question == "deploy" else "Move for me")
        elif question == "shooting":
            self.press("Aim for me")
            if self.player.button("Use it now").count():
                return self.confirm("Use it now")
            if re.search(self.player.pattern(NO_SHOT), self.prompt.inner_text()):
                return self.confirm("Finish shooting")
        elif question == "magic":
            cards = self.player.named("region", "Your magic cards")
            for card in cards.locator("[data-live=true]").all()[-1:]:
                self.player.press(card)
        return self.confirm(self.chip("").first if question == "spell" else answers.last)

    def play_until(self, *questions, each=lambda: None):
        """Gives the questions that were answered on the way, or on the way to the end."""
        answered = []
        while (question := self.await_question()) and question not in questions:
            each()
            self.answer(question)
            answered.append(question)
        return answered
