"""A game in progress: its setup, its session, and the rows that a player types."""
