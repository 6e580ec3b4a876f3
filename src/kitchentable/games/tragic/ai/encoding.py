"""A view of Tragic, as numbers."""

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
from kitchentable.games.tragic.rules import phases
from kitchentable.games.tragic.rules.vocabulary import VOCABULARY

VERBS = f"{CARD_VERBS} mulligan bottom combat attack all hold block deal shield tap"
PHASES = [value for name, value in vars(phases).items() if name.isupper()]
MOST_UNITS = 40


def layout(state: State, cards: Counts) -> Layout:
    piece = fields("id card tapped", altered=ALTERED)
    unit = fields(
        "id card tapped token damage fresh dying",
        stats=3,
        keywords=keywords_of(VOCABULARY.printed_keywords, cards),
        altered=ALTERED,
        upgrades=Rows(8, fields("id card")),
    )
    side = fields(
        "hp most_hp out turns ap most_ap source_played hand_size deck_size",
        units=Rows(MOST_UNITS, unit),
        sources=Rows(30, piece),
        supports=Rows(20, piece),
        hand=cards,
        deck_list=cards,
        morgue=cards,
        exile=cards,
    )
    return fields(
        "seat turn active phase turn_limit lasting_wounds source",
        asking=ASKING,
        dividing=fields("attacker left"),
        picked=Rows(MOST_UNITS),
        pile=Rows(16, fields("seat card target")),
        fights=Rows(2 * MOST_UNITS, fields("unit against blocked")),
        sides=Rows(state.players, side),
    )


ENCODING = Encoding(
    layout, lambda state: VERBS.split() + PHASES, most_actions=256, longest_action=4
)
