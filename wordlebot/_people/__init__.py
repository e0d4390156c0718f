"""Other players: how people guess, and what the grids of friends give away."""
