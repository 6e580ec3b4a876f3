"""The players' databases of published cards: their records, and how their texts are read."""
