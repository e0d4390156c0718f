"""One file to a command. A command's docstring is its help."""
