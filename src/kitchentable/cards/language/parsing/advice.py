"""Words that designers bring from other games, and what works here in their place."""

import re

from kitchentable.cards.language.parsing.unsupported import FOREIGN_KEYWORDS
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason


def advice_on(words: str, vocabulary: Vocabulary) -> Reason | None:
    """For the words from the one at fault to the end of their sentence."""
    for pattern, (one, other) in vocabulary.dialect.ambiguous.items():
        if found := re.match(rf"({pattern})\b", words, re.IGNORECASE):
            return Reason("text.two_meanings", words=found[0], one=one, other=other)
    known = (words.casefold().startswith(keyword.casefold()) for keyword in vocabulary.keywords)
    if re.match(FOREIGN_KEYWORDS, words.casefold()) and not any(known):
        return Reason("advice.keywords", keywords=list(vocabulary.printed_keywords))
    for pattern, advice in (*vocabulary.dialect.advice.items(), *_common(vocabulary).items()):
        if re.match(pattern, words.casefold()):
            return vocabulary.in_dialect(advice)
    return None


def _common(game: Vocabulary) -> dict[str, Reason]:
    leader, example = game.leader, game.example
    places = r"adjacent|neighbou?r|next to|(left|right)-?most"
    return ({} if game.has_grid else {places: Reason("advice.no_places")}) | {
        r"li[fv]es?:?$|(health|hp)\b": Reason(
            "advice.life", example=example("healing", f"Heal 3 wounds from your {leader}")
        ),
        r"(otherwise|else)\b": Reason("advice.otherwise"),
        r"(once|twice)\b": Reason("advice.limit", cost=example("cost", "Pay 1:")),
        r"\{": Reason("advice.symbols"),
        r"[(\[]": Reason("advice.brackets"),
        r"[•*·]|or (deal|draw|heal|gain|destroy|summon|discard)": Reason(
            "advice.choice",
            example=example("choice", "Choose one: draw a card; or discard a card."),
        ),
        r"[0-9]+\.[0-9]": Reason("advice.fraction"),
    }
