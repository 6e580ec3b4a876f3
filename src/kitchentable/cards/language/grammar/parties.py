"""Words for the cards and the players of a trigger: "the attacker", "its killer", "they"."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.grammar.deeds import cards_of
from kitchentable.cards.language.grammar.reading import Reading, Span
from kitchentable.cards.language.grammar.selectors import all_of
from kitchentable.cards.language.russian_words import dictionary
from kitchentable.cards.language.selectors import IT, THIS, Selector, Who
from kitchentable.cards.language.spec import Rule, has_decks, has_grid
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.timing.trigger import (
    ATTACKER,
    BLOCKER,
    DEFENDER,
    OTHER,
    OTHER_FIGHTER,
    is_known,
)
from kitchentable.cards.language.vocabulary import Vocabulary

ROLES: Mapping[str, tuple[Sequence[str], Sequence[str]]] = {
    ATTACKER: (
        [
            "the (attacking|blocked|striking) <_fighter>|the (striker|shooter|killer|source)",
            "(its|his|her) (attacker|killer)|that (attacker|source)",
            "(whatever|whoever|the <_fighter> (that|which|who)) "
            "(killed|destroyed|hit|struck|damaged|attacked) (it|him|her|this)",
        ],
        [
            "[=его|=её|свой] убийца|нападающий|ударивший|стрелявший|источник урона",
            "тот [,] кто (его|её) (убил|ударил)",
        ],
    ),
    DEFENDER: (
        [
            "the (defending|attacked|struck|damaged) <_fighter>",
            "(the|its|his|her) victim|(its|his|her) target",
        ],
        ["защитник|[своя] жертва|цель (атаки|удара|выстрела)|атакованный [<_fighter>]"],
    ),
    BLOCKER: (["the blocking <_fighter>|(its|that) blocker"], ["блокер"]),
    OTHER_FIGHTER: (
        ["the (other|opposing) <_fighter>|(its|his|her) (foe|opponent)"],
        ["(другой|второй) участник боя|противостоящий <_fighter>"],
    ),
}
"""The parts in a fight, and other patterns for them. timing/parties.py says whose each is."""


def _triggers_before(span: Span) -> list[Reading]:
    """The nearest first, and of those the longest."""
    found = [
        one for name in ("trigger", "occasion") for one in span.sentence.before(name, span.start)
    ]
    return [one for one in found if isinstance(one.value, t.Trigger)]


def trigger_before(span: Span) -> t.Trigger | None:
    """That of the sentence, if no card has been named since."""
    reading = next(iter(_triggers_before(span)), None)
    if reading is None:
        return None
    nouns = span.sentence.before("noun", span.start)
    return None if any(noun.start >= reading.end for noun in nouns) else reading.value


def follows_a_trigger_for_this(span: Span) -> bool:
    """Whether a verb with no subject, straight after a trigger, can only be about this card."""
    for reading in _triggers_before(span):
        trigger: t.Trigger = reading.value
        if all(
            word.text in (",", ":", "-", "то")
            for word in span.sentence.words[reading.end : span.start]
        ):
            no_card = not event_of(trigger.event).befalls_a_card
            # After "a player draws a card", a verb may be that player's.
            by_you = (no_card or trigger.event == t.PLAYED) and trigger.subject.side == "friendly"
            return trigger.subject == THIS or trigger.event == t.DIES or by_you
    return False


def victim(game: Vocabulary, span: Span) -> Selector | None:
    """After a blow, "the target" is the one that it was for."""
    trigger = trigger_before(span)
    return OTHER if trigger and event_of(trigger.event).role == ATTACKER else None


def _dealer(game: Vocabulary, span: Span) -> Selector | None:
    """In "When this blocks a creature, it deals…", "it" is this card."""
    trigger, verb = trigger_before(span), span.sentence.words[span.end : span.end + 1]
    deals = bool(verb) and verb[0].stem in ("deal", "do", "наносит", "ранит")
    return THIS if deals and trigger and trigger.subject == THIS and not trigger.also else None


def _foe(game: Vocabulary, span: Span) -> Selector | None:
    """Where players cannot be harmed, "противник" after a fight's trigger is the other fighter."""
    trigger = trigger_before(span)
    return (
        OTHER if trigger and event_of(trigger.event).fight and not trigger.subject.nouns else None
    )


