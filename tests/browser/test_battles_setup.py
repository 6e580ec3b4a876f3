"""The army builder, the battlefield editor, and the page where a battle is agreed."""

import pytest
from playwright.sync_api import expect

from kitchentable.games.battles.muster.barracks import Barracks
from tests.browser.battles_driver import RESULT, BattlesPlayer
from tests.browser.driver import PHONE
from tests.browser.russian import RUSSIAN
from tests.games.battles.test_without_mujoco import without_mujoco
from tests.serving import Server

NO_STORAGE = "Storage.prototype.setItem = () => { throw new Error('full'); };"


class SetupPages(BattlesPlayer):
    def open(self, page):
        self.page.goto(f"{self.player.server.url}/battles/{page}")
        self.settle()

    def tap(self, *names):
        for name in names:
            self.player.press(self.player.button(name).first)
        self.settle()

    def bring(self, name, data):
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        self.page.locator("input[type=file]").set_input_files(file)

    def exported(self, folder):
        with self.page.expect_download() as download:
            self.tap("Export")
        download.value.save_as(path := folder / download.value.suggested_filename)
        return path

    def spot(self, x, y):
        """Where a point of the battlefield that is being edited is on the screen."""
        table = self.page.locator("[data-editing] [data-table]")
        table.scroll_into_view_if_needed()
        where = "(g, at) => { const p = new DOMPoint(...at).matrixTransform(g.getScreenCTM()); "
        return table.evaluate(where + "return [p.x, p.y]; }", [x, y])

    def save_as(self, name):
        self.tap("Save")
        self.page.get_by_role("dialog").get_by_label("Name").fill(name)
        self.page.keyboard.press("Enter")
        self.settle()

    def papers(self, subject):
        return self.page.evaluate(f"JSON.parse(localStorage['kitchentable.battles.{subject}.1'])")

    def type_in(self, label, keys):
        self.sidebar.get_by_label(label, exact=True).select_text()
        self.page.keyboard.type(keys)
        self.settle()

    def side(self, name):
        return self.page.get_by_role("region", name=name)

    @property
    def sidebar(self):
        return self.page.locator("#ledger")

    @property
    def verdict(self):
        return self.page.get_by_role("status")


@pytest.fixture
def pages(player):
    return SetupPages(player)


def test_an_army_is_built_and_fought_with_to_the_end(new_player, screen):
    pages = SetupPages(new_player(screen))
    pages.open("armies")

    pages.tap("Add Falcon", "Add Hawk", "Add Hawk")
    expect(pages.sidebar).to_contain_text("520 of 500 points")
    expect(pages.verdict).to_contain_text("20 over the budget")
    expect(pages.verdict).to_contain_text("no gun")
    expect(pages.player.button("Fight with this army")).to_be_disabled()
    pages.tap("Remove Hawk", "Fill the rest for me")
    expect(pages.verdict).to_contain_text("This army is legal")
    pages.save_as("Ours <b>")
    assert pages.player.fits_the_screen() and pages.player.raw_words() == []
    pages.tap("Fight with this army")
    pages.player.choose("Set turns")
    pages.page.get_by_label("Rounds").fill("1")
    pages.settle()
    assert pages.player.fits_the_screen() and pages.player.raw_words() == []
    pages.player.press(pages.player.button("To battle!"))
    answered = pages.play_until()

    view = pages.player.game.view(None)
    assert view["sides"][0]["name"] == "Ours <b>"
    assert {"falcon", "hawk"} < {piece["unit"] for piece in view["pieces"] if piece["seat"] == 0}
    assert {"deploy", "manoeuvre"} <= set(answered)
    expect(pages.page.locator(RESULT)).to_be_visible()
    expect(pages.page.get_by_role("dialog")).to_contain_text("damage")


