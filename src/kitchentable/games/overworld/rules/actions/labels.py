"""The actions of a turn or a fight, in words."""

from kitchentable.core.messages import Message
from kitchentable.core.steps import Action
from kitchentable.games.overworld.rules.messages import message_about
from kitchentable.games.overworld.rules.state import Overworld


def label(state: Overworld, action: Action) -> Message:
    key, cards = f"do.{action[0]}", state.tables.supply
    match action:
        case ("move", cell) | ("jump", _, cell):
            return message_about(key, cell=cell)
        case ("step", row):
            return message_about(key, row=row)
        case ("attack" | "throw", int(id)):
            return message_about(key, target=state.fighter(id))
        case ("shoot" | "play", str(card), int(id)):
            return message_about(key, card=cards[card], target=state.fighter(id))
        case ("discard", str(slot)) if item := state.player.item(slot):
            return message_about(key, card=item.card)
        case ("enchant", str(book), str(slot), int(seat)) if item := state.seats[seat].item(slot):
            key = key if seat == state.active else "do.curse"
            return message_about(
                key, card=cards[book], item=item.card.name, target=state.seats[seat]
            )
        case ("explore",):
            return message_about(key, site=state.world.buildings[state.player.cell].site)
        case (_, str(card)):
            return message_about(key, card=cards[card])
    return message_about(key)
