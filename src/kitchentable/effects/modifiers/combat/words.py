"""What the modifiers of this folder share: naming the other card in a fight, and a game's terms."""

from __future__ import annotations

from dataclasses import replace

from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.selectors import all_of
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import DATIVE, NOMINATIVE
from kitchentable.cards.language.selectors import THIS, Selector, Who
from kitchentable.cards.language.spec import Rule, has_life
from kitchentable.cards.language.tree import ATTACKS, Keyword
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.selectors import fits, select
from kitchentable.effects.state import CardState

INSTRUMENTAL = -1
"""A case that the dictionary lacks. Only a group is put in it."""


def blocks_together(game: Vocabulary) -> bool:
    """Whether attackers are declared all at once, and then blockers. Otherwise each attack is a
    move of its own, which one creature may defend against."""
    return "defends" not in game.roles


def attacks_singly(game: Vocabulary) -> bool:
    return not blocks_together(game)


def has_weapons(game: Vocabulary) -> bool:
    return bool(game.wielded)


def fighters(game: Vocabulary) -> frozenset[str]:
    return game.kinds_of(game.term("creature"))


def attackers(game: Vocabulary) -> frozenset[str]:
    """With the leader, where a card can let it attack, and what it attacks with."""
    return game.events[ATTACKS] | game.wielded


def attacked(game: Vocabulary) -> frozenset[str]:
    return game.roles[ATTACKS].foes


def own_keyword(game: Vocabulary, name: str) -> Keyword | None:
    """One that the printed game has, which is then its way of saying the thing."""
    return Keyword(name) if name in game.keywords and name not in game.defined else None


def is_among(state: CardState, context: Context, piece: Piece, whom: Selector) -> bool:
    if whom.nouns:
        return fits(state, piece, whom, context.seat, context.source, context)
    return any(one.id == piece.id for one in select(state, whom, context))


def in_english(say: Wording, whom: Selector) -> str:
    return (say.leader(whom) or say.group(whom, 2)) if whom.nouns else say.selector(whom)


def in_russian(say: RussianWording, whom: Selector, case: int) -> str:
    if not whom.nouns:
        return say.selector(whom, case)
    if case != INSTRUMENTAL:
        return say.leader(whom, case) or say.group(whom, case, plural=True)
    # In the plural it is the dative and one more letter, in each word that declines.
    plain, dative = (say.group(whom, one, plural=True).split() for one in (NOMINATIVE, DATIVE))
    return " ".join(
        [b + "и" * (a != b and b[-1] == "м") for a, b in zip(plain, dative, strict=True)]
    )


def can(plural: bool) -> str:
    return "могут" if plural else "может"


def follows_can(span: Span) -> bool:
    """A verb after "may" or "может" is no statement of its own."""
    before = span.sentence.words[max(span.start - 1, 0) : span.start]
    return any(word.text.casefold() in ("may", "может", "могут") for word in before)


def _group(game: Vocabulary, group: Selector) -> Selector | None:
    return None if group.player else all_of(game, group)


def _leader(game: Vocabulary, player: Who) -> Selector | None:
    return leader_of(game, player) if player in ("you", "opponent") else None


def _this(game: Vocabulary, this: Selector) -> Selector:
    """After its subject, Russian's "это существо" is still the card itself."""
    return replace(THIS, kinds=this.kinds)


RULES = [
    Rule("_cant", en="can't|can not|may not|can no longer", ru="[больше] не (может|умеет|сможет)"),
    Rule("_doesnt", en="doesn't|don't|does not", borrowed=True),
    Rule("_can", en="can|may", ru="может|умеет"),
    Rule(
        "_block",
        en="block|defend [against]",
        ru="=блокировать|(=защищать|=защищаться) [от]|=заблокировать|(=быть|=стать) защитником",
    ),
    Rule(
        "_blocked",
        en="be (blocked|defended against|intercepted)",
        ru="=блокироваться|=быть (заблокирован|блокирован)",
    ),
    Rule(
        "opposing_group",
        _group,
        en=["<group/plur>", "(a|any|all) <group>", "<group:owned>"],
        ru="[все|любой] <group>",
    ),
    Rule("opposing", en="<opposing_group>", ru="<opposing_group>"),
    Rule("opposing", _this, en="<this>", ru="<this>"),
    Rule("opposing", en="<attached>", ru="<attached>", borrowed=True),
    Rule("opposing", _leader, en="<player>", ru="<player>", needs=has_life, borrowed=True),
]