def test_an_exported_army_passes_deck_check_and_is_imported_again(pages, tmp_path):
    pages.open("armies")
    pages.tap("Fill the rest for me")
    pages.save_as("Лихая сотня")
    expect(pages.verdict).to_contain_text("legal")
    listed = pages.sidebar.get_by_role("listitem").all_inner_texts()

    path = pages.exported(tmp_path)
    pages.tap("New")
    expect(pages.sidebar).to_contain_text("0 of 500 points")
    pages.bring(path.name, path.read_text(encoding="utf-8").encode("cp1251"))

    assert Barracks().check(str(path), None, None, False).problems == []
    expect(pages.sidebar.get_by_role("listitem")).to_have_text(listed, use_inner_text=True)
    expect(pages.sidebar.get_by_label("Name")).to_have_value("Лихая сотня")


def test_the_draft_outlasts_a_bad_import_a_reload_another_army_and_the_server(pages):
    pages.open("armies")
    pages.tap("Add Anvil")

    pages.bring("bad.txt", b"Falcon 1-2\nWasp\n1 Dragon\n")
    reasons = pages.page.get_by_role("dialog").get_by_role("listitem")
    expect(reasons.first).to_contain_text("Line 1")
    expect(reasons.nth(1)).to_contain_text("Line 3")
    pages.tap("Keep my draft")
    pages.page.reload()
    expect(pages.sidebar).to_contain_text("Anvil")
    pages.tap("Open")
    pages.page.get_by_role("button", name="Guild Posse").click()
    expect(pages.sidebar).to_contain_text("Sheriff")
    pages.tap("Open")
    pages.page.get_by_role("region", name="Drafts set aside").get_by_text("Anvil").click()
    pages.settle()
    pages.page.route("**/api/battles/army", lambda route: route.abort())
    pages.tap("Add Hawk")
    expect(pages.verdict).to_contain_text("not answering")
    pages.page.unroute("**/api/battles/army")

    expect(pages.sidebar).to_contain_text("315 of 500 points")
    pages.player.errors[:] = [c for c in pages.player.errors if "ERR_FAILED" not in c]


def test_where_nothing_can_be_stored_it_says_so_and_the_draft_lasts_as_long_as_the_tab(pages):
    pages.player.tab.run_on_load(NO_STORAGE)
    pages.player.tab.listen("dialog", lambda dialog: dialog.accept())
    pages.open("armies")

    pages.tap("Add Anvil")
    pages.page.reload()

    expect(pages.sidebar.get_by_role("alert")).to_contain_text("Export it")
    expect(pages.sidebar).to_contain_text("155 of 500 points")
    pages.page.evaluate("window.name = ''")  # The tab is used again.


def test_a_battlefield_is_built_priced_saved_and_fought_on(pages):
    pages.open("fields")
    pages.tap("Tower")
    pages.touch(pages.spot(200, 500))
    expect(pages.sidebar).to_contain_text("90 points")
    pages.tap("Wall")
    pages.drag(pages.spot(200, 540), pages.spot(230, 740))
    expect(pages.verdict).to_contain_text("The wall overlaps the tower")
    expect(pages.player.button("Fight on this field")).to_be_disabled()
    pages.page.get_by_role("button", name="Wall, line").focus()
    for _ in range(2):
        pages.page.keyboard.press("ArrowUp")
    expect(pages.sidebar).to_contain_text("150 points")
    for kind, x in [("River", 800), ("Bridge", 800), ("Hill", 1400), ("Forest", 550)]:
        pages.tap(kind)
        pages.touch(pages.spot(x, 300))
    pages.drag(pages.spot(550, 300), pages.spot(550, 700))
    pages.save_as("Mill Lane")

    pages.tap("Fight on this field")
    pages.player.press(pages.player.button("To battle!"))
    pages.await_question()

    field = pages.player.game.view(None)["battlefield"]
    assert field["name"] == "Mill Lane"
    assert {solid["kind"] for solid in field["solids"]} == {"tower", "wall", "hill", "tree"}
    assert field["grounds"][-1] == {"kind": "forest", "rect": [450, 600, 660, 810]}


