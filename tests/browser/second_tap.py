"""Tapping twice, as a hurried person does."""

import time

from playwright.sync_api import expect

# However slow the machine, the second tap then comes within the time of a double click.
SLOW_MOTION = """{
  const later = setTimeout, now = performance.now.bind(performance);
  window.setTimeout = (work, ms, ...rest) =>
    later(work, document.documentElement.hasAttribute("data-slow") ? ms * 1000 : ms, ...rest);
  window.slowDown = () => {
    const at = now();
    performance.now = () => at;
    document.documentElement.dataset.slow = "";
  };
}"""


def step_of(player):
    return player.server.store.read_version(player.table)[1]


def tap_twice(player, button):
    """The second comes once the page shows what the first has done. Gives the steps made."""
    expect(button).to_be_enabled()
    before, box = step_of(player), button.bounding_box()
    spot = box["x"] + box["width"] - 12, box["y"] + box["height"] / 2
    player.page.evaluate(SLOW_MOTION)
    player.page.evaluate("slowDown()")
    if player.keys:
        button.focus()
    hand = player.page.touchscreen.tap if player.touch else player.page.mouse.click

    def tap():
        return player.page.keyboard.press("Enter") if player.keys else hand(*spot)

    tap()
    player.page.wait_for_selector(f'main[data-step="{before + 1}"]')
    tap()
    time.sleep(0.3)
    return step_of(player) - before
