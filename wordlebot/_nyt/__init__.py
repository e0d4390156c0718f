"""The NYT's daily puzzle: its calendar, and what past answers and friends' grids say of it."""
