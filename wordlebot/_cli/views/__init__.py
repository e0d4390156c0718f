"""Draws results in the terminal. Every view must be readable without colour, in 40 columns."""
