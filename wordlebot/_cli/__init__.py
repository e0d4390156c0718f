"""The command line: one file to a command. Nothing else prints."""
