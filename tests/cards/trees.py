"""Random trees of every shape that the language has, whether or not they make sense."""

import random
from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.groups import Named, all_in_state, group_of

NAMES = ["Wolf", "Dire Wolf", "Forest Spirit", "Волк", "Will-o'-the-wisp", "Armour", "Dash Hound"]


class Trees(random.Random):
    def __init__(self, seed, vocabulary):
        super().__init__(seed)
        self.words = vocabulary
        self.on_a_grid = bool(vocabulary.strengths)
        """Then there is no hand, no resource and no leader."""

    def has(self, phrase):
        return phrase not in self.words.unused

    def state(self):
        return self.choice(list(self.words.states))

    def rarely(self, share=0.12):
        return self.random() < share

    def some(self, make, most=2):
        return tuple(make() for _ in range(self.randint(1, most)))

    def number(self):
        return self.choice([1, 1, 1, 2, 2, 3, 8, 11])

    def bound(self):
        return t.Bound(self.randint(0, 4), self.choice(["more", "less", ""]))

    def keyword(self):
        name = self.choice(list(self.words.keywords))
        if self.words.keywords[name].missile:
            strengths = tuple(self.number() for _ in self.words.strengths)
            return t.Missile(name, None, strengths, self.choice([None, 2, 3]))
        return t.Keyword(name, self.number() if self.words.keywords[name].numbered else None)

    def keywords(self):
        return self.some(self.keyword) if self.rarely(0.3) else ()

    def side(self):
        return self.choice(["friendly", "enemy"])

    def group(self, pick):
        nouns = [self.words.term("creature")]
        if self.rarely(0.3) and not self.on_a_grid:
            nouns = self.sample(self.words.all_nouns(), self.randint(1, 2))
        elements = self.words.elements
        shared = t.Selector(
            pick,
            side=self.choice(["", "friendly", "enemy"]),
            other=self.rarely(),
            adjacent=self.on_a_grid and self.rarely(0.4),
            element=self.choice([*elements, "neutral"]) if elements and self.rarely() else "",
            bounds=self.some(self.stat_bound) if self.rarely() else (),
            keywords=self.some(lambda: self.keyword().name) if self.rarely() else (),
        )
        share = 0.12 if len(nouns) == 1 else 0.4
        named = [Named(noun, [self.state()] if self.rarely(share) else []) for noun in nouns]
        return group_of(named, shared, self.words)

    def it(self):
        role = self.choice(list(self.words.roles.values()))
        return replace(t.IT, role=role.name) if self.rarely(0.3) else t.IT

    def stat_bound(self):
        return self.choice(["cost", *self.words.stats]), self.bound()

    def leader(self):
        return t.Selector("all", (self.words.leader,), self.side())

    def of_a_group(self):
        pick = self.choice(["target", "target", "random", "each", "all"])
        count = self.number() if pick in ("target", "random") else 1
        return replace(self.group(pick), count=count)

    def selector(self):
        return self.choice([self.it(), *self.known()]) if self.rarely(0.35) else self.of_a_group()

    def known(self):
        if self.on_a_grid:
            return [t.THIS]
        return [t.THIS, self.leader(), *[t.ATTACHED] * self.has("attached")]

    def quantity(self, side=""):
        owner = side or self.side()
        zones = ["stock", "play", "play", "hand", "graveyard"]
        if self.on_a_grid:
            zones = ["play", "play", "graveyard"]
        match self.choice(zones):
            case "stock":
                return t.Stock(self.choice(self.words.resources), owner)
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
        return t.Is(self.choice([self.it(), *self.known(), owned]), self.state())

    def change(self, target, passing):
        stats = tuple(self.randint(-2, 3) for _ in self.words.stats)
        if self.rarely(0.3):
            stats = (*[0] * len(stats[1:]), stats[-1])
        return t.Change(target, stats, self.keywords(), passing)

    def cost_change(self):
        return t.CostChange(self.group("all"), self.choice([-2, -1, 1]))

    def deed(self):
        target, amount = self.selector(), self.number()
        who = self.choice(["you", "you", "opponent", "everyone"])
        size = (*(self.randint(0, 8) for _ in self.words.stats[1:]), self.number())
        kind, some_games = self.choice(self.words.summoned), []
        if self.has("poison"):
            some_games += [t.Poison(target, amount), t.Cure(target)]
        if self.has("revive"):
            some_games += [t.Recover(self.of_a_group(), "play"), t.Return(t.IT, "play")]
        if self.has("save"):
            dying = all_in_state(self.of_a_group(), t.DYING, self.words)
            some_games += [t.Save(dying), t.Save(self.choice([t.THIS, t.ATTACHED, dying]))]
        some_games += [deed(target, amount) for deed in (t.Wound, t.Wound, t.Heal)]
        some_games += [deed(target) for deed in (t.Destroy, t.Close, t.Open)]
        if self.on_a_grid:
            return self.choice([*some_games, *(self.change(target, p) for p in (True, False))])
        return self.choice(
            [
                *some_games,
                t.Return(target, self.choice(["hand", "deck"])),
                self.change(target, passing=True),
                self.change(target, passing=False),
                t.Recover(self.of_a_group()),
                t.Draw(who, amount),
                t.Discard(who, amount, self.rarely(0.5)),
                t.Gain(who, amount, self.choice(self.words.resources)),
                t.Summon(amount, self.choice(NAMES), kind, size, self.keywords()),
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

    def sentence(self):
        """An effect that is short enough to be read."""
        while len(list(t.walk((effect := self.effect(),)))) > 10 - 4 * self.on_a_grid:
            pass
        return effect

    def standing(self):
        target = self.choice([*self.known(), self.group("all"), self.group("each")])
        priced = self.rarely(0.3) and not self.on_a_grid
        effect = self.cost_change() if priced else self.change(target, passing=False)
        if self.rarely(0.3):
            effect = t.ForEach(effect, self.quantity())
        return t.If(self.condition(), effect) if self.rarely(0.3) else effect

    def trigger(self):
        played = [t.PLAYED] * self.has("play")
        event = self.choice([*self.words.events, *played, t.TURN_STARTS, t.TURN_ENDS])
        if event in (t.TURN_STARTS, t.TURN_ENDS):
            return t.Trigger(event, t.Selector("all", side=self.choice(["", "friendly", "enemy"])))
        if event == t.PLAYED:
            return t.Trigger(event, self.group("all"))
        return t.Trigger(event, self.choice([t.THIS, *self.known(), self.group("all")]))

    def ability(self):
        effects = self.some(self.sentence)
        if self.rarely(0.6):
            return t.Triggered(self.trigger(), effects, self.choice([None, None, 1, 2, 3]))
        if self.on_a_grid:
            costs = t.Costs(close=True, sudden=self.rarely(0.5))
            return t.Activated(costs, effects, self.choice([1, 1, 2]))
        spend = tuple((noun, self.number()) for noun in self.words.resources[1:] if self.rarely())
        costs = t.Costs(self.randint(0, 2), self.rarely(0.5), spend, int(self.rarely()))
        return t.Activated(costs, effects, self.choice([1, 1, 2, 3]))

    def text(self, kind):
        ambushes = ()
        if self.has("ambush") and self.rarely(0.25):
            ambushes = (t.Ambush(self.randint(0, 2), self.trigger()),)
        if kind in self.words.instants:
            effects = self.some(self.sentence)
            if kind in self.words.fleeting:
                effects = tuple(map(t.made_passing, effects))
            return t.Text(ambushes=ambushes, effects=effects)
        return t.Text(
            self.keywords(),
            ambushes,
            self.some(self.standing) if self.rarely(0.4) else (),
            self.some(self.ability) if self.rarely(0.8) else (),
        )
