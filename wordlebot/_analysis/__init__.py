"""Questions about games. They return data and never print."""
