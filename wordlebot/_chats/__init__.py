"""Reads exported chats, to find who sent each message and which Wordle results they posted."""
