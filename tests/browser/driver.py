"""Playing in Chromium as a person would: by touching what is on the table."""

import json
import re

from playwright.sync_api import expect

from tests.browser.russian import RUSSIAN, escaped, in_russian
from tests.serving import wait_for

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
THINKING = 120_000  # In ms. Tests keep every core busy.
KEYBOARD = DESKTOP | {"keys": True}
ON_A_SHEET = ("accept", "cards", "counter", "dead", "may", "mode", "order", "player", "recover")
# Without a graphics card, painting is half of a test's time. All is still laid out and touched.
UNPAINTED = """if (window === top) addEventListener("DOMContentLoaded", () => {
  const style = "<style id=unpainted>html, dialog, ::backdrop { opacity: 0 !important }</style>";
  document.head.insertAdjacentHTML("beforeend", style);
})"""
# Tab goes round the page, and the arrows round whatever is live.
BY_KEYS = """thing => {
  thing.focus();
  return (thing.tabIndex >= 0 || thing.dataset.live === "true") && document.activeElement === thing;
}"""
HIDDEN = """buttons => buttons.filter((button) => {
  const { left, right, top, height } = button.getBoundingClientRect();
  const shows = (x) => button.contains(document.elementFromPoint(x, top + height / 2));
  return height > 0 && !(shows(left + 4) && shows(right - 4));
}).map((button) => button.ariaLabel ?? button.textContent)"""


