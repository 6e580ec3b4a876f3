"""Bad input, secrets, saves, and the faults that other digital tabletops have had."""

import json
import re
import subprocess
import sys
from itertools import product

import pytest

import kitchentable as kt
from kitchentable.core.errors import CodedError
from kitchentable.games import spec_of
from kitchentable.games.battles.armies.army_files import read_army
from kitchentable.games.battles.armies.ready import ready_armies
from kitchentable.games.battles.components.bundled import BATTLEFIELDS, DATA, bundled, known_units
from kitchentable.games.battles.rules.state import Battles
from tests.conformance import check_copies, check_each_action_applies, check_refusals, check_secrets
from tests.games.battles.scenario import Table, at, battery, moving, off, position, shooting, wall
from tests.games.battles.test_classic_captives import hostages

HUGE = 10**400


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (("move", 0, 900, 500, 0), "too far"),
        (("move", 0, 560, 500, 0), "would overlap Skeleton 1"),
        (("move", 0, 410, 500, 0), "wall is in the way"),
        (("move", 0, -5, 500, 0), "off the table"),
        (("move", 0, HUGE, 500, 0), "off the table"),
        (("move", 0, 520, 500, HUGE), "nothing to stand on"),
        (("move", 0, 520, 500, -1), "nothing to stand on"),
        (("move", 0, 500, 500, 0), "already there"),
        (("move", 0, 520.5, 500, 0), "whole numbers"),
        (("move", 0, "520", 500, 0), "not one of the choices"),
        (("move", 0, 520, 500), "not one of the choices"),
        (("move", -1, 520, 500, 0), "no such piece"),
        (("move", 99, 520, 500, 0), "no such piece"),
        (("move", 3, 600, 500, 0), "not yours"),
        (("move", 1, 600, 600, 0), "not on the field"),
        (("alight", 0, 600, 600, 0), "not aboard"),
        (("board", 0, 0), "no place"),
        (("ransom", 0), "not a prisoner"),
    ],
)
def test_a_bad_move_says_why_and_changes_nothing(action, reason):
    you = [at("falcon.1", 500, 500), off("falcon.2", "destroyed")]
    table = moving(you, [at("skeletons.1", 570, 500)], solids=[wall(400, 430, 60)])

    table.refuses(*action, because=reason)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (("aim", 0, -1, float("nan"), 500, 0), "whole numbers"),
        (("aim", 0, -1, float("inf"), 500, 0), "whole numbers"),
        (("aim", 0, -1, HUGE, 500, 0), "over the table"),
        (("aim", 0, -1, 700, 500, -1), "over the table"),
        (("aim", 0, -1, 100, 500, 0), "range of Bedbug is 150 to 1500 mm"),
        (("aim", 0, -1, 1590, 990, 0), "1551 mm away"),
        (("aim", 0, -1, 300, 500, 400), "No shell from Bedbug can get there"),
        (("aim", 0, 3, 700, 700, 0), "aim within 60 mm"),
        (("aim", 0, -2, 700, 700, 0), "no such piece"),
        (("fire", 0, 4), "1527 mm away"),
        (("fire", 0, 1), "not an enemy"),
        (("fire", 1, 3), "nothing to fire"),
    ],
)
def test_a_bad_aim_says_why_and_changes_nothing(action, reason):
    table = shooting(battery("bedbug", x=100), [at("skeletons.1", 700, 500)])

    table.refuses(*action, because=reason)


def test_a_cannon_cannot_be_aimed_at_itself_but_may_fire_at_its_own_feet():
    table = shooting(battery())

    table.refuses("aim", "bulldog", -1, 300, 500, 0, because="range")
    table.do("aim", "bulldog", -1, 318, 500, 0)

    assert table.told("shot")


def test_every_choice_of_options_starts_or_says_what_would():
    every, started = spec_of("battles").choices, []
    choices = {name: every[name] for name in ("rules", "players", "battlefield")}
    for values in product(*choices.values()):
        options = dict(zip(choices, values, strict=True))
        try:
            game = kt.new_game("battles", seed=1, **options)
        except ValueError as error:
            assert re.search(r"are for 2 players|Choose \w+", str(error))
            continue
        while game.view(None)["phase"] == "deployment":
            game.apply(game.default_action())
        started.append(values)

    assert {(rules, 2, "usual") for rules in choices["rules"]} <= set(started)
    assert {value for values in started for value in values} == set().union(*choices.values())


