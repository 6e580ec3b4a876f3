"""The army builder, the battlefield editor, and the page where a battle is agreed."""

import pytest
from playwright.sync_api import expect

from kitchentable.games.battles.armies.ready import ArmyLibrary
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

    def stored(self, subject):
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
def planner(player):
    return SetupPages(player)


def test_an_army_is_built_and_fought_with_to_the_end(new_player, screen):
    planner = SetupPages(new_player(screen))
    planner.open("armies")

    planner.tap("Add Falcon", "Add Hawk", "Add Hawk")
    expect(planner.sidebar).to_contain_text("520 of 500 points")
    expect(planner.verdict).to_contain_text("20 over the budget")
    expect(planner.verdict).to_contain_text("no gun")
    expect(planner.player.button("Fight with this army")).to_be_disabled()
    planner.tap("Remove Hawk", "Fill the rest for me")
    expect(planner.verdict).to_contain_text("This army is legal")
    planner.save_as("Ours <b>")
    assert planner.player.fits_the_screen() and planner.player.raw_words() == []
    planner.tap("Fight with this army")
    planner.player.choose("Set turns")
    planner.page.get_by_label("Rounds").fill("1")
    planner.settle()
    assert planner.player.fits_the_screen() and planner.player.raw_words() == []
    planner.player.press(planner.player.button("To battle!"))
    answered = planner.play_until()

    view = planner.player.game.view(None)
    assert view["sides"][0]["name"] == "Ours <b>"
    assert {"falcon", "hawk"} < {piece["unit"] for piece in view["pieces"] if piece["seat"] == 0}
    assert {"deploy", "manoeuvre"} <= set(answered)
    expect(planner.page.locator(RESULT)).to_be_visible()
    expect(planner.page.get_by_role("dialog")).to_contain_text("damage")


def test_an_exported_army_passes_deck_check_and_is_imported_again(planner, tmp_path):
    planner.open("armies")
    planner.tap("Fill the rest for me")
    planner.save_as("Лихая сотня")
    expect(planner.verdict).to_contain_text("legal")
    listed = planner.sidebar.get_by_role("listitem").all_inner_texts()

    path = planner.exported(tmp_path)
    planner.tap("New")
    expect(planner.sidebar).to_contain_text("0 of 500 points")
    planner.bring(path.name, path.read_text(encoding="utf-8").encode("cp1251"))

    assert ArmyLibrary().check(str(path), None, None, False).problems == []
    expect(planner.sidebar.get_by_role("listitem")).to_have_text(listed, use_inner_text=True)
    expect(planner.sidebar.get_by_label("Name")).to_have_value("Лихая сотня")


def test_the_draft_outlasts_a_bad_import_a_reload_another_army_and_the_server(planner):
    planner.open("armies")
    planner.tap("Add Anvil")

    planner.bring("bad.txt", b"Falcon 1-2\nWasp\n1 Dragon\n")
    reasons = planner.page.get_by_role("dialog").get_by_role("listitem")
    expect(reasons.first).to_contain_text("Line 1")
    expect(reasons.nth(1)).to_contain_text("Line 3")
    planner.tap("Keep my draft")
    planner.page.reload()
    expect(planner.sidebar).to_contain_text("Anvil")
    planner.tap("Open")
    planner.page.get_by_role("button", name="Guild Posse").click()
    expect(planner.sidebar).to_contain_text("Sheriff")
    planner.tap("Open")
    planner.page.get_by_role("region", name="Drafts set aside").get_by_text("Anvil").click()
    planner.settle()
    planner.page.route("**/api/battles/army", lambda route: route.abort())
    planner.tap("Add Hawk")
    expect(planner.verdict).to_contain_text("not answering")
    planner.page.unroute("**/api/battles/army")

    expect(planner.sidebar).to_contain_text("315 of 500 points")
    planner.player.errors[:] = [c for c in planner.player.errors if "ERR_FAILED" not in c]


