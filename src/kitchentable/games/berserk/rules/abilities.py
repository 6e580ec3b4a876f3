"""The action that uses an ability: ("use", piece, number) and perhaps its first target."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Power
from kitchentable.cards.language.english import Wording
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.playing import use
from kitchentable.games.berserk.rules.field import HAS_ACTED

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk


def parts(state: Berserk, action: Action) -> tuple[Piece, Power, tuple[int, ...]]:
    piece = state.pieces[int(action[1])]
    power = piece.card.power(int(action[2]))
    assert power is not None
    return piece, power, tuple(map(int, action[3:]))


def use_ability(state: Berserk, action: Action) -> None:
    piece, power, targets = parts(state, action)
    state.moved[piece.id] = HAS_ACTED  # B14
    use(state, piece, power, targets)


def describe(state: Berserk, action: Action) -> Message:
    piece, power, targets = parts(state, action)
    card, text = piece.card.name, Wording(piece.card.vocabulary).ability(power.ability)
    if targets:
        return message("do.use_at", card=card, text=text, target=state.pieces[targets[0]].card.name)
    return message("do.use", card=card, text=text)
