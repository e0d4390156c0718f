"""Looking back at a game: the skill and luck of each turn, and why a guess was weak."""
