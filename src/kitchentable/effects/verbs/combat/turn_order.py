"""Take an extra turn. Your opponent skips their next turn, or their next draw."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import counted_noun
from kitchentable.cards.language.selectors import Who
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.effects.amounts.number import ONE
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.player_verb import Clause, PlayerVerb

Owed: TypeAlias = Literal["extra turn", "skipped turn", "skipped draw"]
"""Each is a mark on the player's leader, until its time comes."""
MOST_OWED = 10
EVENTS = {
    "extra turn": "extra_turn",
    "skipped turn": "skipped_turn",
    "skipped draw": "skipped_draw",
}


@dataclass(frozen=True)
class TurnOrder(PlayerVerb):
    owed: Owed = "extra turn"

    def english_clause(self, say: Wording) -> Clause:
        one = self.amount.fixed == 1
        if self.owed == "extra turn":
            return Clause(
                "take", "takes", "an extra turn" if one else self.amount.english(say, "extra turns")
            )
        noun = self.owed.removeprefix("skipped ")
        next_one = f"{'your' if self.who == 'you' else 'their'} next {noun}"
        return Clause("skip", "skips", next_one if one else self.amount.english(say, f"{noun}s"))

    def russian_clause(self, say: RussianWording) -> Clause:
        number, draw = self.amount.fixed, self.owed == "skipped draw"
        several = self.amount.russian(say, counted_noun("draw" if draw else "turn", number))
        if self.owed == "extra turn":
            rest = "дополнительный ход" if number == 1 else f"дополнительно {several}"
            return Clause("сделайте", "делает", rest)
        one = "следующий добор" if draw else "следующий ход"
        return Clause("пропустите", "пропускает", one if number == 1 else several)

    def is_possible(self, state: CardState, seat: int, amount: int) -> bool:
        return True

    def affect(self, state: CardState, seats: list[int], amount: int) -> None:
        for seat in seats:
            leader = state.pieces[seat]
            for _ in range(min(amount, MOST_OWED - leader.marks.count(self.owed))):
                leader.marks += (self.owed,)
                state.emit(EVENTS[self.owed], seat=seat)


def _build(game: object, owed: Owed = "extra turn", amount: Amount = ONE) -> TurnOrder:
    return TurnOrder("you", amount, owed)


SPEC = NodeSpec(
    node=TurnOrder,
    tag="turn order",
    fields={"who": Who, "amount": Amount, "owed": Owed},
    grammar=[
        Rule(
            "player_action",
            _build,
            en=[
                "(take|get|gain) (<amount> (extra|additional)|another) turn "
                "[after this (one|turn)]",
                "skip (your|their) next [<amount>] <owed:skipped_part>",
                "skip <amount> <owed:skipped_part>",
            ],
            ru=[
                "(сделайте|делает|получите) "
                "([<amount>] дополнительный|дополнительно <amount>|ещё один) ход "
                "[после этого]",
                "(пропустите|пропускает) [свой] [следующий] [<amount>] <owed:skipped_part>",
            ],
            needs=has_decks,
        ),
        Rule("skipped_part", "skipped turn", en="turn", ru="ход"),
        Rule(
            "skipped_part",
            "skipped draw",
            en="draw [step|phase]",
            ru="добор [карты]|(взятие|шаг взятия) карты",
        ),
    ],
    examples=[
        "Take an extra turn after this one.",
        "Your opponent skips their next turn.",
        "Skip 2 draws.",
    ],
)
