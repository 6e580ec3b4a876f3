"""The amounts of a game that is played on a grid."""
