"""The player's settings, including colour themes, and the file that stores them."""
