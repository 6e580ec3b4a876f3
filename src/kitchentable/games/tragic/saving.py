"""What a saved game of Tragic holds beyond what every card game's does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from kitchentable.cards.card import Card
from kitchentable.core.saving import expect
from kitchentable.core.state import Json
from kitchentable.core.steps import Step
from kitchentable.effects.saving import TableRecords
from kitchentable.games.tragic import combat, opening, pile, power, rescue, strikes, turn
from kitchentable.games.tragic.vocabulary import VOCABULARY

if TYPE_CHECKING:
    from kitchentable.games.tragic.state import Tragic

STEPS: tuple[type[Step[Any]], ...] = (
    *(opening.Mulligan, opening.Bottom),
    *(
        turn.BeginTurn,
        turn.DrawPhase,
        turn.MainPhase,
        turn.SecondMain,
        turn.HandLimit,
        turn.CleanUp,
    ),
    *(power.Pay, power.ChooseSource),
    *(pile.Round, pile.Answer, pile.Aim, pile.AimAbility, pile.AimAgain, pile.Unpile),
    *(rescue.Rescue, rescue.SaveOrLetDie),
    *(combat.NextAttacker, combat.Attack, combat.Blocks, combat.NextBlocker, combat.Block),
    *(strikes.Strikes, strikes.Moment, strikes.Gather, strikes.Divide),
    *(strikes.Land, strikes.ChooseShield),
)
FIELDS = {"phase": str, "moves": int, "pile": tuple[pile.Played, ...]}
SIDE_FIELDS = {
    **dict.fromkeys(("most_hp", "spare_ap", "turns"), int),
    "source_played": bool,
    "removed": tuple[Card, ...],
}


def _records(state: Tragic) -> TableRecords:
    return TableRecords(VOCABULARY, state.catalogue.cards, STEPS, SIDE_FIELDS)


def save(state: Tragic) -> Json:
    records = _records(state)
    fights = [list(fight) for fight in state.fights.items()]
    return {"fights": fights, **records.write_fields(state, FIELDS), **records.write_table(state)}


def fill(state: Tragic, data: Json) -> None:
    records = _records(state)
    state.fights = {expect(unit, int): expect(foe, int) for unit, foe in data["fights"]}
    records.read_fields(data, state, FIELDS)
    records.read_table(data, state)
