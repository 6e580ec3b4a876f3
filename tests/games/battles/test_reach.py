"""No piece ends a move beyond its reach, by any deed (F2, F14, F15, F32, F73, F77)."""

import random
from collections import Counter
from contextlib import suppress
from math import tau

import pytest

import kitchentable as kt
from tests.effort import rounds
from tests.games.battles.scenario import at, battery, empire, moving, off, wall
from tests.games.battles.test_castle import THICKET

LAGGARD = [at("falcon.2", 241, 500), at("bulldog", 300, 500)]
RULES = ["tradition", "classic", "castle", "ultra", "empire"]
VERBS = {
    "tradition": {"move", "jump", "tow", "board", "alight"},
    "classic": {"move"},
    "castle": {"move"},
    "ultra": {"move", "jump", "tow", "board", "alight"},
    "empire": {"move", "jump", "tow", "board", "alight", "crawl"},
}


def test_f15_a_hauler_goes_no_farther_than_the_roll():
    table = moving(LAGGARD, roll=1)

    table.do("tow", "falcon.2", "bulldog", 330, 500, 0)

    assert (table["bulldog"].at, table["falcon.2"].at) == ((330, 500, 0), (271, 500, 0))


def test_f73_nor_does_he_in_empire():
    table = empire([at("falcon.4", 241, 500), at("bulldog", 300, 500)], dice=[1])
    table.do("give", "falcon.4", 1)
    reach = table["falcon.4"].steps * 30

    table.do("tow", "falcon.4", "bulldog", 300 + reach, 500, 0)

    assert table["falcon.4"].at == (241 + reach, 500, 0)


def test_f15_he_pays_for_his_own_way_where_it_is_dearer_than_the_guns():
    forest = {"kind": "thicket", "rect": [0, 0, 280, 1000]}
    table = moving(LAGGARD, roll=2, grounds=[forest])

    table.refuses("tow", "falcon.2", "bulldog", 360, 500, 0, because="cannot keep up")
    table.do("tow", "falcon.2", "bulldog", 320, 500, 0)

    assert (table["bulldog"].spent, table["falcon.2"].spent) == (20, 40)


def test_f15_he_follows_the_gun_round_a_corner_at_full_speed():
    table = moving(battery(), solids=[wall(0, 275, 100, 530, 1000)])

    table.do("tow", "falcon.1", "bulldog", 300, 680, 0)

    assert table.state.within(30, table["falcon.1"], table["bulldog"])
    assert table["falcon.1"].spent == 180


def test_f2_steps_gained_after_boarding_do_not_let_a_rider_down_again():
    table = empire([at("hurons.1", 300, 500), at("hurons.2", 250, 500), at("tortoise", 350, 500)])
    table.do("give", "hurons.1", 4)
    table.do("board", "hurons.1", "tortoise")
    table.state.change(table["hurons.1"], steps=table["hurons.1"].steps + 4)

    table.refuses("alight", "hurons.1", 400, 500, 0, because="no steps left")


def crowded(rules, chance):
    """Warriors at any distance round the guns, among walls and slow ground."""
    hands = ["falcon.4", "hawk.4", "falcon.1", "falcon.2"]
    you = [at("falcon.3", 515, 380, 60)]
    for hand, quarter in zip(hands, chance.sample(range(4), 4), strict=True):
        apart = chance.randint(36, 58)
        east, north = ((apart, 0), (0, apart), (-apart, 0), (0, -apart))[quarter]
        you.append(at(hand, 400 + east, 500 + north))
    if rules != "castle":
        you.append(at(chance.choice(["bulldog", "thunderer"]), 400, 500))
    if "board" in VERBS[rules]:
        rider = off("hawk.2", "aboard", host=len(you))
        you += [at("tortoise", 300, 600), rider, at("hawk.1", 300, 650)]
    field = {"solids": [wall(500, 530, 60, 300, 520)], "grounds": [THICKET], "rules": rules}
    foe = [at("skeletons.1", 420, 640)]
    if rules in ("ultra", "empire"):
        return empire(you, foe, dice=[chance.choice([1, 1, 2, 6]) for _ in range(3)], **field)
    return moving(you, foe, roll=chance.randint(1, 6), **field)


def anywhere(table, chance):
    """One of the deeds that the page offers, to any spot near the limit of the piece."""
    pieces = table.game.view(0)["pieces"]
    deeds = [deed["action"] for piece in pieces for deed in piece["deeds"] if not deed["refusal"]]
    verbs = sorted({deed[0] for deed in deeds}) or ["done"]
    verb = chance.choice(verbs + ["tow"] * 4 * ("tow" in verbs))  # Before the crew wanders off.
    deed = chance.choice([deed for deed in deeds if deed[0] == verb] or [[verb]])
    if verb not in ("move", "jump", "crawl", "tow", "alight"):
        return tuple(deed)
    piece = pieces[deed[-1]]
    start = table.state.pieces[piece["host"] if verb == "alight" else piece["id"]].at
    distance = (piece["reach"] or 60) * chance.choice([1, 1, 1.2, chance.random()]) - 1
    x, y, z = start.shifted(chance.uniform(0, tau), distance)
    return (*deed, x, y, chance.choice([0, z]))


def allowed(table, piece, roll):
    """In millimetres, from the rulebook and the sheets alone."""
    rules = table.state.variant
    if rules.key not in ("ultra", "empire"):
        return roll * rules.step
    if piece.sheet.kind == "gun":
        return piece.sheet.mobility * rules.step
    return (piece.die and piece.die + piece.sheet.manoeuvre + 2 * piece.marched) * rules.step


@pytest.mark.parametrize("rules", RULES)
def test_no_piece_ends_a_move_beyond_its_reach_by_any_action(rules):
    played = Counter()
    for seed in rounds(60):
        chance = random.Random(seed)
        table = crowded(rules, chance)
        state, roll, gone = table.state, table.state.steps, Counter()
        for _ in range(30):
            menu = chance.random() < 0.25
            action = chance.choice(table.game.actions()) if menu else anywhere(table, chance)
            if action[0] in ("done", "use"):
                continue
            before = state.pieces.copy()
            with suppress(kt.IllegalAction):
                table.game.apply(action)
                played[action[0]] += 1
            for was, now in zip(before, state.pieces, strict=True):
                if was.on_table and now.on_table:
                    gone[now.id] += was.at.across(now.at) * (2 if action[0] == "crawl" else 1)
                elif now.on_table:  # F2: stepping down is the whole of his move.
                    assert not gone[now.id] and state.within(30, now, before[was.host])
                    gone[now.id] = allowed(table, now, roll)
                elif was.on_table:
                    gone[now.id] = allowed(table, was, roll)
                assert gone[now.id] <= allowed(table, now, roll) + 0.001, (seed, action, now.id)
            if rules == "classic":
                assert gone.total() <= roll * 50 + 0.001, (seed, action)
            if table.game.over or (table.game.to_move, table.asking) != (0, "manoeuvre"):
                break

    assert VERBS[rules] <= set(played)
