"""Tables in memory, and all that happens at them: seats, moves, undo, clocks and bots."""
