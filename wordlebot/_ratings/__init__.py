"""Reviews and marks for the games in the record, and the stats that they add up to."""
