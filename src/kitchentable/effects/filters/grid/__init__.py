"""The filters of a game that is played on a grid."""
