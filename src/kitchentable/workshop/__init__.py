"""Making decks and cards, and putting them on paper.

It knows no game's deck rules: `decks` and `autocomplete` ask the game's own validator about
candidate decks. The card editor's completions are the terminals that the parser could accept next.

The page keeps a user's cards and decks in the browser's storage (web/src/workshop/workspace.ts)
and in shared links. Both name their format of card text, and old ones must stay readable.
"""
