"""What many games say of a player: their stats and their habits."""
