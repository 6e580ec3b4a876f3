"""What a card could ever wait for, so that a game without it need not notice those things."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from kitchentable.cards.card import Card
from kitchentable.cards.keywords import SAMPLE, definitions_in
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.parts import Duration, Node, descendants
from kitchentable.cards.language.selectors import THIS
from kitchentable.effects.data.keywords import CORPSE_EATING, INCARNATION

OF_DELIVERIES = frozenset(
    [t.DELIVERS_AN_ATTACK, t.DELIVERS_A_STRIKE, t.DELIVERS_A_SHOT, t.RECEIVES_AN_ATTACK]
)
OF_BLOWS = frozenset(
    [t.STRIKES, t.STRUCK, t.SHOOTS, t.SHOT, t.SURVIVES, t.OVERKILLS, t.KILLS_EXACTLY]
)
OF_FIGHTS = frozenset(
    [
        *(t.ATTACKED, t.ATTACKS_ALONE, t.BLOCKED, t.UNBLOCKED, t.MISSES, t.SURVIVES_A_FIGHT),
        *(t.HAS_ATTACKED, t.HAS_DEFENDED, t.WAS_ATTACKED, t.COMBAT_STARTS, t.COMBAT_ENDS),
    ]
)
FIGHTS, WOUNDED = "fights", "wounded"
MOMENTS = {
    t.ARRIVES: "arrived",
    t.DIES: "died",
    t.WOUNDED: WOUNDED,
    **dict.fromkeys((t.ATTACKS, "defends", "blocks"), FIGHTS),
}
"""The events at which the game pauses for a card that is played by hand."""


class Listening(NamedTuple):
    """`Catalogue` says what each means."""

    heard: frozenset[str]
    awaited: frozenset[str]
    blows: bool
    counts_games: bool
    polls: bool
    recalled: frozenset[str]
    graves: bool


def is_counted_for_the_turn(trigger: t.Trigger) -> bool:
    """ "Your second spell each turn" counts those from before its own card was in play."""
    is_plain = not (trigger.narrowed or trigger.also) and trigger.period == "turn"
    return bool(trigger.nth) and is_plain and trigger.event in (t.PLAYED, t.DRAWS)


@lru_cache(maxsize=8192)
def listening_of(card: Card) -> Listening:
    """What it gives to others, in quotes or as a keyword, counts too."""
    game = card.vocabulary
    meanings = [game.keywords[name].meaning(SAMPLE) for name in definitions_in(card.text, game)]
    parts = list(descendants((card.text, *meanings)))
    waits = [trigger for part in parts if isinstance(part, Node) for trigger in part.awaited()]
    awaited = [one for trigger in waits for one in trigger.alternatives()]
    # A new turn clears away what waits in vain, and an attack's changes end with its combat.
    awaited += [t.Trigger(event, THIS) for event in (t.TURN_STARTS, t.COMBAT_ENDS) if awaited]
    triggers = [part for part in parts if isinstance(part, t.Trigger)] + awaited
    abilities = [part for part in parts if isinstance(part, t.Triggered | t.Activated)]
    tests = any(trigger.event == t.COMES_TRUE for trigger in triggers)
    minds_killers = t.IN_VALHALLA in parts or CORPSE_EATING in parts
    incarnates = INCARNATION in parts or any(one.way == "incarnate" for one in card.rules.walk())
    return Listening(
        frozenset([trigger.event for trigger in triggers]),
        frozenset([trigger.event for trigger in awaited]),
        minds_killers
        or any(
            one.event in OF_BLOWS or (one.damage and one.event in (t.DIES, t.KILLS))
            for one in triggers
        ),
        tests
        or any(one.per_game for one in abilities)
        or any(isinstance(one, t.Triggered) and one.counts_uses for one in abilities)
        or any(one.period == "game" for one in triggers),
        tests or any(part.is_polled for part in parts if isinstance(part, Duration)),
        frozenset([one.event for one in triggers if is_counted_for_the_turn(one)]),
        minds_killers or incarnates,
    )