ONE = {"pieces": [at("falcon.1", 500, 500)]}


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ({"sides": [ONE]}, "should list 2 sides"),
        ({"sides": [ONE, ONE]}, r"sides\[1\].pieces\[0\]: Falcon 1 would overlap"),
        ({"sides": [ONE, {"pieces": [at("dragon", 5, 5)]}]}, "no unit 'dragon'"),
        ({"sides": [ONE, {"pieces": [at("falcon.9", 50, 50)]}]}, "sheet: This should be falcon.1"),
        ({"sides": [ONE, {"pieces": [at("hawk.1", 50)]}]}, "2 or 3 whole numbers"),
        ({"sides": [ONE, {"pieces": [off("hawk.1", "aboard", host=0)]}]}, "id of a machine"),
        ({"sides": [ONE, {"supply": ["mire", "mire"]}]}, "only one Mire"),
        ({"sides": [ONE, {"supply": ["drumfire"]}]}, "supply: This should be"),
        ({"sides": [ONE, {}], "phase": "melee", "roll": 3}, "takes none"),
        ({"sides": [ONE, {}], "weather": "rain"}, "has no 'weather'"),
        ({"sides": [ONE, {}], "battlefield": {"solids": [wall(9, 5, 60)]}}, "lower corner"),
        ({"sides": [ONE, {}], "battlefield": {"solids": [{1, 2}]}}, "should be a mapping"),
        ({"sides": [ONE, {}], "battlefield": {"camps": []}}, "no camps"),
        ({"sides": [ONE, {}], "battlefield": {"solids": [wall(5, 9, 60, bottom=60)]}}, "above its"),
        ({"sides": [ONE, {}], "battlefield": {"solids": [wall(5, 9, 9, kind="stairs")]}}, "rises"),
        ({"sides": [ONE, {"pieces": [{"sheet": "hawk.1"}]}]}, r"\[0\].at: This is missing"),
        ({"sides": [ONE, {"pieces": [off("hawk.1", "held", captor=1)]}]}, "another seat"),
        ({"sides": [ONE, {"pieces": [at("hawk.1", 50, 50, status="posted")]}]}, "id of a gun"),
        ({"sides": [ONE, {"pieces": [at("hawk.1", 50, 50, prone=True)]}]}, "where crawling"),
        ({"sides": [ONE, {}], "active": 2}, "active: This should be from 0 to 1"),
    ],
)
def test_a_bad_position_names_its_fault(data, reason):
    with pytest.raises(CodedError, match=reason):
        kt.new_game("battles", position=data)


def test_a_position_that_is_already_won_is_over_and_saves():
    game = kt.new_game("battles", position={"sides": [ONE, {}]})

    assert kt.loads(kt.dumps(game)).result == game.result == ((0,), "army destroyed")


def rare_questions():
    aiming = position([], [at("skeletons.1", 900, 500)], supply=["lightning"])
    aiming.do("cast", "lightning")
    found = position(deck=["rust"])
    found.do("research", dice=[6])
    offer = hostages()
    offer.do("barter", "falcon.2", "falcon.3", "bulldog")
    duels = position(battery(), [at("skeletons.1", 220, 500)], rules="classic", phase="melee")
    captor = position(battery(), [at("skeletons.1", 220, 500)], rules="classic", phase="melee")
    captor.do("duel", "falcon.1", "skeletons.1", dice=[2, 2])
    you = [at("falcon.1", 500, 500), at("falcon.2", 500, 700)]
    fights = position(you, [at("hawk.1", 523, 500), at("hawk.2", 523, 700)], phase="melee")
    fights.do("fight", "falcon.1", dice=[6, 1])
    riding = moving([at("tortoise", 500, 500), off("falcon.1", "aboard", host=0)])
    return aiming, found, offer, duels, captor, fights, riding


def test_the_questions_that_random_play_seldom_meets_conform_too():
    tables = rare_questions()

    for table in tables:
        game = kt.loads(kt.dumps(table.game))
        assert game.view(None)["asking"]["kind"] == table.asking
        check_each_action_applies(game, game.actions())
        check_secrets(game, 1)
        for action in game.actions():
            check_refusals(game, action)
            check_copies(game, kt.dumps(game), action)
    assert len({table.asking for table in tables}) == len(tables)


def test_what_is_once_a_turn_is_remembered_by_a_save():
    table = shooting([*battery(), at("strider", 300, 700)], [at("tortoise", 800, 600)])
    table.do("fire", "bulldog", "tortoise")

    Table(kt.loads(kt.dumps(table.game))).refuses("fire", 0, "tortoise", because="already fired")


