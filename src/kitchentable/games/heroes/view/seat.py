"""What a seat may see. A new field of the state stays hidden until it is added here."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from typing_extensions import TypedDict

from kitchentable.cards.card import Card
from kitchentable.core.asking import Asking, asking
from kitchentable.effects.answers import Answer
from kitchentable.effects.bonuses import price
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.refusals import against_card, against_power
from kitchentable.effects.resolution import AboutEffect
from kitchentable.effects.secrets import SEEN, shown_list
from kitchentable.effects.view.altered import Altered, altered
from kitchentable.effects.view.by_hand import WithByHand, by_hand_part
from kitchentable.effects.view.offers import HeldCard, PieceAction, asker
from kitchentable.effects.view.piles import HandledCard, KnownPiles, handled, known_piles
from kitchentable.games.heroes.rules import fighters
from kitchentable.games.heroes.rules.combat import Clash, NameDefender, OfferDefence
from kitchentable.games.heroes.rules.turn import MainStage, Reveal
from kitchentable.games.heroes.rules.vocabulary import CREATURE, GEAR, SHOT

if TYPE_CHECKING:
    from kitchentable.games.heroes.rules.state import Heroes


class HeroesPiece(TypedDict):
    id: int
    card: str
    token: bool
    strike: int
    life: int
    printed: list[int]
    """Its strike and life as printed."""
    wounds: int
    poison: int
    keywords: dict[str, int]
    closed: bool
    hidden: bool
    fresh: bool
    host: int | None
    """The creature that it is attached to."""
    altered: Altered | None
    deeds: list[PieceAction]


class FaceDown(TypedDict):
    id: int
    card: None


class HeroesSide(KnownPiles):
    hero: HeroesPiece
    creatures: list[HeroesPiece | FaceDown]
    gear: list[HeroesPiece]
    hand: list[HeldCard] | None
    hand_size: int
    deck_size: int
    deck_list: dict[str, int] | None
    graveyard: list[str]
    coins: int
    open_coins: int
    prayers: int
    missed_draws: int
    owed: list[str]
    """An "extra turn", a "skipped turn" or a "skipped draw" for each that is to come."""


class Attack(TypedDict):
    attacker: int
    target: int


class HeroesView(WithByHand):
    game: Literal["heroes"]
    format: str
    seat: int | None
    turn: int
    active: int
    sides: list[HeroesSide]
    asking: Asking | None
    attack: Attack | None
    source: int | None
    """The piece whose ability is asking."""
    picked: list[int]
    """The pieces already chosen, in a question that takes several."""
    handled: list[HandledCard]
    """The cards out of play that the question is about, as far as this seat knows them."""


def view(state: Heroes, seat: int | None) -> HeroesView:
    question = None if state.result else state.question
    moving = isinstance(question, MainStage) and question.seat == seat
    picked: tuple[int, ...] = ()
    if isinstance(question, AboutEffect):
        picked = question.context.chosen
    elif isinstance(question, Reveal) and question.seat == seat:
        picked = question.picked
    return {
        **by_hand_part(state),
        "game": "heroes",
        "format": state.format,
        "seat": seat,
        "turn": state.turn,
        "active": state.active,
        "sides": [_side(state, owner, seat, moving and owner == seat) for owner in (0, 1)],
        "asking": asking(state, seat, labelled=not moving),
        "attack": _attack(state),
        "source": asker(state, question),
        "handled": handled(state, seat),
        "picked": list(picked),
    }


def _side(state: Heroes, seat: int, viewer: int | None, moving: bool) -> HeroesSide:
    player, own = state.sides[seat], seat == viewer
    pieces = [piece for piece in state.pieces.values() if piece.seat == seat]
    hand: list[HeldCard] = [
        {
            "card": card.name,
            "cost": _cost(state, seat, card),
            "refusal": against_card(state, seat, card) if moving else None,
        }
        for card in (player.hand if own else ())
    ]
    return {
        "hero": _piece(state, state.pieces[seat], moving),
        "creatures": [
            _piece(state, piece, moving)
            if own or not piece.hidden or SEEN in piece.marks
            else _face_down(piece)
            for piece in pieces
            if piece.card.kind == CREATURE
        ],
        "gear": [_piece(state, piece, moving) for piece in pieces if piece.card.kind in GEAR],
        "hand": hand if own else None,
        **known_piles(state, seat, viewer),
        "hand_size": len(player.hand),
        "deck_size": len(player.deck),
        "deck_list": shown_list(state, seat, own),
        "graveyard": [card.name for card in player.graveyard],
        "coins": player.coins,
        "open_coins": player.open_coins,
        "prayers": player.prayers,
        "missed_draws": player.missed_draws,
        "owed": list(state.pieces[seat].marks),
    }


def _cost(state: Heroes, seat: int, card: Card) -> int:
    """What playing it now would take: an Ambush has a price of its own."""
    question = None if state.result else state.question
    openings = (
        question.ambush_windows if isinstance(question, Answer) and question.seat == seat else ()
    )
    ambushes = [opening.cost for opening in openings if opening.card == card]
    return min(ambushes, default=price(state, seat, card))


def _face_down(piece: Piece) -> FaceDown:
    # The id was made as the card was laid down, so it says nothing of the hand that it came from.
    return {"id": piece.id, "card": None}


def _piece(state: Heroes, piece: Piece, moving: bool) -> HeroesPiece:
    return {
        "id": piece.id,
        "card": piece.card.name,
        "token": piece.card.token,
        "strike": max(fighters.as_attacker(state, piece).stats[0], 0),
        "life": piece.stats[1],
        "printed": list(piece.card.stats),
        "wounds": piece.wounds,
        "poison": piece.poison,
        "keywords": dict(sorted(piece.keywords.items())),
        "closed": piece.closed,
        "hidden": piece.hidden,
        "fresh": piece.fresh,
        "host": None if piece.host == NOWHERE else piece.host,
        "altered": altered(state, piece),
        "deeds": _piece_actions(state, piece) if moving else [],
    }


def _piece_actions(state: Heroes, piece: Piece) -> list[PieceAction]:
    deeds: list[PieceAction] = []
    if piece.card.kind == CREATURE or fighters.is_armed(state, piece):
        deeds.append(
            {"action": ["attack", piece.id], "refusal": fighters.against_attack(state, piece)}
        )
    if SHOT in piece.keywords:
        deeds.append(
            {"action": ["shoot", piece.id], "refusal": fighters.against_shot(state, piece)}
        )
    for power in piece.card.powers:
        refusal = against_power(state, piece, power)
        deeds.append({"action": ["use", piece.id, power.number], "refusal": refusal})
    return deeds


def _attack(state: Heroes) -> Attack | None:
    for step in state.pending:
        if isinstance(step, OfferDefence | NameDefender):
            return {"attacker": step.attacker, "target": step.target}
        if isinstance(step, Clash) and step.defender != NOWHERE:
            return {"attacker": step.attacker, "target": step.defender}
    return None
