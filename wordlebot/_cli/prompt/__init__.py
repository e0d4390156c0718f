"""Plays a game at the prompt: reads each typed line, applies it and shows the result."""