def test_the_terms_are_reached_from_home_and_one_army_is_kept_off_both_sides(pages):
    pages.player.go_home()
    for choice in ("Fantasy Battles", "Empire", "Ford"):
        pages.player.choose(choice)
    pages.page.get_by_role("link", name="Choose armies").click()

    for side, army in [("Your army", "Guard Patrol"), ("The enemy", "Host of the Guard")]:
        pages.page.get_by_role("region", name=side).get_by_role("button").click()
        pages.page.get_by_role("button", name=army).click()

    expect(pages.page.get_by_role("region", name="Battlefield")).to_contain_text("The Ford")
    expect(pages.verdict).to_contain_text("Falcon belongs to The Wizard's Guard")
    expect(pages.player.button("To battle!")).to_be_disabled()


GREEDY = "Dame Oriel\nOld Heron\nMorvane the Pale\ngorm\nWasp"


def test_a_battle_that_would_be_refused_is_never_called_ready(pages):
    pages.open("muster")
    start = pages.player.button("To battle!")

    def refused(because):
        expect(pages.verdict).to_contain_text(because)
        expect(start).to_be_disabled()

    pages.player.choose("Set turns")
    pages.page.get_by_label("Rounds").fill("0")
    refused("from 1 to 80 rounds")
    pages.player.choose("Rout")
    pages.player.choose("Siege")
    pages.page.get_by_label("Budget").fill("300")
    refused("too little for an army")
    pages.open("armies")
    pages.bring("greedy.txt", GREEDY.encode())
    expect(pages.page.get_by_role("dialog")).to_contain_text("all four armies")


def test_nothing_is_called_ready_until_the_server_has_said_so(pages):
    pages.open("muster")
    expect(pages.verdict).to_have_text("All is ready.")
    held = []
    pages.page.route("**/api/battles/trial", lambda route: held.append(route))

    with pages.page.expect_request("**/api/battles/trial"):
        pages.player.choose("Siege")

    expect(pages.verdict).to_have_text("Checking…")
    pages.page.unroute("**/api/battles/trial")


HELD = "# для клуба\r\nname : Old Guard  # since May\r\n\r\nястреб x2 # quick\r\nDragon\r\nWasp"


def test_what_a_browser_holds_opens_whole_and_is_edited_and_saved_with_no_network(pages):
    papers = {"draft": HELD, "saved": ["Name: Second\nAnvil"], "aside": ["Name: Third\nHawk"]}
    pages.player.remember("battles.armies.1", papers)
    pages.player.ignore_errors("ERR_FAILED")
    pages.open("armies")
    expect(pages.sidebar.get_by_label("Name")).to_have_value("Old Guard")
    assert pages.papers("armies") == papers
    pages.page.route("**/api/**", lambda route: route.abort())

    pages.tap("Remove Hawk", "Add Anvil", "Add Anvil")
    pages.save_as("New Guard")
    pages.tap("Open")
    pages.page.get_by_role("button", name="Third").first.click()
    pages.page.unroute("**/api/**")

    edited = "# для клуба\nName: New Guard  # since May\n\n1 Hawk # quick\nDragon\nWasp\n2 Anvil\n"
    saved = [edited, *papers["saved"]]
    assert pages.papers("armies") == {"draft": papers["aside"][0], "saved": saved, "aside": []}


def test_notes_alone_are_set_aside_and_a_double_click_deletes_nothing(pages):
    notes = "Name: Plans\n# cannon first\n"
    pages.player.remember("battles.armies.1", {"draft": notes})
    pages.open("armies")

    pages.tap("New", "Open")
    pages.player.button("Delete Plans").dblclick()

    assert pages.papers("armies")["aside"] == [notes]


