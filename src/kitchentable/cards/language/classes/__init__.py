"""Classes, such as Goblin: the words that a set gives its cards, and that texts pick them by."""
