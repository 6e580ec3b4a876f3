"""Text that parses but could never work, such as a spell with Dash."""

import re
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import (
    CHOSEN,
    EQUAL,
    VARIABLES,
    X,
    has_variable,
    quotable,
)
from kitchentable.cards.language.away import IN_PILES, zone_of
from kitchentable.cards.language.effect import (
    Effect,
    Effects,
    OnCards,
    OnPieces,
    counters,
    first_targeted,
    leaves_it_alone,
    saves,
    selectors_in,
    walk,
)
from kitchentable.cards.language.english import VOWEL_SOUND, Wording, capital, keyword
from kitchentable.cards.language.parts import Condition, descendants
from kitchentable.cards.language.selectors import (
    ATTACHED,
    IT,
    TARGETED,
    THIS,
    Cards,
    Quantity,
    Selector,
    Who,
)
from kitchentable.cards.language.timing.checks import (
    check_first_target,
    check_timing,
    check_trigger,
    others_of,
    role_in,
)
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.timing.trigger import DEFENDER, OTHER
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import MOST_WORDS, split_words, too_long
from kitchentable.core.errors import Detail, Reason
from kitchentable.core.problems import excerpt

MOST_NUMBER = 999
MOST_NAME = 100
GONE = (t.DIES, t.SACRIFICED, t.LEAVES)
"""The events after which their card is not in play."""
MOST_BRACKETS = 3
OPPOSITES = (("open", "closed"), ("attacking", "blocking"))
UNCHECKED_FOR_GONE_CARDS = frozenset(
    ["change", "close", "cure", "destroy", "heal", "open", "poison", "return", "save", "wound"]
)
"""The verbs whose texts may name a "this" or an "it" that has left play, to no effect. Stored sets
can hold such texts, and must open. No other verb is to join them."""

Kinds: TypeAlias = frozenset[str]


class Referent(NamedTuple):
    """What "it" stands for at some point in an ability."""

    kinds: Kinds = frozenset()
    this: bool = False
    why_none: str = "pronoun.nothing_named"
    """The code of the refusal, if it has no types."""
    or_leader: bool = False
    """The trigger names a leader too, who could be meant."""
    dead: bool = False
    own: bool = False
    """It is sure to be the card of the effect's own player."""
    zone: str = ""
    """The pile that an effect has left it in, if it is out of play."""
    held: Kinds = frozenset()
    """The types that it may then have."""
    brought: bool = False
    """It was just summoned or revived, and gives way to a card that may be picked after that."""

    @property
    def was_named(self) -> bool:
        """There is a card to ask about, though it may have left play."""
        return bool(self.kinds) or self.why_none in ("pronoun.left_play", "pronoun.spell")

    def refusal_of(self, pronoun: Selector) -> str:
        """Its code, if there is one."""
        if not self.kinds:
            return self.why_none
        # Only "that creature" has types of its own.
        if pronoun.kinds and self.this:
            return "pronoun.that_is_this"
        if pronoun.kinds and not pronoun.kinds & self.kinds:
            return "pronoun.that_of_other_type"
        return ""


def check_text(
    text: t.Text, kind: str, vocabulary: Vocabulary, costs_x: bool = False
) -> list[Reason]:
    checker = Checker(kind, vocabulary)
    checker.costs_x = costs_x
    checker.text(text)
    return checker.refusals


def check_keywords(text: t.Text, kind: str, vocabulary: Vocabulary) -> list[Reason]:
    """What can be said for sure of a text that parsed only in part."""
    checker = Checker(kind, vocabulary)
    checker.printed_keywords(text.keywords)
    return checker.refusals


