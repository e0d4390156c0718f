"""The daily puzzle's calendar, and each word's chance of being the answer on a given day."""
