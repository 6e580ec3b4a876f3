"""What keeps an impact, a spell or what goes with an attack from a card (B32, B33)."""

from __future__ import annotations

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect, OnPieces
from kitchentable.cards.language.timing import attacks
from kitchentable.effects.attacks.in_hand import IGNORING, SHIELDED
from kitchentable.effects.attacks.reckoning import shields_from, wounds_of_effect
from kitchentable.effects.damage.dealing import dealer_of
from kitchentable.effects.data.attack_keywords import STAMINA
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.attacks.finish import Finish
from kitchentable.effects.verbs.attacks.strike import Strike
from kitchentable.effects.verbs.control.pick import Pick
from kitchentable.effects.verbs.grid.launch import Launch
from kitchentable.effects.verbs.pieces.destroy import Destroy
from kitchentable.effects.verbs.pieces.wound import Wound


def _kind(context: Context) -> str:
    return attacks.SPELL if context.memory.spell else attacks.IMPACT


def is_shielded(state: CardState, piece: Piece, context: Context, effect: Effect) -> bool:
    if isinstance(effect, Pick) or not isinstance(effect, OnPieces):
        return False
    event = context.event
    if event and event.other == piece.id and effect.target.pick == "it":
        trait = {t.SUCCEEDS: SHIELDED, t.SUFFERS: IGNORING}.get(event.kind)
        if trait in attacks.traits_of(event.damage):
            return True
    if isinstance(effect, Launch | Strike):
        return False
    is_an_enemy_impact = piece.seat != context.seat and not context.memory.spell
    if (
        is_an_enemy_impact
        and STAMINA in piece.keywords
        and isinstance(effect, Wound | Destroy | Finish)
    ):
        return True
    return shields_from(state, dealer_of(state, context), piece, _kind(context))


def wounds_by(state: CardState, piece: Piece, context: Context, amount: int) -> int:
    return wounds_of_effect(state, dealer_of(state, context), piece, _kind(context), amount)
