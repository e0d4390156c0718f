"""The user's disk, the bundled lists and the network."""
