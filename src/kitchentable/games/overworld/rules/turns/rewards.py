"""What a site gives (O18)."""

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question
from kitchentable.games.overworld.rules.messages import message_about
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import Card
from kitchentable.games.overworld.rules.tables.sites import Reward, Site


def give_rewards(state: Overworld, site: Site, unhurt: bool) -> None:
    player = state.player
    rewards = [r for r in site.rewards if (unhurt or not r.unhurt) and state.one_in(r.one_in)]
    if cards := tuple([card for reward in rewards for card in _random_cards(state, reward)]):
        player.loot += cards
        state.log_reveal("loot", surprise=True, seat=player.id, site=site, cards=cards)
    for reward in rewards:
        state.draw(player, reward.draw)
        state.pending += [
            ChooseReward(player.id, site, tuple(dict.fromkeys(reward.pool)))
        ] * reward.choose


def _random_cards(state: Overworld, reward: Reward) -> list[Card]:
    if not reward.up_to:
        return []
    count = reward.take + state.chance.below(reward.up_to - reward.take + 1)
    cards = sorted(state.chance.shuffled(reward.pool)[:count], key=lambda card: card.key)
    if reward.enchanted:
        return [state.chance.choice(state.tables.enchanted[card.key] or [card]) for card in cards]
    return cards


class ChooseReward(Question[Overworld]):
    tag = "choose"

    def __init__(self, seat: int, site: Site, cards: tuple[Card, ...]) -> None:
        self.seat = seat
        self.site = site
        self.cards = cards

    def actions(self, state: Overworld) -> list[Action]:
        return [("take", card.key) for card in self.cards]

    def answer(self, state: Overworld, action: Action) -> None:
        card = state.tables.supply[str(action[1])]
        state.player.gain(card)
        state.log_event("loot", seat=self.seat, site=self.site, cards=(card,))

    def prompt(self, state: Overworld) -> Message:
        return message("ask.choose")

    def describe(self, state: Overworld, action: Action) -> Message:
        return message_about("do.take", card=state.tables.supply[str(action[1])])

    def refusal(self, state: Overworld, action: Action) -> Message | None:
        match action:
            case ("take", str(_)) if action not in self.actions(state):
                return message("refuse.not_a_reward")
        return None
