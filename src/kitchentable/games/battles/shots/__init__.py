"""A shell's flight, simulated or estimated. Nothing here knows a game's state.

The tiniest difference can change how figures fall. So a shot's outcome and its animation are stored
with its step, and it is never simulated again. MuJoCo is imported only when a shot is fired, as the
page loads three.js only for a 3D table.
"""