def _they(game: Vocabulary, span: Span) -> Who | None:
    """The player whom the trigger names."""
    trigger = trigger_before(span)
    if trigger is None and span.follows(game.leader, "player") and span.earlier("_when"):
        return "that player"  # With no comma before it, the trigger has yet to be read.
    if trigger is None or trigger.together:
        return None
    party = trigger.other or trigger.subject
    is_a_player = not event_of(trigger.event).befalls_a_card or trigger.event == t.PLAYED
    is_a_player |= party.nouns == (game.leader,)
    names_one = trigger.event == t.HITS or (is_a_player and party.side != "friendly")
    return "that player" if names_one else None


def _that_player(game: Vocabulary, span: Span) -> Who | None:
    """A player is a noun too, but this is not the "that" of a card."""
    trigger = trigger_before(span)
    return _they(game, span) if trigger and (trigger.other or trigger.event == t.HITS) else None


def _culprit(game: Vocabulary, group: Selector, deeds: t.Trigger) -> t.Trigger | None:
    parts = deeds.alternatives()
    if not all(one.other and is_known(one.other, game.leader) for one in parts):
        return None
    first, *also = [replace(one, subject=all_of(game, group)) for one in parts]
    return replace(first, also=tuple(also))


def _casualty(
    game: Vocabulary, group: Selector, this: Selector, deeds: t.Trigger
) -> t.Trigger | None:
    """As in "any creature that this damages"."""
    if deeds.also or deeds.other or not event_of(deeds.event).passive:
        return None
    return replace(deeds, subject=this, other=all_of(game, group))


RULES = [
    *(
        Rule("ROLE", role, en=[role, *en], ru=[f"{dictionary()['adjectives'][role]} [карта]", *ru])
        for role, (en, ru) in ROLES.items()
    ),
    Rule("_fighter", en="creature|unit|minion|card", ru="существо|боец|юнит"),
    Rule("it", victim, en="the target", ru="цель", penalty=-1, with_span=True),
    Rule(
        "it", _foe, en="the enemy", ru="противник|враг", needs=has_grid, penalty=-1, with_span=True
    ),
    Rule(
        "referred_player", _they, en="they", ru="=тот", needs=has_decks, penalty=-1, with_span=True
    ),
    Rule(
        "referred_player",
        _that_player,
        en="that player",
        ru="(тот же|тот|этот) игрок",
        needs=has_decks,
        penalty=-1,
        with_span=True,
    ),
    Rule("subject", _dealer, en="it|he|she", ru="он|она|оно", penalty=-1, with_span=True),
    # timing/placing.py makes a trigger of "Any creature that strikes this takes 1 damage".
    Rule(
        "known",
        lambda game, culprit: replace(
            IT, kinds=(culprit.subject.kinds if culprit.subject.nouns else culprit.other.kinds)
        ),
        en="<culprit>",
        ru="<culprit>",
        penalty=1,
    ),
    Rule(
        "culprit",
        _culprit,
        en="[any|each|a] <group> (that|which|who) <deeds>",
        ru="[любой|каждый] <group> [,] который <deeds> [,]",
    ),
    Rule("culprit", _casualty, en="[any|each] <group> [that|which] <this> <deeds>"),
    Rule(
        "culprit",
        lambda game, deeds: _culprit(
            game, cards_of(game, "everyone", game.term("creature")), deeds
        ),
        en="(whoever|whatever|(anyone|anything) (that|who)) <deeds>",
        ru=["(тот|каждый|любой) [,] кто <deeds> [,]", "кто <deeds> [,] [=тот] [сам]"],
    ),
]
