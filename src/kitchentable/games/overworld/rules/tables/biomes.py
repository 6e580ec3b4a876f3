"""The kinds of ground (O1), which the tables name."""

BIOMES = (
    *("plains", "jungle", "dark_forest", "ocean", "mountains", "snowfield", "swamp", "river"),
    "desert",
)
WATERS = ("ocean", "river")
COAST = "coast"
"""Land beside the ocean, of any biome. A building may ask for it."""
