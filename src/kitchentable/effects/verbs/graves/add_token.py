"""Put an incarnation token on a creature in your graveyard."""

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.data.context import Context
from kitchentable.effects.graves.records import MOST_TOKENS, Grave, add_token, graves_of
from kitchentable.effects.resolution import AboutEffect, queue_rest
from kitchentable.effects.selectors import card_fits
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import Then


@dataclass(frozen=True)
class AddToken(Effect):
    group: Selector

    def english(self, say: Wording) -> str:
        return f"put an incarnation token on {say.one(self.group)} in your graveyard"

    def russian(self, say: RussianWording) -> str:
        card = say.group(self.group, ACCUSATIVE)
        return f"положите жетон инкарнации на {card} на вашем кладбище"

    def selectors(self) -> tuple[Selector, ...]:
        return (self.group,)

    def check(self, checker: Checker, words: str) -> None:
        checker.pile(self.group, words)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        more = min(times, MOST_TOKENS) - 1
        return Then(self, self.multiplied(state, context, more)) if more > 0 else self

    def options(self, state: CardState, context: Context) -> dict[Grave, int]:
        """With the place of each in the graveyard."""
        seat, source = context.seat, context.source
        return {
            grave: place
            for place, grave in enumerate(graves_of(state.sides[seat]))
            if card_fits(state, grave.card, self.group, seat, source, context)
        }

    def can_begin(self, state: CardState, context: Context) -> bool:
        return bool(self.options(state, context))

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        places = list(self.options(state, context).values())
        if len(places) > 1:
            state.pending.append(ChooseGrave(context.seat, context))
        elif places:
            add_token(state, context.seat, places[0])


class ChooseGrave(AboutEffect):
    tag = "grave"

    def actions(self, state: CardState) -> list[Action]:
        graves = self.effect.options(state, self.context)
        return [("choose", grave.card.name, place) for grave, place in graves.items()]

    def answer(self, state: CardState, action: Action) -> None:
        add_token(state, self.seat, int(action[2]))

    def describe(self, state: CardState, action: Action) -> Message:
        grave = graves_of(state.sides[self.seat])[int(action[2])]
        return message("do.grave", card=action[1], tokens=grave.tokens)


def _build(game: Vocabulary, group: Selector, span: Span) -> AddToken | None:
    """Either the card or the graveyard must be said to be yours."""
    is_yours = group.side == "friendly" or (not group.side and span.has("pile_owner"))
    return AddToken(replace(group, side="")) if is_yours else None


SPEC = NodeSpec(
    node=AddToken,
    tag="add token",
    fields={"group": Selector},
    grammar=[
        Rule(
            "action",
            _build,
            en="put a incarnation token on a <group> in <_:your_pile> graveyard",
            ru="положите жетон инкарнации на <group/sing> на [<_:your_pile>] кладбище",
            needs=has_grid,
            with_span=True,
            penalty=-1,
        ),
        Rule(
            "your_pile",
            lambda game, whose: whose == "you" or None,
            en="<whose:pile_owner>",
            ru="<whose:pile_owner>",
            needs=has_grid,
        ),
    ],
    examples=["Put an incarnation token on a creature in your graveyard."],
    steps=[Record(ChooseGrave, seat=int, context=Context)],
)
