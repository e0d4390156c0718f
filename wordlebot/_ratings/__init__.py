"""Reviews saved games, marks them for skill and luck, and adds them up into stats."""
