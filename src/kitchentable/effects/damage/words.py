"""Wordings that the nodes about damage and life share."""

from dataclasses import replace

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.english import PLAYER_OF, Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import counted_noun
from kitchentable.cards.language.selectors import Selector, Who
from kitchentable.cards.language.vocabulary import Vocabulary


def player_of(game: Vocabulary, target: Selector) -> Who | None:
    """The player for whom a leader stands, if that is all that a selector means."""
    if replace(target, side="", player="") != game.leader_of(""):
        return None
    return (
        None
        if bool(target.side) is bool(target.player)
        else target.player or PLAYER_OF[target.side]
    )


def english_clause(say: Wording, target: Selector, verb: str, after_may: bool = False) -> str:
    """As "you lose", "your opponent loses" or "target creature loses"."""
    player = player_of(say.vocabulary, target)
    subject = say.player(player) if player else say.selector(target)
    if after_may:
        return verb if player == "you" else f"have {subject} {verb}"
    return f"{subject} {verb}{'' if player == 'you' or say.is_plural(target) else 's'}"


def russian_clause(say: RussianWording, target: Selector, stem: str) -> str:
    """For a verb such as "теря-ет"."""
    if player := player_of(say.vocabulary, target):
        return f"{say.player(player)} {stem}{'ете' if player == 'you' else 'ет'}"
    return f"{say.owned(target)} {stem}{'ют' if say.is_plural(target) else 'ет'}"


def life_term(game: Vocabulary) -> str:
    return "life" if "life" in game.stats else "HP"


def english_life(say: Wording, amount: Amount) -> str:
    return amount.english(say, life_term(say.vocabulary))


def russian_life(say: RussianWording, amount: Amount) -> str:
    noun = counted_noun("life", amount.fixed) if "life" in say.vocabulary.stats else "здоровья"
    return amount.russian(say, noun)
