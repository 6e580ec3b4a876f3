"""What a site gives (O18), and how likely that is."""

from __future__ import annotations

from collections import Counter
from math import comb, fsum
from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question
from kitchentable.games.overworld.rules.cards import Card
from kitchentable.games.overworld.rules.mentions import said
from kitchentable.games.overworld.rules.sites import Reward, Site

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld


def open_chest(state: Overworld, site: Site, unhurt: bool) -> None:
    player = state.player
    rewards = [r for r in site.rewards if (unhurt or not r.unhurt) and state.one_in(r.one_in)]
    if cards := tuple([card for reward in rewards for card in _picked(state, reward)]):
        player.loot += cards
        state.reveal("loot", surprise=True, seat=player.id, site=site, cards=cards)
    for reward in rewards:
        state.draw(player, reward.draw)
        state.pending += [
            Choose(player.id, site, tuple(dict.fromkeys(reward.pool)))
        ] * reward.choose


def _picked(state: Overworld, reward: Reward) -> list[Card]:
    if not reward.up_to:
        return []
    count = reward.take + state.chance.below(reward.up_to - reward.take + 1)
    cards = sorted(state.chance.shuffled(reward.pool)[:count], key=lambda card: card.key)
    if reward.enchanted:
        return [state.chance.choice(state.kit.enchanted[card.key] or [card]) for card in cards]
    return cards


def odds(site: Site, reward: Reward) -> dict[Card, float]:
    """For each of its cards, the chance of getting one or more once the monsters are beaten."""
    given = 1 / reward.one_in
    if reward.unhurt and site.trap_damage:
        given *= 1 - 1 / site.trap_one_in
    size, takes = len(reward.pool), range(reward.take, reward.up_to + 1)
    chances = {}
    for card, count in Counter(reward.pool).items():
        missed = fsum(comb(size - count, take) / comb(size, take) for take in takes) / len(takes)
        chances[card] = given if reward.choose else given * (1 - missed)
    return chances


class Choose(Question["Overworld"]):
    tag = "choose"

    def __init__(self, seat: int, site: Site, cards: tuple[Card, ...]) -> None:
        self.seat = seat
        self.site = site
        self.cards = cards

    def actions(self, state: Overworld) -> list[Action]:
        return [("take", card.key) for card in self.cards]

    def answer(self, state: Overworld, action: Action) -> None:
        card = state.kit.supply[str(action[1])]
        state.player.gain(card)
        state.note("loot", seat=self.seat, site=self.site, cards=(card,))

    def prompt(self, state: Overworld) -> Message:
        return message("ask.choose")

    def describe(self, state: Overworld, action: Action) -> Message:
        return said("do.take", card=state.kit.supply[str(action[1])])
