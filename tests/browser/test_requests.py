"""What the page asks of the server: each request once, and none that a player did not mean."""

import pytest
from playwright.sync_api import expect

# Only microtasks run between the two, as when a busy page takes both clicks before any timer.
CLICK_TWICE = """async button => {
  button.click();
  for (let turn = 0; turn < 20; turn++) await null;
  button.click();
}"""
COME_BACK = """async () => {
  for (const type of ["visibilitychange", "focus", "offline", "online"]) {
    dispatchEvent(new Event(type));
  }
  await new Promise(setTimeout);
  await fetch("/api/addresses");
}"""
USE = "Save, and put it in a deck"


@pytest.fixture
def sent(player):
    """The requests that the page makes once its home page has loaded."""
    requests = []
    player.page.goto(player.server.url, wait_until="networkidle")
    player.tab.listen("request", lambda r: requests.append((r.method, r.url.partition("/api")[2])))
    return requests


def test_play_is_sent_once_and_is_not_kept_for_when_the_network_returns(player, sent):
    player.ignore_errors("ERR_INTERNET_DISCONNECTED")
    player.context.set_offline(True)
    player.button("Play").click()
    expect(player.page.get_by_role("status")).to_contain_text("not answering")

    player.context.set_offline(False)
    player.page.evaluate(COME_BACK)
    # The installed card databases are looked up again, since the host may have added one.
    meant = [request for request in sent if request != ("GET", "/collections")]
    assert meant == [("POST", "/tables"), ("GET", "/addresses")]

    player.button("Play").evaluate(CLICK_TWICE)
    player.await_question()
    assert sent.count(("POST", "/tables")) == 2


def test_a_late_answer_to_an_earlier_question_is_not_shown(player):
    held = []
    player.page.goto(f"{player.server.url}/workshop/heroes/cards")
    player.named("textbox", "Name").fill("Imp")
    expect(player.button(USE)).to_be_enabled()
    player.page.route("**/workshop/heroes/card", lambda route: held.append(route), times=1)
    with player.page.expect_request("**/workshop/heroes/card"):
        player.page.locator("textarea").fill("Gibberish.")
    player.page.locator("textarea").fill("Dash.")
    expect(player.button(USE)).to_be_enabled()

    with player.page.expect_response("**/workshop/heroes/card"):
        held[0].continue_()
    player.page.evaluate(COME_BACK)

    assert player.button(USE).is_enabled()
