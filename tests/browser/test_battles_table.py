"""Each way of touching the table of Fantasy Battles. It is in 2D unless 3D is the point."""

import pytest
from playwright.sync_api import expect

import kitchentable as kt
from tests.browser.battles_driver import CURTAIN, UNDRAWN, BattlesPlayer, position
from tests.browser.driver import PHONE
from tests.effort import THOROUGH, repeat
from tests.serving import wait_for

HOT_SEAT = ["me", "me"]
GUN_AND_CREW = [("thunderer", 300, 300), ("falcon.1", 265, 320)]
SKELETONS = [("skeletons.1", 420, 300), ("skeletons.2", 700, 500)]


@pytest.fixture
def general(player):
    return BattlesPlayer(player)


def manoeuvre(own, foe=SKELETONS, rules="tradition", **rest):
    return position(rules, own, foe, phase="manoeuvre", roll=6, **rest)


def test_a_move_is_measured_and_stays_a_draft_until_it_is_confirmed(general):
    general.sit_at(manoeuvre([("falcon.1", 100, 300), ("sheriffs.1", 220, 300)]), HOT_SEAT)
    start, halfway = general.centre(0), general.between(0, 1, 0.5)

    general.touch(start)
    general.page.mouse.move(*halfway)
    expect(general.page.locator("[data-tape]")).to_contain_text("cm · ")
    general.touch(halfway)
    expect(general.player.piece(0)).to_have_accessible_name(
        "Falcon 1, Blue, 16 cm east and 30 cm north"
    )
    assert general.pieces()[0]["at"] == [100, 300, 0]
    general.press("Undo")
    general.drag(start, general.between(0, 1, 0.25))
    general.confirm("Finish moving")

    assert general.pieces()[0]["at"][0] == pytest.approx(130, abs=3)


def test_a_squad_moves_as_one_and_any_of_it_can_be_put_back(general):
    general.sit_at(manoeuvre([("falcon.1", 100, 300), ("falcon.2", 100, 350)]), HOT_SEAT)

    general.touch(general.between(0, 2, 0.3))
    general.touch_piece(0)
    general.player.press(general.chip("Put back"))
    general.settle()
    general.confirm("Finish moving")

    assert [piece["at"][0] > 150 for piece in general.pieces()[:2]] == [False, True]


def test_touching_an_enemy_charges_him_and_the_odds_come_before_the_fight(general):
    general.sit_at(manoeuvre([("falcon.1", 300, 300)]), HOT_SEAT)

    general.touch_piece(1)
    general.confirm("Finish moving")

    assert general.await_question() == "fights"
    expect(general.chip("Falcon 1 against Skeleton 1")).to_contain_text("% to win")
    general.confirm("Fight!")
    expect(general.log).to_contain_text("was destroyed")


def test_a_rider_steps_down_and_a_long_jump_is_made_only_after_a_warning(general):
    tower = {"kind": "tower", "rect": [260, 160, 340, 240], "top": 120}
    rider = {"sheet": "falcon.1", "status": "aboard", "host": 0}
    own = [("tortoise", 150, 400), rider, ("sheriffs.1", 300, 200, 120)]
    general.sit_at(manoeuvre(own, battlefield={"size": [900, 600], "solids": [tower]}), HOT_SEAT)

    general.touch_piece(0)
    general.chip("Set down Falcon 1").click()
    general.settle()
    general.touch(general.between(0, 3, 0.18))
    expect(general.player.piece(1)).to_be_visible()
    general.touch_piece(2)
    general.chip("Jump down").click()
    general.touch(general.between(2, 0, 0.4))
    expect(general.prompt).to_contain_text("he rolls 2 dice, and any 1 kills him")
    general.confirm("Jump!")

    expect(general.log).to_contain_text("Falcon 1 stepped down.Sheriff 1 jumped.")


def test_a_gun_is_hauled_by_its_crew_and_one_with_no_crew_says_why_not(general):
    general.sit_at(manoeuvre([*GUN_AND_CREW, ("bedbug", 200, 200)]), HOT_SEAT)

    general.touch_piece(2)
    expect(general.prompt).to_contain_text("Bedbug moves only when a warrior hauls it")
    general.drag(general.centre(0), general.between(0, 2, -0.5))
    general.confirm("Finish moving")

    expect(general.log).to_contain_text("Thunderer was hauled along")


