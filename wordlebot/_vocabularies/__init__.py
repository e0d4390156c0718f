"""The word lists, both bundled and added by the user, and the stored first guesses for each."""
