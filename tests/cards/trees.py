"""Random trees of every shape that the language has, whether or not they make sense."""

import random
from dataclasses import replace

from kitchentable.cards import tree as t
from kitchentable.games.heroes.vocabulary import VOCABULARY

STATES = ["open", "closed", "wounded", "poisoned"]
NAMES = ["Wolf", "Dire Wolf", "Forest Spirit", "Волк", "Will-o'-the-wisp", "Armour", "Dash Hound"]


class Trees(random.Random):
    def rarely(self, share=0.12):
        return self.random() < share

    def some(self, make, most=2):
        return tuple(make() for _ in range(self.randint(1, most)))

    def number(self):
        return self.choice([1, 1, 1, 2, 2, 3, 8, 11])

    def bound(self):
        return t.Bound(self.randint(0, 4), self.choice(["more", "less", ""]))

    def keyword(self):
        name = self.choice(list(VOCABULARY.keywords))
        return t.Keyword(name, self.number() if VOCABULARY.keywords[name].numbered else None)

    def keywords(self):
        return self.some(self.keyword) if self.rarely(0.3) else ()

    def side(self):
        return self.choice(["friendly", "enemy"])

    def group(self, pick):
        nouns = ["creature"]
        if self.rarely(0.3):
            nouns = self.sample(VOCABULARY.all_nouns(), self.randint(1, 2))
        return t.Selector(
            pick,
            tuple(nouns),
            self.choice(["", "friendly", "enemy"]),
            other=self.rarely(),
            states=(self.choice(STATES),) if self.rarely() else (),
            element=self.choice([*VOCABULARY.elements, "neutral"]) if self.rarely() else "",
            bounds=self.some(self.stat_bound) if self.rarely() else (),
            keywords=self.some(lambda: self.keyword().name) if self.rarely() else (),
        )

    def stat_bound(self):
        return self.choice(["cost", *VOCABULARY.stats]), self.bound()

    def hero(self):
        return t.Selector("all", ("hero",), self.side())

    def of_a_group(self):
        pick = self.choice(["target", "target", "random", "each", "all"])
        count = self.number() if pick in ("target", "random") else 1
        return replace(self.group(pick), count=count)

    def selector(self):
        return self.choice([t.THIS, t.IT, self.hero()]) if self.rarely(0.35) else self.of_a_group()

    def quantity(self, side=""):
        owner = side or self.side()
        match self.choice(["stock", "play", "play", "hand", "graveyard"]):
            case "stock":
                return t.Stock(self.choice(VOCABULARY.resources), owner)
            case "hand":
                return t.Cards(t.Selector("each", ("card",), owner), "hand")
            case "graveyard":
                return t.Cards(replace(self.group("each"), side=owner), "graveyard")
        group = self.group("each")
        return t.Cards(replace(group, side=side or group.side))

    def condition(self):
        if self.rarely(0.6):
            return t.Has(self.quantity(self.side()), self.bound())
        owned = replace(self.group("all"), side=self.side())
        return t.Is(self.choice([t.THIS, t.IT, self.hero(), owned]), self.choice(STATES))

    def change(self, target, passing):
        stats = (self.randint(-2, 3), self.randint(-2, 3))
        return t.Change(target, stats, self.keywords(), passing)

    def cost_change(self):
        return t.CostChange(self.group("all"), self.choice([-2, -1, 1]))

    def deed(self):
        target, amount = self.selector(), self.number()
        who = self.choice(["you", "you", "opponent", "everyone"])
        size = (self.randint(0, 8), self.number())
        return self.choice(
            [
                *(kind(target, amount) for kind in (t.Wound, t.Wound, t.Heal, t.Poison)),
                *(kind(target) for kind in (t.Cure, t.Destroy, t.Close, t.Open)),
                t.Return(target, self.choice(["hand", "deck"])),
                self.change(target, passing=True),
                self.change(target, passing=False),
                t.Recover(self.of_a_group()),
                t.Draw(who, amount),
                t.Discard(who, amount, self.rarely(0.5)),
                t.Gain(who, amount, self.choice(VOCABULARY.resources)),
                t.Summon(amount, self.choice(NAMES), "creature", size, self.keywords()),
            ]
        )

    def part(self):
        return t.ForEach(self.deed(), self.quantity()) if self.rarely(0.2) else self.deed()

    def effect(self, choosing=True):
        match self.randrange(10):
            case 0 | 1:
                return t.Then(self.part(), self.effect(choosing))
            case 2:
                return t.May(self.effect(choosing))
            case 3:
                return t.If(self.condition(), self.effect(choosing))
            case 4 if choosing:
                return t.Choose(tuple(self.effect(False) for _ in range(self.randint(2, 3))))
        return self.part()

    def standing(self):
        target = self.choice([t.THIS, self.hero(), self.group("all"), self.group("each")])
        effect = self.cost_change() if self.rarely(0.3) else self.change(target, passing=False)
        if self.rarely(0.3):
            effect = t.ForEach(effect, self.quantity())
        return t.If(self.condition(), effect) if self.rarely(0.3) else effect

    def trigger(self):
        event = self.choice([*VOCABULARY.events, t.PLAYED, t.TURN_STARTS, t.TURN_ENDS])
        if event in (t.TURN_STARTS, t.TURN_ENDS):
            return t.Trigger(event, t.Selector("all", side=self.choice(["", "friendly", "enemy"])))
        if event == t.PLAYED:
            return t.Trigger(event, self.group("all"))
        return t.Trigger(event, self.choice([t.THIS, t.THIS, self.hero(), self.group("all")]))

    def ability(self):
        effects = self.some(self.effect)
        if self.rarely(0.6):
            return t.Triggered(self.trigger(), effects, self.choice([None, None, 1, 2, 3]))
        spend = (("prayer", self.number()),) if self.rarely() else ()
        costs = t.Costs(self.randint(0, 2), self.rarely(0.5), spend, int(self.rarely()))
        return t.Activated(costs, effects, self.choice([1, 1, 2, 3]))

    def text(self, kind):
        ambushes = (t.Ambush(self.randint(0, 2), self.trigger()),) if self.rarely(0.25) else ()
        if kind == "spell":
            return t.Text(ambushes=ambushes, effects=self.some(self.effect))
        return t.Text(
            self.keywords(),
            ambushes,
            self.some(self.standing) if self.rarely(0.4) else (),
            self.some(self.ability) if self.rarely(0.8) else (),
        )