def test_the_dragon_is_risked_only_after_a_warning(general):
    own, foe = [("falcon.1", 470, 510)], [("skeletons.1", 700, 510)]
    general.sit_at(manoeuvre(own, foe, "castle"), HOT_SEAT)

    general.touch(general.between(0, 1, 0.6))
    expect(general.prompt).to_contain_text("The Dragon is watching")
    general.confirm("Run past the Dragon!")

    expect(general.log).to_contain_text("Falcon 1 rolled")


def test_a_move_and_a_shot_can_be_made_by_keyboard_alone(general):
    general.sit_at(manoeuvre([("sheriffs.1", 100, 100), *GUN_AND_CREW]), HOT_SEAT)

    def keys(*names):
        for name in names:
            general.page.keyboard.press(name)
            general.settle()

    keys("ArrowRight", "Enter", "ArrowUp", "ArrowUp", "Enter", "e")
    expect(general.main).to_have_attribute("data-question", "shooting")
    general.player.piece(3).focus()
    keys("Enter", "f")

    expect(general.log).to_contain_text("Thunderer fired")
    assert general.pieces()[0]["at"] == [100, 130, 0]


@pytest.mark.parametrize("slow", ["suggestion", "measure"])
def test_an_order_to_fire_waits_for_an_aim_that_is_still_being_worked_out(general, slow):
    general.sit_at(position("tradition", GUN_AND_CREW, SKELETONS, phase="shooting"))
    page, held = general.page, []
    page.route(f"**/{slow}", lambda route: held.append(route))

    with page.expect_request(f"**/{slow}"):
        general.player.press(general.player.button("Aim for me"))
    page.keyboard.press("f")
    expect(general.main).to_have_attribute("data-busy", "true")
    for route in held:
        route.continue_()
    page.unroute(f"**/{slow}")

    expect(general.log).to_contain_text("Thunderer fired")


def test_a_free_aim_warns_of_own_figures_in_the_way(general):
    own = [*GUN_AND_CREW, ("falcon.2", 360, 300)]
    general.sit_at(position("tradition", own, SKELETONS, phase="shooting"))

    general.page.get_by_role("button", name="Fire!").click(force=True)
    expect(general.prompt).to_contain_text("Aim first")
    general.drag(general.centre(0), general.between(0, 3, 1.5))

    expect(general.page.locator("[data-arc]")).to_be_attached()
    expect(general.prompt).to_contain_text("to hit your own Falcon 2")


def test_a_shot_in_3d_is_replayed_and_a_lost_context_falls_back_to_2d(new_player):
    general = BattlesPlayer(new_player({"viewport": {"width": 390, "height": 600}}), webgl=True)
    if not THOROUGH:
        general.player.tab.run_on_load(UNDRAWN)
    game = position(
        "classic",
        [{"sheet": "thunderer", "at": [300, 300], "shells": 5}, GUN_AND_CREW[1]],
        SKELETONS,
        phase="shooting",
        roll=2,
    )
    general.sit_at(game)
    page = general.page
    page.wait_for_selector("[data-table=solid] canvas[data-engine]")

    general.touch_piece(2)
    expect(page.get_by_role("status")).to_contain_text("% to hit")
    general.confirm("Fire!")
    expect(general.log).to_contain_text("Thunderer fired")
    assert general.await_question() == "shooting"
    assert general.glimpse("Replay the last shot", "data-act") == "shot"
    page.wait_for_selector("[data-act=shot]", state="detached")

    page.locator("canvas").evaluate(
        "canvas => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"
    )
    expect(page.locator("[data-table=flat]")).to_be_visible()
    general.answer("shooting")
    expect(general.log.get_by_text("Thunderer fired")).to_have_count(2)


def test_a_mouse_zooms_and_slides_the_table_and_two_fingers_pinch_and_turn_it(new_player):
    general = BattlesPlayer(new_player(PHONE))
    general.sit_at(position("tradition", GUN_AND_CREW, SKELETONS))
    page = general.page
    screen = general.player.context.new_cdp_session(page)

    def span():
        page.evaluate("new Promise(requestAnimationFrame)")
        return complex(*general.centre(3)) - complex(*general.centre(0))

    def fingers(kind, *points):
        touches = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    before, (x, y) = span(), general.centre(0)
    general.drag((60, 200), (90, 210))
    assert general.centre(0) == pytest.approx((x + 30, y + 10), abs=1)
    fingers("touchStart", (150, 300), (250, 300))
    fingers("touchMove", (150, 300), (150, 450))
    fingers("touchEnd")
    assert span() / before == pytest.approx(1.5j, abs=0.1)
    page.mouse.wheel(0, 200)
    wait_for(lambda: abs(span() / before) < 1.4, "the table to shrink")


