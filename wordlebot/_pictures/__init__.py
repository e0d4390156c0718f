"""Screenshots of a game: where the tiles are, and which colours and words they show."""
