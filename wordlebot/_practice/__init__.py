"""Practice: games in which wordlebot hides the word, and drills on the player's own mistakes."""