def test_undoing_an_open_puts_back_the_draft_that_was_set_aside(pages):
    papers = {"draft": "Name: First\nAnvil", "saved": [], "aside": ["Name: Second\nHawk"]}
    pages.player.remember("battles.armies.1", papers)
    pages.open("armies")
    pages.tap("Open")
    pages.page.get_by_role("button", name="Second").first.click()

    pages.tap("Undo")

    assert pages.papers("armies") == papers


def test_an_army_built_for_the_enemy_leaves_the_players_own_in_place(pages):
    pages.open("armies")
    pages.tap("Add Hawk", "Fill the rest for me")
    pages.type_in("Name", "Ours")
    pages.tap("Fight with this army")

    pages.player.press(pages.side("The enemy").get_by_role("button"))
    pages.tap("Build an army")
    pages.type_in("Name", "Theirs")
    pages.page.reload()
    pages.tap("Fill the rest for me", "Fight against this army")
    expect(pages.side("Your army")).to_contain_text("Ours")
    expect(pages.side("The enemy")).to_contain_text("Theirs")
    pages.player.press(pages.side("Your army").get_by_role("button"))
    pages.tap("Build an army", "Fill the rest for me", "Fight with this army")

    expect(pages.side("The enemy")).to_contain_text("Theirs")
    expect(pages.verdict).to_have_text("All is ready.")


def test_a_ready_army_that_is_renamed_goes_by_its_new_name_in_russian(new_player):
    pages = SetupPages(new_player(PHONE | RUSSIAN))
    pages.open("armies")
    pages.page.get_by_role("button", name="Открыть").click()
    pages.page.get_by_role("button", name="Дозор Гвардии").click()
    name = pages.sidebar.get_by_role("textbox")
    expect(name).to_have_value("Дозор Гвардии")

    name.fill("Night Watch")
    pages.page.get_by_role("button", name="В бой с этой армией").click()

    expect(pages.page.get_by_role("heading", name="Night Watch")).to_be_visible()
    assert "Дозор" not in pages.papers("armies")["draft"]


def test_a_smaller_table_takes_its_camps_along_and_a_typed_number_is_undone_whole(pages):
    pages.open("fields")
    pages.tap("Tower")
    pages.touch(pages.spot(1450, 850))
    laid = pages.papers("fields")["draft"]
    pages.type_in("Height", "120")
    raised = pages.papers("fields")["draft"]

    pages.type_in("Table width, mm", "1000")
    pages.type_in("Table depth, mm", "600")

    expect(pages.verdict).to_have_text("This battlefield is ready.")
    assert "camp 0 0 250 600\ncamp 750 0 1000 600" in pages.papers("fields")["draft"]
    for page in ("Battle", "Battlefields"):
        pages.player.press(pages.page.get_by_role("link", name=page, exact=True))
    pages.tap("Undo", "Undo")
    assert pages.papers("fields")["draft"] == raised
    pages.tap("Undo")
    assert pages.papers("fields")["draft"] == laid


def test_with_no_mujoco_the_box_says_so_before_play_is_pressed(player, tmp_path):
    with Server(tmp_path, without_mujoco()) as bare:
        player.page.goto(bare.url)
        player.choose("Fantasy Battles")

        expect(player.page.get_by_role("status")).to_contain_text("need MuJoCo")
        expect(player.button("Play")).to_be_disabled()
        player.choose("Castle")
        expect(player.button("Play")).to_be_enabled()


def test_a_saved_army_is_offered_by_its_name_at_a_friends_table(player, server):
    table = {"game": "battles", "options": {"rules": "empire"}, "seats": ["me", "friend"]}
    laid = server.call("/tables", table).json()
    player.remember("battles.armies.1", {"saved": ["name : Old Guard # ours\nHawk\nWasp"]})

    player.page.goto(f"{server.url}/table/{laid['id']}#invite={laid['invite']}")

    expect(player.page.get_by_role("radio", name="Old Guard", exact=True)).to_be_attached()
