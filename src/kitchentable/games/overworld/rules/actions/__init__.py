"""The actions of a turn or a fight: which are legal, their words, and those that both share."""
