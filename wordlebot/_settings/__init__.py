"""The standing choices of a player, and the themes among them."""
