from collections import Counter

import pytest

from kitchentable.core.chance import Chance


def test_a_seed_gives_the_same_results_in_every_version():
    chance = Chance.from_seed(7)

    assert (chance.below(1000), chance.shuffled("abcdef")) == (389, ["f", "c", "e", "a", "b", "d"])


def test_a_clone_rolls_the_same_without_disturbing_its_original():
    chance = Chance.from_seed(1)
    twin = chance.clone()

    assert [twin.below(10**9) for _ in range(3)] == [chance.below(10**9) for _ in range(3)]


def test_without_a_seed_no_two_keys_are_alike():
    keys = {Chance.from_seed(None).key for _ in range(50)}

    assert len(keys) == 50
    assert {len(key) for key in keys} == {16}


def test_every_order_and_every_face_is_about_as_likely():
    chance = Chance.from_seed(1)
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    faces = Counter(chance.below(6) for _ in range(6000))

    assert list(orders.values()) == [pytest.approx(1000, abs=100)] * 6
    assert [faces[face] for face in range(6)] == [pytest.approx(1000, abs=100)] * 6
