"""Reads the files that users supply: word lists, past answers, tables of games and chats."""
