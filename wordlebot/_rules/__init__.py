"""The rules of the game, in plain Python: no search, no files, no screen."""
