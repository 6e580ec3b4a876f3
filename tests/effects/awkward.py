"""Random decks of cards made to trip the engine up, from every part of the card language."""

import random

import kitchentable as kt
from tests.games.heroes.scenario import Card, deck_file, set_file

KEYWORDS = [
    *("Dash", "Dash", "First strike", "Directed strike", "Armour 1", "Shot 1", "Poison 1"),
    *("Vampirism 2", "Regeneration 1", "Attack experience", "Defence experience"),
    "Protection from magic",
]
# Grouped by how closely the engine must watch them, so that a game can keep to the cheaper ways.
CONDITIONS = [
    [],
    ["you have another creature", "your opponent has no creatures", "you have a weapon"],
    ["you have 2 or more prayers", "your opponent has 3 or more coins", "you have no prayers"],
    [
        *("your hero is wounded", "this is closed", "you have 3 or more cards in hand"),
        *("you have a creature with strike 3 or more", "you have a spell in your graveyard"),
    ],
]
QUANTITIES = [
    [],
    ["other friendly creature", "enemy card with cost 1 or less"],
    ["prayer you have", "coin your opponent has"],
    ["card in your hand", "closed creature", "wounded enemy creature", "creature with Dash"],
]
GROUPS = [
    ["friendly creatures", "other friendly creatures", "enemy creatures", "all forest creatures"],
    ["all creatures with cost 1 or less"],
    [],
    [
        *("closed friendly creatures", "all wounded creatures", "all poisoned creatures"),
        *("all creatures with strike 2 or less", "friendly creatures with First strike"),
    ],
]
PICKS = [
    *("target creature", "target enemy creature", "two target creatures", "each other creature"),
    *("a random creature", "each wounded creature", "another target friendly creature"),
]
VERBS = [
    *("deal 2 wounds to {}", "heal 2 wounds from {}", "destroy {}", "close {}", "open {}"),
    *("return {} to its owner's hand", "return {} to its owner's deck", "poison {} for 1"),
    *("cure {}", "{} gets +1/+2 until end of turn", "{} gets -1/-1", "{} gets Dash"),
    *("draw a card", "each player discards a card", "discard a card at random", "gain 1 coin"),
    *("gain 2 prayers", "summon two 1/1 Ant creatures", "deal 1 wound to each hero"),
    *("return two cards from your graveyard to your hand", "destroy target equipment or event"),
]
WATCHES = [
    *("when a creature dies", "when an enemy creature attacks", "when a creature defends"),
    *("when another creature arrives", "when your opponent plays a card"),
    *("when a closed creature is wounded", "when a creature is revealed"),
    *("at the start of each turn", "at the end of your turn"),
]
REFLEXES = ["arrives", "dies", "attacks", "defends", "is wounded"]
COSTS = ["Close", "Pay 1", "Spend 1 prayer", "Discard a card"]


class Designer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.refresh_level = seed % 4

    def pick(self, options):
        return self.random.choice(options)

    def within_vigilance(self, levels):
        return self.pick([words for level in levels[: self.refresh_level + 1] for words in level])

    def verb(self):
        return self.pick(VERBS).format(self.pick(PICKS))

    def effect(self):
        quantity, condition = self.pick(QUANTITIES[1:]), self.pick(CONDITIONS[1:])
        condition = [words for words in condition if "this" not in words]
        return self.pick(
            [
                self.verb(),
                f"{self.verb()}, then {self.verb()}",
                f"you may {self.pick(VERBS[:9]).format(self.pick(PICKS))}, then {self.verb()}",
                f"choose one: {self.verb()}; or {self.verb()}",
                f"{self.verb()} for each {self.pick(quantity)}",
                f"if {self.pick(condition)}, {self.verb()}",
                f"close {self.pick(PICKS)}, then {self.pick(VERBS[:12]).format('it')}",
            ]
        )

    def bonus(self, kind):
        subject = self.within_vigilance(GROUPS)
        if kind == "creature":
            subject = self.pick([subject, "this"])
        gift = self.pick(["+1/+0", "+0/+2", "-1/-1", "+1/+1", self.pick(KEYWORDS)])
        bonus = self.pick([f"{subject} get {gift}"] * 4 + ["your cards cost 1 less"])
        forms = [bonus]
        if self.refresh_level:
            forms.append(f"if {self.within_vigilance(CONDITIONS)}, {bonus}")
        if self.refresh_level and gift not in KEYWORDS:
            forms.append(f"{bonus} for each {self.within_vigilance(QUANTITIES)}")
        if self.refresh_level >= 2 and kind in ("creature", "hero"):
            forms.append(f"if this is wounded, {bonus}")
        return self.pick(forms)

    def text(self, kind):
        ambush = f"Ambush {self.pick([0, 1])} {self.pick(WATCHES)}"
        if kind == "spell":
            return [*self.some({ambush: 0.4}), self.effect(), *self.some({self.effect(): 0.4})]
        odds = {self.bonus(kind): 0.6}
        if kind == "creature":
            odds = {self.pick(KEYWORDS): 0.6, "Stealth": 0.25, "Unique": 0.25, **odds}
            odds[f"When this {self.pick(REFLEXES)}, {self.effect()}"] = 0.4
        if kind != "hero":
            odds[ambush] = 0.15
        odds[f"{self.pick(WATCHES)}, {self.effect()}. Once a turn"] = 0.25
        odds[f"{self.pick(COSTS)}: {self.effect()}"] = 0.3
        return self.some(odds)

    def some(self, odds):
        return [sentence for sentence, chance in odds.items() if self.random.random() < chance]

    def card(self, name, kind):
        text = " ".join(f"{sentence}." for sentence in self.text(kind))
        if kind == "hero":
            return Card(name, kind, "forest", life=12, text=text)
        size = (self.pick(range(4)), self.pick(range(1, 5))) if kind == "creature" else ("", "")
        return Card(name, kind, self.pick(["", "forest"]), self.pick(range(3)), *size, text)


def awkward_game(seed):
    designer = Designer(seed)
    kinds = ["creature"] * 8 + ["spell"] * 3 + ["weapon", "event", "event"]
    leader = designer.card("Leader", "hero")
    cards = [designer.card(f"Card {number}", kind) for number, kind in enumerate(kinds)]
    deck = deck_file(leader.name, *(f"3 {card.name}" for card in cards))
    return kt.new_game("heroes", seed=seed, decks=[deck, deck], cards=set_file(leader, *cards))
