"""Runs card trees: verbs, selectors, triggers, bonuses, deaths and answers. It knows no game."""
