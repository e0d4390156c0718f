"""From a game to ranked guesses. docs/how-it-works.md is the tour."""
