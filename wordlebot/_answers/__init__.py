"""Keeps the past answers up to date, from the NYT or from a file."""
