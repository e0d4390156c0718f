"""A game in progress, and what each action does to it. Nothing here prints, asks or saves."""
