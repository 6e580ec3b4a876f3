"""Wearing and enchanting things (O10, O14), and crafting them (O20)."""

from collections import Counter

from kitchentable.games.overworld.rules.fighters import UNCHARGED, Item, Player
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import ARMOUR, WEAPON, Card


def is_bound(player: Player, slot: str) -> bool:
    item = player.item(slot)
    return item is not None and item.power("binding") > 0


def equip(state: Overworld, player: Player, key: str) -> None:
    card = player.cards()[key]
    if player.item(card.slot):
        take_off(state, player, card.slot)
    player.give_up(card)
    setattr(player, card.slot, Item.new(card))
    state.log_reveal("equip", seat=player.id, card=card, slot=card.slot)


def take_off(state: Overworld, player: Player, slot: str, event: str = "discard") -> None:
    """The item is discarded, and its books with it."""
    item = player.item(slot)
    assert item
    setattr(player, slot, None)
    for card in (item.card, *item.books):
        state.discard(card)
    state.log_event(event, seat=player.id, card=item.card, slot=slot)
    if slot == WEAPON:
        lose_charge(state, player)


def lose_charge(state: Overworld, player: Player) -> None:
    if player.charge != UNCHARGED:
        uncharge(state, player)
        state.log_event("charge_lost", seat=player.id)


def uncharge(state: Overworld, player: Player) -> None:
    player.charge = UNCHARGED
    if state.fight and player is state.player:
        state.fight.brought = UNCHARGED


def enchant(state: Overworld, player: Player, key: str, slot: str, owner: Player) -> None:
    book, item = player.cards()[key], owner.item(slot)
    assert item
    player.give_up(book)
    gain = book.amount if book.power == "unbreaking" else 0
    setattr(owner, slot, Item(item.card, item.durability + gain, (*item.books, book)))
    state.log_reveal(
        "enchant", seat=player.id, card=book, target=owner, slot=slot, item=item.card.name
    )


def wear(state: Overworld, player: Player, slot: str) -> None:
    item = player.item(slot)
    assert item
    if item.durability > 1:
        setattr(player, slot, Item(item.card, item.durability - 1, item.books))
    else:
        take_off(state, player, slot, "broke")


def mend(state: Overworld, player: Player) -> None:
    """For defeating a target."""
    for slot, item in player.items():
        if gain := min(item.power("mending"), item.most_durability - item.durability):
            setattr(player, slot, Item(item.card, item.durability + gain, item.books))
            state.log_event("mended", seat=player.id, card=item.card, count=gain)


def armour_power(player: Player, name: str) -> int:
    armour = player.item(ARMOUR)
    return armour.power(name) if armour else 0


def card_counts(player: Player) -> Counter[str]:
    return Counter([card.key for card in player.hand + player.loot])


def missing(card: Card, held: Counter[str]) -> dict[str, int]:
    return {key: count - held[key] for key, count in card.recipe.items() if held[key] < count}


def craft(state: Overworld, player: Player, key: str) -> None:
    card = state.tables.supply[key]
    for ingredient, count in card.recipe.items():
        for _ in range(count):
            state.spend(player, ingredient)
    player.gain(card)
    state.log_event("craft", seat=player.id, card=card)
