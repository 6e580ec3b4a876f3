"""What a published card means by the words that a designer's card has too (H33 to H39)."""

from __future__ import annotations

from dataclasses import fields, is_dataclass, replace
from typing import Any

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import X
from kitchentable.cards.language.effect import Compound, Effect, OnPieces, picks_a_piece
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.grammar.deeds import joined
from kitchentable.cards.language.grammar.selectors import any_target
from kitchentable.cards.language.groups import in_order
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.selectors import IT, THIS, Selector, on_side
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.timing.trigger import ATTACKER, OTHER, Trigger
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.amounts.stat import REMAINING, StatOf
from kitchentable.effects.conditions.fits import Fits
from kitchentable.effects.data.keywords import MAGIC_PROOF, POISON, SHOT, STEALTH
from kitchentable.effects.filters.compared import Compared
from kitchentable.effects.filters.highest import Highest
from kitchentable.effects.filters.measured import Measured
from kitchentable.effects.filters.this_turn import ThisTurn
from kitchentable.effects.modifiers.combat.armed import Armed
from kitchentable.effects.modifiers.combat.repetition import Repetition
from kitchentable.effects.modifiers.combat.restriction import DEEDS, Restriction
from kitchentable.effects.modifiers.combat.untargetable import Untargetable
from kitchentable.effects.modifiers.damage.change import DamageChange
from kitchentable.effects.modifiers.damage.protection import Protection
from kitchentable.effects.modifiers.gains_class import GainsClass
from kitchentable.effects.modifiers.loses import Loses
from kitchentable.effects.modifiers.sets import SetsStats
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.control.keyword_action import KeywordAction
from kitchentable.effects.verbs.control.then import Then, followed_by
from kitchentable.effects.verbs.glossary.adjust import Adjust
from kitchentable.effects.verbs.glossary.exchange import Exchanges
from kitchentable.effects.verbs.glossary.ready import Ready
from kitchentable.effects.verbs.glossary.shoot import Shoot
from kitchentable.effects.verbs.life.set_ import SetLife
from kitchentable.effects.verbs.pieces.change import Change, bonus_of
from kitchentable.effects.verbs.pieces.fight import Fights
from kitchentable.effects.verbs.pieces.keyword_verb import KeywordVerb
from kitchentable.effects.verbs.pieces.poison import Poison
from kitchentable.games.heroes.rules.published.blows import ANNOUNCED, ByStrike
from kitchentable.games.heroes.rules.published.cards import ATTACKED_CARD, ATTACKED_CREATURE

DELIVERED = {
    t.ATTACKS: t.DELIVERS_AN_ATTACK,
    t.HAS_ATTACKED: t.DELIVERS_AN_ATTACK,
    t.ATTACKED: t.RECEIVES_AN_ATTACK,
    t.WAS_ATTACKED: t.RECEIVES_AN_ATTACK,
    t.STRIKES: t.DELIVERS_A_STRIKE,
    t.SHOOTS: t.DELIVERS_A_SHOT,
}
OF_OTHER_GAMES = frozenset([POISON, MAGIC_PROOF, STEALTH, SHOT])
"""The printed rulebook's keywords that the published cards lack, or mean otherwise."""
OF_THE_GLOSSARY = frozenset(
    [
        *("Wrath", "Vulnerability", "Thirst", "Suppression", "Last strike", "Stealth on arrival"),
        *("Bloodlust", "Scales", "Meditation", "Might", "Unity", "Incarnation", "Stun"),
    ]
)
CLOSE_ONLY = t.Costs(close=True)


def published_meaning(text: t.Text, kind: str, game: Vocabulary) -> t.Text:
    meaning = Meaning(game)
    names = [one.name for one in text.keywords]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise Mistake("published.other_meaning", words=twice)  # Each may go off by itself.
    # A hero that shoots has "acted", which only an ability tells.
    shots = [one for one in text.abilities if _shot_of(one, game) and kind != game.leader][:1]
    whole = t.Text(
        keywords=meaning.of(text.keywords),
        ambushes=meaning.of(text.ambushes),
        statics=Meaning(game, static=True).of(text.statics),
        abilities=tuple(meaning.of_ability(one) for one in text.abilities if one not in shots),
        effects=meaning.of_ability(t.Activated(t.Costs(), text.effects)).effects,
        costs=meaning.of(text.costs),
        only=meaning.of(text.only),
    )
    keywords = tuple(t.Keyword(SHOT, _shot_of(one, game)) for one in shots)
    return replace(whole, keywords=whole.keywords + keywords, by_hand=text.by_hand)


