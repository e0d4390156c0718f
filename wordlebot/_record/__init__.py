"""What is kept of a player's games: the games, their marks, carried totals and past answers."""
