"""The actions of a turn or a fight, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message
from kitchentable.core.steps import Action
from kitchentable.games.overworld.rules.mentions import said

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld


def label(state: Overworld, action: Action) -> Message:
    key, cards = f"do.{action[0]}", state.kit.supply
    match action:
        case ("move", cell) | ("jump", _, cell):
            return said(key, cell=cell)
        case ("step", row):
            return said(key, row=row)
        case ("attack" | "throw", int(id)):
            return said(key, target=state.fighter(id))
        case ("shoot" | "play", str(card), int(id)):
            return said(key, card=cards[card], target=state.fighter(id))
        case ("discard", str(slot)) if item := state.player.item(slot):
            return said(key, card=item.card)
        case ("enchant", str(book), str(slot), int(seat)) if item := state.seats[seat].item(slot):
            key = key if seat == state.active else "do.curse"
            return said(key, card=cards[book], item=item.card.name, target=state.seats[seat])
        case ("explore",):
            return said(key, site=state.world.buildings[state.player.cell].site)
        case (_, str(card)):
            return said(key, card=cards[card])
    return said(key)
