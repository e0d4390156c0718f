"""The rules of Wordle and its relatives. Nothing here searches, reads a file or prints."""
