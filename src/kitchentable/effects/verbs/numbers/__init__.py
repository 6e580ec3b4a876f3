"""The forms that settle a number for another effect: X, "up to", dice and division."""