class Player:
    """What is the same at every table. Each game adds its own `gesture`."""

    accessibility = None

    def __init__(self, tabs, server, screen=DESKTOP, speed="instant", painted=False):
        self.server = server
        self.russian = screen.get("locale") == RUSSIAN["locale"]
        self.touch = screen.get("has_touch", False)
        how = screen | {"reduced_motion": "reduce" if speed == "instant" else "no-preference"}
        self.keys = how.pop("keys", False)
        self.tab = tabs.take(how)
        self.context, self.page = self.tab.context, self.tab.page
        if not painted:
            self.tab.run_on_load(UNPAINTED)
        self.remember("settings", {"speed": speed})
        self.errors, self.ignored = [], []
        self.tab.listen("pageerror", lambda error: self.errors.append(str(error)))
        self.tab.listen("console", self._note_console)
        self.lesson_table = None

    def remember(self, name, value):
        """The script runs in every frame, and a sandboxed one has no storage."""
        store = f"localStorage['kitchentable.{name}'] ??= {json.dumps(json.dumps(value))}"
        self.tab.run_on_load(f"if (window === top) {store}")

    def _note_console(self, message):
        if message.type == "error" and not any(word in message.text for word in self.ignored):
            self.errors.append(message.text)

    def open_school(self, path):
        self.tab.listen("response", self._note_lesson)
        self.page.goto(f"{self.server.url}/learn/{path}")

    def _note_lesson(self, response):
        """A lesson's table is not named in its address."""
        if "/api/school/" in response.url and response.status == 201:
            self.lesson_table = response.json()["id"]

    def go_home(self):
        self.page.goto(self.server.url)

    def sit_at(self, game, seats=("me", "bot:medium")):
        self.take_seat(*self.server.create_table(game, seats))

    def take_seat(self, id, token):
        self.table, self.token = id, token
        self.remember("seats", {id: {"token": token, "seen": 0}})
        self.page.goto(f"{self.server.url}/table/{id}")

    def ignore_errors(self, *words):
        """Console errors that a test has brought about on purpose. Some may be yet to arrive."""
        self.ignored += words
        self.errors[:] = [line for line in self.errors if not any(w in line for w in words)]

    def note_seat(self):
        """That of the table on the page, so that a script can move for it."""
        self.table = self.page.url.rsplit("/", 1)[1]
        keys = self.page.evaluate("JSON.parse(localStorage['kitchentable.seats'])")
        self.token = keys[self.table]["token"]

    @property
    def game(self):
        """The whole truth, from the database."""
        return self.server.game(self.lesson_table or self.page.url.rsplit("/", 1)[1])

    @property
    def prompt(self):
        return self.page.locator("main p[aria-live]")

    @property
    def question(self):
        return self.page.locator("main").get_attribute("data-question") or None

    @property
    def last_answer(self):
        return self.page.locator("main p[aria-live] + div > button").last

    @property
    def log(self):
        return self.page.get_by_role("log", include_hidden=True)

    @property
    def close_up(self):
        return self.page.locator("main > [class*=inspector]")

    def press(self, thing, **how):
        if self.accessibility:
            thing.wait_for()
            self.check_accessibility()
        if self.keys:
            expect(thing).to_be_enabled()
            wait_for(lambda: thing.evaluate(BY_KEYS), f"a key to reach {thing}", seconds=5)
            # A person gets there by other keys, which tell this Enter from a second tap.
            self.page.keyboard.press("Shift")
            return self.page.keyboard.press("Enter")
        return thing.tap(**how) if self.touch else thing.click(**how)

    def pattern(self, english):
        return in_russian(english) if self.russian else escaped(english)

    def named(self, role, name):
        """A Russian page's things can be asked for in either language."""
        if self.russian and re.search("[a-z]", name):
            name = re.compile(f"^{in_russian(name)}$")
        return self.page.get_by_role(role, name=name, exact=True)

    def button(self, name):
        return self.named("button", name)

    def choose(self, name):
        self.press(self.named("radio", name).first)

    def piece(self, id):
        return self.page.locator(f'[data-anchor="piece:{id}"]')

    def held(self, name):
        name = re.compile(f"^{self.pattern(name)}, {'' if self.russian else 'costs'}")
        return self.named("region", "Your hand").get_by_role("button", name=name).last

    def await_question(self):
        """What the player is asked next, or None once the game is over."""
        asked = 'main[data-question]:not([data-question=""])'
        self.page.wait_for_selector(f"{asked}, dialog[open] [data-verdict], [data-look=opaque]")
        if self.button("Show my cards").count():
            self.press(self.button("Show my cards"))
            self.page.wait_for_selector(asked)
        return self.question

    def play(self, action):
        """Make one move by hand, and wait until the table has moved on."""
        step = self.page.locator("main").get_attribute("data-step")
        if not self.answer_a_card(action):
            self.gesture(action)
        self.page.wait_for_selector(f'main:not([data-step="{step}"])')

    def send_from_elsewhere(self, actions):
        """Move for this seat as a script would, and wait until the table shows it."""
        step = int(self.page.locator("main").get_attribute("data-step"))
        move = {"step": step, "actions": actions}
        self.server.call(f"/tables/{self.table}/moves", move, self.token).raise_for_status()
        self.page.wait_for_selector(f'main:not([data-step="{step}"])')

    def gesture(self, action):
        raise NotImplementedError

    def answer_a_card(self, action):
        """The gestures that the card games share. Tells whether the action is one of them."""
        match action:
            case [tuple() as only]:
                return self.answer_a_card(only)
            case ("number", number):
                while (shown := int(self.named("status", "The number").inner_text())) != number:
                    self.press(self.button("More" if shown < number else "Less"))
                self.press(self.last_answer)
            case ("activate", *_):
                self.press(self.page.locator("button[data-kind=usable]"))
                self.press(self.deed(action))
            case (_, *_) if self.question in ON_A_SHEET:
                self.press(self.deed(action).first)
            case _:
                return False
        return True

    def pick_from_hand(self, name):
        # A large hand overlaps, and only each card's left edge is sure to show.
        self.press(self.held(name), position={"x": 14, "y": 60})

    def deed(self, action):
        return self.page.locator(f'[data-deed="{",".join(map(str, action))}"]')

    def choose_deed(self, deed):
        """Where the piece in hand could do several things."""
        if self.deed(deed).count():
            self.press(self.deed(deed))

    def touch_piece(self, id):
        self.press(self.piece(id))

    def aim_and_confirm(self, target):
        for id in target:
            self.touch_piece(id)
        assert self.last_answer.text_content() != "Cancel"
        self.press(self.last_answer)

    def check_accessibility(self):
        if self.accessibility:
            self.errors += self.accessibility.faults(self.page)

    def fits_the_screen(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def hidden_buttons(self):
        """Those of the menu and the prompt that are partly off the screen, or under something."""
        self.page.wait_for_selector("html:not([data-shield])", state="attached")
        buttons = self.page.locator("main nav > button, main p[aria-live] + div > button")
        return [] if self.page.locator("dialog[open]").count() else buttons.evaluate_all(HIDDEN)

    def raw_words(self):
        """Keys and slots that show where words should."""
        raw = r"\{\{|undefined|NaN|Commander \d|\b\w+\.\w+_?\w*\b"
        return re.findall(raw, self.page.inner_text("main"))

    def next_move(self, bot):
        return bot.choose(self.game)

    def play_to_the_end(self, bot, each=lambda: None):
        moves = 0
        while self.await_question():
            each()
            self.play(self.next_move(bot))
            moves += 1
        return moves