def test_dice_are_seen_to_roll(new_player):
    general = BattlesPlayer(new_player(speed="fast"))
    own, foe = [("falcon.1", 397, 300)], SKELETONS
    general.sit_at(position("classic", own, foe, phase="melee"), HOT_SEAT)

    pips = general.glimpse("Duel!", "data-pips")

    expect(general.log).to_contain_text(f"Falcon 1 attacked Skeleton 1 with a {pips}")


def test_on_a_shared_screen_a_supply_is_seen_only_by_its_owner(general):
    supply = {"supply": ["lightning", "tailwind"]}
    game = position("tradition", [("falcon.1", 100, 300)], SKELETONS, own_side=supply)
    general.sit_at(game, HOT_SEAT)
    cards = general.page.get_by_role("region", name="Your magic cards")

    cards.get_by_role("button", name="Tailwind").click()
    general.confirm("Cast Tailwind")
    expect(general.page.get_by_role("region", name="Spells in force")).to_have_text("Tailwind")
    general.confirm("Finish moving")

    expect(general.page.locator(CURTAIN)).to_contain_text("Player 2")
    assert "Lightning" not in general.page.content()
    assert general.await_question() == "magic"
    assert "Lightning" not in general.page.content()


def test_the_curtain_falls_again_after_a_turn_that_had_no_magic_phase(general):
    supply = {"supply": ["lightning", "hush"]}
    game = position("tradition", [("falcon.1", 100, 300)], SKELETONS, own_side=supply)
    general.sit_at(game, HOT_SEAT)
    general.answer("magic")

    for _ in HOT_SEAT:
        expect(general.main).to_have_attribute("data-question", "manoeuvre")
        general.confirm("Finish moving")

    expect(general.page.locator(CURTAIN)).to_contain_text("Player 1")
    assert "Lightning" not in general.page.content()


def test_a_prisoner_is_ransomed_and_a_reload_keeps_each_question(general):
    own = [
        {"sheet": "thunderer", "at": [300, 300], "shells": 5},
        GUN_AND_CREW[1],
        {"sheet": "falcon.2", "status": "held"},
    ]
    general.sit_at(manoeuvre(own, [*SKELETONS, ("toad", 740, 500)], "classic"), HOT_SEAT)
    expect(general.page.get_by_role("img", name="1 prisoner")).to_be_visible()

    general.chip("Exchange prisoners").click()
    general.confirm("Offer an exchange: 3 shells for Falcon 2")
    general.page.reload()
    assert general.await_question() == "offer"
    general.confirm("Accept")
    general.page.reload()

    assert general.await_question() == "manoeuvre"
    expect(general.page.get_by_role("img", name="2 shells")).to_be_visible()
    expect(general.player.piece(2)).to_be_visible()


@pytest.mark.parametrize(
    ("rules", "own", "foe", "rest", "told"),
    [
        ("tradition", [("falcon.1", 397, 300)], SKELETONS[:1], {}, "Only one army is left"),
        ("castle", [("falcon.1", 1000, 700)], SKELETONS, {}, "The castle has been taken"),
        repeat("classic", [("falcon.1", 397, 300)], SKELETONS[:1], {}, "Only one army is left"),
        ("castle", GUN_AND_CREW[1:], SKELETONS[1:], {"round": 80, "active": 1}, "are level"),
    ],
)
def test_an_ending_says_how_it_came(new_player, rules, own, foe, rest, told):
    general = BattlesPlayer(new_player(PHONE))
    general.sit_at(position(rules, own, foe, phase="manoeuvre", roll=1, **rest), HOT_SEAT)

    while question := general.await_question():
        if question == "manoeuvre":
            general.confirm("Finish moving")
        else:
            general.answer(question)

    expect(general.page.get_by_role("dialog")).to_contain_text(told)
    general.press("Look at the table")
    expect(general.prompt).to_contain_text("The game is over")


def test_an_army_is_deployed_by_hand_or_for_the_player(general):
    game = kt.new_game("battles", seed=1, rules="tradition")
    general.sit_at(game, HOT_SEAT)
    table = general.page.get_by_role("region", name="The table").bounding_box()
    placed = general.page.locator("[data-piece]")

    general.touch((table["x"] + table["width"] / 2, table["y"] + table["height"] * 0.85))
    expect(placed).to_have_count(5)
    general.press("Deploy for me")
    general.confirm("Ready for battle")

    army = [piece for piece in general.pieces() if piece["seat"] == game.to_move]
    assert {piece["status"] for piece in army} == {"field"}
