"""The conditions of a game that is played on a grid."""
