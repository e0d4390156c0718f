"""The command line, with its options, commands, prompt and views.

This is the only part of wordlebot that prints.
"""