def test_where_nothing_can_be_stored_it_says_so_and_the_draft_lasts_as_long_as_the_tab(planner):
    planner.player.tab.run_on_load(NO_STORAGE)
    planner.player.tab.listen("dialog", lambda dialog: dialog.accept())
    planner.open("armies")

    planner.tap("Add Anvil")
    planner.page.reload()

    expect(planner.sidebar.get_by_role("alert")).to_contain_text("Export it")
    expect(planner.sidebar).to_contain_text("155 of 500 points")
    planner.page.evaluate("window.name = ''")  # The tab is used again.


def test_a_battlefield_is_built_priced_saved_and_fought_on(planner):
    planner.open("fields")
    planner.tap("Tower")
    planner.touch(planner.spot(200, 500))
    expect(planner.sidebar).to_contain_text("90 points")
    planner.tap("Wall")
    planner.drag(planner.spot(200, 540), planner.spot(230, 740))
    expect(planner.verdict).to_contain_text("The wall overlaps the tower")
    expect(planner.player.button("Fight on this field")).to_be_disabled()
    planner.page.get_by_role("button", name="Wall, line").focus()
    for _ in range(2):
        planner.page.keyboard.press("ArrowUp")
    expect(planner.sidebar).to_contain_text("150 points")
    for kind, x in [("River", 800), ("Bridge", 800), ("Hill", 1400), ("Forest", 550)]:
        planner.tap(kind)
        planner.touch(planner.spot(x, 300))
    planner.drag(planner.spot(550, 300), planner.spot(550, 700))
    planner.save_as("Mill Lane")

    planner.tap("Fight on this field")
    planner.player.press(planner.player.button("To battle!"))
    planner.await_question()

    field = planner.player.game.view(None)["battlefield"]
    assert field["name"] == "Mill Lane"
    assert {solid["kind"] for solid in field["solids"]} == {"tower", "wall", "hill", "tree"}
    assert field["grounds"][-1] == {"kind": "forest", "rect": [450, 600, 660, 810]}


def test_the_terms_are_reached_from_home_and_one_army_is_kept_off_both_sides(planner):
    planner.player.go_home()
    for choice in ("Fantasy Battles", "Empire", "Ford"):
        planner.player.choose(choice)
    planner.page.get_by_role("link", name="Choose armies").click()

    for side, army in [("Your army", "Guard Patrol"), ("The enemy", "Host of the Guard")]:
        planner.page.get_by_role("region", name=side).get_by_role("button").click()
        planner.page.get_by_role("button", name=army).click()

    expect(planner.page.get_by_role("region", name="Battlefield")).to_contain_text("The Ford")
    expect(planner.verdict).to_contain_text("Falcon belongs to The Wizard's Guard")
    expect(planner.player.button("To battle!")).to_be_disabled()


GREEDY = "Dame Oriel\nOld Heron\nMorvane the Pale\ngorm\nWasp"


def test_a_battle_that_would_be_refused_is_never_called_ready(planner):
    planner.open("muster")
    start = planner.player.button("To battle!")

    def refused(because):
        expect(planner.verdict).to_contain_text(because)
        expect(start).to_be_disabled()

    planner.player.choose("Set turns")
    planner.page.get_by_label("Rounds").fill("0")
    refused("from 1 to 80 rounds")
    planner.player.choose("Rout")
    planner.player.choose("Siege")
    planner.page.get_by_label("Budget").fill("300")
    refused("too little for an army")
    planner.open("armies")
    planner.bring("greedy.txt", GREEDY.encode())
    expect(planner.page.get_by_role("dialog")).to_contain_text("all four armies")


def test_nothing_is_called_ready_until_the_server_has_said_so(planner):
    planner.open("muster")
    expect(planner.verdict).to_have_text("All is ready.")
    held = []
    planner.page.route("**/api/battles/trial", lambda route: held.append(route))

    with planner.page.expect_request("**/api/battles/trial"):
        planner.player.choose("Siege")

    expect(planner.verdict).to_have_text("Checking…")
    planner.page.unroute("**/api/battles/trial")


HELD = "# для клуба\r\nname : Old Guard  # since May\r\n\r\nястреб x2 # quick\r\nDragon\r\nWasp"


