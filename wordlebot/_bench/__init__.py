"""Benchmarks that measure how well the bot plays, and how good an opening guess is."""
