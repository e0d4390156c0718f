"""The command line: its options, commands, prompt and views. Nothing else prints."""
