"""The numbers behind a bot's habits. These are `medium`'s; `hard` has its own, in weights.json."""

from collections.abc import Mapping

USUAL: Mapping[str, float] = {
    # Where to walk.
    "impatience": 0.25,  # A prize is divided by one and this for each step that it is away.
    "beaten to it": 0.4,  # What is left of it if a rival is nearer.
    "hunt": 2.0,  # For each point of damage that it could do.
    "finish": 25.0,
    "fear": 0.35,
    "outside": 15.0,
    "inward": 0.05,
    # What to explore.
    "pain": 0.6,  # What a point of damage costs one who has time to eat.
    "margin": 5.0,  # The health that it means to walk out of a fight with.
    # What to spend.
    "upgrade": 4.0,  # Less is not worth losing the old item for.
    "junk": 2.5,  # A card worth less is traded.
    "jab": 1.5,  # A lesser blow is not worth an Attack card.
    "heavy": 4.0,  # A rival's blow that is worth a Defence.
    "crushing": 8.0,  # And a monster's.
    # How to fight.
    "worth a round": 10.0,  # What a change of equipment must gain in the middle of a fight.
}
