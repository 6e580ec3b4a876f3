"""Fantasy Battles: the order of the bots, how games end, and whether the odds shown are true."""

import random

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.games.battles.armies.ready import ready_armies
from kitchentable.games.battles.measuring.queries import measure
from kitchentable.games.battles.rules.victory import ROUND_LIMIT, STALEMATE
from kitchentable.lab.intervals import interval
from kitchentable.lab.match import Match
from kitchentable.lab.simulation import simulate
from tests.games.battles.scenario import Table, at, battery, shooting, wall
from tests.games.battles.test_shots import hits
from tests.soak.rates import WORKERS, contest, report, round_robin

pytestmark = pytest.mark.soak

FIRST_SEED = 3_000_000  # Apart from the card games, so that either can move on after retuning.
ARMY_SEED = 4_100_000
GAMES = 60
SHOTS = 500
RULES = ("tradition", "classic", "castle", "ultra", "empire")


@pytest.mark.parametrize("rules", RULES)
def test_medium_beats_random(rules):
    assert contest("battles", ("medium", "random"), GAMES, FIRST_SEED, rules=rules) >= 0.9 * GAMES


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("bots", [("easy", "random"), ("medium", "easy")], ids="-".join)
def test_easy_lies_clearly_between_random_and_medium(bots, rules):
    low, _ = interval(contest("battles", bots, GAMES, FIRST_SEED, rules=rules), GAMES)
    assert low > 0.5


@pytest.mark.parametrize(("rules", "players"), [*((rules, 2) for rules in RULES), ("classic", 4)])
def test_few_games_between_medium_bots_run_out_of_time(rules, players):
    match = Match(
        "battles", ("medium",) * players, FIRST_SEED, {"rules": rules, "players": players}
    )
    games = GAMES if players == 2 else GAMES // 3

    reasons = simulate(match, games, WORKERS).reasons

    label = f"{rules} for {players}: ended by F8"
    assert report(label, reasons[STALEMATE] + reasons[ROUND_LIMIT], games) < 0.1


@pytest.mark.parametrize("budget", ["500", "1000"])
@pytest.mark.parametrize("rules", ["ultra", "empire"])
def test_each_ready_army_wins_its_share(rules, budget):
    armies = [name for name, army in ready_armies().items() if army.format == budget]

    tallies = round_robin("battles", armies, GAMES, ARMY_SEED, rules=rules)

    rates = [report(f"{rules}: {army}", *tally) for army, tally in tallies.items()]
    assert 0.35 <= min(rates) <= max(rates) <= 0.65


def shown_and_real(table, gun, target):
    shown = measure(table.game, [], table.action("try", "fire", gun, target))["aim"]["chance"]
    real = hits(table, gun, target, SHOTS) / SHOTS
    return shown, real


SCENES = {
    "near": ([at("skeletons.1", 600, 500)], []),
    "middling": ([at("skeletons.1", 900, 500)], []),
    "far": ([at("skeletons.1", 1400, 500)], []),
    "behind a low wall": ([at("skeletons.1", 900, 500)], [wall(830, 860, 30)]),
    "behind a high wall": ([at("skeletons.1", 900, 500)], [wall(830, 860, 60)]),
    "before a wall": ([at("skeletons.1", 900, 500)], [wall(915, 945, 60)]),
    "on a tower": ([at("skeletons.1", 900, 500, 90)], [wall(850, 950, 90)]),
    "in a crowd": (
        [
            at("skeletons.1", 900, 500),
            at("hawk.1", 905, 530),
            at("hawk.2", 930, 485),
            at("hawk.3", 860, 470),
        ],
        [],
    ),
}


@pytest.mark.parametrize("gun", ["bulldog", "bedbug", "wasp", "hydra"])
@pytest.mark.parametrize("scene", SCENES)
def test_the_chance_shown_is_within_ten_points_of_real_shots(gun, scene):
    foe, solids = SCENES[scene]

    shown, real = shown_and_real(shooting(battery(gun), foe, solids=solids), gun, "skeletons.1")

    print(f"\n{gun}, {scene}: shown {shown:.0%}, real {real:.0%}", end="")
    assert shown == pytest.approx(real, abs=0.1)


@pytest.mark.parametrize("rules", ["tradition", "classic"])
def test_so_it_is_for_shots_met_in_play(rules):
    game, bot = kt.new_game("battles", FIRST_SEED, rules=rules), kt.bot("medium", seed=FIRST_SEED)
    shots = []
    while not game.over:
        action = bot.choose(game)
        if action[0] == "fire":
            shots.append((game.clone(), action))
        game.apply(action)

    for game, (_, gun, target) in random.Random(1).sample(shots, 10):
        shown, real = shown_and_real(Table(game), gun, target)
        name = state_of(game).pieces[gun].sheet.key
        print(f"\n{name}, in a game of {rules}: shown {shown:.0%}, real {real:.0%}", end="")
        assert shown == pytest.approx(real, abs=0.1)
