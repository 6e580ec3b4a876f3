"""A verb that takes cards out of play, written as if it only cured them, with all that follows.

test_adding_a_verb.py adds it to a copy of the package, where careless_trials.py finds its faults.
"""

from dataclasses import dataclass

from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.effects.deaths import remove
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class Shuffle(PieceVerb):
    def english(self, say):
        return f"whisk {say.selector(self.target)} into its owner's deck"

    def russian(self, say):
        return f"унесите {say.selector(self.target, ACCUSATIVE)} в колоду владельца"

    def fitting(self, vocabulary):
        return vocabulary.living()

    @property
    def harm(self):
        return HarmLevel.RETURNS

    def affect(self, state, context, pieces):
        for piece in pieces:
            state.note("to_deck", piece)
            remove(state, piece)
            side = state.sides[piece.seat]
            side.deck[:] = state.chance.shuffled([*side.deck, piece.card])


SPEC = NodeSpec(
    node=Shuffle,
    tag="whisk",
    fields={"target": Selector},
    grammar=[
        Rule(
            "action",
            Shuffle,
            en="whisk <target:selector> into (its|their) owner <_of> deck",
            ru="унесите <target:selector> в колоду владельца",
            needs=has_decks,
        )
    ],
    examples=["Whisk target creature into its owner's deck."],
)
