"""Going out, and the end of the game (O5)."""

from kitchentable.games.overworld.rules.fighters import NOBODY, NOWHERE, Player
from kitchentable.games.overworld.rules.players import equipment
from kitchentable.games.overworld.rules.state import Overworld


def remove_defeated(state: Overworld) -> None:
    """All who have fallen go out together."""
    state.dying = False
    fallen = [player for player in state.seats if player.fate and not player.out]
    for player in fallen:
        killer = None if player.killer == NOBODY else state.seats[player.killer]
        state.log_event("defeat", seat=player.id, source=killer, fate=player.fate)
        _give_up_cards(state, player, killer if killer and not killer.fate else None)
        player.out, player.cell, player.effects = True, NOWHERE, ()
        player.health = player.extra = 0
    if state.player.out:
        state.fight = None
        del state.pending[1:]
    alive = tuple(player.id for player in state.seats if not player.out)
    if len(alive) <= 1:
        state.fight = None
        state.finish(alive, fallen[-1].fate)


def _give_up_cards(state: Overworld, player: Player, victor: Player | None) -> None:
    """What was equipped comes apart into its cards, as good as new."""
    spoils = [*player.hand, *player.loot]
    for slot, item in player.items():
        cards = (item.card, *item.books[len(item.card.books) :])
        for card in cards:
            if item.power("vanishing"):
                state.discard(card)
            else:
                spoils.append(card)
        setattr(player, slot, None)
    player.hand = player.loot = ()
    equipment.lose_charge(state, player)
    for card in spoils:
        if victor:
            victor.gain(card)
        else:
            state.discard(card)
    if victor:
        state.log_reveal("spoils", surprise=True, seat=victor.id, target=player, count=len(spoils))
        equipment.mend(state, victor)
