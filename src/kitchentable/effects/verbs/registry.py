"""Every verb, amount and other kind of node. Hints offer their words in this order."""

from importlib import import_module

from kitchentable.cards.language.spec import NodeSpec

MODULES = (
    "verbs.control.choose",
    "verbs.control.then",
    "verbs.control.may",
    "verbs.control.if_",
    "verbs.control.for_each",
    "verbs.control.target_player",
    "verbs.control.keyword_action",
    "verbs.pieces.keyword_verb",
    "verbs.pieces.wound",
    "verbs.pieces.heal",
    "verbs.pieces.poison",
    "verbs.pieces.cure",
    "verbs.life.lose",
    "verbs.life.gain",
    "verbs.life.restore",
    "verbs.life.set_",
    "verbs.life.end_game",
    "verbs.pieces.fight",
    "verbs.pieces.destroy",
    "verbs.pieces.close",
    "verbs.pieces.open",
    "verbs.zones.return_",
    "verbs.zones.recover",
    "verbs.pieces.save",
    "verbs.zones.summon",
    "verbs.players.cost_change",
    "verbs.players.draw",
    "verbs.players.discard",
    "verbs.players.gain",
    "verbs.pieces.change",
    "amounts.number",
    "amounts.count",
    "conditions.has",
    "conditions.is_",
    "durations.turn",
    "filters.of_class",
    "modifiers.ability",
    "modifiers.loses",
    "modifiers.control",
    "modifiers.arrives_closed",
)
NODES: tuple[NodeSpec, ...] = tuple(
    [import_module(f"kitchentable.effects.{name}").SPEC for name in MODULES]
)
