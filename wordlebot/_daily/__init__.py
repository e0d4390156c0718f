"""The daily puzzle: its calendar, and the chance of a word on a date."""
