"""The strategy for several boards. Every answer has to be played, so only misses are waste."""
