"""Your creatures have "When this dies, draw a card"."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parsing.text import parse_quoted
from kitchentable.cards.language.parts import Modifier, descendants
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.tree import Missile, Text
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt


@dataclass(frozen=True)
class HasAbility(Modifier):
    text: Text
    """Its "this" is the card that has it, and its "you" that card's player."""

    def english(self, say: Wording, plural: bool) -> str:
        return f'{"gain" if plural else "gains"} "{say.text(self.text).removesuffix(".")}"'

    def russian(self, say: RussianWording, plural: bool) -> str:
        text = " ".join(say.paragraphs(self.text)).removesuffix(".")
        return f"{'получают' if plural else 'получает'} «{text}»"

    def check(self, checker: Checker, words: str) -> None:
        checker.quoted(self.text, words)
        parts = [part for part in descendants(self.text.statics) if isinstance(part, Modifier)]
        if any(part.blanks or part.endures for part in parts):
            checker.refuse(Reason("ability.undoes_itself", words=excerpt(words)))

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.in_play()

    @property
    def hinders(self) -> bool:
        return False

    def granted(self) -> Text:
        return self.text


def _build(game: Vocabulary, quoted: str) -> HasAbility | None:
    """Keywords alone are given as keywords, but for a missile."""
    text = parse_quoted(quoted, game)
    has_missile = any(isinstance(word, Missile) for word in text.keywords)
    return HasAbility(text) if has_missile or text != Text(text.keywords) else None


SPEC = NodeSpec(
    node=HasAbility,
    tag="has ability",
    fields={"text": Text},
    grammar=[
        Rule(
            "bonus",
            _build,
            en="[the ability] [:] <QUOTED>",
            ru="[способность|особенность] [:] <QUOTED>",
            penalty=1,
        )
    ],
    examples=['Target creature gains "When this dies, deal 1 wound to each creature".'],
)
