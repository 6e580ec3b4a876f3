"""Target creature gets +1/+1 and Dash: for good, until end of turn, or while a card is in play."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TypeAlias

from kitchentable.cards.language.amount import MOST_AMOUNT, X
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, Effects, HarmLevel, Reach
from kitchentable.cards.language.english import OWNER_OF, PLAYER_OF, Wording, keyword
from kitchentable.cards.language.parts import Duration, Modifier, descendants
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import NOMINATIVE
from kitchentable.cards.language.selectors import ATTACHED, IT, THIS, Selector, Who
from kitchentable.cards.language.statics import StaticAbility
from kitchentable.cards.language.tree import Keyword
from kitchentable.cards.language.vocabulary import STRIKE, Vocabulary
from kitchentable.core.errors import Reason, listed
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.bonuses import boost, set_lasting
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Boost, Lasting, Piece
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.modifiers.combat.armed import Armed
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.forms.attaches_to import AttachesTo
from kitchentable.effects.verbs.piece_verb import PieceVerb

Until: TypeAlias = Duration | bool
"""True is until end of turn, and False for good."""


@dataclass(frozen=True)
class Change(PieceVerb):
    stats: tuple[int, ...]
    keywords: tuple[Keyword, ...] = ()
    temporary: bool = False
    """It lasts until end of turn."""
    modifiers: tuple[Modifier, ...] = ()
    until: Duration | None = None

    def english(self, say: Wording) -> str:
        if alone := self._english_alone(say):
            return alone
        target, by = self.target, self.stats[-1]
        if player := self._player():
            return f"{say.player(player)} {self.english_predicate(say, player == 'you')}"
        only_life = by and not (any(self.stats[:-1]) or self.keywords or self.modifiers)
        if say.terse and target.side and say.leader(target) and only_life:
            maximum = f"{OWNER_OF[target.side]} maximum HP is {abs(by)}"
            return f"{maximum} {'higher' if by > 0 else 'lower'}{self.english_until(say)}"
        return f"{self._subject(say)} {self.english_predicate(say, say.is_plural(target))}"

    def english_after_may(self, say: Wording) -> str:
        if self._player():
            return f"have {self.english(say)}"
        if alone := self._english_alone(say):
            return alone
        return f"have {self._subject(say)} {self.english_predicate(say, plural=True)}"

    def russian(self, say: RussianWording) -> str:
        if player := self._player():
            return f"{say.player(player)} {self.russian_predicate(say, player == 'you')}"
        sole = self._sole_modifier()
        if sole and (alone := sole.russian_alone(say, self.target, self.russian_until(say))):
            return alone
        plural = say.is_plural(self.target)
        return f"{say.owned(self.target)} {self.russian_predicate(say, plural)}"

    def glossary(self, english: Wording, russian: RussianWording) -> dict[str, str]:
        predicate = self.russian_predicate(russian, plural=False)
        return {self.logged(english): predicate if self.modifiers else predicate.partition(" ")[2]}

    def lasting(self, until: Until) -> Change:
        if isinstance(until, Duration):
            return replace(self, temporary=False, until=until)
        return replace(self, temporary=True, until=None) if until else self

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        fitting = vocabulary.in_play()
        for by, stat in zip(self.stats, vocabulary.stats, strict=True):
            if by:
                fitting &= vocabulary.having(stat) | self._armed(vocabulary)
        for word in self.keywords:
            fitting &= vocabulary.keywords[word.name].granted_to or fitting
        for modifier in self.modifiers:
            fitting &= modifier.fitting(vocabulary)
        return fitting

    @property
    def harm(self) -> HarmLevel:
        weakens = min(self.stats) < 0 and max(self.stats) <= 0
        weakens |= not self.improves and any(one.hinders for one in self.modifiers)
        return HarmLevel.HINDERS if weakens else HarmLevel.NONE

    @property
    def improves(self) -> bool:
        helps = [one for one in self.modifiers if not one.hinders]
        return max(self.stats) > 0 or bool(self.keywords or helps)

    @property
    def counts_on_arrival(self) -> bool:
        alone = self.target == THIS and not (any(self.stats) or self.keywords)
        return alone and all(one.counts_on_arrival for one in self.modifiers)

    @property
    def commutes(self) -> bool:
        return not self.target.nouns and min(self.stats) >= 0 and not self.modifiers

    def check(self, checker: Checker, words: str) -> None:
        checker.target(self, words)
        checker.given_keywords(self.keywords)
        if self.target == THIS and checker.kind in checker.vocabulary.wielded and any(self.stats):
            said = [one for one in descendants(checker.whole) if isinstance(one, RuleChange)]
            if not any(one.says("is wielded") for one in said):
                checker.refuse(Reason("change.weapon_unwielded", words=excerpt(words)))
        for part in self.modifiers:
            part.check(checker, words)
        if self.until:
            self.until.check(checker, words)
        if not (any(self.stats) or self.keywords or self.modifiers):
            checker.does_nothing(words)

    def static_clauses(self, after_ability: bool) -> Effects:
        """After an ability, "This gets…" goes on with it, and "Your creatures get…" does not."""
        picks: tuple[str, ...] = ("all", "attached", *(() if after_ability else ("each", "this")))
        for modifier in self.modifiers:
            picks = modifier.static_picks(picks)
        if self.until and self.target.pick in picks:
            static = self.until.as_condition(replace(self, until=None))
            return (static,) if static else ()
        return (self,) if self.target.pick in picks and not (self.temporary or self.until) else ()

    def on_host(self, after_ability: bool) -> Effects:
        target, own = self.target, replace(self, target=ATTACHED)
        if not own.static_clauses(after_ability=False):
            return ()
        if target == ATTACHED or (target == THIS and (any(self.stats) or self.keywords)):
            return () if after_ability else (own,)
        if after_ability or target.pick not in ("it", "target") or target.count != 1:
            return ()
        plain = target == IT or target == Selector("target", ("unit",))
        return (own,) if plain else (own, AttachesTo(target))

    def as_static(self, reach: Reach) -> StaticAbility:
        return StaticAbility(reach(self), self.stats, self.keywords, self.modifiers)

    def made_temporary(self) -> Effect:
        endures = any(one.endures for one in self.modifiers)
        return self if endures else self.lasting(self.until or True)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        stats = [max(-MOST_AMOUNT, min(by * times, MOST_AMOUNT)) for by in self.stats]
        modifiers = tuple([one.multiplied(state, context, times) for one in self.modifiers])
        return replace(self, stats=tuple(stats), modifiers=modifiers)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        if self._is_ongoing(state):
            self.miss(state, context)
            return
        bonus = Boost(self.stats, tuple([word for word in self.keywords if word.value != 0]))
        if self.modifiers and self.target.pick == "it":  # It may be of a type that does not fit.
            fitting = self.fitting(context.card.vocabulary)
            pieces = [piece for piece in pieces if piece.kind in fitting]
        for piece in pieces:
            if self.modifiers or (self.until and not self.until.endless):
                begun = self._begun(state, context, bonus, piece)  # It may end earlier changes.
                if not set_lasting(state, piece, (*piece.lasting, begun)):
                    continue
            else:
                boost(state, piece, bonus, self.temporary)
            if state.log is not None:
                say = Wording(context.card.vocabulary)
                state.note("modify" if self.modifiers else "change", piece)
                state.log[-1].values["change"] = self.logged(say)

    def _is_ongoing(self, state: CardState) -> bool:
        target, leader = self.target, state.pieces[state.seats_from(0)[0]].kind
        if not self.modifiers or self.keywords or any(self.stats) or target.nouns == (leader,):
            return False
        lasts = self.temporary or self.until is not None
        ongoing = all(one.is_ongoing_for(target) for one in self.modifiers)
        return lasts and target.pick in ("all", "each") and ongoing

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return bool(pieces) or self._is_ongoing(state)

    def miss(self, state: CardState, context: Context) -> None:
        """An ongoing change is held by its player's leader, whether or not any card fits yet."""
        leader = state.pieces.get(context.seat)
        if leader is None or not self._is_ongoing(state):
            return
        modifiers = tuple([one.resolved(state, context) for one in self.modifiers])
        own = context.with_all((replace(self, modifiers=modifiers),), (), context.it)
        none = Boost(self.stats)
        held = Lasting(own, state.turn, none, (), self.temporary, self.until, of_group=True)
        if set_lasting(state, leader, (*leader.lasting, held)) and state.log is not None:
            text = Wording(context.card.vocabulary).effects((self,))
            state.emit("ongoing", seat=context.seat, card=context.card.name, text=text)

    def logged(self, say: Wording) -> str:
        """What it does to one card."""
        if self.modifiers:
            return self.english_predicate(say, plural=False)
        return self._english_bonus(say) + self.english_until(say)

    def _begun(self, state: CardState, context: Context, bonus: Boost, piece: Piece) -> Lasting:
        for_good = not self.temporary and (self.until is None or self.until.endless)
        about = context.with_pieces((), (piece.id,)) if self.target.nouns else context
        begun = [one.begun(state, about, piece, for_good) for one in self.modifiers]
        modifiers = tuple([one.resolved(state, context) for one in begun])
        own = context.with_all((self,), (), context.it)
        return Lasting(own, state.turn, bonus, modifiers, self.temporary, self.until)

    def _armed(self, vocabulary: Vocabulary) -> frozenset[str]:
        """The types whose numbers it may change though none are printed on them."""
        if Armed() in self.modifiers:
            return frozenset([vocabulary.leader])
        by_name = self.target == THIS or self.target.kinds == vocabulary.wielded
        return vocabulary.wielded if by_name else frozenset()

    def _player(self) -> Who | None:
        target = self.target
        if not self.modifiers or not self.modifiers[0].of_a_player:
            return None
        if target.pick == "target":
            return "target opponent" if target.side else "target player"
        return target.player or PLAYER_OF[target.side]

    def _sole_modifier(self) -> Modifier | None:
        sole = len(self.modifiers) == 1 and not (self.keywords or any(self.stats))
        return self.modifiers[0] if sole else None

    def _english_alone(self, say: Wording) -> str:
        sole = self._sole_modifier()
        return sole.english_alone(say, self.target, self.english_until(say)) if sole else ""

    @property
    def precedes_deaths(self) -> bool:
        return self.target.pick != "target" and any(one.death_order > 1 for one in self.modifiers)

    def _subject(self, say: Wording) -> str:
        subject = say.selector(self.target)
        if say.terse and self.target.side == "friendly" and subject.startswith("all "):
            return say.owned(self.target)
        return subject.removeprefix("all ") if self.target.side else subject

    def _english_bonus(self, say: Wording) -> str:
        parts = [keyword(word) for word in self.keywords]
        if any(self.stats) or not parts:
            parts = self._english_stats(say) + parts
        return listed(parts, "and")

    def english_predicate(self, say: Wording, plural: bool) -> str:
        parts = [modifier.english(say, plural) for modifier in self.modifiers]
        if any(self.stats) or self.keywords or not parts:
            parts.insert(0, f"{'get' if plural else 'gets'} {self._english_bonus(say)}")
        return " and ".join(parts) + self.english_until(say)

    def english_until(self, say: Wording) -> str:
        return (
            f" {self.until.english(say)}" if self.until else " until end of turn" * self.temporary
        )

    def russian_predicate(self, say: RussianWording, plural: bool) -> str:
        parts = [modifier.russian(say, plural) for modifier in self.modifiers]
        if any(self.stats) or self.keywords or not parts:
            parts.insert(0, f"{'получают' if plural else 'получает'} {self._russian_bonus(say)}")
        return " и ".join(parts) + self.russian_until(say)

    def russian_until(self, say: RussianWording) -> str:
        return f" {self.until.russian(say)}" if self.until else " до конца хода" * self.temporary

    def _english_stats(self, say: Wording) -> list[str]:
        named = self._named_stats(say.vocabulary)
        if say.vocabulary.strengths:
            return [f"{by:+} {say.noun(stat, abs(by))}" for by, stat in named] or [f"+0 {STRIKE}"]
        if say.terse and named:
            return [f"{by:+} {say.term(stat)}" for by, stat in named]
        return [self._slashed()]

    def _russian_bonus(self, say: RussianWording) -> str:
        stats, named = self.stats, self._named_stats(say.vocabulary)
        if (
            say.vocabulary.dialect.terse
            and say.leader(self.target, NOMINATIVE)
            and not any(stats[:-1])
        ):
            parts = [f"{by:+} к наибольшему здоровью" for by, _ in named]
        elif len(stats) == 2 and named:
            parts = [self._slashed()]
        else:
            parts = [f"{by:+} {say.words['stats'][stat][1]}" for by, stat in named]
        parts += [f"«{say.keyword(word)}»" for word in self.keywords]
        return listed(parts or [f"+0 {say.words['stats'][say.vocabulary.stats[0]][1]}"], "и")

    def _named_stats(self, vocabulary: Vocabulary) -> list[tuple[int, str]]:
        """Those that it changes. The same change to every strength is a change to the strike."""
        named = list(zip(self.stats, vocabulary.stats, strict=True))
        strengths = len(vocabulary.strengths)
        if len(set(self.stats[:strengths])) == 1:
            named[:strengths] = [(self.stats[0], STRIKE)]
        return [(by, stat) for by, stat in named if by]

    def _slashed(self) -> str:
        zero = "-0" if max(self.stats) == 0 and any(self.stats) else "+0"
        return "/".join([f"{by:+}" if by else zero for by in self.stats])