def test_a_save_carries_its_battlefield_sheets_and_cards():
    saved = json.loads(kt.dumps(position([at("falcon.1", 500, 500)], supply=["tailwind"]).game))
    saved["setup"]["cards"]["tailwind"]["amount"] = 5
    saved["setup"]["units"]["falcon"]["warriors"][0]["melee"] = 9
    saved["setup"]["battlefield"]["solids"] = [wall(700, 730, 60)]

    game = kt.loads(json.dumps(saved))
    game.apply(("cast", "tailwind"))

    view = game.view(0)
    assert (view["pieces"][0]["melee"], len(view["battlefield"]["solids"])) == (9, 1)
    assert view["steps"] > 5


@pytest.mark.parametrize(
    "damage",
    [
        lambda saved: saved["state"]["pieces"][0].update(sheet="nobody"),
        lambda saved: saved["state"]["pieces"][0].update(at=[1]),
        lambda saved: saved["state"].pop("deck"),
        lambda saved: saved["setup"].update(rules="chess"),
    ],
)
def test_a_damaged_save_is_called_that(damage):
    saved = json.loads(kt.dumps(position().game))
    damage(saved)

    with pytest.raises(ValueError, match="damaged"):
        kt.loads(json.dumps(saved))


def test_nothing_that_a_seat_is_sent_names_a_card_that_it_cannot_see():
    table = position(supply=["mire"], deck=["tailwind", "rust"])

    table.do("research", dice=[6])

    for seat in (1, None):
        heard = [event.values for event in table.events if event.seen_by(seat)]
        assert not re.search("mire|tailwind|rust", json.dumps([table.game.view(seat), heard]), re.I)
    table.refuses("cast", "rust", because="^After research")
    table.refuses("cast", "no such card", because="^After research")


def test_every_roll_is_marked_so_that_no_run_or_undo_can_pass_it():
    game, bot, rolls = (
        kt.new_game("battles", seed=2, rules="classic"),
        kt.bot("random", seed=1),
        set(),
    )

    for _ in range(70):
        before, events = json.loads(kt.dumps(game))["state"]["chance"], []
        game.apply(bot.choose(game), events)
        rolled = json.loads(kt.dumps(game))["state"]["chance"] != before
        assert rolled == any(event.surprise for event in events)
        rolls |= {event.key for event in events if event.surprise}

    assert {"steps", "shots", "shot", "magic_die"} <= rolls


def test_every_key_in_the_code_has_a_phrase():
    source = "".join(file.read_text("utf-8") for file in DATA.parent.rglob("*.py"))
    patterns = {
        "refuse.": r'Refused\(\s*"(\w+)"',
        "event.": r'\.(?:emit|emit_about|emit_reveal|emit_roll)\(\s*"(\w+)"',
        "": r'message\(\s*"([\w.]+)"',
    }
    keys = {start + key for start, found in patterns.items() for key in re.findall(found, source)}
    phrases = Battles.phrasebook.phrases

    assert len(keys) > 80
    assert [key for key in keys if key not in phrases and f"{key}_other" not in phrases] == []


def test_everything_bundled_has_a_russian_name_and_every_unit_is_in_an_army():
    units = known_units()
    fields = [bundled(f"battlefields/{name}") for name in BATTLEFIELDS]
    others = ("magic", "artifacts", "armies", "fortifications", "scenarios")

    for thing in (
        *units.values(),
        *(t for name in others for t in bundled(name).values()),
        *fields,
    ):
        assert re.search("[а-я]", thing["name_ru"]) and not re.search("[а-я]", thing["name"])
    fielded = {unit["key"] for field in fields for camp in field["camps"] for unit in camp["army"]}
    fielded |= {w.key for deck in ready_armies().values() for w in read_army(deck.text).items}
    assert fielded == set(units)


def test_only_a_real_shot_loads_the_physics():
    program = """
import sys, kitchentable as kt, kitchentable.server.app
def loaded(): return sorted({"mujoco", "numpy", "shapely"} & set(sys.modules))
for game in (kt.new_game("heroes", seed=1), kt.new_game("battles", seed=1, rules="castle")):
    while not game.over:
        game.apply(kt.bot("random", seed=1).choose(game))
game = kt.new_game("battles", seed=1)
while (action := kt.bot("medium", seed=1).choose(game))[0] != "fire":
    game.apply(action)
print(loaded())
game.apply(action)
print(loaded())
"""
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )

    assert run.stdout.splitlines() == ["[]", "['mujoco', 'numpy']"]
