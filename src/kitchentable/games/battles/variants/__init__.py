"""The five rule sets. Each is an object that holds the rules in which it differs."""

from kitchentable.games.battles.variants.castle import Castle
from kitchentable.games.battles.variants.classic import Classic
from kitchentable.games.battles.variants.common import CommonRules
from kitchentable.games.battles.variants.empire import Empire
from kitchentable.games.battles.variants.tradition import Tradition
from kitchentable.games.battles.variants.ultra import Ultra

VARIANTS: dict[str, CommonRules] = {
    variant.key: variant for variant in (Tradition(), Classic(), Castle(), Ultra(), Empire())
}
