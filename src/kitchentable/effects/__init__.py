"""Runs card trees: selectors, triggers, bonuses, deaths and answers. It knows no game."""
