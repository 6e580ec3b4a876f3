"""Every verb and amount is whole, and leaving out any part of one is noticed."""

import pickle
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from kitchentable.ai.cards import verbs as bots
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.parts import Node
from kitchentable.core.errors import PACKAGE
from kitchentable.effects import saving
from kitchentable.effects.amounts import count
from kitchentable.effects.verbs.control import choose
from kitchentable.effects.verbs.pieces import close, destroy
from kitchentable.effects.verbs.player_verb import PlayerVerb
from kitchentable.effects.verbs.players import discard, draw
from kitchentable.effects.verbs.registry import MODULES, NODES
from tests.cards.designer import BERSERK, card_of, mistakes_in
from tests.effects.node_checks import check_node

KINDS = ("amounts", "conditions", "durations", "filters", "modifiers")
MANUAL = (Path(__file__).parents[2] / "docs" / "card-language.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("spec", NODES, ids=lambda spec: spec.tag)
def test_its_examples_are_parsed_worded_saved_priced_and_run(spec):
    check_node(spec, MANUAL)


def test_every_module_is_in_the_registry_with_a_tag_of_its_own():
    folder = PACKAGE / "effects"
    files = [
        *folder.glob("verbs/*/[!_]*.py"),
        *(f for kind in KINDS for f in folder.glob(f"{kind}/[!_]*.py")),
    ]
    modules = [".".join(file.relative_to(folder).with_suffix("").parts) for file in files]
    apart = [name.rpartition(".")[2] for name in MODULES if name.endswith("_grammar")]
    unlisted = [
        name
        for name in sorted(set(modules) - set(MODULES))
        if f"{name.rpartition('.')[2].rstrip('_')}_grammar" not in apart
    ]
    shared = [tag for tag, uses in Counter(spec.tag for spec in NODES).items() if uses > 1]

    if unlisted:
        pytest.fail(f"add {unlisted} to MODULES in effects/verbs/registry.py", pytrace=False)
    assert not shared, "each of these tags is in the registry more than once"


def test_a_node_must_have_its_words_its_checks_and_its_running():
    """mypy refuses the rule that builds one without them, and so does Python."""
    words = {"english", "russian", "check"}

    assert Effect.__abstractmethods__ == {*words, "can_begin", "run", "multiplied"}
    assert Amount.__abstractmethods__ == {*words, "evaluate"}
    assert all(issubclass(spec.node, Node) for spec in NODES)


def test_a_missing_method_is_named_as_the_module_is_imported():
    class Shed(PlayerVerb):
        english_clause = draw.Draw.english_clause
        is_possible = draw.Draw.is_possible
        affect = draw.Draw.affect

    with pytest.raises(TypeError, match=r"Shed must define russian_clause$"):
        replace(draw.SPEC, node=Shed)


@pytest.mark.parametrize(
    ("part", "left", "said"),
    [
        ("examples", [], "has no example"),
        ("examples", ["Discard a card."], "no example uses .*at random"),
        ("examples", ["Draw a card."], "does not use it"),
        ("examples", ["Discard a crad."], "no game takes"),
        ("fields", dict(draw.SPEC.fields), "does not list its fields"),
    ],
)
def test_a_gap_in_a_spec_is_noticed(part, left, said):
    with pytest.raises(AssertionError, match=said):
        check_node(replace(discard.SPEC, **{part: left}), MANUAL)


@pytest.mark.parametrize(
    ("method", "stub", "said"),
    [
        ("english_clause", draw.Draw.english_clause, "no game takes.*was understood as"),
        ("russian_clause", lambda self, say: draw.Clause("drop", "drops", "it"), "is not Russian"),
        ("affect", lambda self, state, seats, amount: None, "did nothing"),
        ("run", lambda self, state, context: self.affect(state, [0], 1), "after it are lost"),
        ("is_possible", lambda self, state, seat, amount: False, "is never offered"),
        (
            "affect",
            lambda self, state, *_: state.emit("shed", n=state.sides[0].hand.reverse()),
            "event.shed has no phrase in effects/phrases/en.json",
        ),
    ],
)
def test_a_stub_in_a_verb_is_noticed(monkeypatch, method, stub, said):
    monkeypatch.setattr(discard.Discard, method, stub)

    with pytest.raises(AssertionError, match=said):
        check_node(discard.SPEC, MANUAL)


@pytest.mark.parametrize(
    ("table", "spec"), [(bots.ROWS, discard.SPEC), (bots.ESTIMATES, count.SPEC)]
)
def test_a_missing_row_for_the_bots_is_noticed(monkeypatch, table, spec):
    monkeypatch.delitem(table, spec.node)

    with pytest.raises(AssertionError, match="in ai/cards/rows"):
        check_node(spec, MANUAL)


def test_a_row_that_cannot_choose_targets_is_noticed(monkeypatch):
    monkeypatch.setitem(
        bots.ROWS, close.Close, bots.ROWS[discard.Discard]._replace(worth=lambda *_: 1)
    )

    with pytest.raises(AssertionError, match="piece_row"):
        check_node(close.SPEC, MANUAL)


@pytest.mark.parametrize(
    ("spec", "part"), [(draw.SPEC, "worth"), (close.SPEC, "worth"), (close.SPEC, "share")]
)
def test_a_row_with_the_wrong_sign_is_noticed(monkeypatch, spec, part):
    row = bots.ROWS[spec.node]
    wrong = row._replace(**{part: lambda *given: -getattr(row, part)(*given)})
    monkeypatch.setitem(bots.ROWS, spec.node, wrong)

    with pytest.raises(AssertionError, match=f"its row's {part}"):
        check_node(spec, MANUAL)


def _wound_unnoticed(self, state, pieces):
    for piece in pieces:
        piece.wounds = 99
    state.unsettled = False


@pytest.mark.parametrize(
    ("take_out", "said"),
    [
        (lambda self, state, pieces: [state.pieces.pop(p.id) for p in pieces], "lost or made"),
        (_wound_unnoticed, "with no life"),
        (lambda self, state, pieces: [setattr(p, "stats", (9, 9)) for p in pieces], "out of date"),
        (lambda self, state, pieces: state.pieces.pop(1), "took a leader out of play"),
        (lambda self, state, pieces: setattr(pieces[0], "host", 99), "on no host"),
    ],
)
def test_a_verb_that_leaves_the_board_unsound_is_noticed(monkeypatch, take_out, said):
    monkeypatch.setattr(destroy.Destroy, "take_out", take_out)

    with pytest.raises(AssertionError, match=said):
        check_node(destroy.SPEC, MANUAL)


def test_a_stored_card_may_name_one_that_has_left_play():
    assert mistakes_in("Whenever an enemy creature dies, destroy it.") == []
    assert mistakes_in("When this arrives, return this to its owner's hand, then cure it.") == []


def test_a_question_that_cannot_be_saved_is_noticed(monkeypatch):
    monkeypatch.setattr(
        saving, "RECORDS", [r for r in saving.RECORDS if r not in choose.SPEC.steps]
    )

    with pytest.raises(AssertionError, match="not among its spec's steps"):
        check_node(choose.SPEC, MANUAL)


def test_a_verb_that_the_manual_lacks_is_noticed():
    with pytest.raises(AssertionError, match=r"card-language\.md has no example"):
        check_node(discard.SPEC, "`Draw a card.`")


def test_a_game_lacks_the_verbs_whose_needs_it_does_not_meet():
    assert mistakes_in("Close: Save a creature.", vocabulary=BERSERK)
    assert not mistakes_in("Close: Poison a creature for 1.", vocabulary=BERSERK)
    assert "no hand in the battle" in str(mistakes_in("Close: Draw a card.", vocabulary=BERSERK)[0])


def test_a_card_can_be_pickled_though_its_vocabulary_holds_the_grammar():
    card = card_of("Close: Draw a card.")

    assert pickle.loads(pickle.dumps(card)).row() == card.row()