def _may_do_nothing(effect: Effect) -> bool:
    return isinstance(effect, Compound) and effect.is_optional


def _shot_of(ability: t.Ability, game: Vocabulary) -> int:
    """Its number, if it is just what the keyword says."""
    shot = ability.effects[0]
    if not isinstance(shot, Shoot) or ability != t.Activated(CLOSE_ONLY, (shot,)):
        return 0
    number = shot.amount.fixed or 0
    return number if shot.target == on_side(any_target(game), "enemy") and number < X else 0


class Meaning:
    def __init__(self, game: Vocabulary, static: bool = False) -> None:
        self.game = game
        self.static = static
        self.has_picked = False
        """An earlier sentence of the ability has picked a card, which "this creature" may be."""
        self.attacked: Selector | None = None
        """What "the attacked card" is, so far in the ability."""

    def of_ability(self, ability: t.Ability) -> t.Ability:
        self.attacked = None
        if isinstance(ability, t.Triggered):
            roles = {event_of(one.event).role for one in ability.trigger.alternatives()}
            self.attacked = OTHER if roles == {ATTACKER} else None
        opening: t.Ability = self.of(replace(ability, effects=()))
        effects = []
        for effect in ability.effects:
            effects.append(self.of(effect))
            self.has_picked |= picks_a_piece(effect)
        self.has_picked = False
        if isinstance(opening, t.Triggered) and opening.times and _may_do_nothing(effects[0]):
            opening = replace(opening, counts_uses=len(effects) == 1)
        return replace(opening, effects=tuple(effects))

    def of(self, node: Any) -> Any:
        """Any part of a tree, from the inside out. A text in quotes has been read already."""
        if type(node) is tuple:
            return tuple(map(self.of, node))
        if not is_dataclass(node) or isinstance(node, type | t.Text):
            return node
        names = [one.name for one in fields(node) if one.init and one.compare]
        if isinstance(node, KeywordVerb | KeywordAction):
            self._check_keyword(node.name)
            names.remove("effects")
        if isinstance(node, OnPieces) and node.target == ATTACKED_CREATURE:
            creature = Selector("each", ("creature",), kinds=frozenset(["creature"]))
            is_one = Fits(self.of(ATTACKED_CARD), creature)
            return If(is_one, self.of(replace(node, target=ATTACKED_CARD)))
        if isinstance(node, Change):
            node = self._poisoning(node)
            if not isinstance(node, Change):
                return self.of(node)
        return self._meant(replace(node, **{name: self.of(getattr(node, name)) for name in names}))

    def _meant(self, node: Any) -> Any:
        match node:
            case Trigger():
                return _trigger(node)
            case Selector():
                return self._selector(node)
            case t.Keyword():
                self._check_keyword(node.name)
            case Shoot():
                self.attacked = IT
            case Change():
                return self._change(node)
            case If(condition=Fits(subject=subject, group=cards), otherwise=None) if (
                subject == THIS and cards == Selector("each", ("card",))
            ):  # It is "while this is in play".
                return node.effect if self.static else self._refuse(node)
            case Then():
                return followed_by(node.first, node.second)
            case SetLife():
                return Adjust(node.target, node.amount, "life")
            case Fights(amount=None) if type(node) is Fights:
                return Exchanges(node.target, node.foe) if node.foe else self._refuse(node)
            case StatOf(stat="life"):
                return replace(node, stat=REMAINING)
            case Compared(stat="life") | Highest(stat="life"):
                raise Mistake("published.other_meaning", words=self.game.term("life"))
            case ThisTurn(event=t.ATTACKS):
                return replace(node, event=t.DELIVERS_AN_ATTACK)
        return node

    def _selector(self, cards: Selector) -> Selector:
        if cards in (ATTACKED_CARD, ATTACKED_CREATURE):
            if self.attacked is None:
                raise Mistake("published.other_meaning", words=cards.role)
            return self.attacked
        if cards == THIS and cards.kinds and self.has_picked:
            raise Mistake("published.other_meaning", words=THIS.pick)
        for name in cards.keywords:
            self._check_keyword(name)
        left = tuple(Measured(bound) for stat, bound in cards.bounds if stat == "life")
        if not left:
            return cards
        bounds = tuple(one for one in cards.bounds if one[0] != "life")
        return replace(cards, bounds=bounds, filters=in_order(cards.filters + left))

    def _check_keyword(self, name: str) -> None:
        if name in OF_OTHER_GAMES or (name in self.game.defined and name not in OF_THE_GLOSSARY):
            raise Mistake("published.other_meaning", words=name)

    def _refuse(self, effect: Effect) -> Effect:
        raise Mistake("published.other_meaning", words=excerpt(effect.english(Wording(self.game))))

    def _poisoning(self, change: Change) -> Effect:
        """A card that gets Poison is the one that suffers it."""
        poison = next((word for word in change.keywords if word.name == POISON), None)
        if poison is None or self.static or change.temporary or change.until:
            return change
        rest = replace(change, keywords=tuple(word for word in change.keywords if word != poison))
        amount = Number(poison.value or 1)
        if not (any(rest.stats) or rest.keywords or rest.modifiers):
            return Poison(change.target, amount)
        return Then(rest, Poison(IT if change.target.nouns else change.target, amount))

    def _change(self, change: Change) -> Effect:
        only = (
            replace(bonus_of(self.game, change.modifiers[0]), target=change.target)
            if change.modifiers
            else None
        )
        first = change.modifiers[0] if only and replace(change, temporary=False) == only else None
        if first == Repetition("attack", 1, more=True) and change.temporary:
            return Ready(change.target, only_attack=True)
        if isinstance(first, SetsStats) and not (first.base or self.static or change.temporary):
            numbers = zip(self.game.stats, first.stats, strict=True)
            named = [(stat, number) for stat, number in numbers if number is not None]
            if len(named) == 1:
                return Adjust(change.target, Number(named[0][1]), named[0][0])
        meant = [self._modifiers(one) for one in change.modifiers]
        if not all(meant):
            self._refuse(change)
        return replace(change, modifiers=tuple(one for some in meant for one in some))

    def _modifiers(self, one: Modifier) -> tuple[Modifier, ...]:
        """Nothing, for one whose published meaning the language lacks."""
        match one:
            case Protection(immune=True) | Armed() | Loses(silence=True):
                return ()
            case Protection(kinds=(damage.SPELL,)):
                return (Untargetable(("spell",)),)
            case Protection():
                mixed = damage.SPELL in one.kinds
                return () if mixed else (DamageChange(kinds=one.kinds, other=one.cards),)
            case GainsClass(only=True):
                return ()  # Nothing says whether it keeps its other classes.
            case Loses(keywords=()) if type(one) is Loses:
                return (Loses(printed=True),)
            case SetsStats(base=False) if not self.static:
                return ()
            case ByStrike():
                return (Restriction(one.deeds),)
            case Restriction():
                return _with_shots(one)
        return (one,)


def _with_shots(one: Restriction) -> tuple[Modifier, ...]:
    """A shot is an attack too."""
    if "be attacked" in one.deeds:
        return () if one.whom else (one, Untargetable(("shot",)))
    if "attack" not in one.deeds:
        return (one,)
    if one.alone or "use abilities" in one.deeds:
        return ()
    if one.whom:
        return one, replace(one, deeds=("shoot",))
    return (replace(one, deeds=tuple(deed for deed in DEEDS if deed in {*one.deeds, "shoot"})),)


def _trigger(trigger: Trigger) -> Trigger:
    if trigger.damage == ANNOUNCED:
        strike = replace(trigger, damage="")
        return joined(strike, replace(strike, event=t.DELIVERS_A_SHOT))
    return replace(trigger, event=DELIVERED.get(trigger.event, trigger.event))