class Checker:
    """Goes through one card's text in order. Each effect checks itself with its help.

    `words` is always the standard wording of what is being checked, for a refusal to quote.
    """

    def __init__(self, kind: str, vocabulary: Vocabulary) -> None:
        self.kind = kind
        self.vocabulary = vocabulary
        self.say = Wording(vocabulary)
        self.refusals: list[Reason] = []
        self.whole = t.Text()
        self.instant = kind in vocabulary.instants
        self.in_play = vocabulary.in_play()
        self.playable = frozenset(vocabulary.kinds) - {vocabulary.leader}
        self.whole = t.Text()
        self.static = False
        """The sentence in hand holds while the card is in play."""
        self.it = Referent()
        self.away = ""
        """The pile that the ability in hand works from, unless it works in play."""
        self.ambushes: tuple[t.Ambush, ...] = ()
        self.pool = Referent()
        """What "one of them" and "the rest" are among."""
        self.role = ""
        """What the card that set off the trigger may be called."""
        self.fighters: Kinds = frozenset()
        self.others: Kinds = frozenset()
        """What the trigger's other party may be."""
        self.this_is_dead = self.other_is_dead = False
        self.parted = False
        """The trigger is that this card, or the one that it is attached to, has left play."""
        self.event = ""
        """What sets off the ability in hand, if it has a trigger."""
        self.player_named = False
        self.player_targeted = False
        self.picked: Kinds = frozenset()
        """The types that the effect in hand could pick."""
        self.done: list[Effect] = []
        """The effects so far of the ability in hand, apart from those that hold others."""
        self.discards = 0
        """How many cards its cost discards."""
        self.has_variables = False
        self.pricing = False
        """The sentence in hand says what the card itself costs."""
        self.additional: Effects = ()
        """The card's additional costs."""
        self.costs_x = False
        self.x_paid = self.x_known = self.arriving = False
        self.harmed: list[Selector] = []
        """What the effects so far of the ability in hand may have killed."""
        self.showing = False
        """The condition in hand is an effect's, so a card can be shown to prove it."""
        self.counting = False
        """The description in hand is only counted."""

    def refuse(self, reason: Reason) -> None:
        if reason not in self.refusals:
            self.refusals.append(reason)

    def does_nothing(self, words: str) -> None:
        self.refuse(Reason("check.does_nothing", words=excerpt(words)))

    # The card as a whole.

    def text(self, text: t.Text) -> None:
        self.whole = text
        self.exemptions(text)
        self.additional = tuple([cost for cost in text.costs if cost.is_a_cost])
        if self.vocabulary.extra_checks:
            for reason in self.vocabulary.extra_checks(text):
                self.refuse(reason)
        for number in descendants(text):
            if type(number) is int and abs(number) in VARIABLES:
                self.has_variables = True
            elif type(number) is int and abs(number) >= X // 2:
                self.refuse(Reason("x.in_a_sum"))
            elif type(number) is int and abs(number) > MOST_NUMBER:
                typed = excerpt(str(number))
                self.refuse(Reason("check.number_too_large", number=typed, most=MOST_NUMBER))
        self.printed_keywords(text.keywords)
        for effects in (text.statics, text.effects, *(a.effects for a in text.abilities)):
            if not saves(effects) and any(t.DYING in s.states for s in selectors_in(effects)):
                self.refuse(Reason("check.dying_not_saved"))
        if self.has_variables:
            self.variables(text)
        hosts = [effect for effect in walk(text.statics) if effect.host]
        if len(hosts) > 1 or any(effect not in text.statics for effect in hosts):
            self.refuse(Reason("attach.two_hosts"))
        self.ambushes = text.ambushes
        for ambush in text.ambushes:
            self.ambush(ambush)
        if text.only and not (self.vocabulary.has_decks and self.kind in self.playable):
            self.refuse(Reason("timing.never_played", card=a_type(self.kind)))
        self.conditions(text.only)
        check_timing(self, text.only, bool(text.ambushes))
        check_first_target(self, first_targeted(text.effects), bool(text.ambushes))
        for effect in text.statics:
            self.it, self.static = Referent(), True
            self.begin(self.costs_x and effect.counts_on_arrival)
            self.effects((effect,))
            if effect.acts_from and any(_needs_a_piece(one) for one in walk((effect,))):
                self.refuse(Reason("piles.bonus_only", words=excerpt(effect.english(self.say))))
        self.static = False
        for ability in text.abilities:
            self.ability(ability)
        self.it = Referent()
        self.costs(text)
        if self.instant:
            self.effects(text.effects)
            if not (text.effects or text.abilities or text.by_hand):
                self.refuse(Reason("check.no_effect", card=a_type(self.kind)))
        elif text.effects:
            first = excerpt(self.say.effects(text.effects[:1]))
            self.refuse(
                Reason("check.no_trigger", words=first, cost=self.vocabulary.speak("Close"))
            )

    def variables(self, text: t.Text) -> None:
        """Those that stand where nothing can give them a value."""
        if has_variable(text, CHOSEN):
            self.refuse(Reason("x.up_to_misplaced"))
        if has_variable(text, EQUAL):
            self.refuse(Reason("x.equal_misplaced"))
        openings = [
            one.trigger if isinstance(one, t.Triggered) else replace(one.costs, effects=())
            for one in text.abilities
        ]
        if has_variable((*openings, *text.ambushes, *text.keywords), X):
            self.refuse(Reason("x.before_effect"))

    def costs(self, text: t.Text) -> None:
        """A spell's effects go on from its additional costs, and know what those did."""
        extra = self.additional
        if (
            text.costs or self.costs_x
        ) and self.kind not in self.playable - self.vocabulary.sources:
            self.refuse(Reason("cost.never_paid", card=a_type(self.kind)))
        needs_x = self.costs_x and not text.by_hand
        if needs_x and not re.search(r"\bX\b|amount paid", self.say.text(text)):
            self.refuse(Reason("cost.x_unused"))
        if (extra or self.costs_x) and any(word.name == "Stealth" for word in text.keywords):
            self.refuse(Reason("cost.face_down"))
        for cost in text.costs:
            self.begin(x_paid=False)
            self.static = self.pricing = True
            if cost not in extra:
                self.effects((cost,))
                if cost.static_clauses(after_ability=False) != (cost,):
                    self.refuse(Reason("cost.own_sentence", words=excerpt(cost.english(self.say))))
        self.static = self.pricing = False
        self.begin(self.costs_x)
        self.effects(extra)

    def begin(self, x_paid: bool, discards: int = 0) -> None:
        """What one ability has counted means nothing to the next."""
        self.done, self.discards = [], discards
        self.pool, self.this_is_dead = Referent(), False
        self.x_paid = self.x_known = x_paid
        self.arriving = False

    def exemptions(self, text: t.Text) -> None:
        """An effect may pass over some of what a noun means, but not over all of it."""
        exempt = self.vocabulary.exemption
        for effect in text.walk():
            if exempt and isinstance(effect, OnCards):
                found = exempt(self.kind, text, effect)
                named = map(self.vocabulary.kinds_of, effect.target.nouns)
                if found and any(kinds <= found.kinds for kinds in named):
                    words = excerpt(effect.english(self.say))
                    self.refuse(Reason("check.exempt", words=words).hinting(found.reason))

    def printed_keywords(self, keywords: tuple[t.Keyword, ...]) -> None:
        for word in keywords:
            allowed = self.vocabulary.keywords[word.name].printed_on
            if not allowed:
                self.refuse(Reason("keyword.faulty", keyword=word.name))
            elif self.kind not in allowed:
                card, types = a_type(self.kind), self.named(allowed)
                self.refuse(Reason("check.keyword_type", card=card, keyword=word.name, types=types))
            if word.value == 0:
                self.does_nothing(keyword(word))

    def ambush(self, ambush: t.Ambush) -> None:
        if self.kind not in self.playable:
            self.refuse(Reason("check.ambush_not_in_hand", card=a_type(self.kind)))
        elif ambush.trigger.subject == THIS:
            self.refuse(Reason("check.ambush_on_this"))
        else:
            check_trigger(self, ambush.trigger)
            parts = ambush.trigger.alternatives()
            if any(one.nth or one.condition or THIS in one.selectors() for one in parts):
                self.refuse(Reason("check.ambush_on_this"))

    def ability(self, ability: t.Ability) -> None:
        self.away = zone_of(ability)
        if self.away:
            self.away_from_play(ability)
        elif self.instant:
            words = excerpt(self.say.ability(ability))
            self.refuse(Reason("check.ability_on_instant", card=a_type(self.kind), words=words))
            return
        self.it = Referent()
        if isinstance(ability, t.Triggered):
            paid = self.costs_x or any(one.binds == X for one in walk(self.additional))
            arriving = ability.trigger.event == t.ARRIVES and ability.trigger.subject == THIS
            self.begin(paid and arriving)
            self.arriving = arriving
            self.triggered(ability)
        else:
            self.begin(False, ability.costs.discard)
        if ability.times == 0:
            self.does_nothing("0 times a turn")
        if ability.per_game == 0:
            self.does_nothing("0 times a game")
        if isinstance(ability, t.Activated):
            self.conditions(ability.only)
            check_timing(self, ability.only, ability.costs.can_answer)
            check_first_target(self, first_targeted(ability.effects), ability.costs.can_answer)
        opening = self.say.ability(replace(ability, effects=ability.effects[:1]))
        if len(split_words(opening.partition(".")[0])) > MOST_WORDS:
            self.refuse(too_long(opening))
        self.this_is_dead |= bool(self.away)
        self.effects(ability.steps)
        self.harmed = []
        self.away = ""
        self.role, self.this_is_dead, self.event, self.player_named = "", False, "", False
        self.parted = False
        self.others = frozenset()

    def away_from_play(self, ability: t.Ability) -> None:
        """Nothing can keep count for one card in a pile, and only its own drawing is shown."""
        words, limited = excerpt(self.say.ability(ability)), ability.per_game is not None
        if isinstance(ability, t.Triggered):
            trigger = ability.trigger
            limited |= ability.times is not None or bool(trigger.nth)
            if trigger.event in IN_PILES and (trigger.subject != THIS or trigger.also):
                self.refuse(Reason("piles.only_this", words=words))
        if limited:
            self.refuse(Reason("piles.no_limit", words=words))

    def triggered(self, ability: t.Triggered) -> None:
        self.awaits(ability.trigger)
        parts = ability.trigger.alternatives()
        parted = all(one.event in GONE and one.subject in (THIS, ATTACHED) for one in parts)
        self.parted = parted
        if parted and ATTACHED in selectors_in(ability.effects):
            self.refuse(Reason("check.attached_after_death"))
        if saves(ability.effects):
            self.refuse(Reason("check.saving_trigger"))

    def awaits(self, trigger: t.Trigger) -> None:
        """What follows is set off by a trigger, whose cards its pronouns may mean."""
        check_trigger(self, trigger)
        parts, event = trigger.alternatives(), trigger.event
        cards = [one.subject for one in parts if event_of(one.event).befalls_a_card]
        self.fighters = frozenset().union(*map(self.kinds, cards)) & self.in_play
        self.others = others_of(self, trigger)
        self.other_is_dead = all(one.event == t.KILLS for one in parts)
        roles = {role_in(self.vocabulary, one.event) for one in parts}
        self.role = roles.pop() if len(roles) == 1 else ""
        if trigger.together:
            self.role, self.others = "", frozenset()  # There may be several.
        gone = all(one.event in GONE or one.event in IN_PILES for one in parts)
        self.it = Referent(
            self.fighters,
            this=all(one.subject == THIS for one in parts),
            or_leader=event.casefold().endswith(self.vocabulary.leader),
            dead=gone,
            own=all(one.subject.side == "friendly" for one in parts),
        )
        self.this_is_dead = gone and self.it.this
        if event == t.PROPHESIES and (self.it.own or self.it.this):
            shown = "pronoun.left_play"
            self.pool = Referent(why_none=shown, own=True, zone="deck", held=self.playable)
        of_other = {one.is_about_the_other(self.vocabulary.leader) for one in parts}
        if of_other == {True}:
            self.it = Referent(self.others, dead=self.other_is_dead)
        elif len(of_other) > 1 or 0 < len(cards) < len(parts):
            self.forget_it("pronoun.either_card")
        elif event == t.PLAYED and not self.it.kinds:
            self.forget_it("pronoun.spell")
        # "When this is attacked" names nobody.
        names_nobody = self.it.this and event_of(event).role == DEFENDER
        self.event, self.player_named = event, not names_nobody
        if trigger.condition:
            self.conditions((trigger.condition,))

    def conditions(self, conditions: tuple[Condition, ...]) -> None:
        """Some that are tested apart from any effect."""
        it = self.it
        for condition in conditions:
            condition.check(self, condition.english(self.say))
        self.it = it

    # For the effects to call.

    def effects(self, effects: Effects) -> None:
        """Some that happen one after another."""
        for effect in effects:
            words = quotable(effect.english(self.say))
            if self.has_variables and not self.x_known and has_variable(effect, X):
                self.refuse(Reason("x.unknown", words=excerpt(words)))
                self.x_known = True  # Once is enough to say so.
            if len(split_words(words)) >= MOST_WORDS:
                self.refuse(too_long(words))
                continue
            if "(" in words and _depth(words) > MOST_BRACKETS:
                self.refuse(Reason("nesting.too_deep", words=excerpt(words), most=MOST_BRACKETS))
                continue
            for amount in () if effect.checks_amounts else effect.amounts():
                amount.check(self, words)
            if isinstance(effect, t.Delayed):
                # A card that only some have seen is not followed for so long.
                self.pool = Referent()
                self.it = (
                    self.it._replace(zone="") if self.it.why_none == "pronoun.secret" else self.it
                )
            elif hasattr(effect, "player") and counters((effect,)):
                self.forget_it("pronoun.spell")  # "Its controller" is that of the card answered.
            effect.check(self, words)
            if not effect.children():
                self.done.append(effect)

    def options(self, options: Effects, sure: bool, keeps_it: bool = False) -> None:
        """Effects of which one happens, or unless `sure` perhaps none.

        With `keeps_it`, they are run by `queue_option`.
        """
        before, roles = self.it, [self.role]
        outcomes, this_is_dead = [] if sure else [before], self.this_is_dead
        for option in options:
            self.it, self.role = before, roles[0]
            self.effects((option,))
            if keeps_it and before.kinds and leaves_it_alone(option, options, sure):
                self.it = before
            outcomes.append(self.it)
            roles.append(self.role)
            self.this_is_dead = this_is_dead
        self.role = roles[0] if all(roles) else ""
        named = {id(outcome): outcome for outcome in outcomes if outcome.kinds}
        if before.brought and len(named) > 1:
            named.pop(id(before), None)
        taken = [outcome for outcome in outcomes if outcome.zone and outcome is not before]
        if taken and set(named) <= {id(before)} and not (before.kinds and taken[0].this):
            # Stored texts may go on to close a card that was perhaps destroyed, to no effect.
            dead = taken[0].zone == "graveyard" and bool(named)
            self.it = taken[0]._replace(kinds=before.kinds) if dead else taken[0]
        elif len(named) > 1 and id(before) in named:
            self.forget_it("pronoun.either_card")
        elif len(named) > 1:
            self.it = Referent(frozenset().union(*(outcome.kinds for outcome in outcomes)))
        else:
            self.it = next(iter(named.values()), self.it)

    def forget_it(self, code: str) -> None:
        """From here an "it" is refused with this code, whose phrase takes `words`."""
        self.it = Referent(why_none=code)

    def target(self, effect: OnPieces, words: str) -> None:
        """What an effect picks, which a later "it" means. A spell is itself only in a graveyard."""
        target = effect.target
        self.picked = self.kinds(target) & self.in_play
        self.harmed += [target] * bool(effect.harm)
        own_spell = self.instant and target == THIS and self._is_own_type(target)
        if not (effect.finds_dead and own_spell):
            self.selector(target, effect.fitting(self.vocabulary), words)
        dead = self.it.dead if target == IT else self.this_is_dead and target == THIS
        if target == OTHER and self.other_is_dead:
            self.refuse(Reason("check.card_has_died", words=excerpt(words)))
        if dead and not effect.finds_dead and self._minds_gone_cards(effect):
            self.refuse(Reason("check.card_has_died", words=excerpt(words)))
        if target == ATTACHED and self.it == Referent():
            self.it = Referent(self.picked)
        if effect.names_its_target:
            own = target.side == "friendly"
            self.it = Referent(target.kinds & self.in_play, own=own)
            self.player_named |= self.vocabulary.leader in target.kinds

    def leaves_play(self, effect: OnPieces) -> None:
        """What an effect picked is gone, so no later "it" can mean that."""
        target = effect.target
        was_it = target.pick == "it" or (target == THIS and self.it.this)
        if target.nouns or (was_it and self._minds_gone_cards(effect)):
            self.forget_it("pronoun.left_play")

    def player(self, player: Who, words: str) -> None:
        """One that an effect names, whom a later "that player" means."""
        known = {
            "that player": self.player_named,
            "defending player": event_of(self.event).fight,
            **dict.fromkeys(TARGETED, self.player_targeted),
            **dict.fromkeys(("its controller", "its owner"), self.it.was_named),
        }
        if not known.get(player, True):
            self.refuse(Reason("pronoun.no_player", words=excerpt(words), player=player))
        self.player_named |= player != "you"

    def quantity(self, quantity: Quantity, words: str) -> None:
        if isinstance(quantity, Cards) and quantity.zone == "play":
            self.counting = True
            recalled = any(one.counted_from for one in quantity.group.filters)
            self.selector(quantity.group, self.playable if recalled else self.in_play, words)
            self.counting = False
        elif isinstance(quantity, Cards):
            self.pile(quantity.group, words)

    def pile(self, cards: Selector, words: str) -> None:
        """Cards that are not in play."""
        self.selector(cards, self.playable, words)
        if any(one.recalls for one in cards.filters):
            self.refuse(Reason("condition.only_counted", words=excerpt(words)))
        if cards.states or cards.adjacent:
            state = self.vocabulary.state(cards.states[0]) if cards.states else "adjacent"
            self.refuse(Reason("check.state_out_of_play", state=state))
        for one in cards.filters:
            if one.needs_play:
                self.refuse(Reason("check.filter_out_of_play", words=one.english(self.say, False)))

    def quoted(self, text: t.Text, words: str) -> None:
        """Some abilities that are given to whatever the effect in hand has picked."""
        kinds = sorted(self.picked, key=lambda kind: (-len(self.vocabulary.kinds[kind]), kind))
        if any(type(part) is t.Text for part in descendants((text.statics, text.abilities))):
            self.refuse(Reason("check.quotes_in_quotes", words=excerpt(words)))
        if text.costs:
            self.refuse(Reason("cost.own_sentence", words=excerpt(words)))
        if text.ambushes:
            self.refuse(Reason("check.keyword_not_given", keyword="Ambush"))
        for ability in filter(zone_of, text.abilities):
            given = excerpt(self.say.ability(ability).removesuffix("."))
            self.refuse(Reason("check.keyword_not_given", keyword=given))
        if text.only:
            self.refuse(Reason("timing.never_played", card=a_type((*kinds, self.kind)[0])))
        self.given_keywords(tuple([w for w in text.keywords if not isinstance(w, t.Missile)]))
        for reason in check_text(
            replace(text, keywords=()), (*kinds, self.kind)[0], self.vocabulary
        ):
            self.refuse(reason)

    def given_keywords(self, keywords: tuple[t.Keyword, ...]) -> None:
        for word in keywords:
            if not self.vocabulary.keywords[word.name].granted_to:
                self.refuse(Reason("check.keyword_not_given", keyword=word.name))
            if word.value == 0:
                self.does_nothing(keyword(word))

    def selector(self, selector: Selector, allowed: Kinds, words: str) -> None:
        if reason := self._against(selector, words):
            self.refuse(reason)
        else:
            groups = [self.vocabulary.kinds_of(noun) for noun in selector.nouns]
            for kinds in groups or [self.kinds(selector)]:
                if not kinds & allowed:
                    types, able = self.named(kinds), self.named(allowed)
                    self.refuse(
                        Reason("check.wrong_type", words=excerpt(words), types=types, allowed=able)
                    )
        for one in selector.by_noun() if selector.has_filters else ():
            self._traits(one)
        if selector.player:
            self.player(selector.player, words)
        for filter_ in selector.filters:
            filter_.check(self, words, selector)

    def kinds(self, selector: Selector) -> Kinds:
        """The types that a selector could mean here."""
        if selector == THIS:
            return frozenset([self.kind])
        if selector.pick == "it":
            if selector == OTHER:
                return self.others & (selector.kinds or self.others)
            return self.fighters if selector.role else self.it.kinds
        hosts = self.vocabulary.hosts or self.vocabulary.summoned
        return frozenset(hosts) if selector == ATTACHED else selector.kinds

    def named(self, kinds: Kinds) -> list[Detail]:
        """For a refusal to list."""
        words = self.vocabulary
        names: list[Detail] = [words.plural(kind) for kind in words.kinds if kind in kinds]
        return names or [Reason("check.no_type")]

    def _against(self, selector: Selector, words: str) -> Reason | None:
        """Why it can mean no card at all."""
        if selector.role not in ("", self.role, OTHER.role if self.others else ""):
            reason = Reason("pronoun.wrong_role", words=excerpt(words), role=selector.role)
            return reason.hinting(Reason("pronoun.name_the_card"))
        if selector == IT and (code := self.it.refusal_of(selector)):
            if selector.kinds:
                words = re.sub(r"\bit\b", "that …", words, count=1)
            return Reason(code, words=excerpt(words)).hinting(Reason("pronoun.name_the_card"))
        attaching = self.vocabulary.attaching | self.vocabulary.may_attach
        if selector == ATTACHED and self.vocabulary.has_grid:
            is_seated = any(word.name in t.SYMBIOTES for word in self.whole.keywords)
            return None if is_seated else Reason("check.no_host")
        if selector == ATTACHED and self.kind not in attaching:
            return Reason("check.not_attached", card=a_type(self.kind), types=self.named(attaching))
        if selector == THIS and not self._is_own_type(selector):
            reason = Reason("check.this_of_other_type", type=self.kind)
            host = Reason("check.name_the_host", example=self.vocabulary.speak("attached creature"))
            return reason.hinting(host) if self.kind in self.vocabulary.attaching else reason
        if selector.count == 0:
            return Reason("check.does_nothing", words=excerpt(words))
        if selector == THIS and self.instant and not self.away:
            return Reason("check.never_in_play", card=a_type(self.kind), words=excerpt(words))
        return None

    def _minds_gone_cards(self, effect: OnPieces) -> bool:
        tags = [spec.tag for spec in self.vocabulary.nodes if spec.node is type(effect)]
        return bool(self.away) or UNCHECKED_FOR_GONE_CARDS.isdisjoint(tags)

    def _is_own_type(self, this: Selector) -> bool:
        return not this.kinds or self.kind in this.kinds

    def _traits(self, one: Selector) -> None:
        words, own = self.vocabulary, self.vocabulary.kinds_of(one.nouns[0])
        for opposites in OPPOSITES:
            if set(opposites) <= set(one.states):
                state, other = map(words.state, opposites)
                self.refuse(Reason("check.opposites", one=state, other=other))
        if not own & self.in_play:
            return
        first, *others = self.named(own)
        types = [capital(str(first)), *others]
        for state in one.states:
            if not own & words.states[state]:
                able, state = self.named(words.states[state]), words.state(state)
                self.refuse(Reason("check.impossible_state", types=types, state=state, able=able))
        for stat, _ in one.bounds:
            if stat != "cost" and not own & words.having(stat):
                able, term = self.named(words.having(stat)), words.term(stat)
                self.refuse(
                    Reason("check.impossible_stat", types=types, stat=a_stat(term), able=able)
                )


def _depth(words: str) -> int:
    return max(accumulate([(letter == "(") - (letter == ")") for letter in words]))


def _needs_a_piece(effect: Effect) -> bool:
    """A card in a graveyard can give others numbers, keywords and prices, and nothing else."""
    own = isinstance(effect, OnCards) and not effect.target.nouns
    return own or bool(getattr(effect, "modifiers", ()))


def a_type(kind: str) -> Reason:
    """With its article, which English chooses by the word's sound."""
    return Reason("article.an_type" if VOWEL_SOUND.match(kind) else "article.a_type", type=kind)


def a_stat(stat: str) -> Reason:
    return Reason("article.an_stat" if VOWEL_SOUND.match(stat) else "article.a_stat", stat=stat)
