"""The code that chooses guesses. Playing, solving, reviews and the library API all use it."""
