"""The numbers behind the bots' choices. These are `medium`'s; `hard`'s are in weights.json."""

from kitchentable.ai.evaluator import Parameters

DEFAULT_PARAMETERS: Parameters = {
    # Where to walk.
    "distance discount": 0.25,  # A goal's value is divided by one and this for each step to it.
    "contested building": 0.4,  # What is left of its value if a rival is nearer.
    "damage dealt": 2.0,  # For each point that it could do to a rival.
    "kill bonus": 25.0,
    "damage risked": 0.35,  # For each point that a rival could do to it.
    "outside penalty": 15.0,
    "centre bonus": 0.05,
    # What to explore.
    "damage cost": 0.6,  # What a point of damage costs one who has time to eat.
    "health margin": 5.0,  # The health that it means to walk out of a fight with.
    # What to spend.
    "least upgrade": 4.0,  # Less is not worth losing the old item for.
    "trade below": 2.5,  # A card of less value is traded.
    "attack card cost": 1.5,  # A lesser blow is not worth an Attack card.
    "defend from": 4.0,  # A rival's blow that is worth a Defence.
    "guard from": 8.0,  # And a monster's.
    # How to fight.
    "least upgrade in a fight": 10.0,  # Where a change of equipment takes a round.
}
