"""Tables of games that were played elsewhere, read by what their columns mean."""
