"""The rules of Wordle and its relatives, in plain Python: no search, no files, no screen."""
