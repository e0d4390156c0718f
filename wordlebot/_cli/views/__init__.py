"""How results are drawn. Every view must be readable without colour, in 40 columns."""
