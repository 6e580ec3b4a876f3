"""Random trees of every shape that the language has, whether or not they make sense."""

import random
from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import selectors_in, walk
from kitchentable.cards.language.groups import Named, all_in_state, group_of
from kitchentable.cards.language.pronouns import with_it_named, with_this_for_it
from kitchentable.cards.language.selectors import (
    ATTACHED,
    IT,
    THIS,
    Bound,
    Cards,
    Selector,
    Stock,
)
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.timing.parties import with_parties_named
from kitchentable.effects.amounts.count import Count
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.conditions.has import Has
from kitchentable.effects.conditions.is_ import Is
from kitchentable.effects.modifiers.combat.armed import Armed
from kitchentable.effects.verbs.control.choose import Choose
from kitchentable.effects.verbs.control.for_each import ForEach
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.control.may import May
from kitchentable.effects.verbs.control.then import Then
from kitchentable.effects.verbs.pieces.change import Change
from kitchentable.effects.verbs.pieces.close import Close
from kitchentable.effects.verbs.pieces.cure import Cure
from kitchentable.effects.verbs.pieces.destroy import Destroy
from kitchentable.effects.verbs.pieces.heal import Heal
from kitchentable.effects.verbs.pieces.open import Open
from kitchentable.effects.verbs.pieces.poison import Poison
from kitchentable.effects.verbs.pieces.save import Save
from kitchentable.effects.verbs.pieces.wound import Wound
from kitchentable.effects.verbs.players.cost_change import CostChange
from kitchentable.effects.verbs.players.discard import Discard
from kitchentable.effects.verbs.players.draw import Draw
from kitchentable.effects.verbs.players.gain import Gain
from kitchentable.effects.verbs.zones.recover import Recover
from kitchentable.effects.verbs.zones.return_ import Return
from kitchentable.effects.verbs.zones.summon import Summon

NAMES = ["Wolf", "Dire Wolf", "Forest Spirit", "Леший", "Will-o'-the-wisp", "Armour", "Dash Hound"]


