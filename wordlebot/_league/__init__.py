"""Ranks the people in a chat by their Wordle results, and presents them as a league table."""
