"""What is left of an effect is saved as tagged data. The fixtures are never made again."""

import json
import re
from pathlib import Path

import pytest

import kitchentable as kt
from kitchentable.cards.language import codec
from kitchentable.cards.language.codec import tree_codec
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.selectors import Bound, Selector
from kitchentable.cards.language.tree import Keyword, Missile
from kitchentable.core.codec import Default
from kitchentable.core.errors import CodedError
from kitchentable.effects.verbs.registry import NODES
from kitchentable.games.migrations import effects_from_2
from tests.cards.designer import GAMES, HEROES
from tests.games.berserk import scenario as berserk
from tests.games.heroes import scenario as heroes
from tests.games.tragic import scenario as tragic

FIXTURES = Path(__file__).parents[1] / "fixtures"
# A released save may hold any of these. To change one takes a new format, and a migration.
STORED = {
    "choose": "modes",
    "then": "first second",
    "may": "effect",
    "if": "condition effect",
    "for each": "effect times",
    **dict.fromkeys(("wound", "heal", "poison"), "target amount"),
    **dict.fromkeys(("cure", "destroy", "close", "open", "save"), "target"),
    "change": "target stats keywords temporary",
    **dict.fromkeys(("return", "recover"), "target to"),
    "summon": "amount name kind stats keywords",
    "cost change": "target by",
    "draw": "who amount",
    "discard": "who amount random",
    "gain": "who amount resource",
    "number": "value",
    "count": "quantity",
    "cards": "group zone",
    "stock": "resource side",
    "has": "quantity bound",
    "is": "subject state",
}
UNTAGGED = {
    Selector: "pick nouns side other states element bounds keywords count adjacent members role",
    Bound: "number direction",
    Keyword: "name value",
    Missile: "name strengths range",
}
THIS, TWO = {"pick": "this"}, ["number", {"value": 2}]


def saved(game):
    return (FIXTURES / f"effects-3/{game}.json").read_text(encoding="utf-8")


def test_the_tags_and_fields_that_saves_hold_are_still_there():
    parts = {record.kind: record.fields for record in codec.PARTS}
    fields = {tag: parts[kind] for tag, kind in codec.QUANTITIES.items()}
    fields |= {spec.tag: spec.fields for spec in NODES}

    stored = {tag: names.split() for tag, names in STORED.items()}
    assert {tag: _required(fields[tag]) for tag in STORED} == stored
    for kind, names in UNTAGGED.items():
        assert list(parts[kind])[: len(names.split())] == names.split()


def _required(fields):
    return [name for name, kind in fields.items() if not isinstance(kind, Default)]


NEVER_SAVED = re.compile(r"hero gets? \+[1-9]\d*/|gets? [^.]*(Shot|Throw|Discharge) \d+-")
"""Format 2 refused a strike for a hero and a missile as a gift. Both now have a meaning."""


def test_the_english_of_format_2_becomes_the_data_of_format_3():
    """The English is as the last version of format 2 worded it."""
    lines = (FIXTURES / "effects-2/effects.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) > 100
    for game, english, data in map(json.loads, lines):
        words = GAMES[game]
        if NEVER_SAVED.search(english):
            continue
        assert effects_from_2(english, words) == data, english
        assert Wording(words).effects(tree_codec(words).read(data)) == english


def test_a_save_of_heroes_goes_on_from_a_death_and_a_multiplied_wound():
    table = heroes.Table(kt.loads(saved("heroes")))

    table.target(heroes.BEAR)

    assert (table[heroes.BEAR].wounds, table[heroes.BEAR].strike) == (2, 4)
    assert "Ghoul" in table.you.hand


def test_a_save_of_tragic_goes_on_from_a_choice():
    table = tragic.Table(kt.loads(saved("tragic")))

    table.mode(0)

    assert table.you.in_play == ["Raider", "Rat", "Rat"]
    assert table.foe.morgue == ["Scout"]


def test_a_save_of_berserk_goes_on_from_an_option():
    table = berserk.Table(kt.loads(saved("berserk")))

    table.accept()

    assert table.asked and table.story("poison", "change") == ["Ogre", "Adder"]


@pytest.mark.parametrize(
    ("effects", "code"),
    [
        ("Draw a card.", "bad_value"),
        ([], "bad_value"),
        ([["draw"]], "bad_value"),
        ([["juggle", {}]], "unknown_tag"),
        ([TWO], "unknown_tag"),
        ([["draw", {"who": "you"}]], "bad_fields"),
        ([["draw", {"who": "you", "amount": TWO, "from": "deck"}]], "bad_fields"),
        ([["draw", {"who": "me", "amount": TWO}]], "bad_value"),
        ([["draw", {"who": "you", "amount": 2}]], "bad_value"),
        *(
            ([["draw", {"who": "you", "amount": ["number", {"value": value}]}]], "bad_value")
            for value in (-1, 10**9, True, "2", [2])
        ),
        ([["gain", {"who": "you", "amount": TWO, "resource": "AP"}]], "bad_value"),
        ([["change", {"target": THIS, "stats": [1, 1, 1]}]], "bad_value"),
        (
            [["change", {"target": THIS, "stats": [1, 1], "keywords": [{"name": "Fly"}]}]],
            "bad_value",
        ),
        ([["cure", {"target": {"pick": "target"}}]], "bad_value"),
        ([["cure", {"target": {"pick": "each", "nouns": ["unit"]}}]], "bad_value"),
        ([["cure", {"target": {**THIS, "kinds": ["hero"]}}]], "bad_fields"),
    ],
)
def test_a_damaged_effect_is_refused_with_its_cause(effects, code):
    with pytest.raises(CodedError) as refused:
        tree_codec(HEROES).read(effects)

    assert refused.value.code == f"saved_effect.{code}"


def test_effects_that_are_nested_without_end_are_refused():
    effect = ["cure", {"target": THIS}]
    for _ in range(2000):
        effect = ["may", {"effect": effect}]

    with pytest.raises(CodedError, match='"may"'):
        tree_codec(HEROES).read([effect])


def test_a_save_with_a_damaged_effect_does_not_open():
    with pytest.raises(ValueError, match='"wund"'):
        kt.loads(saved("heroes").replace('["wound",', '["wund",'))
