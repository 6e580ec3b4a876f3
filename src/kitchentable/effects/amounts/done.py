"""That much: what an earlier effect or the trigger came to, such as the damage dealt."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import (
    MOST_AMOUNT,
    Amount,
)
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    Effect,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.piles.lot import Lot
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.for_each import ForEach
from kitchentable.effects.verbs.counters.remove import RemoveCounters
from kitchentable.effects.verbs.graves.overpay import Overpay
from kitchentable.effects.verbs.life.alter_healing import AlterHealing
from kitchentable.effects.verbs.life.restore import HealFully
from kitchentable.effects.verbs.numbers.roll import COIN, Roll
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb, PieceVerb, picks_several
from kitchentable.effects.verbs.pieces.fight import Fights
from kitchentable.effects.verbs.player_verb import PlayerVerb
from kitchentable.effects.verbs.players.draw import Draw

What: TypeAlias = Literal[
    "", "paid", "roll", "wound", "excess", "heal", "lose life",
    "draw", "discard", "destroy", "sacrifice", "exile", "mill", "return", "close",
]  # fmt: skip
"""The tag of a verb, for the most part. With none, it is whatever was counted last."""

NAMES: Final = {
    "": ("that much", "столько же"),
    "paid": ("the amount paid", "заплаченная сумма"),
    "roll": ("the result", "результат броска"),
    "wound": ("the damage dealt", "нанесённый урон"),
    "excess": ("the excess damage", "избыточный урон"),
    "heal": ("the amount healed", "излеченный урон"),
    "lose life": ("the life lost", "потерянное здоровье"),
}
PARTICIPLES: Final[dict[What, tuple[str, str]]] = {
    "draw": ("drawn", "взят"),
    "discard": ("discarded", "сброшенн"),
    "destroy": ("destroyed", "уничтоженн"),
    "sacrifice": ("sacrificed", "пожертвованн"),
    "exile": ("exiled", "изгнанн"),
    "mill": ("milled", "перемолот"),
    "return": ("returned", "возвращённ"),
    "close": ("closed", "закрыт"),
}
"""Those of the verbs whose cards can be counted. The Russian lacks its ending."""
EVENTS: Final = {
    t.WOUNDED: "wound",
    t.DEALS: "wound",
    t.SURVIVES: "wound",
    "hits a Commander": "wound",
    t.HEALED: "heal",
    t.GAINS_LIFE: "heal",
    t.LOSES_LIFE: "lose life",
    t.ABOUT_TO_HEAL: "",
    t.PROPHESIES: "",
    t.SUCCEEDS: "blow",
    t.SUFFERS: "blow",
}
"""What the amount is, of each that has one."""


@dataclass(frozen=True)
class Done(Amount):
    what: What = ""

    def english(self, say: Wording, what: str) -> str:
        """Only "that much" stands before a noun. What comes with any other is an effect."""
        if not self.what:
            return f"that {'many' if what.endswith('s') else 'much'} {what}".strip()
        if self.what in NAMES:
            return f"{what} for each {say.term('wound')} dealt" if what else NAMES[self.what][0]
        done = f"{PARTICIPLES[self.what][0]} this way"
        return f"{what} for each card {done}" if what else f"the number of cards {done}"

    def russian(self, say: RussianWording, what: str) -> str:
        if not self.what:
            return f"столько же {what}".strip()
        if self.what in NAMES:
            return f"{what} за каждую нанесённую рану" if what else NAMES[self.what][1]
        stem = PARTICIPLES[self.what][1]
        return f"{what} за каждую {stem}ую так карту" if what else f"число {stem}ых так карт"

    def check(self, checker: Checker, words: str) -> None:
        tags = {spec.node: spec.tag for spec in checker.vocabulary.nodes}
        done = [effect.way or tags[type(effect)] for effect in checker.done]
        if self.what == "paid":
            known = checker.x_paid
        elif self.what:
            verb = "wound" if self.what == "excess" else self.what
            known = verb in done or EVENTS.get(checker.event) == self.what
        elif checker.event in EVENTS:
            known = all(map(_is_printed, _counted(checker)))
        else:
            known = _one_was_counted(checker)
        if not known:
            name = self.english(checker.say, "")
            checker.refuse(Reason("amount.nothing_counted", words=excerpt(words), amount=name))

    def evaluate(self, state: CardState, context: Context) -> int:
        memory, event = context.memory, context.event
        if self.what == "paid":
            return memory.x
        for outcome in memory.outcomes:
            if outcome.what == self.what:
                return outcome.amount
        if event and event.kind in EVENTS and self.what in ("", EVENTS[event.kind]):
            return min(event.amount, MOST_AMOUNT)
        return 0 if self.what else memory.amount or 0

    @property
    def is_that_much(self) -> bool:
        return not self.what

    @property
    def looks_back(self) -> bool:
        return True


def _counted(checker: Checker) -> list[Effect]:
    """The effects so far that "that much" could be about."""
    return [
        effect
        for effect in checker.done
        if not _picks_one(effect, checker.vocabulary) and Done() not in effect.amounts()
    ]


def _is_printed(effect: Effect) -> bool:
    """Its number is on the card, so a writer has little need to refer back to it."""
    whole = isinstance(effect, Lot) and effect.cards.pick == "all"
    whole |= isinstance(effect, RemoveCounters) and effect.every
    return not whole and any(amount.fixed is not None for amount in effect.amounts())


def _one_was_counted(checker: Checker) -> bool:
    """After "Deal 2 wounds and draw a card", "that much" could be either number."""
    counted = _counted(checker)
    if not counted:
        return False
    last = counted[-1]
    if isinstance(last, Roll):
        return last.sides != COIN
    counts = isinstance(last, PieceVerb | PlayerVerb | Overpay) or last.picks_cards
    return counts and not (_is_printed(last) and counted[1:])


def _picks_one(effect: Effect, vocabulary: Vocabulary) -> bool:
    """It says nothing of how much, so "that much" looks past it."""
    if isinstance(effect, AlterHealing):
        return True
    if not isinstance(effect, PieceVerb) or isinstance(
        effect, MeasuredPieceVerb | HealFully | Fights
    ):
        return False
    return not picks_several(effect.target, vocabulary)


def _cards(game: Vocabulary, what: What, noun: str = ANY_CARD) -> Done | None:
    """Every card that the verb moved is counted, so a noun must not seem to narrow them."""
    hidden = what in ("draw", "discard", "mill")
    return None if hidden and noun != ANY_CARD else Done(what)


SPEC = NodeSpec(
    node=Done,
    tag="done",
    fields={"what": What},
    grammar=[
        Rule(
            "that_much",
            Done(),
            en="that (much|many)",
            ru="столько [же]|такое же (число|количество)",
        ),
        Rule("amount", en="<that_much>", ru="<that_much>"),
        Rule(
            "player_action",
            Draw("you", Done()),
            en="draw that many",
            ru="возьмите столько же",
            needs=has_decks,
            penalty=-1,
        ),
        Rule("bare_amount", en="<that_much>", ru="<that_much>"),
        Rule(
            "term",
            Done(),
            en="that (much|many|number|amount)",
            ru="столько же|это (число|количество)",
        ),
        Rule("term", Done, en="<what:outcome>", ru="<what:outcome>"),
        Rule("term", en="the number of <cards_done>", ru="(число|количество) <cards_done>"),
        Rule(
            "cards_done",
            _cards,
            en="<NOUN> [you|that (was|were)] <what:participle> [this way]",
            ru=[
                "<what:participle> <_this_way> <NOUN>",
                "<NOUN> , <what:participle> [<_this_way>] [,]",
            ],
        ),
        Rule(
            "cards_done",
            lambda game, what, noun: None if what == "close" else _cards(game, what, noun),
            ru="<what:participle> <NOUN>",
            borrowed=True,
        ),
        Rule(
            "clause",
            ForEach,
            en="<effect:action> for each <times:each_done>",
            ru="<effect:action> за каждый <times:each_done>",
        ),
        Rule("each_done", en="<cards_done>", ru="<cards_done>"),
        Rule(
            "each_done",
            Done("wound"),
            en="[1] <_wounds> dealt [this way]",
            ru="[единицу] нанесённую [<_this_way>] рану",
            borrowed=True,
        ),
        Rule("_this_way", ru="так|таким образом|этим (способом|эффектом)"),
        *(
            Rule(
                "participle",
                what,
                en=f"{en}|tapped" if what == "close" else en,
                ru=f"{ru}ый",
                borrowed=True,
            )
            for what, (en, ru) in PARTICIPLES.items()
        ),
        *(
            Rule("outcome", what, en=en, ru=ru, borrowed=True)
            for what, en, ru in (
                (
                    "paid",
                    "the amount (paid|you paid|spent)|(how many|the number of) "
                    "<_:RESOURCE> [you|u] (paid|spent)",
                    "заплаченная сумма|(число|количество) (заплаченных|потраченных) <_:RESOURCE>",
                ),
                (
                    "roll",
                    "the (result|roll) [of the (roll|die)]|the (number|amount) [you] "
                    "rolled|the die roll",
                    "результат [броска]|выпавшее (число|значение)",
                ),
                (
                    "wound",
                    "the [amount of|number of] damage ([it|this|that was] "
                    "(dealt|taken|took)) [this way]|that damage",
                    "[число|количество] (нанесённый|полученный) [<_this_way>] урон",
                ),
                (
                    "excess",
                    "the [amount of] excess [damage] [dealt] [this way]",
                    "(избыточный|лишний) урон|(избыток|излишек) [урона]",
                ),
                (
                    "heal",
                    "the (amount|<_health>|damage) [you] (healed|restored|gained) [this way]",
                    "излеченный урон|восстановленное здоровье",
                ),
                (
                    "lose life",
                    "the [amount of] <_health> lost [this way]",
                    "потерянное [<_this_way>] <_health>",
                ),
            )
        ),
    ],
    examples=[
        "Deal 2 wounds to each enemy creature, then heal this for that much.",
        "Discard 2 cards, then draw that many cards.",
        "Discard 2 cards, then heal this for 1 for each card discarded this way.",
        "Discard a card, then heal this for twice that much.",
        "Deal 2 wounds to target creature, then heal this for the damage dealt.",
        "Destroy each enemy weapon, then draw cards equal to the number of cards "
        "destroyed this way.",
    ],
)
