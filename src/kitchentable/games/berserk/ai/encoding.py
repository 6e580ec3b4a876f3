"""A view of Berserk, as numbers."""

from typing import get_args

from kitchentable.core.state import State
from kitchentable.games.berserk.rules.phases import Phase
from kitchentable.games.berserk.rules.vocabulary import VOCABULARY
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

VERBS = (
    f"{CARD_VERBS} pick recruit redeal deploy move prepare strike shoot throw discharge "
    "defend allow full weaken cell host"
)
MOST_IN_A_SQUAD = 15


def layout(state: State, cards: Counts) -> Layout:
    piece = fields(
        "id seat card cell life wounds poison moves moves_left armour_left closed hidden prepared",
        strike=3,
        missiles=Rows(3, fields("kind range", strengths=3)),
        keywords=keywords_of(VOCABULARY.printed_keywords, cards),
        altered=ALTERED,
    )
    return fields(
        "seat phase first turn active rounds_left source",
        asking=ASKING,
        attack=fields("kind attacker target defender", roll=fields("die other_die row")),
        picked=Rows(2 * MOST_IN_A_SQUAD),
        drafting=fields("pick", pack=cards, picks=cards),
        recruiting=fields(
            "gold silver flyer_crystals room redeals", hand=Rows(40, fields("card recruited"))
        ),
        deploying=fields("", waiting=cards, placed=Rows(MOST_IN_A_SQUAD, fields("card cell"))),
        pieces=Rows(2 * MOST_IN_A_SQUAD, piece),
        sides=Rows(2, fields("cost", graveyard=cards, exile=cards, deck_list=cards)),
    )


ENCODING = Encoding(
    layout, lambda state: [*VERBS.split(), *get_args(Phase)], most_actions=512, longest_action=4
)
