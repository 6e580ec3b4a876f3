"""Tables in memory, and all that happens at them: seats, moves, undo, clocks and bots.

`TableRegistry` keeps each open table consistent with the database, and evicts it after two idle
minutes. A change is either a step, whose number is unique, or a new version of the table's `Room`.
If another process has written that number or version first, the work is retried on what it wrote.

A clock is never a running timer. Each step, and each change of the room, stores a `ClockState`, and
the time left is that minus the server's `Uptime` since. While any clock runs, each process writes
its uptime once a second, so a crash gives a player back no more than that.
"""
