"""A save's `Record`s are stated apart from their classes, so this holds the two together."""

from importlib import import_module
from inspect import signature
from typing import get_type_hints

import pytest

import kitchentable as kt
from kitchentable.core.steps import Step

PACKAGES = {
    "kitchentable.effects.": "kitchentable.effects.saving",
    **{
        f"kitchentable.games.{game}.": f"kitchentable.games.{game}.rules.saving"
        for game in kt.game_ids()
    },
    # Some of its steps are in variants/, which is above its rules.
    "kitchentable.games.battles.": "kitchentable.games.battles.saving",
}


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


@pytest.mark.parametrize(("package", "module"), PACKAGES.items())
def test_every_step_has_a_record_and_a_tag_of_its_own(package, module):
    recorded = {record.kind for record in import_module(module).RECORDS}
    steps = [kind for kind in descendants(Step) if kind.__module__.startswith(package) and kind.tag]
    tagged = [kind for kind in steps if "tag" in vars(kind)]

    assert tagged
    assert [kind for kind in steps if kind not in recorded] == []
    assert len({kind.tag for kind in tagged}) == len(steps)


@pytest.mark.parametrize("module", PACKAGES.values())
def test_a_record_has_the_fields_and_types_of_its_class(module):
    for record in import_module(module).RECORDS:
        names = list(signature(record.kind).parameters)
        hints = get_type_hints(record.kind.__init__) if names else {}

        assert record.fields == {name: hints[name] for name in names}, record.kind
