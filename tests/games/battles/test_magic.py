"""Each magic card does what it says. A test lists any card that no test here names."""

from pathlib import Path

import pytest

from kitchentable.games.battles.components.bundled import bundled
from tests.games.battles.scenario import at, battery, moving, off, position, shooting, wall
from tests.games.battles.test_shots import film, hits, volleys

TARGET = at("skeletons.1", 900, 500)


def test_every_card_is_tested_and_each_deck_has_two_dozen():
    source, cards = Path(__file__).read_text(encoding="utf-8"), bundled("magic")

    assert [key for key in cards if f'"{key}"' not in source] == []
    for rules in ("tradition", "classic"):
        assert sum(rules in card["rules"] for card in cards.values()) >= 24


@pytest.mark.parametrize(("card", "own", "foes"), [("tailwind", 3, 1), ("mire", 1, 0)])
def test_cards_change_one_sides_manoeuvre_roll(card, own, foes):
    table = position(supply=[card])

    table.do("cast", card, dice=[1])
    assert table.state.steps == own
    table.skip_to(1, "manoeuvre", dice=[1])
    assert table.state.steps == foes


@pytest.mark.parametrize(("card", "totals"), [("battle_fury", [9, 6]), ("cold_dread", [7, 4])])
def test_cards_change_strength(card, totals):
    pieces = [at("falcon.1", 500, 500)], [at("skeletons.1", 523, 500)]
    table = position(*pieces, phase="melee", spells=[card])

    table.do("fight", "falcon.1", dice=[3, 3])

    assert [values["total"] for values in table.told("strength")] == totals


def test_cards_change_the_scatter_of_real_shots():
    sharp = shooting(battery(), [TARGET], spells=["eagle_eye"])
    fogged = shooting(battery(), [TARGET], foe_spells=["sea_fog"])

    assert hits(sharp, "bulldog", "skeletons.1", 25) >= 18
    assert hits(fogged, "bulldog", "skeletons.1", 25) <= 9


def test_a_headwind_shortens_the_range():
    foe = [at("skeletons.1", 929, 500), at("skeletons.2", 930, 530)]
    table = shooting(battery(), foe, foe_spells=["headwind"])

    assert table.offers("fire", "bulldog", "skeletons.1")
    table.refuses("fire", "bulldog", "skeletons.2", because="0 to 600 mm")


def test_cards_give_more_volleys_shots_and_shells():
    quick = shooting(battery(), [at("tortoise", 600, 500)], spells=["quick_hands"])
    twin = shooting(battery(), [TARGET], spells=["twin_shot"])
    drum = moving(battery(shells=9), rules="classic", spells=["drumfire"])

    quick.do("fire", "bulldog", "tortoise")
    quick.do("fire", "bulldog", "tortoise")
    twin.do("fire", "bulldog", "skeletons.1")
    drum.do("done", dice=[3])

    assert (quick["tortoise"].hits, quick.game.to_move) == (2, 1)
    assert len(film(twin)["shells"]) == 2
    assert drum.state.shots == 5


def test_cards_change_how_figures_fall():
    def toppled(**spells):
        table = shooting(battery("wasp"), [at("skeletons.1", 600, 500)], **spells)
        results = volleys(table, "aim", "wasp", "skeletons.1", 600, 500, 22, count=15)
        return sum(len(result.toppled) for result in results)

    assert toppled(foe_spells=["deep_roots"]) == 0 < toppled() < toppled(spells=["leaden_shot"])


@pytest.mark.parametrize(("height", "status"), [(13, "field"), (35, "destroyed")])
def test_stone_skin_saves_only_those_who_stand(height, status):
    foe = [at("skeletons.1", 600, 500)]
    table = shooting(battery(shells=2), foe, rules="classic", roll=2, foe_spells=["stone_skin"])

    table.do("aim", "bulldog", "skeletons.1", 600, 500, height)

    assert table["skeletons.1"].status == status


@pytest.mark.parametrize(
    ("card", "firing"),
    [
        ("damp_powder", {"bedbug"}),
        ("rotten_rope", {"bulldog", "strider"}),
        ("rust", {"bulldog", "bedbug"}),
    ],
)
def test_cards_silence_some_guns(card, firing):
    you = [*battery(), *battery("bedbug", y=600, crew="falcon.2"), at("strider", 300, 700)]
    table = shooting(you, [TARGET], foe_spells=[card])

    fire = [action for action in table.game.actions() if action[0] == "fire"]
    assert {table.state.pieces[action[1]].sheet.key for action in fire} == firing


def test_rust_stops_machines_moving():
    table = moving([at("strider", 300, 700)], foe_spells=["rust"])

    table.refuses("move", "strider", 320, 700, 0, because="spell")


