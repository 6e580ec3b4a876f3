"""What a saved game of Tragic holds beyond what every card game's does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.core.codec import Default, Record, expect
from kitchentable.core.state import Json
from kitchentable.effects.data.context import Context
from kitchentable.effects.saving import CardCodec
from kitchentable.games.tragic.rules import combat, opening, pile, power, rescue, strikes, turn
from kitchentable.games.tragic.rules.pile import Played
from kitchentable.games.tragic.rules.strikes import Blow
from kitchentable.games.tragic.rules.vocabulary import VOCABULARY

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic

RECORDS = (
    Record(opening.Mulligan, seat=int, taken=int),
    Record(opening.Bottom, seat=int, amount=int),
    Record(turn.BeginTurn),
    Record(turn.DrawPhase),
    Record(turn.MainPhase, seat=int),
    Record(turn.SecondMain),
    Record(turn.HandLimit),
    Record(turn.CleanUp),
    Record(power.Pay, seat=int, amount=int),
    Record(power.ChooseSource, seat=int, amount=int),
    Record(pile.AnswerRound, passes=int),
    Record(pile.Answer, seat=int, passes=int),
    Record(pile.Aim, seat=int),
    Record(pile.AimAbility, seat=int, piece=int, ability=int),
    Record(pile.AimAgain, seat=int, piece=int, ability=int),
    Record(pile.ResolveTop, seat=int),
    Record(rescue.Rescue, doomed=tuple[int, ...], passes=int),
    Record(rescue.SaveOrLetDie, seat=int, passes=int, doomed=tuple[int, ...]),
    Record(combat.NextAttacker, waiting=tuple[int, ...]),
    Record(combat.Attack, seat=int, waiting=tuple[int, ...]),
    Record(combat.Blocks),
    Record(combat.NextBlocker, waiting=tuple[int, ...]),
    Record(combat.Block, seat=int, waiting=tuple[int, ...]),
    Record(strikes.Strikes),
    Record(strikes.Moment, agility=int, strikers=tuple[int, ...]),
    Record(strikes.Gather, strikers=tuple[int, ...], blows=tuple[Blow, ...]),
    Record(
        strikes.Divide,
        seat=int,
        attacker=int,
        blockers=tuple[int, ...],
        left=int,
        strikers=tuple[int, ...],
        blows=tuple[Blow, ...],
    ),
    Record(strikes.Land, blows=tuple[Blow, ...]),
    Record(strikes.ChooseShield, seat=int, place=int, blows=tuple[Blow, ...]),
    Record(
        Blow,
        striker=int,
        victim=int,
        amount=int,
        source=int,
        card=Default(Card | None, None),
        seat=Default(int, 0),
    ),
    Record(Played, seat=int, card=Card, target=int, cost=int, paid=Default(Context | None, None)),
)
FIELDS = {"phase": str, "moves": int, "pile": tuple[pile.Played, ...]}
SIDE_FIELDS = {
    **dict.fromkeys(("most_hp", "spare_ap", "turns"), int),
    "source_played": bool,
    "removed": tuple[Card, ...],
}


def _codec(state: Tragic) -> CardCodec:
    return CardCodec(
        state.catalogue.extending(VOCABULARY), state.catalogue.cards, RECORDS, SIDE_FIELDS
    )


def save(state: Tragic) -> Json:
    codec = _codec(state)
    fights = [list(fight) for fight in state.fights.items()]
    fights += [list(block) for block in state.further_blocks]
    return {"fights": fights, **codec.write_fields(state, FIELDS), **codec.write_state(state)}


def fill(state: Tragic, data: Json) -> None:
    codec = _codec(state)
    state.fights, state.further_blocks = {}, ()
    for unit, foe in data["fights"]:
        if unit in state.fights:
            state.further_blocks += ((expect(unit, int), expect(foe, int)),)
        else:
            state.fights[expect(unit, int)] = expect(foe, int)
    codec.read_fields(data, state, FIELDS)
    codec.read_state(data, state)


def save_setup(state: Tragic) -> Json:
    return {"players": state.players, **state.options._asdict(), **state.catalogue.save()}
