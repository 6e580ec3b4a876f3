"""Empire's mages and artifacts (F77, F78)."""

import pytest

from kitchentable.games.battles.rules import shooting
from kitchentable.games.battles.rules.shooting import aimed
from tests.games.battles.scenario import at, empire, off
from tests.games.battles.test_empire_cycle import CREWED, FALCONS, MAGE, TARGET


@pytest.mark.parametrize(("mage", "casts"), [(MAGE, True), (off("ilmar", "wounded"), False)])
def test_f77_magic_needs_a_mage_on_the_field(mage, casts):
    table = empire([mage], phase="magic", supply=["tailwind"])

    assert (table.asking == "magic") == casts


def test_f77_a_warrior_ignores_a_school_that_he_is_protected_from():
    foe = [at("hurons.1", 900, 500), at("hurons.2", 900, 600)]
    table = empire([MAGE], foe, "magic", supply=["lightning"], lookouts=False)
    assert table.state.setup.cards["lightning"].school in table["hurons.1"].sheet.protection

    table.do("cast", "lightning")

    assert table.game.actions() == [table.action("target", "hurons.2")]


def test_f77_so_he_does_a_lasting_spell_even_of_his_own_side():
    table = empire([*FALCONS, MAGE], phase="magic", supply=["battle_fury"])
    fury = table.state.setup.cards["battle_fury"]

    table.do("cast", "battle_fury")

    assert [piece["melee"] for piece in table.game.view(0)["pieces"][:2]] == [4, 3 + fury.amount]


def test_f77_the_mage_then_moves_one_die_and_nobody_else_moves():
    table = empire([MAGE, *FALCONS], phase="magic")

    table.do("done", dice=[3])

    table.refuses("move", "falcon.1", 310, 500, 0, because="no steps left")
    table.refuses("move", "ilmar", 191, 800, 0, because="has 90 mm")
    table.do("move", "ilmar", 190, 800, 0)


def test_f78_an_artifact_works_once_for_its_own_squad_until_the_next_turn():
    table = empire([*FALCONS, at("hawk.2", 300, 700)])

    def melee():
        return [piece["melee"] for piece in table.game.view(0)["pieces"][:3]]

    table.refuses("use", "falcon.2", because="keeps no artifact")
    table.do("use", "falcon.1")
    assert melee() == [6, 5, 3]
    table.do("done")
    assert melee() == [6, 5, 3]
    table.do("done", dice=[6, 1])
    table.do("first")
    assert melee() == [4, 3, 3]
    table.refuses("use", "falcon.1", because="only once a game")


def test_f78_it_is_lost_with_its_keeper():
    table = empire([off("falcon.1", "wounded"), FALCONS[1]])

    table.refuses("use", "falcon.1", because="not on the field")


def test_f78_the_drum_the_urn_and_the_totem():
    you = [
        at("bog_goblins.2", 300, 300),
        at("tomb_guardians.1", 300, 500),
        at("hurons.1", 300, 700),
    ]
    dead = [off("skeletons.2", "destroyed"), off("tomb_guardians.3", "destroyed")]
    table = empire(
        [*you, *dead], [at("hawk.1", 900, 500), at("falcon.1", 900, 900)], lookouts=False
    )

    table.do("give", "bog_goblins.2", 2)
    table.do("use", "bog_goblins.2")
    assert table.game.view(0)["pieces"][0]["reach"] == (2 + 1 + 4) * 30
    table.do("use", "tomb_guardians.1")
    assert table.game.actions() == [table.action("target", "tomb_guardians.3")]
    table.do("target", "tomb_guardians.3")
    table.do("use", "hurons.1")
    table.do("target", "hawk.1", dice=[4])
    assert table.statuses("tomb_guardians.3", "hawk.1") == ["field", "destroyed"]


def test_f78_the_spyglass_and_the_mist_change_the_chance_to_hit():
    def chance(table):
        return table.measure("try", "fire", "bulldog", "skeletons.1")["aim"]["chance"]

    table = empire([*CREWED, at("sheriffs.5", 100, 100)], TARGET, "shooting")
    plain = chance(table)
    table.do("use", "sheriffs.5")
    misty = empire(CREWED, [*TARGET, at("wraiths.1", 1500, 100)], active=1, first=1)
    misty.do("use", "wraiths.1")
    misty.do("done")

    assert chance(misty) < plain - 0.1 < plain + 0.1 < chance(table)


@pytest.mark.parametrize(("keeper", "rooted"), [("star_marines.1", False), ("anvils.2", True)])
def test_f78_the_aegis_wards_and_the_stone_roots(shell, keeper, rooted):
    table = empire(CREWED, [at(keeper, 700, 500)], active=1, first=1)
    table.do("use", keeper)
    table.do("done")
    shot = aimed(table.state, table.action("fire", "bulldog", keeper))
    assert (table[keeper].id in shooting.volley_of(table.state, shot).rooted) == rooted
    shell(table, keeper, topples=False)

    table.do("fire", "bulldog", keeper)

    assert table[keeper].status == ("wounded" if rooted else "field")
