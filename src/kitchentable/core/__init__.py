"""The kernel: chance, steps, events and saving. It knows no game."""
