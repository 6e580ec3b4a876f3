"""A view of Overworld, as numbers."""

from kitchentable.core.state import State
from kitchentable.games.encoding import ASKING, Counts, Encoding, Layout, Rows, fields
from kitchentable.games.overworld.rules.fighters import CHARGES, ROWS
from kitchentable.games.overworld.rules.map.grid import CELLS
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.biomes import BIOMES
from kitchentable.games.overworld.rules.tables.cards import EFFECTS, SLOTS

VERBS = (
    "start end move jump attack shoot throw charge eat drink equip enchant discard craft play "
    "explore trade enter leave pay take push pass defend wait flee guard step"
)


def layout(state: State, _: Counts) -> Layout:
    assert isinstance(state, Overworld)
    cards, kinds = (
        Counts(tuple(sorted(state.tables.supply))),
        Counts(tuple(sorted(state.tables.monsters))),
    )
    effects = Rows(len(EFFECTS), fields("effect left"))
    item = fields("card durability", books=Rows(8))
    player = fields(
        "cell out health extra breath charge hand_size",
        effects=effects,
        **dict.fromkeys(SLOTS, item),
        hand=cards,
        loot=cards,
    )
    monster = fields("id monster row health", effects=effects)
    return fields(
        "seat round active steps_left deck_size",
        asking=ASKING,
        border=fields("ring closes_in free_attacks exhaustion"),
        threat=fields("source target damage blocked"),
        place=fields("site danger"),
        fight=fields("site round row guards", monsters=Rows(2 * ROWS, monster), waiting=kinds),
        order=state.players,
        players=Rows(state.players, player),
        discards=cards,
        buildings=Rows(40, fields("cell site explored danger")),
        biomes=len(CELLS),
    )


def words(state: State) -> list[str]:
    assert isinstance(state, Overworld)
    tables = state.tables
    return [
        *VERBS.split(),
        *tables.supply,
        *tables.monsters,
        *tables.sites,
        *BIOMES,
        *EFFECTS,
        *SLOTS,
        *CHARGES,
    ]


ENCODING = Encoding(layout, words, most_actions=256, longest_action=4)
