"""Its strike, your life, the wounds on this card: a number that some card has, or last had."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final, Literal, TypeAlias

from kitchentable.cards.language.amount import (
    MOST_AMOUNT,
    Amount,
)
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    Effect,
    OnPieces,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import (
    GENITIVE,
    in_gender,
)
from kitchentable.cards.language.selectors import (
    IT,
    THIS,
    Selector,
    Who,
    owned_by,
)
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks, has_life
from kitchentable.cards.language.vocabulary import ANY_CARD, STRIKE, Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.data.context import NOWHERE, Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.piles.lot import Lot
from kitchentable.effects.referents import last_known, meant_by
from kitchentable.effects.selectors import select
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.players.discard import Discard
from kitchentable.effects.verbs.players.draw import Draw

Word: TypeAlias = Literal["", "its", "its own", "discarded", "total", "greatest", "least"]
WOUNDS: Final = "wounds"
REMAINING: Final = "remaining"
OF_SEVERAL: Final = {"total": "суммарный", "greatest": "наибольший", "least": "наименьший"}


@dataclass(frozen=True)
class StatOf(Amount):
    subject: Selector
    stat: str
    """Or the cost, the wounds, or the life that remains."""
    word: Word = ""
    """How the subject is meant. "Its" may be a card that the effect in hand is about to pick, and
    "its own" must be."""

    def english(self, say: Wording, what: str) -> str:
        life = say.term(say.vocabulary.stats[-1])
        stat = f"remaining {life}" if self.stat == REMAINING else say.term(self.stat)
        stat = say.noun("wound", 2) if self.stat == WOUNDS else stat
        if self.word in OF_SEVERAL:
            return f"the {self.word} {stat} among {say.owned(self.subject).removeprefix('all ')}"
        if self.word == "discarded":
            return f"the discarded card's {stat}"
        whose = say.selector(self.subject)
        whose = {"this": "this card", "it": "that card"}.get(whose, whose)
        return f"{self.word} {stat}" if self.word else f"{whose}'s {stat}"

    def russian(self, say: RussianWording, what: str) -> str:
        own = {WOUNDS: "раны", REMAINING: "оставшиеся жизни"}
        stat = own.get(self.stat) or str(say.words["stats"][self.stat][0])
        stat += " удар" * (self.stat in say.vocabulary.strengths)
        gender = "p" if stat.endswith(("и", "ы")) else "m" if stat.endswith("удар") else "f"
        if self.word in OF_SEVERAL:
            among = say.selector(self.subject, GENITIVE)
            return f"{in_gender(OF_SEVERAL[self.word], gender)} {stat} среди {among}"
        if self.word == "its own":
            return f"её {in_gender('собственный', gender)} {stat}"
        if self.word:
            return f"её {stat}" if self.word == "its" else f"{stat} сброшенной карты"
        return f"{stat} {say.selector(self.subject, GENITIVE)}"

    def check(self, checker: Checker, words: str) -> None:
        game, subject, quoted = checker.vocabulary, self.subject, excerpt(words)
        stat = game.stats[-1] if self.stat in (WOUNDS, REMAINING) else self.stat
        having = checker.playable if stat == "cost" else game.having(stat)
        last = checker.done[-1] if checker.done else None
        if self.word == "discarded":
            if not (_discards_one(last) if last else checker.discards == 1):
                checker.refuse(Reason("amount.nothing_discarded", words=quoted))
        elif subject == IT and isinstance(last, Discard | Draw):
            no_other = not checker.it.was_named or (checker.it.this and stat == "cost")
            if not (_discards_one(last) and no_other):
                checker.refuse(Reason("amount.it_is_in_hand", words=quoted))
        elif subject == IT and isinstance(last, OnPieces) and checker.say.leader(last.target):
            # After "Destroy a creature and heal your hero", "its" sounds like the creature's.
            checker.refuse(Reason("amount.its_after_leader", words=quoted))
        elif subject.pick == "target":
            checker.refuse(Reason("amount.choose_first", words=quoted))
        elif subject == IT and checker.it.why_none == "pronoun.spell" and not checker.it.kinds:
            if stat != "cost":
                checker.selector(subject, having, words)
        elif subject != IT or checker.it.kinds or not checker.it.was_named:
            any_card = subject.kinds == game.kinds_of(ANY_CARD) and not subject.nouns
            checker.selector(
                replace(subject, kinds=frozenset()) if any_card else subject, having, words
            )

    def evaluate(self, state: CardState, context: Context) -> int:
        event = context.event
        if self.subject == IT and not self.word and event and context.it == (NOWHERE,):
            return event.amount if self.stat == "cost" else 0  # A spell is no piece.
        numbers = [self._of(state, piece) for piece in self._pieces(state, context)]
        if self.word in ("greatest", "least"):
            return (max if self.word == "greatest" else min)(numbers, default=0)
        return min(sum(numbers), MOST_AMOUNT)

    def selectors(self) -> tuple[Selector, ...]:
        return (self.subject,)

    @property
    def looks_back(self) -> bool:
        return not self.subject.nouns

    def _pieces(self, state: CardState, context: Context) -> list[Piece]:
        latest = context.memory.outcomes[0].what if context.memory.outcomes else ""
        just_discarded = latest == "discard" and not (self.word or context.memory.cards)
        if self.word == "discarded" or (self.subject == IT and just_discarded):
            top = state.sides[context.seat].graveyard[-1:] if context.memory.amount != 0 else []
            return [Piece(NOWHERE, card, context.seat) for card in top]
        if self.subject.pick in ("this", "it"):
            ids = (context.source,) if self.subject == THIS else meant_by(self.subject, context)
            return [piece for piece in last_known(state, ids) if not piece.hidden]
        return select(state, self.subject, context)

    def _of(self, state: CardState, piece: Piece) -> int:
        """A player's life is what is left of it."""
        stats = piece.card.vocabulary.stats
        if self.stat == REMAINING or (self.stat == stats[-1] and 0 <= piece.id < state.players):
            return max(piece.health, 0)
        if self.stat in ("cost", WOUNDS):
            return piece.card.cost if self.stat == "cost" else piece.wounds
        return max(piece.stats[stats.index(self.stat)], 0) if self.stat in stats else 0


