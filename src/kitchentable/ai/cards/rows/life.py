"""The verbs about life, fights and the end of the game."""

from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.rows.base import Trait, aimed, estimate, piece_row, row
from kitchentable.ai.cards.rows.pieces import VICTORY, wound_share
from kitchentable.effects.damage.life import extra_life
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.verbs.life import (
    alter_healing,
    end_game,
    extra,
    gain,
    lose,
    move_wounds,
    raise_poison,
    remove_extra,
    restore,
    set_,
    vampirism,
)
from kitchentable.effects.verbs.pieces import fight

USUAL_STRIKE = 3.0
USUAL_WOUNDS = 3.0
LEADERS_LIFE, CREATURES_LIFE = 15.0, 3.0  # What each usually has left.


def _fight_worth(prices: Prices, effect: fight.Fights) -> float:
    blow = USUAL_STRIKE if effect.amount is None else estimate(effect.amount)
    victim = effect.foe or effect.target
    return -blow if victim.side == "friendly" else blow * (0.6 if effect.amount is None else 1.0)


def _fight_share(effect: fight.Fights, piece: Piece) -> float:
    """One's own strongest card is to deal the damage, and an enemy that it may kill to take it."""
    if effect.foe and not effect.dealers:
        return 0.05 * max(fight.strike_of(piece) if piece.id != piece.seat else 0, 0) + 0.01
    blow = USUAL_STRIKE if effect.amount is None else estimate(effect.amount)
    return -min(blow / max(piece.health, 1), 1.0)


def _set_worth(prices: Prices, effect: set_.SetLife) -> float:
    usual = CREATURES_LIFE if effect.target.kinds & prices.fighters else LEADERS_LIFE
    return aimed(effect, 0.5 * (estimate(effect.amount) - usual))


def _end_worth(prices: Prices, effect: end_game.EndGame) -> float:
    good = effect.who == "target player" or effect.wins is (effect.who == "you")
    return 0.0 if effect.who == "everyone" else VICTORY / 20 * (1 if good else -1)


ROWS = [
    piece_row(
        lose.LoseLife,
        worth=lambda prices, e: aimed(e, -0.8 * estimate(e.amount)),
        share=wound_share,
        traits=Trait.NONE,
        enough=lambda state, seat, e, repeated: repeated and e.is_a_cost,
    ),
    piece_row(
        gain.GainLife,
        worth=lambda prices, e: aimed(e, 0.6 * estimate(e.amount)),
        share=lambda e, piece: 0.4 * estimate(e.amount) / max(piece.stats[-1], 1),
        traits=Trait.ATTRITION,
    ),
    piece_row(
        restore.HealFully,
        worth=lambda prices, e: aimed(e, 0.5 * USUAL_WOUNDS),
        share=lambda e, piece: 0.4 * piece.wounds / max(piece.stats[-1], 1),
        traits=Trait.ATTRITION,
    ),
    piece_row(
        set_.SetLife,
        worth=_set_worth,
        share=lambda e, piece: 0.4 * (estimate(e.amount) - piece.health) / max(piece.stats[-1], 1),
        traits=Trait.NONE,
    ),
    piece_row(
        extra.GainExtraLife,
        worth=lambda prices, e: aimed(e, 0.6 * estimate(e.amount)),
        share=lambda e, piece: 0.4 * estimate(e.amount) / max(piece.stats[-1], 1),
        traits=Trait.ATTRITION,
    ),
    piece_row(
        remove_extra.RemoveExtraLife,
        worth=lambda prices, e: aimed(e, -0.5 * estimate(e.amount)),
        share=lambda e, piece: -0.1 * min(estimate(e.amount), extra_life(piece)),
        traits=Trait.NONE,
    ),
    piece_row(
        raise_poison.RaisePoison,
        worth=lambda prices, e: aimed(e, -1.0 * estimate(e.amount)),
        share=lambda e, piece: -0.2 * estimate(e.amount) * (0 < piece.poison != e.most),
        traits=Trait.ATTRITION,
    ),
    piece_row(
        move_wounds.MoveWounds,
        worth=lambda prices, e: (1.2 if e.to.side == "enemy" else 0.2) * estimate(e.amount),
        share=lambda e, piece: (
            0.4 * min(piece.wounds, estimate(e.amount)) / max(piece.stats[-1], 1)
        ),
        traits=Trait.NONE,
    ),
    row(
        vampirism.UseVampirism,
        worth=lambda prices, e: 0.6 * estimate(e.amount),
        traits=Trait.ATTRITION,
    ),
    row(alter_healing.AlterHealing, worth=lambda prices, e: 0.5, traits=Trait.NONE),
    row(end_game.EndGame, worth=_end_worth, traits=Trait.NONE),
    piece_row(fight.Fights, worth=_fight_worth, share=_fight_share, traits=Trait.NONE),
]
