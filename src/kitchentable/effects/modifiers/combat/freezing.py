"""Other ways in which designers use Freeze, Stun and their like."""

from __future__ import annotations

from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parsing.parser import parse_sentences
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.verbs.control.keyword_action import meaning_of
from kitchentable.effects.verbs.pieces.keyword_verb import KeywordVerb

FOR_A_TURN = ("Freeze", "Stun")


def _for_a_turn(game: Vocabulary, name: str, target: Selector) -> Effect | None:
    """That is how long they last anyway, unless a set gives them a meaning of its own."""
    if name not in FOR_A_TURN or any(one.name == name for one in game.own_definitions):
        return None
    return KeywordVerb(target, name, *meaning_of(game, name, None))


def _whatever_it_damages(
    game: Vocabulary, name: str, group: Selector, this: Selector = THIS
) -> object:
    if this != THIS:
        return None
    that = f"that {game.term(group.nouns[0])}" if len(group.nouns) == 1 else "the damaged card"
    said = f"when this deals damage to {Wording(game).one(group)}, {name} {that}"
    return parse_sentences(said, game)[0].sentence


RULES = [
    Rule(
        "action",
        _for_a_turn,
        en="<name:VERB> <target:selector> for (a|1|one) (turn|round)",
        ru="<name:VERB> <target:selector> на [1|один] ход",
        borrowed=True,
    ),
    Rule(
        "sentence",
        _whatever_it_damages,
        en=[
            "<name:done_on_damage> (any|a) <group> (damaged|wounded|dealt damage) by <this>",
            "<name:done_on_damage> (any|a) <group> [that] (it|<this>) (damages|wounds)",
        ],
        ru="<name:done_on_damage> [любое] <group> , которому наносит урон",
        borrowed=True,
        penalty=-1,
    ),
    Rule("done_on_damage", en="<VERB>", ru="<VERB>", borrowed=True),
    Rule("done_on_damage", "destroy", en="destroy", ru="уничтожает", borrowed=True),
]
