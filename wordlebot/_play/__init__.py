"""A game in progress: its options, its current state, and the guesses and clues that are typed."""
