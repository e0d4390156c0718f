"""Help for a player who solves alone: hints, checks of a word, and repairs of a typo."""
