"""The daily puzzle: its calendar, its past answers, and the chance of a word on a date."""
