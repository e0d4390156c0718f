"""Help for a player who chooses their own words: hints, checks of a word, and mending typos."""