def stats_of(game: Vocabulary, typed: str, others: int = 0) -> tuple[int, ...]:
    """From "+1/+0" or "2/2". Where two numbers leave some stats out, those are `others`."""
    stats = tuple(
        [int("".join(number.split()).replace("X", str(X))) for number in typed.split("/")]
    )
    if game.strengths:
        if len(stats) != 2:
            raise Mistake("change.strike_and_life", numbers=excerpt(typed))
        return (*one_stat(game, str(stats[0]), STRIKE)[:-1], stats[1])
    if len(stats) == len(game.dialect.pair):
        named = dict(zip(game.dialect.pair, stats, strict=True))
        return tuple([named.get(stat, others) for stat in game.stats])
    if len(stats) != len(game.stats):
        wanted = "/".join([game.term(stat) for stat in game.stats])
        raise Mistake("change.all_stats", numbers=excerpt(typed), stats=wanted)
    return stats


def one_stat(game: Vocabulary, by: str, name: str) -> tuple[int, ...]:
    """A change to one stat, or to every strength of the strike."""
    by = by.replace("X", str(X))
    if name == "cost":
        reason = Reason("change.of_cost", example=game.speak("Your spells cost 1 less"))
        raise Mistake(game.in_dialect(reason))
    named = (name, *game.strengths) if name == STRIKE else (name,)
    return tuple([int(by) if stat in named else 0 for stat in game.stats])


def bonus_of(game: Vocabulary, bonus: Keyword | Modifier | tuple[int, ...]) -> Change:
    """For a card that is yet to be named."""
    none = (0,) * len(game.stats)
    if isinstance(bonus, Modifier):
        return Change(THIS, none, modifiers=(bonus,))
    return Change(THIS, none, (bonus,)) if isinstance(bonus, Keyword) else Change(THIS, bonus)


def said_of(game: Vocabulary, target: Selector, modifier: Modifier) -> Change:
    """For a rule named `command`, whose verb's rule has a name that begins with `_do_`."""
    return replace(bonus_of(game, modifier), target=target)


def together(game: Vocabulary, first: Change, second: Change) -> Change:
    stats = tuple([one + other for one, other in zip(first.stats, second.stats, strict=True)])
    modifiers = first.modifiers + second.modifiers
    return Change(THIS, stats, first.keywords + second.keywords, modifiers=modifiers)
