"""All the grammar that only the published cards need."""

from __future__ import annotations

from kitchentable.cards.language.spec import Rule
from kitchentable.games.heroes.rules.published import actions, blows, cards, idioms, sentences


def published_rules() -> list[Rule]:
    return [*cards.RULES, *blows.RULES, *actions.RULES, *sentences.RULES, *idioms.RULES]
