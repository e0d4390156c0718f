"""The one way into the record for games that were played elsewhere.

Each source gives a `Batch` of accounts, with what it knows of their days: `sources` reads typed
words and files, and `pictures` reads screenshots and folders. `settling` then decides all that is
in doubt, asking a `Player` where it must, and `storing` puts the games in the record.
"""
