"""Adds games that were played outside wordlebot to the player's saved games.

There are three steps. First, the games are read into a `Batch`, with any evidence of their dates:
`sources` reads typed words and files, and `pictures` reads screenshots. Next, `settling` decides
whatever is uncertain, such as a game's date, and asks the player if it must. Last, `storing` saves
the games.
"""
