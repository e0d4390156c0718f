"""Questions about games. They take data and return data."""
