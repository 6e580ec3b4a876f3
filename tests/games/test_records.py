"""A save's `Record`s are stated apart from their classes, so this holds the two together."""

import sys
from inspect import signature
from typing import get_type_hints

import pytest

import kitchentable as kt
from kitchentable.core.codec import Default
from kitchentable.core.steps import Step
from kitchentable.games import spec_of

PACKAGES = ["kitchentable.effects", *(f"kitchentable.games.{game}" for game in kt.game_ids())]


def is_in(package, module):
    return f"{module}.".startswith(f"{package}.")


def records_of(package):
    """Those of every module in it that has `RECORDS`."""
    for game in kt.game_ids():
        spec_of(game)
    modules = [module for name, module in sys.modules.items() if is_in(package, name)]
    return [record for module in modules for record in vars(module).get("RECORDS", ())]


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


@pytest.mark.parametrize("package", PACKAGES)
def test_every_step_has_a_record_and_a_tag_of_its_own(package):
    recorded = {record.kind for record in records_of(package)}
    steps = [kind for kind in descendants(Step) if is_in(package, kind.__module__) and kind.tag]
    tagged = [kind for kind in steps if "tag" in vars(kind)]

    assert tagged
    assert [kind for kind in steps if kind not in recorded] == []
    assert len({kind.tag for kind in tagged}) == len(steps)


@pytest.mark.parametrize("package", PACKAGES)
def test_a_record_has_the_fields_and_types_of_its_class(package):
    for record in records_of(package):
        names = list(signature(record.kind).parameters)
        typed = record.kind if issubclass(record.kind, tuple) else record.kind.__init__
        hints = get_type_hints(typed) if names else {}

        stated = {n: k.kind if isinstance(k, Default) else k for n, k in record.fields.items()}

        assert stated == {name: hints[name] for name in names}, record.kind
