"""The marks in `Piece.used` that count an ability's times, in a turn or in the whole game."""

from __future__ import annotations

from typing import Final

from kitchentable.cards.card import Card
from kitchentable.cards.language.effect import Compound, Effect, Effects
from kitchentable.cards.language.tree import Triggered
from kitchentable.effects.data.context import AWAY, Context
from kitchentable.effects.data.pieces import Piece

GAME: Final = "game "
"""What begins each mark that outlasts the turn."""
FELLED: Final = "felled by "
CLOSING: Final = "closing"
"""That of an attacker that is to close once its attack is over."""


def kept(marks: tuple[str, ...]) -> tuple[str, ...]:
    """Those that are left as a turn begins."""
    return tuple([mark for mark in marks if mark.startswith(GAME)])


def in_game(piece: Piece, number: int) -> int:
    return piece.used.count(f"{GAME}{number}")


def count_in_game(piece: Piece, number: int) -> None:
    piece.used += (f"{GAME}{number}",)


def is_due(piece: Piece, number: int, ability: Triggered) -> bool:
    """Count one more of a trigger's events, and say whether its limits let it go off."""
    if nth := ability.trigger.nth:
        mark = f"{GAME if ability.trigger.period == 'game' else ''}{number} seen"
        seen = piece.used.count(mark) + 1
        if seen <= nth:
            piece.used += (mark,)
        if seen != nth:
            return False
    if is_spent(piece, number, ability):
        return False
    if ability.per_game is not None:
        count_in_game(piece, number)
    if ability.times is not None:
        piece.used += (str(number),)
    return True


def is_spent(piece: Piece, number: int, ability: Triggered) -> bool:
    if ability.times is not None and piece.used.count(str(number)) >= ability.times:
        return True
    return ability.per_game is not None and in_game(piece, number) >= ability.per_game


def limit_on(context: Context) -> tuple[int, Triggered] | None:
    """Its ability, if that has a limit and several cards may set it off at once (B48)."""
    listening = context.card.other_triggers.get(context.event.kind, ()) if context.event else ()
    found = [(number, one) for number, one in listening if one.effects == context.effects]
    if context.source == AWAY or len({number for number, _ in found}) != 1:
        return None
    ability = found[0][1]
    is_limited = ability.times is not None or ability.per_game is not None
    return found[0] if is_limited and not ability.trigger.nth else None


def give_back(piece: Piece, effects: Effects, in_turn: bool) -> None:
    """A trigger whose opening "if" fails, or whose "you may" is declined, is not used up.

    Unless `in_turn`, or its text says otherwise, it still counts against a limit for the turn.
    """
    for number, ability in enumerate(piece.card.rules.abilities):
        if not isinstance(ability, Triggered) or len(ability.effects) > 1:
            continue
        if _opens_with(ability.effects[0], effects):
            marks = list(piece.used)
            for mark in (f"{GAME}{number}", *[str(number)] * (in_turn or ability.counts_uses)):
                if mark in marks:
                    marks.remove(mark)
            piece.used = tuple(marks)


def _opens_with(effect: Effect, effects: Effects) -> bool:
    if not (isinstance(effect, Compound) and effect.is_optional):
        return False
    return (effect,) == effects or _opens_with(effect.children()[0], effects)


def bury(piece: Piece, leader: Piece, graveyard: list[Card]) -> None:
    """Its owner's leader keeps its marks, or a card could come back "once a game" for ever.

    A card in a pile is just one of its name, so it is known by the copies beneath it.
    """
    card = piece.card.printed
    place = f"{GAME}{graveyard.count(card)}|{card.name}|"
    others = [mark for mark in leader.used if not mark.startswith(place)]
    leader.used = (*others, *[place + mark for mark in kept(piece.used)])


def unearth(piece: Piece, leader: Piece, graveyard: list[Card]) -> None:
    """A card that has left the graveyard gets its marks back as it comes into play."""
    card = piece.card.printed
    place = f"{GAME}{graveyard.count(card)}|{card.name}|"
    piece.used += tuple([one.removeprefix(place) for one in leader.used if one.startswith(place)])
    leader.used = tuple([mark for mark in leader.used if not mark.startswith(place)])


def fell(piece: Piece, kind: str) -> None:
    """Note the kind of damage that is about to kill it."""
    piece.used = (*[mark for mark in piece.used if not mark.startswith(FELLED)], FELLED + kind)


def felled_by(piece: Piece) -> str:
    kinds = [mark.removeprefix(FELLED) for mark in piece.used if mark.startswith(FELLED)]
    return kinds[0] if kinds and piece.health <= 0 else ""
