"""The commands. A command's docstring is its help."""
