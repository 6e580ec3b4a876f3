"""A view of Heroes, as numbers."""

from kitchentable.core.state import State
from kitchentable.games.encoding import (
    ALTERED,
    ASKING,
    CARD_VERBS,
    Counts,
    Encoding,
    Layout,
    Rows,
    fields,
    keywords_of,
)
from kitchentable.games.heroes.rules.vocabulary import VOCABULARY

VERBS = f"{CARD_VERBS} first replace reveal attack shoot defend allow ambush"


def layout(state: State, cards: Counts) -> Layout:
    piece = fields(
        "id card token strike life wounds poison closed hidden fresh",
        keywords=keywords_of(VOCABULARY.printed_keywords, cards),
        altered=ALTERED,
    )
    side = fields(
        "hand_size deck_size coins open_coins prayers missed_draws",
        hero=piece,
        creatures=Rows(50, piece),
        gear=Rows(8, fields("id card closed", altered=ALTERED)),
        hand=cards,
        deck_list=cards,
        graveyard=cards,
        exile=cards,
    )
    return fields(
        "seat turn active source",
        asking=ASKING,
        attack=fields("attacker target"),
        picked=Rows(50),
        sides=Rows(2, side),
    )


ENCODING = Encoding(layout, lambda state: VERBS.split(), most_actions=512, longest_action=4)
