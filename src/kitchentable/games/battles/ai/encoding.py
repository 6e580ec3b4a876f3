"""A view of Fantasy Battles, as numbers. Lengths are in millimetres."""

from kitchentable.core.state import State
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.encoding import ASKING, Counts, Encoding, Layout, Rows, fields

MOST_BOUGHT = 256  # Bought armies differ from game to game, and the rows must not.
VERBS = (
    "accept aim alight barter board build cast crawl decline done fight fire first give hold "
    "jump keep march move place post ransom research second target tow use"
)
WORDS = (
    "warrior gun machine reserve field aboard wounded held posted destroyed "
    "deployment initiative resuscitation magic manoeuvre melee shooting"
)


def layout(state: State, _: Counts) -> Layout:
    assert isinstance(state, Battles)
    piece = fields(
        "id seat kind status radius melee facing reach moved jammed hits most_hits shells "
        "captor host crew die steps marched prone in_command",
        at=3,
        weapon=fields("least_range range"),
        artifact=fields("key"),
    )
    side = fields("supply_size warriors strength out", zone=4, supply=Rows(16, fields("key")))
    solid = fields("bottom top", rect=4)
    return fields(
        "seat turn round active phase steps shots points rounds_left deck_size",
        asking=ASKING,
        dice=Rows(24),
        goal=fields("bearer", flags=Rows(4, 2), leaders=Rows(4), prize=2),
        spells=Rows(16, fields("seat", card=fields("key"))),
        sides=Rows(state.players, side),
        pieces=Rows(MOST_BOUGHT if state.setup.terms.budget else len(state.pieces), piece),
        battlefield=fields(
            "width depth", solids=Rows(128, solid), grounds=Rows(32, fields("", rect=4))
        ),
    )


def words(state: State) -> list[str]:
    assert isinstance(state, Battles)
    return [*VERBS.split(), *WORDS.split(), *state.setup.cards]


ENCODING = Encoding(layout, words, most_actions=1024, longest_action=6, appended=("duel",))
