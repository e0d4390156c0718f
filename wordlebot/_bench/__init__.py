"""Measures of the bot, and of openers."""
