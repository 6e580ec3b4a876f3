"""If a creature died this turn. If you played another card this turn."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TypeAlias

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import PLAYER_OF, Wording, limit
from kitchentable.cards.language.grammar.groups import ANY
from kitchentable.cards.language.grammar.history import OF_CARDS, OF_LIFE, OF_PLAYERS
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.groups import Named, group_of
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.pronouns import Fight
from kitchentable.cards.language.russian import BOUNDS, RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, GENITIVE, NOMINATIVE
from kitchentable.cards.language.selectors import (
    IT,
    SIDE_OF,
    THIS,
    Bound,
    Selector,
    Who,
    on_side,
    owned_by,
)
from kitchentable.cards.language.spec import NodeSpec, Rule, has_life
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.conditions.has import SOME
from kitchentable.effects.conditions.is_ import (
    check_subject,
    english_subject,
    russian_subject,
    tested,
)
from kitchentable.effects.conditions.not_ import denied, opposite_of
from kitchentable.effects.data.context import Context
from kitchentable.effects.referents import befallen, seats_of
from kitchentable.effects.selectors import recalled
from kitchentable.effects.state import CardState

NONE = Bound(0)
DEEDS = (t.ATTACKS, "blocks", "defends", t.MOVED, t.MOVES_ITSELF)
Did: TypeAlias = tuple[str, bool]
"""An event, and whether it is denied."""


@dataclass(frozen=True)
class Happened(Condition):
    event: str
    subject: Selector
    """The cards that it befell. For what a player draws, discards, gains or loses, their leader."""
    bound: Bound = SOME

    @property
    def _is_one(self) -> bool:
        """Whether it is about one card, and not any number of a group."""
        return self.subject.pick != "each"

    def english(self, say: Wording) -> str:
        subject, bound, event = self.subject, self.bound, self.event
        number = (
            limit(bound) if bound.direction else f"exactly {bound.number}" if bound.number else "no"
        )
        if event in OF_PLAYERS:
            what = "life" if event in OF_LIFE else "a card" if bound == SOME else "cards"
            if event == t.PLAYED:
                cards = replace(subject, side="")
                what = say.one(cards) if bound == SOME else say.group(cards, 2)
            who = "you" if subject.side == "friendly" else "your opponent"
            what = what if bound == SOME else f"{number} {what}"
            return f"{who} {OF_PLAYERS[event].did} {what} this turn"
        if self._is_one:
            words = (
                f"{english_subject(say, subject)} {OF_CARDS[event].english(bound != SOME, False)}"
            )
        else:
            cards_said = say.one(subject) if bound == SOME else f"{number} {say.group(subject, 2)}"
            words = f"{cards_said} {OF_CARDS[event].english(False, bound != SOME)}"
        return f"{words} this turn"

    def russian(self, say: RussianWording) -> str:
        subject, bound, event = self.subject, self.bound, self.event
        number = f"{bound.number}{BOUNDS[bound.direction]}"
        number = number if bound.direction else f"ровно {number}"
        denies, plain = bound == NONE, bound in (SOME, NONE)
        if event in OF_PLAYERS:
            cards = replace(subject, side="") if event == t.PLAYED else Selector("all", (ANY_CARD,))
            what = (
                say.group(cards, ACCUSATIVE)
                if bound == SOME
                else say.group(cards, GENITIVE, plural=True)
            )
            if event in OF_LIFE:
                what = "здоровье" if bound == SOME else "здоровья"
            yours = subject.side == "friendly"
            did = OF_PLAYERS[event].in_russian(denies, "p" if yours else "m")
            words = (
                f"{'вы' if yours else 'противник'} {did} {what if plain else f'{number} {what}'}"
            )
        elif self._is_one:
            did = OF_CARDS[event].in_russian(denies, say.head(subject).gender)
            words = f"{russian_subject(say, subject)} {did}"
        elif plain:
            gender = say.head(subject).gender
            one = {"m": "один", "f": "одна", "n": "одно"}[gender]
            did = OF_CARDS[event].in_russian(denies, gender)
            words = f"{'ни' if denies else 'хотя бы'} {one} {say.group(subject, NOMINATIVE)} {did}"
        else:
            did = OF_CARDS[event].in_russian(False, "p")
            words = f"{number} {say.group(subject, GENITIVE, plural=True)} {did}"
        return f"в этом ходу {words}"

    def opposite(self) -> Condition | None:
        bound = opposite_of(self.bound)
        return replace(self, bound=bound) if bound else None

    def check(self, checker: Checker, words: str) -> None:
        subject, game = self.subject, checker.vocabulary
        if self.event == t.PLAYED:
            checker.pile(subject, words)
            as_played = checker.instant or (checker.event == t.ARRIVES and checker.it.this)
            itself = checker.kind in subject.kinds and not (subject.other or subject.has_filters)
            if as_played and itself and subject.side == "friendly" and self.bound in (SOME, NONE):
                checker.refuse(Reason("condition.counts_itself", words=excerpt(words)))
        elif self.event in OF_CARDS:
            check = check_subject if self._is_one else Checker.selector
            check(checker, subject, game.events.get(self.event, checker.in_play), words)

    def holds(self, state: CardState, context: Context) -> bool:
        event, subject = self.event, self.subject
        if event in OF_PLAYERS and event != t.PLAYED:
            seats = seats_of(state, context, PLAYER_OF[subject.side])
            own = [one for one in state.history if one.kind == event and one.seat in seats]
            return self.bound.admits(sum([max(one.amount, 1) for one in own]))
        if self._is_one:
            pieces = tested(state, subject, context)
            return self.bound.admits(any(befallen(state, event, None, p.id) for p in pieces))
        return self.bound.admits(len(recalled(state, event, subject, context)))

    def selectors(self) -> tuple[Selector, ...]:
        return (self.subject,)

    @property
    def recalls(self) -> tuple[str, ...]:
        return (self.event,)

    def with_fighter_named(self, fight: Fight) -> Condition:
        return replace(self, subject=fight.fighter) if self.subject == IT and fight.foes else self


def another_card_played(game: Vocabulary) -> Happened:
    cards = Selector("each", (ANY_CARD,), "friendly", True, kinds=game.kinds_of(ANY_CARD))
    return Happened(t.PLAYED, cards)


def _of_one(game: Vocabulary, subject: Selector, did: Did) -> Condition:
    return denied(Happened(did[0], subject), did[1])


def _at_the_end(game: Vocabulary, subject: Selector, did: Did, span: Span) -> Condition | None:
    """At the end of a turn, it goes without saying which turn is meant."""
    opening = {word.stem for word in span.sentence.words[: span.start]}
    return _of_one(game, subject, did) if opening & {"end", "конце"} and did[0] in DEEDS else None


def _of_some(
    game: Vocabulary,
    group: Selector,
    did: Did,
    bound: Bound = SOME,
    other: bool = False,
    player: Who = "everyone",
) -> Condition | None:
    """That one of them did not is not to say that none did."""
    group = owned_by(replace(group, other=group.other or other), player)
    return None if did[1] else Happened(did[0], group, bound)


def _of_none(game: Vocabulary, group: Selector, did: Did) -> Condition | None:
    return Happened(did[0], group, NONE) if did[1] else None


def _of_player(
    game: Vocabulary,
    player: Who,
    did: Did,
    group: Selector | None = None,
    bound: Bound = SOME,
    other: bool = False,
) -> Condition | None:
    """With no group, it is of life."""
    (event, denies), side = did, SIDE_OF.get(player)
    counted_singly = side == "enemy" and game.dialect.each_opponent and bound not in (SOME, NONE)
    if not side or counted_singly or (group is None) is not (event in OF_LIFE):
        return None
    if group and event == t.PLAYED:
        subject = on_side(replace(group, other=group.other or other), side)
    elif group is None or (group == replace(ANY, nouns=(ANY_CARD,)) and not other):
        subject = game.leader_of(side)
    else:
        return None
    return denied(Happened(event, subject, bound), denies)


def _attacked(
    game: Vocabulary,
    player: Who,
    did: Did,
    group: Selector | None = None,
    bound: Bound = SOME,
    other: bool = False,
) -> Condition | None:
    """As in "you attacked with two or more creatures". Any other deed is that of your leader."""
    if did[0] != t.ATTACKS:
        return None if group or not has_life(game) else _of_one(game, leader_of(game, player), did)
    if group is None:
        nouns = [game.term("creature"), *[game.leader] * (game.leader in game.events[t.ATTACKS])]
        group = group_of(map(Named, nouns), ANY, game)
    group = owned_by(replace(group, other=group.other or other), player)
    return denied(Happened(t.ATTACKS, group, bound), did[1])


def _with_the_turn(*patterns: str) -> list[str]:
    """Russian may say "в этом ходу" at either end, or at the mark."""
    return [
        one
        for pattern in patterns
        for one in (
            f"<_this_turn> {pattern.replace('^', '')}",
            f"{pattern.replace('^', '')} <_this_turn>",
            pattern.replace("^", "<_this_turn>"),
        )
    ]


SPEC = NodeSpec(
    node=Happened,
    tag="happened",
    fields={"event": str, "subject": Selector, "bound": Bound},
    grammar=[
        Rule(
            "condition",
            _of_one,
            en="<subject:one_tested> [have|'s] [already] <did:card_did> <_this_turn>",
            ru=_with_the_turn("<subject:one_tested> ^ [уже|ещё] <did:card_did>"),
        ),
        Rule(
            "condition",
            lambda game, did, span: None if span.earlier("noun") else _of_one(game, THIS, did),
            ru=_with_the_turn("<did:card_did> ^")[:2],
            penalty=2,
            with_span=True,
        ),
        Rule(
            "condition",
            _at_the_end,
            en="<subject:one_tested> [have] <did:card_did>",
            ru="<subject:one_tested> <did:card_did>",
            penalty=1,
            with_span=True,
        ),
        Rule(
            "condition",
            _of_some,
            en="(<bound:how_many>|<other:another>) <group> [have] <did:card_did> [under "
            "<player:under> control] <_this_turn>",
            ru=_with_the_turn(
                "<bound:how_many> <group> ^ <did:card_did>",
                "<did:card_did> ^ [<bound:how_many>] <group>",
            ),
        ),
        Rule("condition", _of_some, ru=_with_the_turn("<group> ^ <did:card_did>"), penalty=1),
        Rule(
            "condition",
            _of_none,
            ru=_with_the_turn(
                "ни одно <group> ^ <did:card_did>", "<did:card_did> ^ ни одно <group>"
            ),
            borrowed=True,
        ),
        Rule(
            "condition",
            _of_player,
            en="<player:has_done> <did:player_did> ((<bound:how_many>|<other:another>) "
            "<group>|[<bound:how_many>] <_health>) <_this_turn>",
            ru=_with_the_turn(
                "<player:has_done> ^ [уже] <did:player_did> [<bound:how_many>|ни одного] "
                "(<group>|<_health>)"
            ),
        ),
        Rule(
            "condition",
            _attacked,
            en="<player:has_done> <did:card_did> [with (<bound:how_many>|<other:another>) "
            "<group>] <_this_turn>",
            ru=_with_the_turn(
                "<player:has_done> ^ [уже] <did:card_did> [[<bound:how_many>] <group/ablt>]"
            ),
            borrowed=True,
        ),
        Rule("has_done", "you", en="(you [have]|you've) [already]", ru="вы"),
        Rule(
            "has_done",
            "opponent",
            en="(your|a|any|the) opponent [have]",
            ru="[ваш] противник",
            borrowed=True,
        ),
    ],
    examples=[
        "If this did not attack this turn, close this.",
        "If no creatures died this turn, close this.",
        "If you played no spells this turn, close this.",
    ],
)
