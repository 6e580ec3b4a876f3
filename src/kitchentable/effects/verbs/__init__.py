"""All that a card can do, one module each. docs/adding-a-verb.md shows how to add one."""
