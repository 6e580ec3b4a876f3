"""The modifiers that change damage, healing and death as they happen."""