def _discards_one(effect: Effect) -> bool:
    if isinstance(effect, Lot):
        one = effect.amount.fixed == 1 and effect.cards.pick != "all"
        return one and (effect.deed, effect.who, effect.is_own) == ("discard", "you", True)
    return isinstance(effect, Discard) and effect.who == "you" and effect.amount.fixed == 1


def _measure(game: Vocabulary, stat: str) -> str:
    if stat == STRIKE and game.strengths:
        named = [Reason("hint.words", words=game.term(strength)) for strength in game.strengths]
        raise Mistake("text.which_strength", strengths=named)
    return stat


def _of_one(game: Vocabulary, subject: Selector, stat: str) -> StatOf | None:
    if subject.pick == "target" and subject.count == 1:
        return StatOf(subject, stat)  # Its clause begins by choosing that card.
    one = not subject.nouns or (subject.nouns == (game.leader,) and subject.pick == "all")
    return (
        StatOf(subject, stat)
        if one and (subject.side or subject.player or not subject.nouns)
        else None
    )


def _of_several(
    game: Vocabulary, word: Word, stat: str, group: Selector, player: Who = "everyone"
) -> StatOf:
    return StatOf(owned_by(replace(group, pick="all"), player), stat, word)


def _of_the_subject(game: Vocabulary, stat: str, span: Span) -> StatOf:
    """The reflexive is said of whatever does the verb: this card, unless another is named."""
    return StatOf(IT, stat, "its") if span.has_another_subject() else StatOf(THIS, stat)


def _of_player(game: Vocabulary, player: Who) -> StatOf:
    return StatOf(leader_of(game, player), game.stats[-1])


SPEC = NodeSpec(
    node=StatOf,
    tag="stat",
    fields={"subject": Selector, "stat": str, "word": Word},
    grammar=[
        Rule(
            "term",
            _of_one,
            en=[
                "<subject:stat_holder> <_of> <stat:measure>",
                "the <stat:measure> (of|on) <subject:stat_holder>",
            ],
            ru="<stat:measure> [на|у] <subject:stat_holder>",
        ),
        Rule("stat_holder", en="<known>|<owned>|<chosen>", ru="<known>|<chosen>"),
        Rule(
            "stat_holder", lambda game, group: replace(group, pick="all"), ru="<group>", penalty=1
        ),
        Rule(
            "stat_holder",
            lambda game, noun: replace(IT, kinds=game.kinds_of(noun)),
            en="the (sacrificed|destroyed|exiled|returned|chosen|dead|target) <NOUN>",
            ru="(пожертвованный|уничтоженный|изгнанный|погибший) <NOUN>",
            borrowed=True,
        ),
        Rule(
            "term",
            lambda game, word, stat: StatOf(IT, stat, word),
            en="<word:its> <stat:measure>",
            ru="<word:its> <stat:measure>",
        ),
        Rule("its", "its", en="=its|=his|her|their", ru="=его|=её|=их"),
        Rule(
            "term",
            _of_the_subject,
            ru="(=своей|=своему) <stat:measure>",
            penalty=1,
            borrowed=True,
            with_span=True,
        ),
        Rule(
            "its", "its own", en="(=its|their) own", ru="(=его|=её|=их) собственный", borrowed=True
        ),
        Rule(
            "term",
            lambda game, stat: StatOf(IT, stat, "discarded"),
            en=[
                "the discarded card <_of> <stat:measure>",
                "the <stat:measure> of the discarded card",
            ],
            ru="<stat:measure> сброшенной карты",
            needs=has_decks,
        ),
        Rule(
            "term",
            _of_several,
            en="the <word:extreme> <stat:measure> (among|of) [all] [<player:whose>] <group>",
            ru="<word:extreme> <stat:measure> [среди] [всех] <group>",
        ),
        Rule("extreme", "total", en="total|combined", ru="суммарный|общий"),
        Rule("extreme", "greatest", en="greatest|highest", ru="наибольший", borrowed=True),
        Rule("extreme", "least", en="least|lowest", ru="наименьший", borrowed=True),
        Rule(
            "term",
            _of_player,
            en="<player:whose> [current|remaining] <_health> [total]",
            ru="<player:whose> [текущее] <_health>",
            needs=has_life,
            borrowed=True,
        ),
        Rule("measure", _measure, en="[current] <STAT>", ru="<STAT> [удар]"),
        Rule(
            "measure",
            WOUNDS,
            en="[number of|amount of] wounds|missing <_health>",
            ru="[число|количество] раны",
            borrowed=True,
        ),
        Rule(
            "measure",
            REMAINING,
            en="(remaining|current) (<_health>|EN|endurance|toughness)",
            ru="(оставшиеся|текущие) <_health>",
            penalty=-1,
        ),
    ],
    examples=[
        "Heal this for this card's life.",
        "Deal wounds to target creature equal to its life.",
        "Discard a card, then heal this for 1 plus the discarded card's cost.",
        "Heal this for the total life of your creatures.",
    ],
)