def test_what_a_browser_holds_opens_whole_and_is_edited_and_saved_with_no_network(planner):
    stored = {"draft": HELD, "saved": ["Name: Second\nAnvil"], "aside": ["Name: Third\nHawk"]}
    planner.player.remember("battles.armies.1", stored)
    planner.player.ignore_errors("ERR_FAILED")
    planner.open("armies")
    expect(planner.sidebar.get_by_label("Name")).to_have_value("Old Guard")
    assert planner.stored("armies") == stored
    planner.page.route("**/api/**", lambda route: route.abort())

    planner.tap("Remove Hawk", "Add Anvil", "Add Anvil")
    planner.save_as("New Guard")
    planner.tap("Open")
    planner.page.get_by_role("button", name="Third").first.click()
    planner.page.unroute("**/api/**")

    edited = "# для клуба\nName: New Guard  # since May\n\n1 Hawk # quick\nDragon\nWasp\n2 Anvil\n"
    saved = [edited, *stored["saved"]]
    assert planner.stored("armies") == {"draft": stored["aside"][0], "saved": saved, "aside": []}


def test_notes_alone_are_set_aside_and_a_double_click_deletes_nothing(planner):
    notes = "Name: Plans\n# cannon first\n"
    planner.player.remember("battles.armies.1", {"draft": notes})
    planner.open("armies")

    planner.tap("New", "Open")
    planner.player.button("Delete Plans").dblclick()

    assert planner.stored("armies")["aside"] == [notes]


def test_undoing_an_open_puts_back_the_draft_that_was_set_aside(planner):
    stored = {"draft": "Name: First\nAnvil", "saved": [], "aside": ["Name: Second\nHawk"]}
    planner.player.remember("battles.armies.1", stored)
    planner.open("armies")
    planner.tap("Open")
    planner.page.get_by_role("button", name="Second").first.click()

    planner.tap("Undo")

    assert planner.stored("armies") == stored


def test_an_army_built_for_the_enemy_leaves_the_players_own_in_place(planner):
    planner.open("armies")
    planner.tap("Add Hawk", "Fill the rest for me")
    planner.type_in("Name", "Ours")
    planner.tap("Fight with this army")

    planner.player.press(planner.side("The enemy").get_by_role("button"))
    planner.tap("Build an army")
    planner.type_in("Name", "Theirs")
    planner.page.reload()
    planner.tap("Fill the rest for me", "Fight against this army")
    expect(planner.side("Your army")).to_contain_text("Ours")
    expect(planner.side("The enemy")).to_contain_text("Theirs")
    planner.player.press(planner.side("Your army").get_by_role("button"))
    planner.tap("Build an army", "Fill the rest for me", "Fight with this army")

    expect(planner.side("The enemy")).to_contain_text("Theirs")
    expect(planner.verdict).to_have_text("All is ready.")


def test_a_ready_army_that_is_renamed_goes_by_its_new_name_in_russian(new_player):
    planner = SetupPages(new_player(PHONE | RUSSIAN))
    planner.open("armies")
    planner.page.get_by_role("button", name="Открыть").click()
    planner.page.get_by_role("button", name="Дозор Гвардии").click()
    name = planner.sidebar.get_by_role("textbox")
    expect(name).to_have_value("Дозор Гвардии")

    name.fill("Night Watch")
    planner.page.get_by_role("button", name="В бой с этой армией").click()

    expect(planner.page.get_by_role("heading", name="Night Watch")).to_be_visible()
    assert "Дозор" not in planner.stored("armies")["draft"]


def test_a_smaller_table_takes_its_camps_along_and_a_typed_number_is_undone_whole(planner):
    planner.open("fields")
    planner.tap("Tower")
    planner.touch(planner.spot(1450, 850))
    laid = planner.stored("fields")["draft"]
    planner.type_in("Height", "120")
    raised = planner.stored("fields")["draft"]

    planner.type_in("Table width, mm", "1000")
    planner.type_in("Table depth, mm", "600")

    expect(planner.verdict).to_have_text("This battlefield is ready.")
    assert "camp 0 0 250 600\ncamp 750 0 1000 600" in planner.stored("fields")["draft"]
    for page in ("Battle", "Battlefields"):
        planner.player.press(planner.page.get_by_role("link", name=page, exact=True))
    planner.tap("Undo", "Undo")
    assert planner.stored("fields")["draft"] == raised
    planner.tap("Undo")
    assert planner.stored("fields")["draft"] == laid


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
