"""The balance lab's page."""

from playwright.sync_api import expect

from tests.browser.driver import THINKING

OLD_SET = b"name,type,element,cost,strike,life,text\nMole,creature,,1,2,2,\n"


def test_a_run_shows_progress_outlives_a_reload_and_reports_when_cancelled(player, server):
    page = player.page
    page.goto(f"{server.url}/workshop/heroes/lab")
    player.choose("Easy")
    player.choose("5,000")
    page.locator("input[type=file]").set_input_files(
        {"name": "old.csv", "mimeType": "text/csv", "buffer": OLD_SET}
    )
    expect(page.get_by_label("Compare with")).to_contain_text("old.csv")

    player.button("Play the games").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.reload()
    page.wait_for_selector('progress[value]:not([value="0"])', timeout=THINKING)
    player.button("Cancel").click()

    report = page.frame_locator("iframe").locator("main")
    expect(report).to_contain_text("Stopped short of the 5000")
    expect(report).to_contain_text("Mole")
    with page.expect_download() as download:
        player.button("Save the cards as CSV").click()
    assert download.value.path().read_text("utf-8-sig").startswith("version,card,games_drawn")
