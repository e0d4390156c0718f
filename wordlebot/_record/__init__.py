"""Stores a player's games, their skill and luck marks, their NYT statistics and past answers."""
