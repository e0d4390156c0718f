"""The one source of advice. Playing, solving, reviewing and the library all ask the bot."""
