"""Triggers and limits that could never work. `checker` is a `Checker`."""

from typing import Any

from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.timing.events import event_of, kinds_of
from kitchentable.cards.language.timing.trigger import Trigger
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt


def check_trigger(checker: Any, trigger: Trigger) -> None:
    game, words = checker.vocabulary, checker.say.trigger(trigger, "when")
    for one in trigger.alternatives():
        event = event_of(one.event)
        if one.event == "start of the game" and checker.kind != game.leader:
            checker.refuse(Reason("timing.not_there_at_the_start", words=excerpt(words)))
        if event.befalls_a_card:
            _check_party(checker, one.subject, subjects_of(checker, one.event), words)
        if one.other:
            _check_party(checker, one.other, _able_others(checker, one.event), words)
        if one.other == THIS == one.subject and event.role:
            checker.refuse(Reason("timing.its_own_foe", words=excerpt(words)))


def _check_party(checker: Any, party: Selector, able: frozenset[str], words: str) -> None:
    """In "When an enemy dies" it is enough that some enemies can."""
    game = checker.vocabulary
    if party.side == "enemy" and party.nouns == (game.term("creature"), game.leader):
        able |= {game.leader} if able & party.kinds else set()
    checker.selector(party, able, words)


def check_timing(checker: Any, only: tuple[Condition, ...], can_answer: bool) -> None:
    """In a game with no rounds of answers, a move is made in its player's turn, between fights."""
    if can_answer or "blocks" in checker.vocabulary.events:
        return
    for condition in only:
        if condition.needs_an_answer:
            words = excerpt(condition.english(checker.say))
            checker.refuse(Reason("timing.never_then", words=words))


def check_first_target(checker: Any, first: Any, can_answer: bool) -> None:
    """In such a game nothing is attacking or defending as a move is chosen."""
    if not first or can_answer or "blocks" in checker.vocabulary.events:
        return
    if all({"attacking", "blocking"} & set(group.states) for group in first.target.by_noun()):
        checker.refuse(Reason("timing.no_fight", words=excerpt(checker.say.selector(first.target))))


def role_in(game: Any, name: str) -> str:
    """What an event's subject is called."""
    return str(game.roles[name].name if name in game.roles else event_of(name).role)


def subjects_of(checker: Any, name: str) -> frozenset[str]:
    """The types that an event can befall."""
    game, event = checker.vocabulary, event_of(name)
    if "blocks" in game.events and name in ("is attacked", "has been attacked"):
        return frozenset([game.leader])
    if event.subject:
        return kinds_of(game, event.subject)
    return frozenset(game.events.get(name, checker.playable))


def others_of(checker: Any, trigger: Trigger) -> frozenset[str]:
    """The types that its other party can be. It has none unless each of its events has."""
    found = [
        _able_others(checker, one.event)
        & (checker.kinds(one.other) if one.other else checker.in_play)
        for one in trigger.alternatives()
    ]
    return frozenset().union(*found) if all(found) else frozenset()


def _able_others(checker: Any, name: str) -> frozenset[str]:
    game, event = checker.vocabulary, event_of(name)
    # Where attackers are blocked together, only players are attacked.
    if "blocks" in game.events and name in ("attacks", "attacks alone", "is unblocked"):
        return frozenset([game.leader])
    return kinds_of(game, event.other)
