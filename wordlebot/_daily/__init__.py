"""The NYT's calendar, and the chance of each word being the answer on a date."""
