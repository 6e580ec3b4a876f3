"""Playing Heroes in Chromium as a person would: by touching what is on the table."""

import json

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class Player:
    def __init__(self, browser, server, screen=DESKTOP, speed="instant"):
        self.server = server
        self.touch = screen.get("has_touch", False)
        self.context = browser.new_context(**screen)
        self.context.set_default_timeout(30_000)
        settings = json.dumps(json.dumps({"speed": speed}))
        self.context.add_init_script(f"localStorage['kitchentable.settings'] ??= {settings}")
        self.page = self.context.new_page()
        self.complaints = []
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on("console", self._note_console)
        self.page.on("request", self._note_request)

    def _note_console(self, message):
        if message.type == "error":
            self.complaints.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.server.url, "data:")):
            self.complaints.append(f"loaded from elsewhere: {request.url}")

    def go_home(self):
        self.page.goto(self.server.url)

    def sit_at(self, game, seats=("me", "bot:medium")):
        id, token = self.server.lay(game, seats)
        keys = json.dumps(json.dumps({id: {"token": token, "seen": 0}}))
        self.context.add_init_script(f"localStorage['kitchentable.seats'] ??= {keys}")
        self.page.goto(f"{self.server.url}/table/{id}")

    @property
    def game(self):
        """The whole truth, from the database."""
        return self.server.game(self.page.url.rsplit("/", 1)[1])

    @property
    def prompt(self):
        return self.page.locator("main p[aria-live]")

    def press(self, thing, **how):
        return thing.tap(**how) if self.touch else thing.click(**how)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def choose(self, name):
        self.press(self.page.get_by_role("radio", name=name, exact=True).first)

    def piece(self, id):
        return self.page.locator(f'[data-anchor="piece:{id}"]')

    def held(self, name):
        hand = self.page.get_by_role("region", name="Your hand")
        return hand.get_by_role("button", name=f"{name}, costs").last

    def await_question(self):
        """What the player is asked next, or None once the game is over."""
        asked = 'main[data-question]:not([data-question=""])'
        self.page.wait_for_selector(f"{asked}, dialog[open] [data-verdict], [data-look=opaque]")
        if self.button("Show my cards").count():
            self.press(self.button("Show my cards"))
            self.page.wait_for_selector(asked)
        return self.page.locator("main").get_attribute("data-question") or None

    def play(self, action):
        """Make one action of the engine by hand, and wait until the table has moved on."""
        step = self.page.locator("main").get_attribute("data-step")
        self._gesture(action)
        self.page.wait_for_selector(f'main:not([data-step="{step}"])')

    def _gesture(self, action):
        match action:
            case ("play" | "ambush" | "discard" as verb, name, *target):
                # A large hand overlaps, and only each card's left edge is sure to show.
                self.press(self.held(name), position={"x": 14, "y": 60})
                if target or self.touch or verb != "play":
                    self._aim_and_confirm(target)
            case ("attack" | "shoot" | "use", id, *rest):
                deed, target = (action[:3], rest[1:]) if action[0] == "use" else (action[:2], rest)
                self.press(self.piece(id))
                choice = self.page.locator(f'[data-deed="{",".join(map(str, deed))}"]')
                if choice.count():
                    self.press(choice)
                self._aim_and_confirm(target)
            case ("defend" | "target", id):
                self._aim_and_confirm([id])
            case ("replace", _):
                self.press(self.button(self.game.describe(action)).first)
                self.press(self.button("Replace 1 card"))
            case ("reveal", _) | ("done",):
                self.press(self.page.locator("main p[aria-live] + div > button").last)
            case _:
                self.press(self.button(self.game.describe(action)).first)

    def _aim_and_confirm(self, target):
        for id in target:
            self.press(self.piece(id))
        confirm = self.page.locator("main p[aria-live] + div > button").last
        assert confirm.inner_text() != "Cancel"
        self.press(confirm)

    def play_to_the_end(self, bot, each=lambda: None):
        moves = 0
        while self.await_question():
            each()
            self.play(bot.choose(self.game))
            moves += 1
        return moves