class Trees(random.Random):
    def __init__(self, seed, vocabulary):
        super().__init__(seed)
        self.words = vocabulary
        self.on_a_grid = vocabulary.has_grid
        """Then there is no hand, no resource and no leader."""

    def has(self, phrase):
        words = self.words
        return bool(
            {
                "attached": words.attaching,
                "poison": "poisoned" in words.states,
                "save": t.DYING in words.states,
                "ambush": words.has_ambushes,
            }.get(phrase, words.has_decks)
        )

    def state(self):
        return self.choice(list(self.words.states))

    def rarely(self, share=0.12):
        return self.random() < share

    def some(self, make, most=2):
        return tuple(make() for _ in range(self.randint(1, most)))

    def number(self):
        return self.choice([1, 1, 1, 2, 2, 3, 8, 11])

    def bound(self):
        return Bound(self.randint(0, 4), self.choice(["more", "less", ""]))

    def keyword(self):
        name = self.choice(self.words.printed_keywords)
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
        shared = Selector(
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
        return replace(IT, role=role.name) if self.rarely(0.3) else IT

    def stat_bound(self):
        return self.choice(["cost", *self.words.stats]), self.bound()

    def leader(self):
        return Selector("all", (self.words.leader,), self.side())

    def of_a_group(self):
        pick = self.choice(["target", "target", "random", "each", "all"])
        count = self.number() if pick in ("target", "random") else 1
        return replace(self.group(pick), count=count)

    def selector(self):
        return self.choice([self.it(), *self.known()]) if self.rarely(0.35) else self.of_a_group()

    def known(self):
        if self.on_a_grid:
            return [THIS]
        return [THIS, self.leader(), *[ATTACHED] * self.has("attached")]

    def quantity(self, side=""):
        owner = side or self.side()
        zones = ["stock", "play", "play", "hand", "graveyard"]
        if self.on_a_grid:
            zones = ["play", "play", "graveyard"]
        match self.choice(zones):
            case "stock":
                return Stock(self.choice(self.words.resources), owner)
            case "hand":
                return Cards(Selector("each", ("card",), owner), "hand")
            case "graveyard":
                return Cards(replace(self.group("each"), side=owner), "graveyard")
        group = self.group("each")
        return Cards(replace(group, side=side or group.side))

    def condition(self):
        if self.rarely(0.6):
            return Has(self.quantity(self.side()), self.bound())
        owned = replace(self.group("all"), side=self.side())
        return Is(self.choice([self.it(), *self.known(), owned]), self.state())

    def change(self, target, temporary):
        stats = tuple(self.randint(-2, 3) for _ in self.words.stats)
        if self.rarely(0.3):
            stats = (*[0] * len(stats[1:]), stats[-1])
        arms = self.words.wielded and target.nouns == (self.words.leader,) and stats[0] > 0
        # A missile is given as a text in quotes.
        given = tuple(word for word in self.keywords() if not isinstance(word, t.Missile))
        return Change(target, stats, given, temporary, (Armed(),) if arms else ())

    def cost_change(self):
        return CostChange(self.group("all"), self.choice([-2, -1, 1]))

    def verb(self):
        target, amount = self.selector(), Number(self.number())
        who = self.choice(["you", "you", "opponent", "everyone"])
        size = (*(self.randint(0, 8) for _ in self.words.stats[1:]), self.number())
        kind, some_games = self.choice(self.words.summoned), []
        if self.has("poison"):
            some_games += [Poison(target, amount), Cure(target)]
        if self.has("revive"):
            some_games += [Recover(self.of_a_group(), "play"), Return(IT, "play")]
        if self.has("save"):
            dying = all_in_state(self.of_a_group(), t.DYING, self.words)
            some_games += [Save(dying), Save(self.choice([THIS, ATTACHED, dying]))]
        some_games += [verb(target, amount) for verb in (Wound, Wound, Heal)]
        some_games += [verb(target) for verb in (Destroy, Close, Open)]
        if self.on_a_grid:
            return self.choice([*some_games, *(self.change(target, p) for p in (True, False))])
        return self.choice(
            [
                *some_games,
                Return(target, self.choice(["hand", "deck"])),
                self.change(target, temporary=True),
                self.change(target, temporary=False),
                Recover(self.of_a_group()),
                Draw(who, amount),
                Discard(who, amount, self.rarely(0.5)),
                Gain(who, amount, self.choice(self.words.resources)),
                Summon(amount, self.choice(NAMES), kind, size, self.keywords()),
            ]
        )

    def part(self):
        if self.rarely(0.2):
            return ForEach(self.verb(), Count(self.quantity()))
        return self.verb()

    def effect(self, choosing=True):
        match self.randrange(10):
            case 0 | 1:
                return Then(self.part(), self.effect(choosing))
            case 2:
                return May(self.effect(choosing))
            case 3:
                return If(self.condition(), self.effect(choosing))
            case 4 if choosing:
                return Choose(tuple(self.effect(False) for _ in range(self.randint(2, 3))))
        return self.part()

    def sentence(self):
        """An effect that is short enough to be read."""
        while len(list(walk((effect := self.effect(),)))) > 10 - 4 * self.on_a_grid:
            pass
        return effect

    def static(self):
        target = self.choice([*self.known(), self.group("all"), self.group("each")])
        priced = self.rarely(0.3) and not self.on_a_grid
        effect = self.cost_change() if priced else self.change(target, temporary=False)
        if self.rarely(0.3):
            effect = ForEach(effect, Count(self.quantity()))
        return If(self.condition(), effect) if self.rarely(0.3) else effect

    def trigger(self):
        played = [t.PLAYED] * self.has("play")
        event = self.choice([*self.words.events, *played, t.TURN_STARTS, t.TURN_ENDS])
        if event in (t.TURN_STARTS, t.TURN_ENDS):
            return t.Trigger(event, Selector("all", side=self.choice(["", "friendly", "enemy"])))
        if event == t.PLAYED:
            return t.Trigger(event, self.group("all"))
        return t.Trigger(event, self.choice([THIS, *self.known(), self.group("all")]))

    def triggered(self, effects):
        """With its parts in a fight as the parser names them. A moment has no "it" to give."""
        trigger = self.trigger()
        while event_of(trigger.event).moment and any(s.pick == "it" for s in selectors_in(effects)):
            trigger = self.trigger()
        text = t.Text(
            abilities=(t.Triggered(trigger, effects, self.choice([None, None, 1, 2, 3])),)
        )
        return with_parties_named(text, self.words.summoned[-1], self.words).abilities[0]

    def ability(self):
        effects = self.some(self.sentence)
        if self.rarely(0.6):
            return self.triggered(effects)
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
                effects = tuple(effect.made_temporary() for effect in effects)
            return t.Text(ambushes=ambushes, effects=effects)
        return t.Text(
            self.keywords(),
            ambushes,
            with_it_named(self.some(self.static), THIS) if self.rarely(0.4) else (),
            tuple(map(with_this_for_it, self.some(self.ability))) if self.rarely(0.8) else (),
        )
