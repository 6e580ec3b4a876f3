"""Target creature gets +1/+1 and Dash: for good, until end of turn, or while a card is in play."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import MOST_AMOUNT
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, Effects, HarmLevel, Reach
from kitchentable.cards.language.english import OWNER_OF, Wording, keyword
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import NOMINATIVE
from kitchentable.cards.language.selectors import THIS, Allegiance, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, Stats
from kitchentable.cards.language.statics import StaticAbility
from kitchentable.cards.language.tree import Keyword
from kitchentable.cards.language.vocabulary import STRIKE, Vocabulary
from kitchentable.core.errors import Reason, listed
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.bonuses import boost
from kitchentable.effects.context import Context
from kitchentable.effects.pieces import Boost, Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb

UNTIL = " until end of turn"


@dataclass(frozen=True)
class Change(PieceVerb):
    stats: tuple[int, ...]
    keywords: tuple[Keyword, ...] = ()
    temporary: bool = False
    """It lasts until end of turn."""

    def english(self, say: Wording) -> str:
        target, by = self.target, self.stats[-1]
        if say.terse and say.leader(target) and by and not (any(self.stats[:-1]) or self.keywords):
            maximum = f"{OWNER_OF[target.side]} maximum HP is {abs(by)}"
            return f"{maximum} {'higher' if by > 0 else 'lower'}" + UNTIL * self.temporary
        verb = "get" if say.is_plural(target) else "gets"
        return f"{self._subject(say)} {verb} {self._english_bonus(say)}"

    def english_after_may(self, say: Wording) -> str:
        return f"have {self._subject(say)} get {self._english_bonus(say)}"

    def russian(self, say: RussianWording) -> str:
        verb = "получают" if say.is_plural(self.target) else "получает"
        return f"{say.owned(self.target)} {verb} {self._russian_bonus(say)}"

    def glossary(self, english: Wording, russian: RussianWording) -> dict[str, str]:
        return {self._english_bonus(english): self._russian_bonus(russian)}

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        fitting = vocabulary.in_play()
        for by, stat in zip(self.stats, vocabulary.stats, strict=True):
            if by:
                fitting &= vocabulary.having(stat)
        for word in self.keywords:
            fitting &= vocabulary.keywords[word.name].granted_to or fitting
        return fitting

    @property
    def harm(self) -> HarmLevel:
        weakens = min(self.stats) < 0 and max(self.stats) <= 0
        return HarmLevel.HINDERS if weakens else HarmLevel.NONE

    @property
    def improves(self) -> bool:
        return max(self.stats) > 0 or bool(self.keywords)

    @property
    def commutes(self) -> bool:
        return not self.target.nouns and min(self.stats) >= 0

    def check(self, checker: Checker, words: str) -> None:
        checker.target(self, words)
        checker.given_keywords(self.keywords)
        if not any(self.stats) and not self.keywords:
            checker.does_nothing(words)

    def static_clauses(self, after_ability: bool) -> Effects:
        """After an ability, "This gets…" goes on with it, and "Your creatures get…" does not."""
        picks = ("all", "attached") if after_ability else ("all", "attached", "each", "this")
        return (self,) if self.target.pick in picks and not self.temporary else ()

    def as_static(self, reach: Reach) -> StaticAbility:
        return StaticAbility(reach(self), self.stats, self.keywords)

    def made_temporary(self) -> Effect:
        return replace(self, temporary=True)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        stats = [max(-MOST_AMOUNT, min(by * times, MOST_AMOUNT)) for by in self.stats]
        return replace(self, stats=tuple(stats))

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for piece in pieces:
            boost(state, piece, Boost(self.stats, self.keywords), self.temporary)
            if state.log is not None:
                state.note("change", piece)
                state.log[-1].values["change"] = self._english_bonus(Wording(piece.card.vocabulary))

    def _subject(self, say: Wording) -> str:
        subject = say.selector(self.target)
        if say.terse and self.target.side == "friendly" and subject.startswith("all "):
            return say.owned(self.target)
        return subject.removeprefix("all ") if self.target.side else subject

    def _english_bonus(self, say: Wording) -> str:
        parts = [keyword(word) for word in self.keywords]
        if any(self.stats) or not parts:
            parts = self._english_stats(say) + parts
        return listed(parts, "and") + UNTIL * self.temporary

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
        return listed(parts or ["+0"], "и") + " до конца хода" * self.temporary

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
    stats = tuple([int("".join(number.split())) for number in typed.split("/")])
    if game.strengths:
        if len(stats) != 2:
            raise Mistake("change.strike_and_life", numbers=excerpt(typed))
        return (*_one_stat(game, str(stats[0]), STRIKE)[:-1], stats[1])
    if len(stats) == len(game.dialect.pair):
        named = dict(zip(game.dialect.pair, stats, strict=True))
        return tuple([named.get(stat, others) for stat in game.stats])
    if len(stats) != len(game.stats):
        wanted = "/".join([game.term(stat) for stat in game.stats])
        raise Mistake("change.all_stats", numbers=excerpt(typed), stats=wanted)
    return stats


def _one_stat(game: Vocabulary, by: str, name: str) -> tuple[int, ...]:
    """A change to one stat, or to every strength of the strike."""
    if name == "cost":
        reason = Reason("change.of_cost", example=game.speak("Your spells cost 1 less"))
        raise Mistake(game.in_dialect(reason))
    named = (name, *game.strengths) if name == STRIKE else (name,)
    return tuple([int(by) if stat in named else 0 for stat in game.stats])


def _bonuses(game: Vocabulary, *bonuses: Keyword | tuple[int, ...]) -> Change:
    """All of them together, for a card that is yet to be named."""
    changes = [bonus for bonus in bonuses if isinstance(bonus, tuple)]
    totals = [sum([change[stat] for change in changes]) for stat in range(len(game.stats))]
    keywords = [bonus for bonus in bonuses if isinstance(bonus, Keyword)]
    return Change(THIS, tuple(totals), tuple(keywords))


def _change(game: Vocabulary, subject: Selector, bonuses: Change, until: bool | None) -> Change:
    return replace(bonuses, target=subject, temporary=bool(until))


def _maximum(game: Vocabulary, side: Allegiance, by: int, until: bool | None) -> Change:
    stats = (0,) * (len(game.stats) - 1) + (by,)
    return Change(game.leader_of(side), stats, (), bool(until))


SPEC = NodeSpec(
    node=Change,
    tag="change",
    fields={"target": Selector, "stats": Stats, "keywords": tuple[Keyword, ...], "temporary": bool},
    grammar=[
        Rule("part", "change", lambda game, change: change),
        Rule("change", 'subject "get" bonuses [until]', _change),
        Rule(
            "change",
            'until "," subject "get" bonuses',
            lambda game, until, subject, bonuses: _change(game, subject, bonuses, until),
        ),
        Rule("change", '"give" selector bonuses [until]', _change),
        Rule(
            "change",
            '"give" bonuses "to" selector [until]',
            lambda game, bonuses, target, until: _change(game, target, bonuses, until),
        ),
        Rule("change", 'whose_maximum "is" by [until]', _maximum),
        Rule("whose_maximum", '"your maximum HP"', lambda game: "friendly"),
        Rule("whose_maximum", '"your opponent\'s maximum HP"', lambda game: "enemy"),
        Rule("by", 'NUMBER "higher"', lambda game, by: int(by)),
        Rule("by", 'NUMBER "lower"', lambda game, by: -int(by)),
        Rule("bonuses", 'bonus (("," | "and" | "and get") bonus)*', _bonuses),
        Rule("bonus", "keyword", lambda game, word: word),
        Rule("bonus", "CHANGES", stats_of),
        Rule("bonus", 'SIGNED "to its"? STAT', _one_stat),
        Rule("until", '"until end of turn"', lambda game: True),
    ],
    examples=[
        "Target creature gets +1/+1 and Dash.",
        "Until end of turn, this gets +1 strike.",
        "Give a creature +1/+1 this turn.",
        "Give +1/+1 to each creature.",
        "Your maximum HP is 2 higher.",
        "Your opponent's maximum HP is 2 lower.",
    ],
    spellings={
        "and get": ["and gain", "and have"],
        "get": ["gain", "have"],
        "until end of turn": [
            *("until the end of turn", "until the end of the turn", "until end of the turn"),
            *("until the end of this turn", "this turn", "for this turn"),
        ],
        "give": ["grant"],
        "to its": ["to their", "to"],
    },
    borrowed=["give", "to its"],
)
