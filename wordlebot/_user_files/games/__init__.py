"""Reads a user's own records of games played outside wordlebot, such as a spreadsheet."""
