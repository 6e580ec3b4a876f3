"""Target creature loses Dash, loses all abilities, or is silenced."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.card import with_keywords
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, OnPieces
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import REFRESH_NEVER, Modifier
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import IT
from kitchentable.cards.language.spec import KeywordName, NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Default
from kitchentable.core.errors import Reason, listed
from kitchentable.effects.bonuses import end_changes
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import Then
from kitchentable.effects.verbs.pieces.change import said_of


@dataclass(frozen=True)
class Loses(Modifier):
    keywords: tuple[KeywordName, ...] = ()
    """With none, it loses all its abilities."""
    silence: bool = False
    """If it is for good, earlier changes end too."""
    printed: bool = False
    """It keeps the abilities that it has gained."""

    def english(self, say: Wording, plural: bool) -> str:
        if self.silence:
            return f"{'are' if plural else 'is'} silenced"
        what = listed(list(self.keywords), "and") if self.keywords else "all abilities"
        what = "all printed abilities" if self.printed else what
        return f"{'lose' if plural else 'loses'} {what}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        if self.silence:
            return "немеют" if plural else "немеет"
        names = [f"«{say.keyword_name(name)}»" for name in self.keywords]
        what = listed(names, "и") if names else f"все {'напечатанные ' * self.printed}способности"
        return f"{'теряют' if plural else 'теряет'} {what}"

    def check(self, checker: Checker, words: str) -> None:
        for name in self.keywords:
            if not checker.vocabulary.keywords[name].granted_to:
                checker.refuse(Reason("loses.fixed_keyword", keyword=name))

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        if self.silence:
            return vocabulary.in_play() - {vocabulary.leader}
        return vocabulary.in_play().intersection(*map(vocabulary.having, self.keywords))

    @property
    def hinders(self) -> bool:
        return True

    @property
    def refresh_level(self) -> int:
        return REFRESH_NEVER

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        """A card that lost all its abilities by one of them would have them back."""
        return picks if self.keywords else tuple([pick for pick in picks if pick != "this"])

    @property
    def endures(self) -> bool:
        return self.silence

    @property
    def overrides(self) -> bool:
        return True

    @property
    def blanks(self) -> bool:
        return not self.keywords

    @property
    def keeps_gains(self) -> bool:
        return self.printed

    @property
    def lost(self) -> tuple[str, ...]:
        return self.keywords

    def begun(self, state: CardState, context: Context, piece: Piece, for_good: bool) -> Modifier:
        if self.silence and for_good:
            end_changes(state, piece)
        return self

    def override(self, piece: Piece) -> None:
        if self.keywords:
            piece.lose(self.keywords)
        else:
            piece.keywords = with_keywords({}, piece.card.rules.keywords)
        if self.printed:
            boosts = [piece.permanent, piece.temporary, *[one.boost for one in piece.lasting]]
            gained = [word for one in boosts if one for word in one.keywords]
            piece.keywords = with_keywords(piece.keywords, gained)


SILENCED = Loses(silence=True)


def _silence_first(game: Vocabulary, action: Effect) -> Effect | None:
    """As in "Silence and destroy a creature"."""
    if not isinstance(action, OnPieces) or not action.target.nouns:
        return None
    return Then(said_of(game, action.target, SILENCED), replace(action, target=IT))


SPEC = NodeSpec(
    node=Loses,
    tag="loses",
    fields={"keywords": tuple[KeywordName, ...], "silence": bool, "printed": Default(bool, False)},
    grammar=[
        Rule(
            "modifier",
            Loses(),
            en=[
                "loses all [of] [its|their] [other] (abilities|ability)",
                "loses (its|their|all) (abilities|[card] text)",
                "has no abilities",
            ],
            ru=[
                "(теряет|лишается) [все] [свои] (способности|особенности|свойства)",
                "не имеет (способностей|особенностей)",
            ],
        ),
        Rule(
            "modifier",
            Loses(printed=True),
            en="loses (all|its|their) printed (abilities|ability)",
            ru="теряет все напечатанные способности",
        ),
        Rule("modifier", en="loses <lost>", ru="(теряет|лишается) [способность] <lost>"),
        Rule(
            "lost", lambda game, name: Loses((name,)), en="<name:lost_word>", ru="<name:lost_word>"
        ),
        Rule(
            "lost",
            lambda game, lost, name: replace(lost, keywords=(*lost.keywords, name)),
            en="<lost> (,|<_and>) <name:lost_word>",
            ru="<lost> (,|и) <name:lost_word>",
        ),
        Rule("lost_word", en="<KEYWORD>|<MISSILE>", ru="<keyword_name>"),
        Rule("modifier", SILENCED, en="(is|becomes|gets) silenced", ru="немеет|получает немоту"),
        Rule(
            "command",
            lambda game, target: said_of(game, target, SILENCED),
            en="<_do_silence> <target:selector>",
            ru="<_do_silence> <target:selector>",
            borrowed=True,
        ),
        Rule("mode", _silence_first, en="<_do_silence> <_then> <action>", borrowed=True),
        Rule(
            "_do_silence",
            en="silence",
            ru="(наложите|накладывает) (немоту|молчание|безмолвие) на|заглушите|заглушает",
            borrowed=True,
        ),
        Rule(
            "command",
            lambda game, target, lost=Loses(): said_of(game, target, lost),
            en="<_do_strip> (<lost>|all (abilities|ability)) from <target:selector>",
            ru="<_do_strip> <target:selector> (<lost>|[всех] (способностей|особенностей))",
            borrowed=True,
        ),
        Rule("_do_strip", en="remove", ru="лишите|лишает", borrowed=True),
    ],
    examples=[
        "Target creature loses all abilities until end of turn.",
        "Target creature loses Dash.",
        "Target creature loses all printed abilities.",
        "Target creature loses Armour and Poison.",
        "Silence target creature.",
    ],
)
