"""Draw 2 cards."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector, Who
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import ONE
from kitchentable.effects.piles.lot import any_card
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.player_verb import Clause, PlayerVerb
from kitchentable.effects.verbs.zones.take import Take
from kitchentable.effects.zones import draw


@dataclass(frozen=True)
class Draw(PlayerVerb):
    def english_clause(self, say: Wording) -> Clause:
        return Clause("draw", "draws", say.amount(self.amount, "card"))

    def russian_clause(self, say: RussianWording) -> Clause:
        return Clause("возьмите", "берёт", say.amount(self.amount, "card"))

    def face_up(self, vocabulary: Vocabulary) -> Effect:
        if self != Draw("you", ONE):
            return self
        return Take("you", "draw", any_card(vocabulary), ONE, False, "top", "you", None)

    def is_possible(self, state: CardState, seat: int, amount: int) -> bool:
        return bool(state.sides[seat].deck)

    def extent(self, state: CardState, seat: int, amount: int) -> int:
        return min(amount, len(state.sides[seat].deck))

    def affect(self, state: CardState, seats: list[int], amount: int) -> None:
        if short := [seat for seat in seats if not draw(state, seat, amount)]:
            state.decks_fail(short)


def _each_turn(game: Vocabulary, amount: Amount = ONE) -> t.Triggered:
    return t.Triggered(
        t.Trigger(t.TURN_STARTS, Selector("all", side="friendly")), (Draw("you", amount),)
    )


def _follows_cards(span: Span) -> bool:
    """Whether "карту" goes without saying, as in "сбросьте карту и возьмите новую"."""
    before = span.sentence.words[: span.start]
    return any(word.stem.startswith("карт") for word in before) and not span.earlier("pile")


SPEC = NodeSpec(
    node=Draw,
    tag="draw",
    fields={"who": Who, "amount": Amount},
    grammar=[
        Rule(
            "player_action",
            lambda game, amount=ONE: Draw("you", amount),
            en=[
                "draw <amount> [additional|extra|more] card [from (your|their) deck]",
                "draw another card",
                "draw <amount:bare_amount>",
            ],
            ru="(возьмите|вытяните|доберите) [ещё] [<amount>] [дополнительную|новую] карту "
            "[(из|с) [вашей] колоды]",
            needs=has_decks,
        ),
        Rule(
            "sentence",
            _each_turn,
            en="[you] draw <amount> (additional|extra) card"
            " (each turn|(on|during) (each of your turns|your draw step))",
            ru=[
                "[вы] берёте [<amount>] дополнительную карту каждый [ваш] ход",
                "<_every_turn> [вы] берёте на <amount> карту больше",
                "[вы] берёте на <amount> карту больше <_every_turn>",
            ],
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "player_action",
            lambda game, span, amount=ONE: Draw("you", amount) if _follows_cards(span) else None,
            ru="возьмите ([<amount>] новую|ещё <amount>)",
            needs=has_decks,
            penalty=2,
            with_span=True,
        ),
        Rule(
            "elliptical",
            lambda game, amount=ONE: Draw("you", amount),
            ru="(=даёт|=приносит) [вам] [<amount>] карту",
            needs=has_decks,
            penalty=1,
        ),
    ],
    examples=["Draw a card.", "Each player draws 2 cards."],
)
