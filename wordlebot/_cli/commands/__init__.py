"""The commands of wordlebot. The docstring of each command's function is shown by `--help`."""
