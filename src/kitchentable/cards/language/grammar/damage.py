"""The kinds of damage, and the phrases that the verbs about damage and life share."""

from collections.abc import Callable
from typing import Final, Literal, TypeAlias, get_args

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.selectors import IT, TARGETED, THIS, Selector, Who
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.timing.attacks import includes
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake

STRIKE: Final = "strike"
STRENGTHS: Final = ("weak strike", "medium strike", "strong strike")
"""What a strike is in a game whose dice decide how hard it is."""
STRIKE_BACK: Final = "strike back"
"""In Heroes, the strike of the card that is attacked. No text asks for it by name."""
DECLARED: Final = "declared attack"
"""There, a shot or any other strike (H33). No damage is dealt by that name."""
SHOT: Final = "shot"
THROW: Final = "throw"
DISCHARGE: Final = "discharge"
SPELL: Final = "spell"
ABILITY: Final = "ability"
FIGHT: Final = "fight"
"""What an effect makes some other card deal."""
POISON: Final = "poison"
SPECIAL_STRIKE: Final = "special strike"
MAGIC_STRIKE: Final = "magic strike"
LONG_STRIKE: Final = "strike through a row"
ANY_ATTACK: Final = "any attack"
"""Only a trigger asks for it."""
ATTACK_GROUPS: Final = {
    "melee attack": (STRIKE, SPECIAL_STRIKE, MAGIC_STRIKE),
    "ranged attack": (SHOT, THROW, DISCHARGE, LONG_STRIKE),
    "magical attack": (MAGIC_STRIKE, DISCHARGE),
    "non-magical attack": (STRIKE, SPECIAL_STRIKE, LONG_STRIKE, SHOT, THROW),
}
"""Or for one of these (B31)."""

Kind: TypeAlias = Literal[
    "strike",
    "weak strike",
    "medium strike",
    "strong strike",
    "declared attack",
    "strike through a row",
    "shot",
    "throw",
    "discharge",
    "spell",
    "ability",
    "fight",
    "poison",
]
KINDS: Final[tuple[Kind, ...]] = get_args(Kind)


def kinds_in(game: Vocabulary) -> list[Kind]:
    had: dict[str, object] = {
        kind: kind.title() in game.keywords for kind in (SHOT, THROW, DISCHARGE)
    }
    had |= dict.fromkeys((*STRENGTHS, LONG_STRIKE), game.strengths)
    had |= {DECLARED: game.has_glossary, SPELL: game.instants, POISON: "poisoned" in game.states}
    return [kind for kind in KINDS if had.get(kind, True)]


def is_of(kind: str, wanted: str) -> bool:
    """A strike of any strength is a strike. Both may be `Sort`s instead."""
    if ":" in wanted:
        return includes(wanted, kind)
    if wanted == ANY_ATTACK:
        return is_attack(kind)
    if wanted in ATTACK_GROUPS:
        return any(is_of(kind, one) for one in ATTACK_GROUPS[wanted])
    if wanted == DECLARED:
        return kind in (STRIKE, SHOT)
    return kind == wanted or (wanted == STRIKE and (kind in STRENGTHS or kind == STRIKE_BACK))


def is_attack(kind: str) -> bool:
    others = (SHOT, THROW, DISCHARGE, SPECIAL_STRIKE, MAGIC_STRIKE, LONG_STRIKE)
    return is_of(kind, STRIKE) or kind in others


def you(game: Vocabulary) -> Selector:
    """Whose life is meant by "gain 2 life". Where players have none, it is the card's own."""
    return game.leader_of("friendly") if game.has_life(game.leader) else THIS


def implied(game: Vocabulary, span: Span) -> Selector | None:
    """The subject of a verb that has none of its own, or None if that is in doubt.

    In "Target player draws a card and loses 1 life" it is that of the verb before.
    """
    third_person = span.begins_with("3per")
    before = [
        one
        for name in ("player", "subject")
        for one in span.sentence.before(name, span.start)
        if type(one.value) is not Mistake and span.sentence.words[one.end].text[0] != "'"
    ]
    if not before or not span.follows("and", "then", "и", "затем", "потом"):
        of_several = span.sentence.language == "ru" and not span.begins_with("sing")
        return you(game) if not third_person else None if of_several else THIS
    last: Selector | Who = max(before, key=lambda one: (one.end, -one.start)).value
    if isinstance(last, str):
        player: Who = "that player" if last in TARGETED else last
        return leader_of(game, player) if third_person else you(game)
    if last.nouns == (game.leader,) and last.pick != "target":
        return last if third_person else you(game)
    if third_person:
        return IT if last.nouns else last
    return None if last.pick == "all" or last.count != 1 else you(game)


def about_another(span: Span) -> bool:
    """Whether a trigger before it names some other card, of which a bare verb could be said."""
    return any(
        one.subject.nouns and one.event not in (t.DIES, t.PLAYED, t.DRAWS, t.DISCARDS)
        for one in span.earlier("trigger")
    )


def said_of_no_one(verb: Callable[[Selector], Effect]) -> Callable[..., Effect | None]:
    """The meaning of a Russian verb with no subject, as in "В конце хода открывается"."""

    def build(game: Vocabulary, span: Span) -> Effect | None:
        if not span.begins_with("sing", "3per") and not span.begins_with("INFN"):
            return None
        subject = implied(game, span) if span.begins_with("3per") else THIS
        if subject == THIS and about_another(span) and THIS not in span.earlier("subject"):
            return None
        return verb(subject) if subject and not subject.nouns else None

    return build


def _card(game: Vocabulary, subject: Selector) -> Selector | None:
    """A player is a noun too, but "that player" is read as a player."""
    return None if subject.pick == "it" and subject.kinds == {game.leader} else subject


RULES = [
    Rule("card_or_player", _card, en="<subject>", ru="<subject>"),
    Rule("card_or_player", leader_of, en="<player>", ru="<player>"),
    Rule("damage_amount", en="<amount> <_wounds>", ru="[по] <amount> <_wounds>"),
    Rule("life_amount", en="<amount> [points of] <_health>", ru="[по] <amount> [очков] <_health>"),
]