def test_ghosts_serve_a_gun():
    table = shooting([at("bulldog", 300, 500)], [TARGET], spells=["ghost_gunners"])

    assert table.offers("fire", "bulldog", "skeletons.1")


@pytest.mark.parametrize(
    ("card", "costs"), [("borrowed_wings", [120]), ("spiders_grip", range(123, 135))]
)
def test_cards_take_warriors_over_walls(card, costs):
    pieces = [at("falcon.1", 480, 500)], [at("skeletons.1", 565, 500)]
    table = moving(*pieces, solids=[wall(500, 530, 200)], spells=[card])

    assert table.cost("move", "falcon.1", 600, 500, 0) in costs


def test_a_white_flag_stops_both_sides_fighting():
    table = moving([at("falcon.1", 500, 500)], [at("skeletons.1", 523, 500)], spells=["white_flag"])

    table.do("done")
    assert (table.game.to_move, table.asking) == (1, "magic")
    table.skip_to(1, "manoeuvre")
    assert table.game.view(1)["fights"] == []
    table.do("done")
    assert (table.game.to_move, table.asking) == (0, "magic")


def test_hush_skips_the_enemys_magic():
    table = moving(spells=["hush"])

    table.do("done")

    assert (table.game.to_move, table.asking) == (1, "manoeuvre")


@pytest.mark.parametrize(("die", "status"), [(3, "field"), (4, "destroyed")])
def test_lightning_strikes_on_four_to_six(die, status):
    table = position([], [TARGET], supply=["lightning"])

    table.do("cast", "lightning")
    table.refuses("target", "hurons.4", because="Choose the target of Lightning")
    table.do("target", "skeletons.1", dice=[die])

    assert table["skeletons.1"].status == status


def test_gremlins_jam_a_machine_and_a_tinker_mends_it():
    foe = [at("strider", 900, 500, hits=1)]
    table = position([], foe, supply=["gremlins"], foe_supply=["tinkers_charm"])

    table.do("cast", "gremlins")
    table.do("target", "strider")
    assert table["strider"].jammed
    table.skip_to(1, "magic")
    table.do("cast", "tinkers_charm")

    assert (table["strider"].jammed, table["strider"].hits) == (0, 0)


@pytest.mark.parametrize(
    ("card", "sheet"), [("second_life", "falcon.1"), ("whirlwind", "skeletons.1")]
)
def test_cards_put_a_warrior_in_his_starting_position(card, sheet):
    table = position([off("falcon.1", "destroyed")], [TARGET], supply=[card])

    table.do("cast", card)
    table.do("target", sheet)

    assert table[sheet].status == "field"
    assert table.state.zone(table[sheet].seat).holds(*table[sheet].at[:2])


def test_a_card_with_no_target_does_nothing_and_play_goes_on():
    table = position(supply=["second_life"])

    table.do("cast", "second_life")

    assert table.asking == "manoeuvre"


def test_an_earthquake_shakes_only_those_above_the_ground():
    foe = [TARGET, at("skeletons.2", 515, 500, 60), at("skeletons.3", 515, 600, 60)]
    table = position([], foe, solids=[wall(500, 530, 60)], supply=["earthquake"])

    table.do("cast", "earthquake", dice=[4, 5])

    assert [table[f"skeletons.{n}"].status for n in (1, 2, 3)] == ["field", "field", "destroyed"]


def test_a_clear_sky_ends_enemy_spells():
    table = position(supply=["clear_sky"], foe_spells=["mire"])

    table.do("cast", "clear_sky", dice=[4])

    assert (table.state.steps, table.state.deck[-1].key) == (4, "mire")


def test_the_library_gives_two_cards_that_only_you_see():
    table = position(supply=["old_library"], deck=["mire", "rust"])

    table.do("cast", "old_library")

    assert [card.key for card in table.state.sides[0].supply] == ["mire", "rust"]
    assert not any("Rust" in str(event.values) for event in table.events if event.seen_by(1))


def on_the_magic_die(card, you):
    table = moving(you, rules="classic", deck=[card])
    table.do("done", dice=[5])
    return table


def test_the_cards_of_classic_heal_free_and_resupply():
    wounded = [off(f"falcon.{number}", "wounded") for number in (1, 2, 3)]
    rain = on_the_magic_die("healing_rain", wounded)
    chains = on_the_magic_die("broken_chains", [off("falcon.1", "held")])
    wagon = on_the_magic_die("powder_wagon", [at("bulldog", 300, 500), at("wasp", 300, 600)])

    assert rain.statuses("falcon.1", "falcon.2", "falcon.3") == ["field", "field", "wounded"]
    assert (chains["falcon.1"].status, chains["falcon.1"].captor) == ("field", None)
    assert wagon["bulldog"].shells == wagon["wasp"].shells == 2
