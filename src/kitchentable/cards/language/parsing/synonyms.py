"""Other ways to write the grammar's own phrases and the words that the games share.

A verb lists those of its phrases in its spec, and a game those of its words in its dialect.
"""

from kitchentable.cards.language.tree import ARRIVES, DIES, WOUNDED

BORROWED = (
    *("battlecry", "deathrattle", "{T}", "activate only", "is played", "any target", "of your"),
    *("that costs", "in play", "equipped", "your upkeep", "your opponent's upkeep", "each upkeep"),
    *("your end step", "your opponent's end step", "each end step"),
    *("under your control", "under your opponent's control"),
)
"""The phrases of the grammar that no standard wording uses."""
PHRASES = {
    "a": ["any"],
    "a turn": ["per turn", "each turn"],
    ", range": ["range", "with range", "at range", ", at range"],
    "activate only": [
        *("activate this ability only", "this ability triggers only", "do this only"),
        *("use only", "use this only", "use this ability only", "only"),
    ],
    "adjacent": ["neighbouring", "neighboring"],
    "and": [", and"],
    "at the end of": ["at end of"],
    "at the start of": ["at the beginning of", "at start of", "at beginning of"],
    "attached": ["the attached", "equipped", "the equipped", "enchanted"],
    "battlecry": ["on play", "on entry", "when played", "when summoned"],
    "deathrattle": ["on death", "when destroyed", "when killed"],
    "each": ["every"],
    "each end step": ["each player's end step"],
    "each player": ["both players", "all players", "every player"],
    "each turn": ["each player's turn", "every turn"],
    "each upkeep": ["each player's upkeep"],
    "friendly": ["allied"],
    "have": ["control"],
    "in play": ["on the battlefield", "on the board", "on the field"],
    "in your opponent's graveyard": ["in your opponents' graveyards"],
    "in your opponent's hand": ["in your opponents' hands"],
    "is played": ["is cast"],
    "it": ["them", "they"],
    "less than": ["fewer than"],
    "or less": ["or fewer", "or lower"],
    "or more": ["or greater", "or higher"],
    "play": ["cast"],
    "sudden": ["sudden action"],
    "that costs": ["that cost", "costing"],
    "this": ["~", "CARDNAME"],
    "under your opponent's control": ["under an opponent's control"],
    "when": ["after", "each time", "every time"],
    "you control": ["you play", "you cast"],
    "your": ["all your", "all of your", "each of your"],
    "your opponent": [
        *("the opponent", "each opponent", "an opponent", "target opponent", "all opponents"),
    ],
    "your opponent controls": ["an opponent controls", "you don't control", "your opponent casts"],
    "your opponent's end step": ["each opponent's end step"],
    "your opponent's turn": ["each opponent's turn", "the enemy turn", "the opponent's turn"],
    "your opponent's upkeep": ["each opponent's upkeep"],
    "your turn": ["each of your turns"],
    "{T}": ["T"],
}
WORDS = {
    ARRIVES: [
        *("enters", "enters play", "enters the battlefield", "enters the field"),
        *("comes into play", "is summoned"),
    ],
    DIES: ["is destroyed", "is killed", "is put into a graveyard from the battlefield"],
    WOUNDED: ["takes damage", "is damaged", "is dealt damage"],
    "blocks": ["defends"],
    "defends": ["blocks"],
    "hits a Commander": [
        f"deals combat damage to {whom}"
        for whom in ("a Commander", "a player", "an opponent", "an enemy Commander")
    ],
    "open": ["untapped"],
    "closed": ["tapped"],
    "wounded": ["damaged", "injured"],
    "cost": ["mana value", "mana cost", "converted mana cost", "a cost of"],
}
"""Events, states and stats, for whichever games have them."""
